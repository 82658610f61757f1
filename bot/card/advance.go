package card

import (
	"cmp"
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/store"
)

// advance is the card of time passing: its opening sentence and the news, how everyone stands, and the timeline.
// It leaves the reserved width free for notes.
func advance(opening string, o *audience.Outcome, parts []*audience.Part, reserved int) command.Message {
	events := eventsOfAdvance(o, parts)
	passed, _ := store.Find[store.TimePassed](events)
	t := timeline{o.ID, parts, passed.Span}
	parts = worstFirst(parts)
	news, toldAll := headlines(parts, newsOfTime)
	// One whose time passes alone has their whole state, in place of a line in a list.
	var state string
	if o.Kind == store.LoneAdvance && len(parts) == 1 {
		news, state = headline(parts[0]), stateAfter(parts[0])
		parts = nil
	}
	m := Notice(sentences(opening, news, when(len(parts) == 0 && news == "", "Nothing falls due.")), rolledSpan(events), state)
	// A line that gives only the condition would repeat a headline.
	parts = slices.DeleteFunc(parts, func(p *audience.Part) bool {
		return toldAll && Standing(p.After) == p.After.Condition().String() && newsOfTime(subject{}, p) != ""
	})
	lived := alreadyLived(o)
	room := RoomLeft(m) - reserved - width(lived) - len("\n\n")*3
	// How everyone stands matters most, so a timeline is sure of only a third of the room.
	forList := room
	if t.isLong() || t.beats(routine) != nil {
		forList -= room / 3
	}
	list, whole := listed(forList, parts, standingAfter)
	m.Body = paragraphs(lines(m.Body, list), t.tell(&m, room-width(list), !whole), lived)
	return m
}

// howMuchPasses opens the card of an advance.
func howMuchPasses(o *audience.Outcome, parts []*audience.Part) string {
	passed, _ := store.Find[store.TimePassed](eventsOfAdvance(o, parts))
	isSingular := passed.Span == 1 || passed.Span == core.Hour || passed.Span == core.Day
	passes := "🕰️ " + passed.Span.String() + " pass" + when(isSingular, "es")
	switch {
	case store.Has[store.CaughtUp](o.Events):
		return crowdOf(parts).says("🕰️ Catching up with the clock: %s.")
	case o.Kind == store.LoneAdvance:
		return passes + crowdOf(parts).says(" for %s.")
	case o.Scene != store.NoScene:
		return passes + " in " + MentionChannel(o.For.ChannelOf(o.Scene)) + "."
	}
	return passes + ", to " + Clock(o.For.Campaign().Clock) + "."
}

// eventsOfAdvance gives those that hold an advance's span and its dice.
func eventsOfAdvance(o *audience.Outcome, parts []*audience.Part) store.Events {
	if o.Kind == store.LoneAdvance {
		return eventsOfAll(parts)
	}
	return o.Events
}

// newsOfTime is what time has changed for a character. That they bleed out as before is left to their line in the list.
func newsOfTime(who subject, part *audience.Part) string {
	if part.Before.BleedingOut() && part.After.BleedingOut() {
		return ""
	}
	return majorNews(who, part)
}

// rolledSpan gives the dice of a span that was rolled, or "".
func rolledSpan(events store.Events) string {
	rolled, ok := store.Find[store.SpanRolled](events)
	return when(ok, "🎲 "+spanDice(rolled))
}

// alreadyLived names those whose lead took up some of an advance, or is "".
func alreadyLived(o *audience.Outcome) string {
	ahead := o.Ahead
	if len(ahead) == 0 {
		return ""
	}
	who := subject{Names(each(ahead, func(a store.Ahead) string { return a.Name })), len(ahead) > 1}
	timeline := cmp.Or(when(o.Scene != store.NoScene, "scene"), "clock")
	return who.says("%s {was|were} ahead of the %s, so had already lived {"+ahead[0].Lived.String()+"|some} of this.", timeline)
}

// Clock shows the campaign's clock, which starts at day 1, 00:00.
func Clock(clock core.Minutes) string {
	return fmt.Sprintf("Day %d, %02d:%02d", clock/core.Day+1, clock%core.Day/core.Hour, clock%core.Hour)
}
