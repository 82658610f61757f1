package rules

import (
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// Secrets are all that only GMs know of a character. An undo keeps or restores them whole.
type Secrets struct {
	nwod.SecretRulings
	sohl.Foresight
}

// WithSecrets is the character with the Secrets that another would have after a span, less any that
// cannot apply. The span may be negative. A countdown that would end within it is left with a minute to go.
func (c Character) WithSecrets(of Character, after core.Minutes) Character {
	of = of.Clone()
	before := of.timesLeft()
	of.pass(after, &before)
	for i, left := range before {
		if left > 0 && timers[i].Countdown != nil {
			countdown := timers[i].Countdown(&of)
			*countdown = max(1, *countdown)
		}
	}
	c = c.Clone()
	c.Secrets = of.Secrets
	if of.Torpor && !c.Torpor {
		c.Secrets.WakeIn = 0 // It was set for the Torpor, and may be years off.
	}
	c.settle()
	return c
}
