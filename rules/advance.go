package rules

import (
	"cmp"
	"container/heap"
	"errors"
	"slices"

	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// A Passage is time that a GM lets pass.
type Passage struct {
	Span core.Minutes
	// Alone gives the time only to these characters, and puts them ahead of the campaign clock.
	// Otherwise the span is the campaign's, and uses up each character's lead first.
	Alone bool
	// UntilAwake lists characters, by their index. Time stops early once none of them is in a coma.
	UntilAwake []int
	// StopsFor lists characters, by their index. Time stops early where one sinks into a coma or Extended Shock.
	StopsFor []int
	// Modifier applies to comas' Course Rolls.
	Modifier int
}

// start is how far into the wait a character begins to live it.
func (p Passage) start(c *Character) core.Minutes {
	if p.Alone {
		return 0
	}
	return c.Ahead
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
	// Left is the time that did not pass because someone sank.
	Left core.Minutes
	// Characters are as they end up, in the order given. FellDue says for which of them anything fell due.
	Characters []Character
	FellDue    []bool
	Moments    []Moment
}

// Advance passes time for some characters. It jumps from one thing due to the next, so its cost
// follows the events and not the minutes. Dice are drawn in order of time, then of character.
func (r Referee) Advance(characters []Character, passage Passage) (Advanced, error) {
	err := cmp.Or(core.Within("the span in minutes", passage.Span, 1, core.MaxAdvance), sohl.TestModifierRange.Check("the modifier", passage.Modifier))
	if err != nil {
		return Advanced{}, err
	}
	run := advance{Passage: passage, all: make([]waiter, len(characters))}
	for who, c := range characters {
		w := &run.all[who]
		*w = waiter{who: who, now: passage.start(&c)}
		w.begin(r, c)
		w.comaModifier = passage.Modifier
		w.plan()
		if w.anythingDue() {
			run.queue = append(run.queue, w)
		}
	}
	for _, who := range passage.UntilAwake {
		if w := &run.all[who]; w.Coma.Running() && !w.awaited {
			w.awaited = true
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
	all   []waiter
	queue dueFirst
	// awaited counts the characters in UntilAwake who are still in a coma.
	awaited int
	left    core.Minutes
	moments []Moment
}

// A waiter is one character's way through an advance.
type waiter struct {
	action
	who int
	// now is how far they have lived, and due when they next need attention.
	now, due core.Minutes
	awaited  bool
	watched  bool
	fellDue  bool
	// trackRun and restRun number, from 1, the moments that a further change to the track or a
	// further night's rest is folded into. They are 0 where there is none.
	trackRun, restRun int
}

// plan finds when the next thing is due.
func (w *waiter) plan() { w.due = w.now + w.NextDue() }

func (w *waiter) anythingDue() bool { return w.due > w.now }

// MostSteps is how many times things may fall due in one advance. A year for 2,000 characters
// with five treated wounds each fits, even if all are grievous.
const MostSteps = 200_000

// ErrTooMuchHappens refuses an advance of more than [MostSteps].
var ErrTooMuchHappens = errors.New("more falls due in that time than one advance resolves")

func (run *advance) resolve() error {
	heap.Init(&run.queue)
	for steps := 0; len(run.queue) > 0 && run.queue[0].due <= run.Span; steps++ {
		if steps == MostSteps || len(run.moments) >= MostSteps {
			return ErrTooMuchHappens
		}
		w := run.queue[0]
		run.step(w)
		if w.awaited && !w.Coma.Running() {
			w.awaited = false
			run.awaited--
			if run.awaited == 0 {
				run.Span = w.now
				run.left = 0
			}
		}
		if w.watched && slices.ContainsFunc(w.Events, sohl.Sinks) {
			run.left += run.Span - w.now
			run.Span = w.now
		}
		w.plan()
		if w.anythingDue() {
			heap.Fix(&run.queue, 0)
		} else {
			heap.Pop(&run.queue)
		}
	}
	return nil
}

// step takes a character to the next thing due.
func (run *advance) step(w *waiter) {
	span := w.due - w.now
	day := 0
	if w.Coma.Running() {
		day = int((w.Coma.Spent + span) / core.Day)
	}
	w.now = w.due
	w.fellDue = true
	w.Events = w.Events[:0]
	w.live(span)
	for _, e := range w.Events {
		run.record(w, Moment{At: w.now, Who: w.who, Day: day, Event: e})
	}
}

// record adds a moment. A step of bleeding, mending or rest is folded into the one before,
// unless some other event has come between.
func (run *advance) record(w *waiter, m Moment) {
	switch e := m.Event.(type) {
	case nwod.TrackChanged:
		if w.trackRun > 0 && run.moments[w.trackRun-1].Event.(nwod.TrackChanged).How == e.How {
			e.From = run.moments[w.trackRun-1].Event.(nwod.TrackChanged).From
			m.Event = e
			run.moments[w.trackRun-1] = m
			return
		}
		w.trackRun = len(run.moments) + 1
	case sohl.Rested:
		if w.restRun > 0 {
			e.From = run.moments[w.restRun-1].Event.(sohl.Rested).From
			m.Event = e
			run.moments[w.restRun-1] = m
			return
		}
		w.restRun = len(run.moments) + 1
	default:
		w.trackRun = 0
		w.restRun = 0
	}
	run.moments = append(run.moments, m)
}

func (run *advance) finish() Advanced {
	advanced := Advanced{Span: run.Span, Left: run.left, Moments: run.moments}
	slices.SortStableFunc(advanced.Moments, Moment.Compare)
	for who := range run.all {
		w := &run.all[who]
		w.pass(max(0, run.Span-w.now))
		if run.Alone {
			w.Ahead = w.Ahead.Plus(run.Span)
		} else {
			w.Ahead = max(0, w.now-run.Span)
		}
		w.settle()
		advanced.Characters = append(advanced.Characters, w.Character)
		advanced.FellDue = append(advanced.FellDue, w.fellDue)
	}
	return advanced
}

// Compare orders moments as they were resolved: by time, then by character.
func (m Moment) Compare(other Moment) int {
	return cmp.Or(cmp.Compare(m.At, other.At), cmp.Compare(m.Who, other.Who))
}

// dueFirst is a heap of waiters.
type dueFirst []*waiter

func (h dueFirst) Len() int { return len(h) }

func (h dueFirst) Swap(i, j int) { h[i], h[j] = h[j], h[i] }

func (h dueFirst) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(h[i].due, h[j].due), cmp.Compare(h[i].who, h[j].who)) < 0
}

func (h *dueFirst) Push(w any) { *h = append(*h, w.(*waiter)) }

func (h *dueFirst) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}
