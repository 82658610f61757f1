package card

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// A timeline is what happened in an advance.
type timeline struct {
	entry store.EntryID
	parts []*audience.Part
	span  core.Minutes
}

// A beat is all that happened to one character in one minute.
type beat struct {
	of     *audience.Part
	events store.Events
}

func (b beat) at() core.Minutes { return b.events[len(b.events)-1].At }

// beats gives the timeline's beats of at least some weight, in order.
func (t timeline) beats(least weight) (beats []beat) {
	for _, part := range t.parts {
		for rest := part.Events; len(rest) > 0; {
			size := 1
			for size < len(rest) && rest[size].At == rest[0].At {
				size++
			}
			events := rest[:size]
			rest = rest[size:]
			// In a single minute, the headline and the list already tell whatever took no dice.
			isToldElsewhere := t.span == 1 && !slices.ContainsFunc(events, func(m rules.Moment) bool { return m.Event.Dice() > 0 })
			// An event with no time, such as the span itself, is no part of the story.
			if events[0].At > 0 && !isToldElsewhere && weightOf(events) >= least {
				beats = append(beats, beat{part, events})
			}
		}
	}
	slices.SortStableFunc(beats, func(a, b beat) int { return cmp.Compare(a.at(), b.at()) })
	return beats
}

// mostAttached is how many events a timeline's log may have and still come with its card. A longer one is written only if someone asks.
const mostAttached = 2000

func (t timeline) isLong() bool {
	events := 0
	for _, part := range t.parts {
		events += len(part.Events)
	}
	return events > mostAttached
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
// then the lightest beats, and adds the whole log to the message, or a button for it.
func (t timeline) tell(m *command.Message, room int, attachAnyway bool) string {
	if t.isLong() {
		m.Buttons = []command.Button{{Label: "Whole log", ID: route.ID(route.Page{Command: LogCommand, From: t.entry})}}
		return briefly(heaviestFirst(t.beats(lesser)), room, "**Whole log** has every roll.")
	}
	beats := withCareJoined(t.beats(routine))
	told := listBeats(beats, room, withWorking)
	isWhole := told.Count == len(beats) && width(told.Text) <= room
	if !isWhole || attachAnyway {
		attach(m, timelineFile, t.log)
	}
	if isWhole {
		return told.Text
	}
	if listBeats(beats, room-len(attached)-1, brief).Count < len(beats) {
		beats = heaviestFirst(only(beats, func(b beat) bool { return weightOf(b.events) > routine }))
	}
	return briefly(beats, room, attached)
}

// briefly gives as many beats as fit a width without their sums, and then a line that says where the rest is.
func briefly(beats []beat, room int, rest string) string {
	room -= len(rest) + 1
	told := listBeats(beats, room, brief).Text
	return lines(when(width(told) <= room, told), rest)
}

// LogCommand is what the button for a long timeline's log stands for.
const LogCommand = "log"

const timelineFile = "timeline.txt"

// WholeLog is the log of a past advance.
func WholeLog(o *audience.Outcome) command.Message {
	parts := only(slices.Collect(o.Parts), func(p *audience.Part) bool { return len(p.Events) > 0 })
	m := Notice("📜 " + attached + when(o.Undone, " That time has since been undone."))
	attach(&m, timelineFile, timeline{parts: withoutAsides(o, inOrderOfName(parts))}.log)
	return m
}

// withCareJoined makes one beat of a patient's hourly rolls of intensive care, up to the one that eases a box.
func withCareJoined(beats []beat) (joined []beat) {
	gathering := map[*audience.Part]int{}
	for _, b := range beats {
		if place, isGathering := gathering[b.of]; isGathering && store.Has[nwod.Thrown](b.events) {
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

// heaviestFirst sorts beats by weight. Among equals, the party's are first.
func heaviestFirst(beats []beat) []beat {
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
	var told []string
	var care []nwod.Throw // The only pools that time throws are intensive care's.
	for i, m := range b.events {
		thrown, isCare := m.Event.(nwod.Thrown)
		_, gathered := m.Event.(nwod.Gathered)
		_, became := m.Event.(rules.Became)
		switch {
		case isCare:
			care = append(care, thrown.Throw)
		case gathered && i < len(b.events)-1, became && saysCondition:
		default:
			told = append(told, wordingOf(m.Event, b.of, s).line)
		}
	}
	if care != nil {
		told = slices.Insert(told, 0, hoursOfCare(care, s))
	}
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

// hoursOfCare words some of intensive care's rolls as one, with each hour's dice where the style has working.
func hoursOfCare(throws []nwod.Throw, s style) string {
	var hours []string
	successes := 0
	for _, throw := range throws {
		successes += throw.Successes
		hours = append(hours, faces(throw)+when(throw.Result == nwod.DramaticFailure, ", a botch"))
	}
	care := fmt.Sprintf("Intensive care, %s for %s", poolSize(throws[0].Pool), Count(len(throws), "hour"))
	if s == brief {
		return care + ": " + Count(successes, "success")
	}
	return working(care, strings.ReplaceAll(strings.Join(hours, " / "), " · added ", " +"), Count(successes, "success"))
}

func (t timeline) log(yield func(string) bool) {
	for _, b := range t.beats(routine) {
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
		attach(&m, timelineFile, strings.SplitSeq(strings.ReplaceAll(m.Body, "**", ""), "\n"))
		m.Body = attached
	}
	m.Footer = "Players see nothing of this. The coma's rolls will use these dice, so care can still change what they mean"
	return m
}
