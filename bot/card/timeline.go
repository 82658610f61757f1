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
	"bedside/rules/sohl"
	"bedside/store"
)

// A timeline is what happened in an advance, in order.
type timeline struct {
	parts []*audience.Part
	beats []beat
}

// A beat is all that happened to one character in one minute.
type beat struct {
	of     *audience.Part
	events store.Events
}

func (b beat) at() core.Minutes { return b.events[0].At }

func newTimeline(parts []*audience.Part, span core.Minutes) timeline {
	t := timeline{parts: parts}
	for _, part := range parts {
		for _, events := range groupBy(part.Events, func(m rules.Moment) core.Minutes { return m.At }) {
			// In a single minute, the headline and the list already tell whatever took no dice.
			isToldElsewhere := span == 1 && !slices.ContainsFunc(events, func(m rules.Moment) bool { return m.Event.Dice() > 0 })
			// An event with no time, such as the span itself, is no part of the story.
			if events[0].At > 0 && !isToldElsewhere {
				t.beats = append(t.beats, beat{part, events})
			}
		}
	}
	slices.SortStableFunc(t.beats, func(a, b beat) int { return cmp.Compare(a.at(), b.at()) })
	return t
}

// A weight says which news is kept when there is no room for all. The heaviest is the last to go.
type weight uint8

const (
	routine weight = iota
	// lesser is an infection's start or end, a wound that heals, or the end of care.
	lesser
	// rollForLife is a Re-Test, or a roll of a coma, of Extended Shock or for lost blood.
	rollForLife
	// grave is a change of condition.
	grave
	fatal
)

// weightOf is that of the heaviest of some events.
func weightOf(events store.Events) (most weight) {
	for _, m := range events {
		switch e := m.Event.(type) {
		case core.Died:
			return fatal
		case rules.Became:
			most = max(most, grave)
		case sohl.CourseRolled:
			if e.Ailment.CanKill() {
				most = max(most, rollForLife)
			}
		case sohl.BloodLossTested, sohl.Retested:
			most = max(most, rollForLife)
		case sohl.CourseBegan, sohl.CourseEnded, sohl.WoundHealed, core.CareEnded:
			most = max(most, lesser)
		}
	}
	return most
}

// tell gives the timeline's lines, with their working. If they do not fit a width it leaves out the sums, and
// then the lightest beats, and attaches the whole log to the message.
func (t timeline) tell(m *command.Message, room int, attachAnyway bool) string {
	told := listBeats(t.beats, room, withWorking)
	isWhole := told.Count == len(t.beats) && width(told.Text) <= room
	if !isWhole || attachAnyway {
		attach(m, "timeline.txt", t.log)
	}
	if isWhole {
		return told.Text
	}
	room -= len(attached) + 1
	if told = listBeats(t.beats, room, brief); told.Count < len(t.beats) {
		told = listBeats(t.heaviest(), room, brief)
	}
	return lines(when(width(told.Text) <= room, told.Text), attached)
}

// heaviest gives the beats that are not routine, the heaviest first. Among equals, the party's are first.
func (t timeline) heaviest() []beat {
	beats := only(t.beats, func(b beat) bool { return weightOf(b.events) > routine })
	beats = audience.First(beats, func(b beat) bool { return b.of.After.Played() })
	slices.SortStableFunc(beats, func(a, b beat) int { return cmp.Compare(weightOf(b.events), weightOf(a.events)) })
	return beats
}

// listBeats gives as many of some beats as fit a width, in order of time.
func listBeats(beats []beat, room int, s style) List {
	return Fill(room, len(beats), func(i int) Row {
		b := beats[i]
		return Row{Of: b.of.After, Text: b.tell(s), rank: int(b.at()), stamp: strong(stamp(b.at(), core.Hour))}
	})
}

// tell words a beat. After a test of Heroic Lands, which gives the condition that it leads to, that is not said again.
func (b beat) tell(s style) string {
	saysCondition := store.Has[sohl.Retested](b.events) || store.Has[sohl.CourseEnded](b.events) || store.Has[sohl.BloodLossTested](b.events)
	told := each(b.events, func(m rules.Moment) string {
		_, became := m.Event.(rules.Became)
		return when(!became || !saysCondition, wordingOf(m.Event, b.of, s).line)
	})
	if s == brief {
		return join(". ", told...)
	}
	return join("\n"+further, told...)
}

// stamp is the time since an advance began, such as "+2d 3h". Past the first day, it is to the nearest unit.
func stamp(at, unit core.Minutes) string {
	if at > core.Day {
		at = (at + unit/2) / unit * unit
	}
	count := func(n core.Minutes, unit string) string { return when(n > 0, signed(int(n))+unit) }
	return "+" + join(" ", count(at/core.Day, "d"), count(at%core.Day/core.Hour, "h"), count(at%core.Hour, "m"))
}

func (t timeline) log(yield func(string) bool) {
	for _, b := range t.beats {
		opening := stamp(b.at(), 1) + "\t" + b.of.After.Name + "\t"
		for _, m := range b.events {
			if !yield(opening + plain(wordingOf(m.Event, b.of, withWorking).line)) {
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

// foreseen shows a GM how a coma will go.
func foreseen(part *audience.Part) command.Message {
	e, _ := store.Find[sohl.Foreseen](part.Events)
	m := look{"🔮", 0x6C5CE7}.card(Bold(part.After.Name) + " " + fate(e) + ".")
	day := e.First
	for _, roll := range e.Rolls {
		m.Body = lines(m.Body, fmt.Sprintf("**Day %d** · %s", day, wordingOf(roll, part, withWorking).line))
		day += int(roll.To.NextRoll / core.Day)
	}
	if width(m.Body) > bodyLimit {
		attach(&m, "timeline.txt", strings.SplitSeq(strings.ReplaceAll(m.Body, "**", ""), "\n"))
		m.Body = attached
	}
	m.Footer = "Players see nothing of this. The coma's rolls will use these dice, so care can still change what they mean"
	return m
}
