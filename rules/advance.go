package rules

import (
	"cmp"
	"errors"
	"slices"

	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// The limits of one advance. A year for 2,000 characters with five treated wounds each fits, even if all are grievous.
const (
	// MostSteps is how many times things may fall due, and how many events they may bring.
	MostSteps = 200_000
	// MostDice is how many dice may be drawn. Only large pools of intensive care reach it before MostSteps.
	MostDice = 1_000_000
)

// ErrTooMuchHappens refuses an advance of more than [MostSteps] or [MostDice].
var ErrTooMuchHappens = errors.New("more falls due in that time than one advance resolves")

// Work counts what an advance has taken, against its limits.
type Work struct{ steps, events, dice int }

// Plus adds the work of another advance that is part of the same command.
func (w Work) Plus(more Work) Work {
	return Work{w.steps + more.steps, w.events + more.events, w.dice + more.dice}
}

// IsTooMuch reports work that is past a limit.
func (w Work) IsTooMuch() bool { return max(w.steps, w.events) > MostSteps || w.dice > MostDice }

// A Passage is time that a GM lets pass.
type Passage struct {
	Span core.Minutes
	// Alone gives the time only to these characters, and puts them ahead of the campaign clock.
	// Otherwise the span is the campaign's, and a character who is ahead lives only what they have not yet lived.
	Alone bool
	// UntilAwake lists characters, by their index. Time stops early once none of them is in a coma.
	UntilAwake []int
	// StopsFor lists characters, by their index. Time stops early where one sinks into a coma or Extended Shock.
	StopsFor []int
	// Modifier applies to comas' Course Rolls.
	Modifier int
}

// A Moment is an event in an advance.
type Moment struct {
	// At is the time since the advance began.
	At core.Minutes
	// Who is the character's index among those given.
	Who int
	// Day is the day of the coma on which it fell, if there was a coma.
	Day   int
	Event core.Event
}

// Advanced is what an advance did.
type Advanced struct {
	// Span is the time that passed.
	Span core.Minutes
	// Left is the time that did not pass, because a character in StopsFor sank into a coma or Extended Shock.
	Left core.Minutes
	// Characters are as they end up, in the order given. FellDue says for which of them anything fell due.
	Characters []Character
	FellDue    []bool
	Moments    []Moment
	Work       Work
}

// Advance passes time for some characters. It jumps from one thing due to the next, so its cost
// follows the events and not the minutes. Dice are drawn in order of time, then of character.
// It returns [ErrTooMuchHappens] at the step that passes a limit.
func (r Referee) Advance(characters []Character, passage Passage) (Advanced, error) {
	err := cmp.Or(core.Within("the span in minutes", passage.Span, 1, core.MaxAdvance), sohl.TestModifierRange.Check("the modifier", passage.Modifier))
	if err != nil {
		return Advanced{}, err
	}
	run := advance{Passage: passage, all: make([]traveller, len(characters))}
	for who, c := range characters {
		t := &run.all[who]
		t.who = who
		if !passage.Alone {
			t.now = c.Ahead
		}
		t.begin(r, c)
		t.comaModifier = passage.Modifier
		run.plan(t)
	}
	for _, who := range passage.UntilAwake {
		if t := &run.all[who]; t.Coma.Running() && !t.awaited {
			t.awaited = true
			run.awaited++
		}
	}
	for _, who := range passage.StopsFor {
		run.all[who].watched = true
	}
	if err := run.resolve(); err != nil {
		return Advanced{}, err
	}
	return run.finish(), nil
}

// CatchUp has a character live the time that they are owed, as far as one advance goes.
func (r Referee) CatchUp(c Character) (Advanced, error) {
	span := min(c.Owed, core.MaxAdvance)
	c.Owed = 0
	return r.Advance([]Character{c}, Passage{Span: span})
}

type advance struct {
	Passage
	all []traveller
	// queue holds those who have anything due, with the soonest last.
	queue []*traveller
	// awaited counts the characters in UntilAwake who are still in a coma.
	awaited int
	left    core.Minutes
	moments []Moment
	work    Work
}

// A traveller is one character being taken through an advance.
type traveller struct {
	action
	who    int
	timers timesLeft
	// now is how much of the span the character has lived, and due is when their next timer falls due.
	now, due core.Minutes
	awaited  bool
	watched  bool
	fellDue  bool
	// trackRun and restRun are the places, counted from 1, of the moments that the next change to the track
	// and the next night's rest will be merged into. They are 0 where a new moment is needed.
	trackRun, restRun int
}

// plan finds when a character's next timer falls due, and queues them if any does.
func (run *advance) plan(t *traveller) {
	t.timers = t.timesLeft()
	t.due = t.now + t.timers.soonest()
	if t.due > t.now {
		place, _ := slices.BinarySearchFunc(run.queue, t, soonestLast)
		run.queue = slices.Insert(run.queue, place, t)
	}
}

func soonestLast(a, b *traveller) int {
	return cmp.Or(cmp.Compare(b.due, a.due), cmp.Compare(b.who, a.who))
}

// resolve takes the steps in order, until the span is over. One that ends a wait or sinks a watched character cuts the span short.
func (run *advance) resolve() error {
	for len(run.queue) > 0 {
		last := len(run.queue) - 1
		t := run.queue[last]
		if t.due > run.Span {
			break
		}
		run.queue = run.queue[:last]
		run.step(t)
		if run.work.IsTooMuch() {
			return ErrTooMuchHappens
		}
		if t.awaited && !t.Coma.Running() {
			t.awaited = false
			run.awaited--
			if run.awaited == 0 {
				run.Span = t.now
				run.left = 0
			}
		}
		if t.watched && slices.ContainsFunc(t.Events, sohl.Sinks) {
			run.left += run.Span - t.now
			run.Span = t.now
		}
		run.plan(t)
	}
	return nil
}

// step takes a character to the next thing due.
func (run *advance) step(t *traveller) {
	span := t.due - t.now
	day := 0
	if t.Coma.Running() {
		day = int((t.Coma.Spent + span) / core.Day)
	}
	t.now = t.due
	t.fellDue = true
	t.Events = t.Events[:0]
	t.live(span, &t.timers)
	for _, e := range t.Events {
		run.record(t, Moment{At: t.now, Who: t.who, Day: day, Event: e})
		run.work.dice += e.Dice()
	}
	run.work.steps++
	run.work.events = len(run.moments)
}

// record adds a moment. A step of bleeding, mending or rest is folded into the one before,
// unless some other event has come between.
func (run *advance) record(t *traveller, m Moment) {
	switch e := m.Event.(type) {
	case nwod.TrackChanged:
		if t.trackRun > 0 && run.moments[t.trackRun-1].Event.(nwod.TrackChanged).How == e.How {
			e.From = run.moments[t.trackRun-1].Event.(nwod.TrackChanged).From
			m.Event = e
			run.moments[t.trackRun-1] = m
			return
		}
		t.trackRun = len(run.moments) + 1
	case sohl.Rested:
		if t.restRun > 0 {
			e.From = run.moments[t.restRun-1].Event.(sohl.Rested).From
			m.Event = e
			run.moments[t.restRun-1] = m
			return
		}
		t.restRun = len(run.moments) + 1
	default:
		t.trackRun = 0
		t.restRun = 0
	}
	run.moments = append(run.moments, m)
}

func (run *advance) finish() Advanced {
	advanced := Advanced{Span: run.Span, Left: run.left, Moments: run.moments, Work: run.work}
	slices.SortStableFunc(advanced.Moments, Moment.Compare)
	for who := range run.all {
		t := &run.all[who]
		t.pass(max(0, run.Span-t.now), &t.timers)
		if run.Alone {
			t.Ahead = t.Ahead.Plus(run.Span)
		} else {
			t.Ahead = max(0, t.now-run.Span)
		}
		t.settle()
		advanced.Characters = append(advanced.Characters, t.Character)
		advanced.FellDue = append(advanced.FellDue, t.fellDue)
	}
	return advanced
}

// Compare orders moments as they were resolved: by time, then by character.
func (m Moment) Compare(other Moment) int {
	return cmp.Or(cmp.Compare(m.At, other.At), cmp.Compare(m.Who, other.Who))
}

// Difference is the time that the character has lived, less that of their timeline.
func (c *Character) Difference() core.Minutes { return c.Ahead - c.Owed }

// SetDifference puts the character ahead of the campaign clock or behind it. One who is bleeding, or dead, is level.
func (c *Character) SetDifference(difference core.Minutes) {
	if c.LosingBlood() || c.Dead {
		difference = 0
	}
	c.Ahead = min(max(0, difference), core.MaxTime)
	c.Owed = min(max(0, -difference), core.MaxTime)
}
