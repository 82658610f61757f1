package rules

import (
	"cmp"
	"errors"

	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// ErrNoCare refuses to stop care where there is none.
var ErrNoCare = errors.New("the patient is in nobody's care")

// Revived is the GM undoing a death.
type Revived struct{ core.NoDice }

// Revive undoes a death.
func (r Referee) Revive(c Character) (Effect, error) {
	return r.act(c, c.Dead, func(a *action) error {
		a.Tell(Revived{})
		a.Dead = false
		a.inNWoD().MakeSurvivable()
		return nil
	})
}

// RuleDead kills a character, and leaves their track and wounds as they are.
func (r Referee) RuleDead(c Character) (Effect, error) {
	return r.act(c, !c.Dead, func(a *action) error {
		a.Die(core.OfRuling)
		return nil
	})
}

// RuleStable stops the bleeding of either game, with no roll.
func (r Referee) RuleStable(c Character) (Effect, error) {
	return r.act(c, c.LosingBlood(), func(a *action) error {
		a.inSoHL().StopBleeding()
		if a.NWoD().BleedingOut() {
			return nwod.RuleStable(a.inNWoD())
		}
		return nil
	})
}

// Edit gives a character a new sheet and weariness, and fits the track to the sheet.
func (r Referee) Edit(c Character, sheet core.Sheet, weariness int) (Effect, error) {
	return r.act(c, true, func(a *action) error {
		if err := cmp.Or(sheet.Check(), sohl.WearinessRange.Check("weariness", weariness)); err != nil {
			return err
		}
		a.Weariness = weariness
		a.inNWoD().TakeSheet(sheet)
		a.settle()
		return a.SoHL().CheckReadyForRolls()
	})
}

// InCare reports intensive care or nursing.
func (c *Character) InCare() bool { return c.IntensiveCare.Running() || c.Nursing.Now }

// StopCare ends intensive care and nursing.
func (r Referee) StopCare(c Character) (Effect, error) {
	return r.act(c, true, func(a *action) error {
		if !a.InCare() {
			return ErrNoCare
		}
		a.IntensiveCare = nwod.IntensiveCare{}
		a.Nursing = sohl.Nursing{}
		a.Tell(core.CareEnded{})
		return nil
	})
}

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
