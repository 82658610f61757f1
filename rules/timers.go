package rules

import (
	"cmp"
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
func (c *Character) checkTimers() (err error) {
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
