package card

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// These limits keep a card short enough to read on a phone.
const (
	mostMoments   = 14
	mostLines     = 8
	mostHeadlines = 3
	mostRoutine   = 6
	headlineRoom  = 250
)

// A timeline is what happened in an advance, in order. A moment's Who is a place among the parts.
type timeline struct {
	parts   []*audience.Part
	moments []rules.Moment
	// alone is true where time passed for one character, and not for the campaign.
	alone bool
	// span is the time that passed, and headlined are those whose news the card's first line tells.
	span      core.Minutes
	headlined map[*audience.Part]bool
}

func newTimeline(parts []*audience.Part, alone bool) timeline {
	t := timeline{parts: parts, alone: alone}
	// A long advance has many moments but few times, so counting finds their places far sooner than sorting would.
	counts := map[core.Minutes]int{}
	for m := range t.worthTelling {
		counts[m.At]++
	}
	nextPlace := map[core.Minutes]int{}
	total := 0
	for _, at := range slices.Sorted(maps.Keys(counts)) {
		nextPlace[at] = total
		total += counts[at]
	}
	t.moments = make([]rules.Moment, total)
	for m := range t.worthTelling {
		t.moments[nextPlace[m.At]] = m
		nextPlace[m.At]++
	}
	return t
}

// worthTelling yields the moments that get a line, one character's after another's.
func (t timeline) worthTelling(yield func(rules.Moment) bool) {
	for who, part := range t.parts {
		for i, m := range part.Events {
			m.Who = who
			alreadyTold := i > 0 && t.repeats(m, part.Events[i-1])
			if m.At > 0 && !alreadyTold && !t.onlyBleeds(m) && !yield(m) {
				return
			}
		}
	}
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

func loneAdvance(part *audience.Part, reserved int) command.Message {
	passed, _ := store.Find[store.TimePassed](part.Events)
	m := lookOf(part.After).card(fmt.Sprintf("%s. %s", passes(passed.Span), headline(part)))
	t := newTimeline([]*audience.Part{part}, true)
	t.span = passed.Span
	t.headlined = map[*audience.Part]bool{part: true}
	m.Fields = standingFields(part.After)
	m.Footer = "This time passed for them alone"
	dice := rolledSpan(part.Events)
	m.Body = paragraphs(dice, t.tell(&m, RoomLeft(m)-reserved-width(dice), false), when(len(t.moments) == 0, "Nothing falls due."))
	return m
}

func campaignAdvance(o *audience.Outcome, parts []*audience.Part, reserved int) command.Message {
	passed, _ := store.Find[store.TimePassed](eventsOfAdvance(o, parts))
	var opening string
	switch {
	case store.Has[store.CaughtUp](o.Events):
		opening = fmt.Sprintf("Catching up with the clock: %s.", Names(namesOf(parts)))
	case o.Kind == store.LoneAdvance:
		opening = fmt.Sprintf("%s for %s.", passes(passed.Span), Names(namesOf(parts)))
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
	t := newTimeline(parts, false)
	worst := playersFirst(worstFirst(parts))
	t.span = passed.Span
	news, headlined := headlines(worst, majorNews)
	t.headlined = headlined
	if news == "" {
		news = quietNews(worst)
	}
	m := Notice(sentences(opening, news))
	// A line that gives only the condition would repeat a headline.
	toList := slices.DeleteFunc(worst, func(p *audience.Part) bool {
		return t.headlined[p] && Standing(p.After) == p.After.Condition().String()
	})
	dice := rolledSpan(events)
	lived := alreadyLived(o.Ahead)
	room := RoomLeft(m) - reserved - width(dice+lived) - len("\n\n")*3
	// How everyone stands matters most, so the timeline is sure of only a third of the room.
	forTimeline := room / 3
	if len(t.moments) == 0 {
		forTimeline = 0
	}
	list, whole := listed(Fill, room-forTimeline, toList, standingAfter)
	if !t.fits(room - width(list)) {
		list, whole = listed(fillSharing, room-forTimeline, toList, standingAfter)
	}
	m.Body = paragraphs(dice, list, t.tell(&m, room-width(list), !whole), lived)
	return m
}

// quietNews heads an advance in which nobody came to a turning point. Wounds may still have healed in it.
func quietNews(concerned []*audience.Part) string {
	if len(concerned) == 0 {
		return "Nothing falls due."
	}
	news, _ := headlines(concerned, func(name string, p *audience.Part) string { return courseNews(name, p, sohl.OfInfection) })
	return cmp.Or(news, "Nobody goes down or comes round.")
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

// tell gives the timeline's lines. If they do not fit a width it shortens them, and attaches the whole log to the message.
func (t timeline) tell(m *command.Message, room int, attachAnyway bool) (text string) {
	long := !t.fits(room)
	if !long {
		text = t.lines(inTimeline)
	} else {
		note := sentences(t.routineHealing(), fmt.Sprintf("The log of all %s is attached.", Count(len(t.moments), "event")))
		text = paragraphs(t.shortened(room-width(note)-len("\n\n")), note)
	}
	if long || attachAnyway {
		log, _ := Log("timeline.txt", t.log)
		m.Files = append(m.Files, log)
	}
	return text
}

func (t timeline) fits(room int) bool {
	return len(t.moments) == 0 || !t.isLong() && width(t.lines(inTimeline)) <= room
}

func (t timeline) isLong() bool {
	return len(t.moments) > mostMoments || countOf(t.moments, isRoutine) > mostRoutine
}

// shortened gives the lines without sums, and without the routine healing of the GM's own. Failing that it gives
// as many turning points as fit.
func (t timeline) shortened(room int) string {
	t.moments = slices.DeleteFunc(slices.Clone(t.moments), t.healsGMsOwn)
	turns := t.turningPoints()
	anyShared := slices.ContainsFunc(turns, func(one turn) bool { return len(one.names) > 1 })
	if !t.isLong() && !anyShared {
		if text := t.lines(inHistory); width(text) <= room {
			return text
		}
	}
	text, _ := Fill(room, len(turns), func(i int) Row {
		who := when(!t.alone, Names(turns[i].names))
		return Row{Text: join(" ", t.heading(turns[i].Moment), who, "·", turns[i].line), Rank: turns[i].place}
	})
	return when(width(text) <= room, text)
}

// A turn is a turning point that one character came to, or several of the GM's own together.
type turn struct {
	rules.Moment
	line   string
	weight weight
	// place is the moment's in the timeline.
	place int
	names []string
}

// turningPoints gives the few that weigh most. Among equals, those of players' characters are first.
func (t timeline) turningPoints() (turns []turn) {
	var all []turn
	for place, m := range t.moments {
		if w := t.wording(m, inHistory); w.weight > passing {
			all = append(all, turn{Moment: m, line: w.line, weight: w.weight, place: place})
		}
	}
	all = audience.PlayersFirst(all, func(one turn) bool { return t.isPlayed(one.Moment) })
	slices.SortStableFunc(all, func(a, b turn) int { return cmp.Compare(b.weight, a.weight) })
	for _, next := range all {
		c := t.parts[next.Who].After
		same := slices.IndexFunc(turns, func(other turn) bool {
			return other.At == next.At && other.line == next.line && mayShare(c, t.parts[other.Who].After)
		})
		switch {
		case same >= 0:
			turns[same].names = append(turns[same].names, c.Name)
		case len(turns) < mostLines:
			next.names = []string{c.Name}
			turns = append(turns, next)
		}
	}
	return turns
}

func (t timeline) heading(m rules.Moment) string { return "**" + t.stamp(rounded(m)) + "**" }

func (t timeline) routineHealing() string {
	n := countOf(t.moments, t.healsGMsOwn)
	return when(n > 0, fmt.Sprintf("Routine healing of the GM's characters: %s.", Count(n, "event")))
}

func (t timeline) isPlayed(m rules.Moment) bool { return t.parts[m.Who].After.Played() }

// isRoutine reports a test that comes round for as long as someone is healing.
func isRoutine(m rules.Moment) bool {
	switch m.Event.(type) {
	case sohl.HealingTested, sohl.BloodRegainTested:
		return true
	}
	return false
}

func (t timeline) healsGMsOwn(m rules.Moment) bool {
	changed, ok := m.Event.(nwod.TrackChanged)
	mends := ok && changed.How == nwod.Mended
	return !t.alone && !t.isPlayed(m) && (mends || isRoutine(m))
}

func (t timeline) lines(s style) string {
	var lines []string
	for i, m := range t.moments {
		sameMinute := i > 0 && t.moments[i-1].Compare(m) == 0
		// A death in the headline needs a line only to say when it came.
		_, died := m.Event.(core.Died)
		timeIsKnown := sameMinute || t.span == 1
		if died && timeIsKnown && t.headlined[t.parts[m.Who]] {
			continue
		}
		line := t.wording(m, s).line
		if !sameMinute {
			heading := t.heading(m)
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
	var stamp string
	for i, m := range t.moments {
		if i == 0 || m.At != t.moments[i-1].At || m.Day != t.moments[i-1].Day {
			stamp = t.stamp(m)
		}
		if !yield(stamp + "\t" + t.parts[m.Who].After.Name + "\t" + t.wording(m, inTimelineFile).line) {
			return
		}
	}
	for _, part := range worstFirst(t.parts) {
		if !yield("At the end\t" + part.After.Name + "\t" + part.After.Condition().String()) {
			return
		}
	}
}
