package card

import (
	"cmp"
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/rules/sohl"
	"bedside/store"
)

func loneAdvance(part *audience.Part, reserved int) command.Message {
	passed, _ := store.Find[store.TimePassed](part.Events)
	dice, state := rolledSpan(part.Events), stateAfter(part)
	m := lookOf(part.After).card(fmt.Sprintf("%s. %s", passes(passed.Span), headline(part)))
	m.Footer = "This time passed for them alone"
	t := newTimeline([]*audience.Part{part}, passed.Span, true)
	told := t.tell(&m, RoomLeft(m)-reserved-width(dice+state), false)
	m.Body = paragraphs(lines(dice, cmp.Or(told, "Nothing falls due.")), state)
	return m
}

func campaignAdvance(o *audience.Outcome, parts []*audience.Part, reserved int) command.Message {
	passed, _ := store.Find[store.TimePassed](eventsOfAdvance(o, parts))
	var opening string
	switch {
	case store.Has[store.CaughtUp](o.Events):
		opening = crowdOf(parts).says("Catching up with the clock: %s.")
	case o.Kind == store.LoneAdvance:
		opening = fmt.Sprintf("%s for %s.", passes(passed.Span), crowdOf(parts).name)
	case o.Scene != store.NoScene:
		opening = fmt.Sprintf("%s in %s.", passes(passed.Span), MentionChannel(o.For.ChannelOf(o.Scene)))
	default:
		opening = fmt.Sprintf("%s, to %s.", passes(passed.Span), Clock(o.For.Campaign().Clock))
	}
	return advanceOfSeveral("🕰️ "+opening, o, parts, reserved)
}

// eventsOfAdvance gives those that hold an advance's span and its dice.
func eventsOfAdvance(o *audience.Outcome, parts []*audience.Part) store.Events {
	if o.Kind == store.LoneAdvance {
		return eventsOfAll(parts)
	}
	return o.Events
}

// advanceOfSeveral follows an opening sentence with the news, how everyone stands, and the timeline.
func advanceOfSeveral(opening string, o *audience.Outcome, parts []*audience.Part, reserved int) command.Message {
	events := eventsOfAdvance(o, parts)
	passed, _ := store.Find[store.TimePassed](events)
	t := newTimeline(parts, passed.Span, false)
	parts = worstFirst(parts)
	news, toldAll := headlines(parts, newsOfTime)
	m := Notice(sentences(opening, news, when(len(parts) == 0, "Nothing falls due.")), rolledSpan(events))
	// A line that gives only the condition would repeat a headline.
	parts = slices.DeleteFunc(parts, func(p *audience.Part) bool {
		return toldAll && Standing(p.After) == p.After.Condition().String() && newsOfTime(subject{}, p) != ""
	})
	lived := alreadyLived(o.Ahead)
	room := RoomLeft(m) - reserved - width(lived) - len("\n\n")*3
	// How everyone stands matters most, so the timeline is sure of only a third of the room.
	forList := room
	if len(t.beats) > 0 {
		forList -= room / 3
	}
	list, whole := listed(forList, parts, standingAfter)
	m.Body = paragraphs(lines(m.Body, list), t.tell(&m, room-width(list), !whole), lived)
	return m
}

// newsOfTime is what time has changed for a character. That they bleed out as before is left to their line in the list.
func newsOfTime(who subject, part *audience.Part) string {
	if part.Before.BleedingOut() && part.After.BleedingOut() {
		return ""
	}
	return cmp.Or(majorNews(who, part), courseNews(who, part, sohl.OfInfection))
}

func rolledSpan(events store.Events) string {
	if rolled, ok := store.Find[store.SpanRolled](events); ok {
		return wordingOf(rolled, nil, inTimeline).line
	}
	return ""
}

func alreadyLived(ahead []store.Ahead) string {
	switch len(ahead) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("%s was ahead of the clock, so had already lived %v of this.", Bold(ahead[0].Name), ahead[0].Lived)
	}
	return fmt.Sprintf("%s were ahead of the clock, so had already lived some of this.", Names(each(ahead, func(a store.Ahead) string { return a.Name })))
}

func passes(span core.Minutes) string {
	if span == 1 || span == core.Hour || span == core.Day {
		return fmt.Sprintf("%v passes", span)
	}
	return fmt.Sprintf("%v pass", span)
}

// Clock shows the campaign's clock, which starts at day 1, 00:00.
func Clock(clock core.Minutes) string {
	return fmt.Sprintf("Day %d, %02d:%02d", clock/core.Day+1, clock%core.Day/core.Hour, clock%core.Hour)
}
