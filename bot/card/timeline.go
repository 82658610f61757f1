package card

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/store"
)

// These limits keep a card short enough to read on a phone.
const (
	mostMoments   = 14
	mostLines     = 8
	mostHeadlines = 3
	mostRoutine   = 6
	timelineRoom  = 2200
)

// A timeline is what happened in an advance, in order. A moment's Who is a place among the parts.
type timeline struct {
	parts   []*audience.Part
	moments []rules.Moment
	// alone is true where time passed for one character, and not for the campaign.
	alone bool
	// span is the time that passed, and headlined are those whose news the card's first line tells.
	span      core.Minutes
	headlined []*audience.Part
}

func newTimeline(parts []*audience.Part, alone bool) timeline {
	t := timeline{parts: parts, alone: alone}
	for who, part := range parts {
		for i, m := range part.Events {
			m.Who = who
			alreadyTold := i > 0 && t.repeats(m, part.Events[i-1])
			if m.At > 0 && !alreadyTold && !t.onlyBleeds(m) {
				t.moments = append(t.moments, m)
			}
		}
	}
	slices.SortStableFunc(t.moments, rules.Moment.Compare)
	return t
}

func (t timeline) wording(m rules.Moment, s style) wording {
	return wordingOf(m.Event, t.parts[m.Who], s)
}

// onlyBleeds reports a box lost in the first minute by one of several characters, whose line in the list shows their track.
func (t timeline) onlyBleeds(m rules.Moment) bool {
	changed, ok := m.Event.(nwod.TrackChanged)
	return ok && changed.How == nwod.Bled && m.At == 1 && !t.alone
}

// repeats reports a change of condition that the event before has already told.
func (t timeline) repeats(m, before rules.Moment) bool {
	_, became := m.Event.(rules.Became)
	return became && m.At == before.At && wordingOf(before.Event, t.parts[m.Who], inHistory).tellsCondition
}

func loneAdvance(part *audience.Part) command.Message {
	passed, _ := store.Find[store.TimePassed](part.Events)
	m := lookOf(part.After).card(fmt.Sprintf("%s. %s", passes(passed.Span), headline(part)))
	t := newTimeline([]*audience.Part{part}, true)
	t.span = passed.Span
	t.headlined = t.parts
	m.Body = join("\n", rolledSpan(part.Events), t.tell(&m, false), when(len(t.moments) == 0, "Nothing falls due."))
	m.Fields = standingFields(part.After)
	return m
}

func campaignAdvance(o *audience.Outcome, parts []*audience.Part) command.Message {
	events := o.Events
	if o.Kind == store.LoneAdvance {
		events = eventsOfAll(parts)
	}
	passed, _ := store.Find[store.TimePassed](events)
	t := newTimeline(parts, false)
	worst := worstFirst(parts)
	t.span = passed.Span
	t.headlined = newsworthy(worst)
	opening := fmt.Sprintf("🕰️ %s, to %s.", passes(passed.Span), Clock(o.For.Campaign().Clock))
	if o.Kind == store.LoneAdvance {
		opening = fmt.Sprintf("🕰️ %s for %s.", passes(passed.Span), Names(each(parts, func(p *audience.Part) string { return p.After.Name })))
	}
	if store.Has[store.CaughtUp](o.Events) {
		opening = fmt.Sprintf("🕰️ Time that an undo left unlived now passes for %s.", Names(each(parts, func(p *audience.Part) string { return p.After.Name })))
	}
	m := Notice(sentences(opening, cmp.Or(sentences(each(t.headlined, headline)...), quietNews(worst))))
	// A line that gives only the condition would repeat a headline.
	toList := slices.DeleteFunc(worst, func(p *audience.Part) bool {
		return slices.Contains(t.headlined, p) && standing(p.After) == p.After.Condition().String()
	})
	m.Body = paragraphs(rolledSpan(events), listed(toList, "…and %d more, in the log."), t.tell(&m, len(parts) > mostLines), alreadyLived(o.Ahead))
	return m
}

// quietNews heads an advance in which nobody came to a turning point. Wounds may still have healed in it.
func quietNews(concerned []*audience.Part) string {
	if len(concerned) == 0 {
		return "Nothing falls due."
	}
	changes := firstFew(mostHeadlines, withoutBlanks(each(concerned, courseNews)))
	return cmp.Or(sentences(changes...), "Nobody goes down or comes round.")
}

// newsworthy picks the first few who have come to a turning point.
func newsworthy(parts []*audience.Part) (picked []*audience.Part) {
	for _, part := range parts {
		if len(picked) < mostHeadlines && majorNews(part.After.Name, part) != "" {
			picked = append(picked, part)
		}
	}
	return picked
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

// tell gives the timeline's lines. If they would be long it gives only the turning points, and attaches
// the whole log to the message.
func (t timeline) tell(m *command.Message, attachAnyway bool) (text string) {
	long := len(t.moments) > mostMoments || len(t.only(isRoutine, mostRoutine+1).moments) > mostRoutine
	if !long {
		text = t.lines()
		long = width(text) > timelineRoom
	}
	if long {
		text = join("\n", t.only(isTurningPoint, mostLines).lines(), fmt.Sprintf("The log of all %s is attached.", Count(len(t.moments), "event")))
	}
	if long || attachAnyway {
		log, _ := Log("timeline.txt", t.log)
		m.Files = append(m.Files, log)
	}
	return text
}

// only keeps the first few moments of some kind.
func (t timeline) only(wanted func(wording) bool, most int) timeline {
	all := t.moments
	t.moments = nil
	for _, m := range all {
		if len(t.moments) < most && wanted(t.wording(m, inHistory)) {
			t.moments = append(t.moments, m)
		}
	}
	return t
}

func isRoutine(w wording) bool { return w.routine }

func isTurningPoint(w wording) bool { return w.turningPoint }

func (t timeline) lines() string {
	var lines []string
	for i, m := range t.moments {
		sameMinute := i > 0 && t.moments[i-1].Compare(m) == 0
		// A death in the headline needs a line only to say when it came.
		_, died := m.Event.(core.Died)
		timeIsKnown := sameMinute || t.span == 1
		if died && timeIsKnown && slices.Contains(t.headlined, t.parts[m.Who]) {
			continue
		}
		line := t.wording(m, inTimeline).line
		if !sameMinute {
			heading := "**" + t.stamp(rounded(m)) + "**"
			if !t.alone {
				heading += " " + Bold(t.parts[m.Who].After.Name)
			}
			line = heading + " · " + line
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// rounded moves a moment past the first day to the nearest hour. The log keeps the minute.
func rounded(m rules.Moment) rules.Moment {
	if m.At > core.Day {
		m.At = (m.At + core.Hour/2) / core.Hour * core.Hour
	}
	return m
}

// stamp places a moment: by the day of a lone patient's coma, or else from the advance's start.
func (t timeline) stamp(m rules.Moment) string {
	if t.alone && m.Day > 0 {
		return fmt.Sprintf("Day %d", m.Day)
	}
	count := func(n core.Minutes, unit string) string { return when(n > 0, signed(int(n))+unit) }
	return "+" + join(" ", count(m.At/core.Day, "d"), count(m.At%core.Day/core.Hour, "h"), count(m.At%core.Hour, "m"))
}

func (t timeline) log(yield func(string) bool) {
	for _, m := range t.moments {
		if !yield(t.stamp(m) + "\t" + t.parts[m.Who].After.Name + "\t" + t.wording(m, inTimelineFile).line) {
			return
		}
	}
	for _, part := range worstFirst(t.parts) {
		if !yield("At the end\t" + part.After.Name + "\t" + part.After.Condition().String()) {
			return
		}
	}
}
