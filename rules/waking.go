package rules

import (
	"errors"

	"bedside/rules/core"
	"bedside/rules/sohl"
)

// DefaultRuledOut is how long a ruled unconsciousness lasts where the GM gives no time.
const DefaultRuledOut = 2 * core.Day

// ErrShockHolds refuses a GM's waking, which cannot end shock.
var ErrShockHolds = errors.New("it is shock that keeps the patient under")

// WakeRuled is the GM waking a patient. It is secret unless the waking is at once.
type WakeRuled struct {
	core.NoDice
	In core.Minutes `cbor:"1,keyasint,omitzero"`
}

// PutUnder is the GM ruling a character unconscious. The length is secret.
type PutUnder struct {
	core.NoDice
	For core.Minutes `cbor:"1,keyasint"`
}

// Rousable reports whether a Rouse could be tried.
func (c *Character) Rousable() bool { return c.checkRousable() == nil }

func (c *Character) checkRousable() error {
	switch {
	case c.Condition() != Unconscious:
		return core.ErrBarred
	case c.WoundBleeds():
		return sohl.ErrWoundBleeds
	}
	return nil
}

// AfterBotchedRouse is the condition that a Dramatic Failure would leave a patient in.
// They must be Unconscious, since one who is awake might need dice to stay up.
func (c *Character) AfterBotchedRouse() Condition {
	var a action
	a.begin(Referee{}, *c)
	a.inNWoD().Botch()
	a.settle()
	return a.Condition()
}

// RuleAwake wakes a patient who is knocked out, stable, in Torpor or ruled unconscious: at once for 0, or
// else after that long. They stay up.
func (r Referee) RuleAwake(c Character, in core.Minutes) (Effect, error) {
	wakeable := c.NWoD().Wakeable()
	underFromShock := c.InOrdinaryShock() && c.Shock == sohl.Unconscious
	if underFromShock && !wakeable && !c.NWoD().BleedingOut() {
		return Effect{}, ErrShockHolds
	}
	return r.act(c, wakeable && (c.Torpor || !c.ShockLocked()), func(a *action) error {
		a.Tell(WakeRuled{In: in})
		a.Secrets.WakeIn = in
		if in == 0 {
			a.inNWoD().KeepUp()
		}
		return core.Within("the wait in minutes", in, 0, c.LongestWakeIn())
	})
}

// RuleUnconscious makes anyone who is alive unconscious for a time, with no damage.
func (r Referee) RuleUnconscious(c Character, span core.Minutes) (Effect, error) {
	return r.act(c, !c.Dead, func(a *action) error {
		a.Tell(PutUnder{For: span})
		a.RuledOutFor = span
		a.BriefFor = 0
		a.Secrets.WakeIn = 0
		return core.Within("the time in minutes", span, 1, core.MaxAdvance)
	})
}
