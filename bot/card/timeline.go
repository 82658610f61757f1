package card

import (
	"cmp"
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// A timeline is what happened in an advance, in order.
type timeline struct {
	parts []*audience.Part
	beats []beat
	span  core.Minutes
	// alone is true where time passed for one character, and not for the campaign.
	alone bool
}

// A beat is all that happened to one character in one minute.
type beat struct {
	of     *audience.Part
	events store.Events
}

func (b beat) at() core.Minutes { return b.events[len(b.events)-1].At }

func newTimeline(parts []*audience.Part, span core.Minutes, alone bool) timeline {
	t := timeline{parts: parts, span: span, alone: alone}
	for _, part := range parts {
		for rest := part.Events; len(rest) > 0; {
			size := 1
			for size < len(rest) && rest[size].At == rest[0].At {
				size++
			}
			// An event with no time, such as the span itself, is no part of the story.
			if b := (beat{part, rest[:size]}); b.at() > 0 && !t.isToldElsewhere(b) {
				t.beats = append(t.beats, b)
			}
			rest = rest[size:]
		}
	}
	slices.SortStableFunc(t.beats, func(a, b beat) int { return cmp.Compare(a.at(), b.at()) })
	return t
}

// isToldElsewhere reports a beat with no dice in a single minute, which the headline and the list already tell.
func (t timeline) isToldElsewhere(b beat) bool {
	hasDice := slices.ContainsFunc(b.events, func(m rules.Moment) bool { return m.Event.Dice() > 0 })
	return t.span == 1 && !t.alone && !hasDice
}

// A weight says which news is kept when there is no room for all. The heaviest is the last to go.
type weight uint8

const (
	routine weight = iota
	// lesser is an infection's start or end, a wound that heals, or the end of care.
	lesser
	// rollForLife is a roll of a coma, of Extended Shock or for lost blood.
	rollForLife
	// grave is a change of condition.
	grave
	fatal
)

// weightOf is that of the heaviest of some events.
func weightOf(events store.Events) (most weight) {
	ofCourse := func(ailment sohl.Ailment, ifItCanKill, ifNot weight) weight {
		if ailment.CanKill() {
			return ifItCanKill
		}
		return ifNot
	}
	for _, m := range events {
		switch e := m.Event.(type) {
		case core.Died:
			return fatal
		case rules.Became:
			most = max(most, grave)
		case sohl.CourseBegan:
			most = max(most, ofCourse(e.Ailment, grave, lesser))
		case sohl.CourseEnded:
			most = max(most, ofCourse(e.Ailment, grave, lesser))
		case sohl.CourseRolled:
			most = max(most, ofCourse(e.Ailment, rollForLife, routine))
		case sohl.BloodLossTested:
			most = max(most, rollForLife)
		case sohl.WoundHealed, core.CareEnded:
			most = max(most, lesser)
		}
	}
	return most
}

// tell gives the timeline's lines, with their working. If they do not fit a width it leaves out the sums, and
// then the lightest beats, and attaches the whole log to the message.
func (t timeline) tell(m *command.Message, room int, attachAnyway bool) string {
	whole := t
	t.beats = withCareJoined(t.beats)
	places := make([]int, len(t.beats))
	for i := range places {
		places[i] = i
	}
	told := t.list(places, room, inTimeline)
	isWhole := told.Count == len(places) && width(told.Text) <= room
	if !isWhole || attachAnyway {
		log, _ := Log("timeline.txt", whole.log)
		m.Files = append(m.Files, log)
	}
	if isWhole {
		return told.Text
	}
	const attached = "The whole log is attached."
	room -= len(attached) + 1
	if told = t.list(places, room, inHistory); told.Count < len(places) {
		told = t.list(t.heaviest(places), room, inHistory)
	}
	return lines(when(width(told.Text) <= room, told.Text), attached)
}

// withCareJoined makes one beat of a patient's hourly rolls of intensive care, up to the one that eases a box.
func withCareJoined(beats []beat) (joined []beat) {
	gathering := map[*audience.Part]int{}
	for _, b := range beats {
		if place, isGathering := gathering[b.of]; isGathering && len(careRolls(b.events)) > 0 {
			b.events = slices.Concat(joined[place].events, b.events)
			joined[place].events = nil
		}
		delete(gathering, b.of)
		if _, fellShort := b.events[len(b.events)-1].Event.(nwod.Gathered); fellShort {
			gathering[b.of] = len(joined)
		}
		joined = append(joined, b)
	}
	return slices.DeleteFunc(joined, func(b beat) bool { return b.events == nil })
}

// heaviest orders the places of the beats that are not routine. Among equals, the party's are first.
func (t timeline) heaviest(places []int) []int {
	var byWeight [fatal + 1][]int
	for _, place := range audience.First(places, func(place int) bool { return t.beats[place].of.After.Played() }) {
		w := weightOf(t.beats[place].events)
		byWeight[w] = append(byWeight[w], place)
	}
	slices.Reverse(byWeight[:])
	return slices.Concat(byWeight[:fatal]...)
}

func (t timeline) list(places []int, room int, s style) List {
	return Fill(room, len(places), func(i int) Row {
		b := t.beats[places[i]]
		row := Row{Text: b.tell(s), Rank: places[i], stamp: "**" + t.stamp(b, core.Hour) + "**"}
		if !t.alone {
			row.Of = b.of.After
		}
		return row
	})
}

// tell words a beat. A test of Heroic Lands gives the condition that it leads to, so that is not said again.
func (b beat) tell(s style) string {
	var told []string
	rolls := careRolls(b.events)
	for i, m := range b.events {
		switch m.Event.(type) {
		case nwod.Thrown:
			if rolls != nil {
				told = append(told, hoursOfCare(rolls, s))
			}
			rolls = nil
			continue
		case nwod.Gathered:
			if i < len(b.events)-1 {
				continue
			}
		}
		if _, became := m.Event.(rules.Became); became && i > 0 {
			switch b.events[i-1].Event.(type) {
			case sohl.Retested, sohl.CourseEnded, sohl.BloodLossTested:
				continue
			}
		}
		told = append(told, wordingOf(m.Event, b.of, s).line)
	}
	if s == inTimeline {
		return join("\n"+further, told...)
	}
	return join(". ", told...)
}

// stamp places a beat: by the day of a lone patient's coma, or else from the advance's start. Past the first day,
// it is to the nearest unit.
func (t timeline) stamp(b beat, unit core.Minutes) string {
	if day := b.events[0].Day; t.alone && day > 0 {
		return fmt.Sprintf("Day %d", day)
	}
	at := b.at()
	if at > core.Day {
		at = (at + unit/2) / unit * unit
	}
	count := func(n core.Minutes, unit string) string { return when(n > 0, signed(int(n))+unit) }
	return "+" + join(" ", count(at/core.Day, "d"), count(at%core.Day/core.Hour, "h"), count(at%core.Hour, "m"))
}

func (t timeline) log(yield func(string) bool) {
	for _, b := range t.beats {
		opening := t.stamp(b, 1) + "\t" + b.of.After.Name + "\t"
		for _, m := range b.events {
			if !yield(opening + wordingOf(m.Event, b.of, inTimelineFile).line) {
				return
			}
		}
	}
	for _, part := range worstFirst(t.parts) {
		if !yield("At the end\t" + part.After.Name + "\t" + part.After.Condition().String()) {
			return
		}
	}
}
