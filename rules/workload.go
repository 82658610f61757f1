package rules

import (
	"errors"
	"slices"

	"bedside/rules/core"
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

// A workload is the size of an advance.
type workload struct{ steps, events, dice int }

func (w workload) check() error {
	if w.steps > MostSteps || w.events > MostSteps || w.dice > MostDice {
		return ErrTooMuchHappens
	}
	return nil
}

// leastWork is what living the whole passage is sure to take, however the dice fall. It draws none.
func (p Passage) leastWork(characters []Character) (least workload) {
	// A wait for a coma's end may be over at its next roll.
	if len(p.UntilAwake) > 0 {
		return least
	}
	for i := range characters {
		c := &characters[i]
		mayDie := c.LosingBlood() || c.Shock != sohl.NoShock
		if c.Dead || mayDie {
			continue
		}
		span := max(0, p.Span-p.start(c))
		rolls := c.leastCareRolls(span)
		least.steps += max(rolls, c.leastWoundSteps(span))
		least.dice += rolls * c.IntensiveCare.Pool
	}
	return least
}

// leastCareRolls counts on one roll of intensive care a day, while an aggravated box must be left.
// Care takes away no more than one of those in a day, and nor does healing.
func (c *Character) leastCareRolls(span core.Minutes) int {
	if !c.IntensiveCare.Running() || !c.NWoD().TakesIntensiveCare() {
		return 0
	}
	return min(int(span/core.Day), c.Track.Aggravated/2)
}

// leastWoundSteps counts the times that untreated wounds, which never heal, fall due. Several may do so together.
func (c *Character) leastWoundSteps(span core.Minutes) int {
	if c.SoHL().Lifeless {
		return 0
	}
	var times []core.Minutes
	for _, w := range c.Wounds {
		if at := w.Age % sohl.HealingPace; !w.Treated && !slices.Contains(times, at) {
			times = append(times, at)
		}
	}
	return len(times) * int(span/sohl.HealingPace)
}
