package rules

import (
	"cmp"
	"iter"
	"slices"

	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// The timers that belong to neither game.
const (
	ToRelapse   core.Timer = "the brief waking"
	ToComeRound core.Timer = "the ruled unconsciousness"
)

type timer = core.TimerRule[*Character, *action]

// timers are every timed state, in the order in which they are resolved within one minute.
// Each game lists its bleeding first, and that comes before all else, since it can kill.
var timers = slices.Concat(
	ofGame(nwod.Timers[:1], (*Character).NWoD, (*action).inNWoD),
	ofGame(sohl.Timers[:1], (*Character).SoHL, (*action).inSoHL),
	ofGame(nwod.Timers[1:], (*Character).NWoD, (*action).inNWoD),
	[]timer{
		{Name: ToRelapse, Countdown: func(c *Character) *core.Minutes { return &c.BriefFor }, Longest: core.Day},
		{Name: ToComeRound, Countdown: func(c *Character) *core.Minutes { return &c.RuledOutFor }, Longest: core.MaxAdvance},
	},
	ofGame(sohl.Timers[1:], (*Character).SoHL, (*action).inSoHL),
)

// ofGame makes one game's timers work on a whole character.
func ofGame[P, A any](list []core.TimerRule[P, A], patient func(*Character) P, act func(*action) A) (all []timer) {
	for _, its := range list {
		t := timer{Name: its.Name, Longest: its.Longest}
		if its.Left != nil {
			t.Left = func(c *Character) core.Minutes { return its.Left(patient(c)) }
		}
		if its.Countdown != nil {
			t.Countdown = func(c *Character) *core.Minutes { return its.Countdown(patient(c)) }
		}
		if its.Pass != nil {
			t.Pass = func(c *Character, span core.Minutes) { its.Pass(patient(c), span) }
		}
		if its.Due != nil {
			t.Due = func(a *action) { its.Due(act(a)) }
		}
		if its.Check != nil {
			t.Check = func(c *Character) error { return its.Check(patient(c)) }
		}
		all = append(all, t)
	}
	return all
}

// Timers lists every Timer.
func Timers() (names []core.Timer) {
	for _, t := range timers {
		names = append(names, t.Name)
	}
	return names
}

// checkTimers returns an error for a timed state that is out of range.
func checkTimers(c *Character) (err error) {
	for _, t := range timers {
		if t.Check != nil {
			err = cmp.Or(err, t.Check(c))
		}
		if t.Countdown != nil {
			// A secret countdown that outlasted an undo also counts the time that the character is owed.
			err = cmp.Or(err, core.Within(string(t.Name), *t.Countdown(c), 0, t.Longest.Plus(c.Owed)))
		}
	}
	return err
}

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
	bringForward(&later, span)
	return later
}

func bringForward(c *Character, span core.Minutes) {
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
