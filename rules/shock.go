package rules

import (
	"cmp"

	"bedside/rules/sohl"
)

// retestWait is how long each state lasts before time acts on it. The end of the next
// turn falls within the first minute.
var retestWait = [...]Minutes{sohl.Stunned: 1, sohl.Incapacitated: 1, sohl.Unconscious: unconsciousWait}

const unconsciousWait Minutes = 10

// ShockTest resolves the shock of a blow.
func (r Referee) ShockTest(c Character, wound sohl.Wound, glancing bool, modifier int) (Effect, error) {
	switch {
	case c.Dead:
		return Effect{}, c.barred()
	case !wound.Known():
		return Effect{}, ErrNoWound
	case glancing && wound.InjuryLevel != 0:
		return Effect{}, ErrGlancingLevel
	}
	if err := cmp.Or(checkTest(wound, modifier), c.Sheet.Require(ShockSkill, HealingBase)); err != nil {
		return Effect{}, err
	}
	a := r.begin(c)
	a.testShock(wound, glancing, modifier)
	return a.done()
}

func (a *action) testShock(wound sohl.Wound, glancing bool, modifier int) {
	index := wound.ShockIndex(glancing)
	e := ShockTested{Wound: wound, Glancing: glancing, Index: index, Final: index, From: a.Shock, To: a.Shock}
	if index.NeedsTest() {
		sum := a.Sheet.sum(ShockSkill)
		if glancing {
			sum = sum.plus(FromGlancing, sohl.GlancingBonus)
		}
		e.Test = new(a.referee.test(a.testSum(sum, modifier)))
		e.Final = index.After(e.Test.Grade)
	}
	result := e.Final.Shock()
	if result == sohl.Dead || !a.onCourse() {
		e.To = a.Shock.Worsened(result)
	}
	a.tell(e)
	a.cancelLead()
	if result == sohl.Unconscious {
		a.BriefFor = 0
	}
	if e.To != e.From {
		a.Wound = wound
		a.enterShock(e.To)
	}
}

func checkTest(wound sohl.Wound, modifier int) error {
	return cmp.Or(checkWound(wound), TestModifierRange.check("the modifier", modifier))
}

// enterShock sets the state and starts its countdown. A coma keeps its victim Unconscious.
func (a *action) enterShock(state sohl.Shock) {
	switch {
	case state == sohl.Dead:
		a.die(OfShock)
	case !a.Coma.Running():
		a.Shock = state
		a.RetestIn = retestWait[state]
		if state == sohl.Unconscious {
			a.BriefFor = 0
		}
	}
}

// Retest is a Shock Re-Test called before time brings it. A known wound replaces the
// remembered one. Only a GM may call it for one who is unconscious, from shock or from the track.
func (r Referee) Retest(c Character, wound sohl.Wound, modifier int, calledByGM bool) (Effect, error) {
	a := r.begin(c)
	a.Wound = cmp.Or(wound, c.Wound)
	// The track's unconsciousness is tested as the Unconscious are, unless there is a
	// milder shock to test and no wound was named.
	if c.UnderFromTrack() && (c.Shock == sohl.NoShock || calledByGM && wound.Known()) {
		a.Shock = sohl.Unconscious
	}
	switch {
	case c.Dead || !a.InOrdinaryShock():
		return Effect{}, c.barred()
	case c.WoundBleeds():
		return Effect{}, ErrWoundBleeds
	case a.Shock == sohl.Unconscious && !calledByGM:
		return Effect{}, ErrRetestNotDue
	}
	if err := cmp.Or(checkTest(wound, modifier), a.readyForRolls(), c.Sheet.Require(ShockSkill)); err != nil {
		return Effect{}, err
	}
	a.retest(c.Shock, modifier)
	return a.done()
}

// RetestSum is the working of a Re-Test.
func (c *Character) RetestSum(modifier int) Sum {
	return c.testSum(c.Sheet.sum(ShockSkill).plus(FromRetest, -sohl.RetestPenalty), modifier)
}

func (c *Character) untilRetest() Minutes {
	if c.WoundBleeds() {
		return 0
	}
	return c.RetestIn
}

// retestWhenDue is time acting on ordinary shock. The Stunned recover with no roll.
func (a *action) retestWhenDue() {
	if a.Shock == sohl.Stunned {
		a.enterShock(sohl.NoShock)
	} else {
		a.retest(a.Shock, 0)
	}
}

// retest rolls on the column of the present state. A success never leaves the victim worse
// than they were, which matters where it is the track that keeps them under.
func (a *action) retest(was sohl.Shock, modifier int) {
	test := a.referee.test(a.RetestSum(modifier))
	recovery := a.Shock.Retested(test.Grade)
	if test.Grade.Succeeded() {
		recovery.Shock = min(recovery.Shock, was)
	}
	a.tell(Retested{Test: test, From: was, To: recovery.Shock})
	a.enterShock(recovery.Shock)
	switch {
	case recovery.Coma:
		a.beginComa()
	case recovery.ExtendedHR > 0:
		a.beginCourse(OfExtendedShock, recovery.ExtendedHR)
	}
}

// SetShock is the GM's word on a shock state: Extended Shock where hr is above 0, and
// otherwise ordinary shock. Only sohl.Dead ends a coma.
func (r Referee) SetShock(c Character, state sohl.Shock, hr sohl.HR, wound sohl.Wound) (Effect, error) {
	if c.Dead {
		return Effect{}, c.barred()
	}
	if hr != 0 && state != sohl.Incapacitated && state != sohl.Unconscious {
		return Effect{}, ErrExtendedState
	}
	a := r.begin(c)
	a.tell(ShockRuled{State: state})
	a.Wound = cmp.Or(wound, c.Wound)
	a.ExtendedShock = Course{}
	a.enterShock(state)
	if hr != 0 {
		a.beginCourse(OfExtendedShock, hr)
	}
	if err := cmp.Or(checkWound(wound), within("HR", int(hr), 0, CourseHRRange.Max), a.readyForRolls()); err != nil {
		return Effect{}, err
	}
	return a.done()
}
