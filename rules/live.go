package rules

import "iter"

// timesLeft holds the time left on each of the timers, and 0 for those not running.
type timesLeft [len(timers)]Minutes

func (c *Character) timesLeft() (left timesLeft) {
	for i := range timers {
		switch t := &timers[i]; {
		case c.Dead:
		case t.left != nil:
			left[i] = t.left(c)
		default:
			left[i] = *t.countdown(c)
		}
	}
	return left
}

// Running yields each timer that is running, with the time left on it.
func (c *Character) Running() iter.Seq2[Timer, Minutes] {
	return func(yield func(Timer, Minutes) bool) {
		for i, left := range c.timesLeft() {
			if left > 0 && !yield(timers[i].name, left) {
				return
			}
		}
	}
}

// NextDue gives the time that the character must live before anything falls due, or 0 if
// nothing will.
func (c *Character) NextDue() (soonest Minutes) {
	for _, left := range c.timesLeft() {
		soonest = sooner(soonest, left)
	}
	return soonest
}

// sooner picks between two times left, where 0 is never.
func sooner(a, b Minutes) Minutes {
	if a == 0 || b > 0 && b < a {
		return b
	}
	return a
}

// Later is the character after their clock has moved by a span, with no dice drawn. Their lead is used
// up first. If anything would fall due in the rest, they are owed it, unless they are bleeding.
func (c Character) Later(span Minutes) Character {
	if span <= 0 {
		return c
	}
	c = c.clone()
	lived := max(0, span-c.Lead)
	c.Lead = max(0, c.Lead-span)
	due := c.NextDue()
	quiet := due == 0 || lived < due
	switch {
	case quiet && c.Owed == 0:
		c.pass(lived)
	case !c.LosingBlood():
		c.Owed = c.Owed.Plus(lived)
	}
	return c
}

// pass counts a span on every running timer, and returns what was left on each before.
func (c *Character) pass(span Minutes) timesLeft {
	before := c.timesLeft()
	for i, left := range before {
		t := &timers[i]
		if left > 0 && t.countdown != nil {
			*t.countdown(c) -= span
		}
		if left > 0 && t.pass != nil {
			t.pass(c, span)
		}
	}
	return before
}

// live passes a span that goes no further than the next thing due, and resolves what is due at its end.
func (a *action) live(span Minutes) {
	was := a.Condition()
	for i, left := range a.pass(span) {
		if left == span && timers[i].due != nil && !a.Dead {
			timers[i].due(a)
		}
	}
	a.settle()
	if now := a.Condition(); now != was && now >= Unconscious {
		a.tell(Became{Condition: now})
	}
}
