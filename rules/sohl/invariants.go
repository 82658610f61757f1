package sohl

import (
	"cmp"
	"errors"

	"bedside/rules/core"
)

// Invariants say which of this game's states can hold together.
var Invariants = core.Invariants[Patient]{
	{
		Rule:   "be in shock, in a coma or infected only while alive",
		Broken: func(p Patient) bool { return p.Dead && (p.Shock != NoShock || p.Ailing()) },
		Restore: func(p Patient) {
			p.Shock = NoShock
			p.Coma = Coma{}
			p.ExtendedShock = Course{}
			p.Infection = Course{}
		},
	},
	{
		Rule:    "have foreseen rolls only in a coma",
		Broken:  func(p Patient) bool { return len(p.Secrets.Foreseen) > 0 && !p.Coma.Running() },
		Restore: func(p Patient) { p.Secrets.Foreseen = nil },
	},
	{
		Rule:    "have a shock wound only while in shock",
		Broken:  func(p Patient) bool { return p.Trauma.Known() && p.Shock == NoShock },
		Restore: func(p Patient) { p.Trauma = Trauma{} },
	},
	{
		Rule:    "await a Re-Test only in ordinary shock",
		Broken:  func(p Patient) bool { return p.RetestIn > 0 && !p.InOrdinaryShock() },
		Restore: func(p Patient) { p.RetestIn = 0 },
	},
	{
		Rule:    "bleed from a wound only while alive and mortal",
		Broken:  func(p Patient) bool { return (p.Dead || p.Lifeless) && p.WoundBleeds() },
		Restore: Patient.endBleeding,
	},
	{
		Rule: "count down to a Re-Test only once no wound bleeds",
		Broken: func(p Patient) bool {
			return p.InOrdinaryShock() && p.RetestIn != retestWait[p.Shock] && p.WoundBleeds()
		},
		Restore: func(p Patient) { p.RetestIn = retestWait[p.Shock] },
	},
	{
		Rule:    "wait to regain blood only when some is lost and no wound bleeds",
		Broken:  func(p Patient) bool { return p.BloodIn > 0 && !p.regainsBlood() },
		Restore: func(p Patient) { p.BloodIn = 0 },
	},
	{
		Rule:    "have lost blood, with no wound bleeding, only while waiting to regain it",
		Broken:  func(p Patient) bool { return p.BloodIn == 0 && p.regainsBlood() },
		Restore: func(p Patient) { p.BloodIn = HealingPace },
	},
	{
		Rule:    "be nursed only in a coma, Extended Shock or an infection",
		Broken:  func(p Patient) bool { return p.Nursing != Nursing{} && (!p.Nursing.Now || !p.Ailing()) },
		Restore: func(p Patient) { p.Nursing = Nursing{} },
	},
	{
		Rule:    "rest only while weary, and outside a coma and Extended Shock",
		Broken:  func(p Patient) bool { return p.Rested > 0 && !p.rests() },
		Restore: func(p Patient) { p.Rested = 0 },
	},
}

// CheckRanges returns an error for a number that is out of range. Timers check their own.
func (p Patient) CheckRanges() error {
	if p.Shock >= Dead {
		return errors.New("death is not a state of shock")
	}
	err := cmp.Or(
		WearinessRange.Check("weariness", p.Weariness),
		p.Trauma.check(),
		core.Within("the time in the coma", p.Coma.Spent, 0, longestComa),
		TestModifierRange.Check("care", p.Coma.Care),
		core.Within("a nurse's bonus", p.Nursing.Bonus, 0, BestNursing),
		core.Within("the count of wounds", len(p.Wounds), 0, MostWounds),
		BloodLostRange.Check("the blood lost", p.BloodLost),
		checkLastingHarm(p.LastingHarm),
		checkForeseen(p.Secrets.Foreseen))
	for i := range p.Wounds {
		err = cmp.Or(err, p.Wounds[i].check())
	}
	return err
}

// CheckReadyForRolls returns an error unless time could make each roll that is coming to the patient.
// The state of shock must suit their courses, and every number that a roll needs must be known.
func (p Patient) CheckReadyForRolls() error {
	var missing error
	switch {
	case p.Coma.Running() && p.Shock != Unconscious:
		return errors.New("one in a coma is unconscious from shock")
	case p.ExtendedShock.Running() && p.Shock < Incapacitated:
		return ErrExtendedState
	case p.WoundBleeds():
		missing = p.Sheet.Require(neededToBleed...)
	case p.InOrdinaryShock() && p.Shock >= Incapacitated:
		missing = p.Sheet.Require(ShockSkill, HealingBase)
	case p.Ailing() || len(p.Wounds) > 0 || p.BloodLost > 0:
		missing = p.Sheet.Require(HealingBase)
	}
	couldFallIntoComa := p.InOrdinaryShock() && p.Shock == Unconscious
	if missing == nil && couldFallIntoComa && !p.Trauma.Known() {
		return ErrNoTrauma
	}
	return missing
}

// checkRuling returns an error if a GM's ruling has left a number out of range or unknown.
func (p Patient) checkRuling() error { return cmp.Or(p.CheckRanges(), p.CheckReadyForRolls()) }
