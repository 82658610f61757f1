package sohl

import (
	"cmp"

	"bedside/rules/core"
)

// retestWait is how long each state of shock lasts before its Re-Test, or before the Stunned recover.
// The clock has no turns, so "the end of the next turn" is one minute.
var retestWait = [...]core.Minutes{Stunned: 1, Incapacitated: 1, Unconscious: unconsciousWait}

const unconsciousWait core.Minutes = 10

// ShockTest resolves the shock of a blow.
func ShockTest(trauma Trauma, glancing bool, modifier int) Rule {
	return func(a Action) error {
		switch {
		case !trauma.Known():
			return ErrNoTrauma
		case glancing && trauma.InjuryLevel != 0:
			return ErrGlancingLevel
		}
		if err := cmp.Or(checkTest(trauma, modifier), a.Sheet.Require(ShockSkill, HealingBase)); err != nil {
			return err
		}
		a.testShock(trauma, glancing, modifier)
		return nil
	}
}

func (a Action) testShock(trauma Trauma, glancing bool, modifier int) {
	index := trauma.ShockIndex(glancing)
	e := ShockTested{Trauma: trauma, Glancing: glancing, Index: index, Final: index, From: a.Shock, To: a.Shock}
	if index.NeedsTest() {
		sum := a.Sheet.Sum(ShockSkill)
		if glancing {
			sum = sum.Plus(core.FromGlancing, GlancingBonus)
		}
		e.Test = new(roll(a.testSum(sum, modifier), a.Dice))
		e.Final = index.After(e.Test.Grade)
	}
	result := e.Final.Shock()
	e.To = a.Shock.Worsened(result)
	if a.ShockLocked() {
		e.To = max(a.Shock, result)
	}
	a.Tell(e)
	a.ReturnToPresent()
	if result == Unconscious {
		a.BriefFor = 0
	}
	if e.To != e.From {
		a.Trauma = trauma
		a.enterShock(e.To)
	}
}

func checkTest(trauma Trauma, modifier int) error {
	return cmp.Or(trauma.check(), TestModifierRange.Check("the modifier", modifier))
}

// enterShock sets the state and starts its countdown. A coma keeps its victim Unconscious.
func (a Action) enterShock(state Shock) {
	switch {
	case state == Dead:
		a.die(core.OfShock)
	case !a.Coma.Running():
		a.Shock = state
		a.RetestIn = retestWait[state]
		if state == Unconscious {
			a.BriefFor = 0
		}
	}
}

// Retest is a Shock Re-Test called before time brings it. A known trauma replaces the remembered one.
// Only a GM may call it for a patient who is unconscious, from shock or from the health track.
func Retest(trauma Trauma, modifier int, calledByGM bool) Rule {
	return func(a Action) error {
		was := a.Shock
		a.Trauma = cmp.Or(trauma, a.Trauma)
		// A patient whom the track keeps under is tested as the Unconscious are, unless they have
		// a milder shock to test and the GM named no wound.
		gmNamedWound := calledByGM && trauma.Known()
		if a.UnderFromTrack && (was == NoShock || gmNamedWound) {
			a.Shock = Unconscious
		}
		switch {
		case !a.InOrdinaryShock():
			return core.ErrBarred
		case a.WoundBleeds():
			return ErrWoundBleeds
		case a.Shock == Unconscious && !calledByGM:
			return ErrRetestNotDue
		}
		if err := cmp.Or(checkTest(trauma, modifier), a.CheckReadyForRolls(), a.Sheet.Require(ShockSkill)); err != nil {
			return err
		}
		a.retest(was, modifier)
		return nil
	}
}

// retestSum is the working of a Re-Test.
func (p Patient) retestSum(modifier int) core.Sum {
	return p.testSum(p.Sheet.Sum(ShockSkill).Plus(core.FromRetest, -RetestPenalty), modifier)
}

func (p Patient) untilRetest() core.Minutes {
	if p.WoundBleeds() {
		return 0
	}
	return p.RetestIn
}

func (p Patient) checkRetestWait() error {
	if !p.InOrdinaryShock() {
		return nil
	}
	return core.Within(string(ToRetest), p.RetestIn, 1, retestWait[p.Shock])
}

// retestWhenDue is time acting on ordinary shock. The Stunned recover with no roll.
func (a Action) retestWhenDue() {
	if a.Shock == Stunned {
		a.enterShock(NoShock)
	} else {
		a.retest(a.Shock, 0)
	}
}

// retest makes a Re-Test for the present state of shock. A success never leaves the patient in worse shock
// than they were, which matters for one who is tested as Unconscious only because of their health track.
func (a Action) retest(was Shock, modifier int) {
	test := roll(a.retestSum(modifier), a.Dice)
	recovery := a.Shock.Retested(test.Grade)
	if test.Grade.Succeeded() {
		recovery.Shock = min(recovery.Shock, was)
	}
	a.Tell(Retested{Test: test, From: was, To: recovery.Shock})
	a.enterShock(recovery.Shock)
	switch {
	case recovery.Coma:
		a.beginComa()
	case recovery.ExtendedHR > 0:
		a.beginCourse(OfExtendedShock, recovery.ExtendedHR)
	}
}

// SetShock is the GM's word on a state of shock: Extended Shock where hr is above 0, and
// otherwise ordinary shock. Only Dead ends a coma.
func SetShock(state Shock, hr HR, trauma Trauma) Rule {
	return func(a Action) error {
		if hr != 0 && state != Incapacitated && state != Unconscious {
			return ErrExtendedState
		}
		a.Tell(ShockRuled{State: state})
		a.Trauma = cmp.Or(trauma, a.Trauma)
		a.ExtendedShock = Course{}
		a.enterShock(state)
		if hr != 0 {
			a.beginCourse(OfExtendedShock, hr)
		}
		return cmp.Or(trauma.check(), core.Within("HR", int(hr), 0, CourseHRRange.Max), a.CheckReadyForRolls())
	}
}
