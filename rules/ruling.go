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
