package rules

import (
	"iter"

	"bedside/rules/core"
)

// timesLeft holds the time left on each of the timers, and 0 for those not running. It is an array, with
// room to spare, so that a step of an advance allocates nothing.
type timesLeft [24]core.Minutes

func (c *Character) timesLeft() (left timesLeft) {
	for i := range timers {
		switch t := &timers[i]; {
		case c.Dead:
		case t.Left != nil:
			left[i] = t.Left(c)
		default:
			left[i] = *t.Countdown(c)
		}
	}
	return left
}

// Running yields each timer that is running, with the time left on it.
func (c *Character) Running() iter.Seq2[core.Timer, core.Minutes] {
	return func(yield func(core.Timer, core.Minutes) bool) {
		for i, left := range c.timesLeft() {
			if left > 0 && !yield(timers[i].Name, left) {
				return
			}
		}
	}
}

// NextDue gives the time that the character must live before anything falls due, or 0 if
// nothing will.
func (c *Character) NextDue() core.Minutes {
	left := c.timesLeft()
	return left.soonest()
}

func (all *timesLeft) soonest() (soonest core.Minutes) {
	for _, left := range all[:len(timers)] {
		soonest = core.Sooner(soonest, left)
	}
	return soonest
}

// BroughtForward is the character after the clock has moved by a span, with no dice drawn. Any time that they
// are ahead is used up first. If anything would fall due in the rest, they are owed it, unless they are bleeding.
func (c Character) BroughtForward(span core.Minutes) Character {
	if span <= 0 {
		return c
	}
	// Only the copy goes on the heap, so the usual span of 0 allocates nothing.
	later := c.Clone()
	later.bringForward(span)
	return later
}

func (c *Character) bringForward(span core.Minutes) {
	lived := max(0, span-c.Ahead)
	c.Ahead = max(0, c.Ahead-span)
	left := c.timesLeft()
	due := left.soonest()
	quiet := due == 0 || lived < due
	switch {
	case quiet && c.Owed == 0:
		c.pass(lived, &left)
	case !c.LosingBlood():
		c.Owed = c.Owed.Plus(lived)
	}
}

// pass counts a span on every timer that is running, given the time that was left on each.
func (c *Character) pass(span core.Minutes, before *timesLeft) {
	for i := range timers {
		t := &timers[i]
		if before[i] > 0 && t.Countdown != nil {
			*t.Countdown(c) -= span
		}
		if before[i] > 0 && t.Pass != nil {
			t.Pass(c, span)
		}
	}
}

// live passes a span that goes no further than the next thing due, and resolves what is due at its end.
func (a *action) live(span core.Minutes, before *timesLeft) {
	was := a.Condition()
	a.pass(span, before)
	for i, left := range before[:len(timers)] {
		if left == span && timers[i].Due != nil && !a.Dead {
			timers[i].Due(a)
		}
	}
	a.settle()
	if now := a.Condition(); now != was && now >= Unconscious {
		a.Tell(Became{Condition: now})
	}
}
