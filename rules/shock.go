package rules

import (
	"cmp"

	"bedside/rules/sohl"
)

// retestWait is how long each state lasts before time acts on it. The end of the next
// turn falls within the first minute.
var retestWait = [...]Minutes{sohl.Stunned: 1, sohl.Incapacitated: 1, sohl.Unconscious: 10}

// ShockTest resolves the shock of a blow.
func (t Table) ShockTest(c Character, wound sohl.Wound, glancing bool, modifier int) (Outcome, error) {
	switch {
	case c.Dead:
		return Outcome{}, c.barred()
	case !wound.Known():
		return Outcome{}, ErrNoWound
	case glancing && wound.InjuryLevel != 0:
		return Outcome{}, ErrGlancingLevel
	}
	if err := cmp.Or(checkTest(wound, modifier), c.Sheet.Needs(ShockSkill, HealingBase)); err != nil {
		return Outcome{}, err
	}
	p := t.play(c)
	p.Lead = 0
	index := wound.ShockIndex(glancing)
	e := ShockTested{Wound: wound, Glancing: glancing, Index: index, Final: index, From: c.Shock, To: c.Shock}
	if index.NeedsTest() {
		sum := c.Sheet.sum(ShockSkill)
		if glancing {
			sum = sum.plus(FromGlancing, sohl.GlancingBonus)
		}
		e.Test = new(t.test(c.testSum(sum, modifier)))
		e.Final = index.After(e.Test.Grade)
	}
	result := e.Final.Shock()
	if result == sohl.Dead || !c.onCourse() {
		e.To = c.Shock.Worsened(result)
	}
	p.tell(e)
	if result == sohl.Unconscious {
		p.BriefFor = 0
	}
	if e.To != c.Shock {
		p.Wound = wound
		p.enterShock(e.To)
	}
	return p.done()
}

func checkTest(wound sohl.Wound, modifier int) error {
	return cmp.Or(checkWound(wound), TestModifierRange.check("the modifier", modifier))
}

// enterShock sets the state and starts its countdown. A coma keeps its victim Unconscious.
func (p *play) enterShock(state sohl.Shock) {
	switch {
	case state == sohl.Dead:
		p.die(OfShock)
	case !p.Coma.Running():
		p.Shock, p.RetestIn = state, retestWait[state]
		if state == sohl.Unconscious {
			p.BriefFor = 0
		}
	}
}

// Retest is a Shock Re-Test called before time brings it. A known wound replaces the
// remembered one. Only a GM may call it for one who is unconscious, from shock or from the track.
func (t Table) Retest(c Character, wound sohl.Wound, modifier int, calledByGM bool) (Outcome, error) {
	p := t.play(c)
	p.Wound = cmp.Or(wound, c.Wound)
	// The track's unconsciousness is tested as the Unconscious are, unless there is a
	// milder shock to test and no wound was named.
	if c.UnderFromTrack() && (c.Shock == sohl.NoShock || calledByGM && wound.Known()) {
		p.Shock = sohl.Unconscious
	}
	switch {
	case c.Dead || !p.InOrdinaryShock():
		return Outcome{}, c.barred()
	case p.Shock == sohl.Unconscious && !calledByGM:
		return Outcome{}, ErrRetestNotDue
	}
	if err := cmp.Or(checkTest(wound, modifier), p.readyForRolls(), c.Sheet.Needs(ShockSkill)); err != nil {
		return Outcome{}, err
	}
	p.retest(c.Shock, modifier)
	return p.done()
}

// retest rolls on the column of the present state. A success never leaves the victim worse
// than they were, which matters where it is the track that keeps them under.
func (p *play) retest(was sohl.Shock, modifier int) {
	test := p.table.test(p.testSum(p.Sheet.sum(ShockSkill).plus(FromRetest, -sohl.RetestPenalty), modifier))
	recovery := p.Shock.Retested(test.Grade)
	if test.Grade.Succeeded() {
		recovery.Shock = min(recovery.Shock, was)
	}
	p.tell(Retested{Test: test, From: was, To: recovery.Shock})
	p.enterShock(recovery.Shock)
	switch {
	case recovery.Coma:
		p.beginComa()
	case recovery.ExtendedHR > 0:
		p.beginExtendedShock(recovery.ExtendedHR)
	}
}

// SetShock is the GM's word on a shock state: Extended Shock where hr is above 0, and
// otherwise ordinary shock. Only sohl.Dead ends a coma.
func (t Table) SetShock(c Character, state sohl.Shock, hr sohl.HR, wound sohl.Wound) (Outcome, error) {
	if c.Dead {
		return Outcome{}, c.barred()
	}
	if hr != 0 && state != sohl.Incapacitated && state != sohl.Unconscious {
		return Outcome{}, ErrExtendedState
	}
	p := t.play(c)
	p.Wound, p.ExtendedShock = cmp.Or(wound, c.Wound), Course{}
	p.enterShock(state)
	if hr != 0 {
		p.beginExtendedShock(hr)
	}
	if err := cmp.Or(checkWound(wound), within("HR", int(hr), 0, CourseHRRange.Max), p.readyForRolls()); err != nil {
		return Outcome{}, err
	}
	return p.done()
}
