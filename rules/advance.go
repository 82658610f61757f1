package rules

import (
	"cmp"
	"container/heap"
	"slices"
)

// A Passage is time that a GM lets pass.
type Passage struct {
	Span Minutes
	// Alone gives the time to the cast only, and puts them ahead of the campaign clock.
	// Otherwise the span is the campaign's, and uses up each character's lead first.
	Alone bool
	// Vigil lists places in the cast. Time stops early once none of them is in a coma.
	Vigil []int
	// Modifier applies to comas' Course Rolls.
	Modifier int
}

// ToNextRoll shortens the passage to end at the earliest coma roll among its vigil.
func (p Passage) ToNextRoll(cast []Character) Passage {
	for _, who := range p.Vigil {
		if c := &cast[who]; c.Coma.Running() {
			p.Span = min(p.Span, p.start(c)+c.Coma.NextRoll)
		}
	}
	return p
}

// start is how far into the passage a character begins to live it.
func (p Passage) start(c *Character) Minutes {
	if p.Alone {
		return 0
	}
	return c.Lead
}

// A Moment is an event in an advance.
type Moment struct {
	// At is the time since the advance began.
	At Minutes
	// Who is a place in the cast.
	Who int
	// Day is the day of the coma on which it fell, if there was a coma.
	Day   int
	Event Event
}

// A Timeline is what an advance did.
type Timeline struct {
	// Span is the time that passed.
	Span Minutes
	// Cast is the characters afterwards, in the order given.
	Cast    []Character
	Moments []Moment
}

// Advance passes time for a cast. It jumps from one thing due to the next, so its cost follows
// the events and not the minutes. Dice are drawn in order of time, then of the cast.
func (t Table) Advance(cast []Character, passage Passage) (Timeline, error) {
	if err := cmp.Or(within("the span in minutes", passage.Span, 1, MaxAdvance), TestModifierRange.check("the modifier", passage.Modifier)); err != nil {
		return Timeline{}, err
	}
	a := advance{Passage: passage, lives: make([]life, len(cast))}
	for who, c := range cast {
		l := &a.lives[who]
		l.play, l.who, l.now = play{Character: c, table: t}, who, passage.start(&c)
		if l.plan() {
			a.waiting = append(a.waiting, l)
		}
	}
	for _, who := range passage.Vigil {
		if l := &a.lives[who]; l.Coma.Running() && !l.watched {
			l.watched = true
			a.watched++
		}
	}
	a.run()
	return a.finish(), nil
}

type advance struct {
	Passage
	lives   []life
	waiting dueFirst
	watched int
	moments []Moment
}

// A life is one character's way through an advance.
type life struct {
	play
	who int
	// now is how far they have lived, and due when they next need attention.
	now, due Minutes
	watched  bool
	// trackRun and restRun are the places in the timeline, from 1, of their open runs.
	trackRun, restRun int
}

func (l *life) plan() bool {
	_, in := l.NextDue()
	l.due = l.now + in
	return in > 0
}

func (a *advance) run() {
	heap.Init(&a.waiting)
	for len(a.waiting) > 0 && a.waiting[0].due <= a.Span {
		l := a.waiting[0]
		a.step(l, l.due)
		if l.watched && !l.Coma.Running() {
			l.watched = false
			if a.watched--; a.watched == 0 {
				a.Span = l.now
			}
		}
		if l.plan() {
			heap.Fix(&a.waiting, 0)
		} else {
			heap.Pop(&a.waiting)
		}
	}
}

func (a *advance) finish() Timeline {
	timeline := Timeline{Span: a.Span, Cast: make([]Character, len(a.lives))}
	for who := range a.lives {
		l := &a.lives[who]
		if l.now < a.Span {
			a.step(l, a.Span)
		}
		if a.Alone {
			l.Lead = l.Lead.Plus(a.Span)
		} else {
			l.Lead = l.now - a.Span
		}
		l.settle()
		timeline.Cast[who] = l.Character
	}
	timeline.Moments = slices.DeleteFunc(a.moments, func(m Moment) bool { return m.Event == nil })
	return timeline
}

func (a *advance) step(l *life, until Minutes) {
	span, day := until-l.now, 0
	if l.Coma.Running() {
		day = int((l.Coma.Spent + span) / Day)
	}
	l.now, l.events = until, l.events[:0]
	l.live(span, a.Modifier)
	for _, e := range l.events {
		a.moments = append(a.moments, Moment{At: until, Who: l.who, Day: day, Event: a.joinRun(l, e)})
	}
}

// joinRun folds a step of bleeding, mending or rest into the one before, which it takes
// out of the timeline. Any other event closes the runs.
func (a *advance) joinRun(l *life, e Event) Event {
	extend := func(run *int) (earlier Event) {
		if *run > 0 {
			earlier, a.moments[*run-1].Event = a.moments[*run-1].Event, nil
		}
		*run = len(a.moments) + 1
		return earlier
	}
	switch e := e.(type) {
	case TrackChanged:
		if earlier, ok := extend(&l.trackRun).(TrackChanged); ok {
			e.From = earlier.From
		}
		return e
	case Rested:
		if earlier, ok := extend(&l.restRun).(Rested); ok {
			e.From = earlier.From
		}
		return e
	}
	l.trackRun, l.restRun = 0, 0
	return e
}

// dueFirst is a heap of lives.
type dueFirst []*life

func (h dueFirst) Len() int      { return len(h) }
func (h dueFirst) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h dueFirst) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(h[i].due, h[j].due), cmp.Compare(h[i].who, h[j].who)) < 0
}
func (h *dueFirst) Push(l any) { *h = append(*h, l.(*life)) }
func (h *dueFirst) Pop() any {
	*h = (*h)[:len(*h)-1]
	return nil
}
