package sohl

import (
	"cmp"

	"bedside/rules/core"
)

// Shock is a victim's state.
type Shock uint8

// The states, best first.
const (
	NoShock Shock = iota
	Stunned
	Incapacitated
	Unconscious
	Dead
)

// Shocks lists every state.
var Shocks = []Shock{NoShock, Stunned, Incapacitated, Unconscious, Dead}

func (s Shock) String() string {
	return [...]string{"none", "stunned", "incapacitated", "unconscious", "dead"}[s]
}

// Modifiers to the Shock skill.
const (
	GlancingBonus = 10
	RetestPenalty = 20
)

// A ShockIndex is how hard a blow hit.
type ShockIndex int

// NeedsTest is false where a blow is too light to matter or too heavy to survive.
func (i ShockIndex) NeedsTest() bool { return i > 4 && i < 11 }

// After moves the index by the result of the Shock Test.
func (i ShockIndex) After(g Grade) ShockIndex { return i + [...]ShockIndex{2, 1, 0, -1}[g] }

// Shock is the state that a final index stands for.
func (i ShockIndex) Shock() Shock { return Shock(min(max(i-6, 0), ShockIndex(Dead))) }

// Worsened is the state after a new result. It never improves, and a repeat of Stunned
// or Incapacitated goes one step further.
func (s Shock) Worsened(result Shock) Shock {
	if result == s && (s == Stunned || s == Incapacitated) {
		return s + 1
	}
	return max(s, result)
}

// A Recovery is what a Re-Test leads to.
type Recovery struct {
	Shock Shock
	// ExtendedHR is above 0 where Extended Shock begins.
	ExtendedHR HR
	Coma       bool
}

// Retested reads the Re-Test table.
func (s Shock) Retested(g Grade) Recovery {
	switch {
	case g == CriticalSuccess, g == MarginalSuccess && s == Stunned:
		return Recovery{Shock: NoShock}
	case g == MarginalSuccess, s == Stunned:
		return Recovery{Shock: Stunned}
	case g == MarginalFailure:
		return Recovery{Shock: s, ExtendedHR: 5}
	case s == Incapacitated:
		return Recovery{Shock: s, ExtendedHR: 4}
	}
	return Recovery{Shock: s, Coma: true}
}

// A Trauma is the two numbers of a blow that shock and a coma are reckoned from. The zero Trauma is none.
type Trauma struct {
	ShockValue int `cbor:"1,keyasint" json:"shock_value"`
	// InjuryLevel is 1 to 5 (M1, S2, S3, G4, G5), or 0 for a glancing blow.
	InjuryLevel int `cbor:"2,keyasint" json:"injury_level"`
}

// Known reports whether there is a trauma.
func (t Trauma) Known() bool { return t != Trauma{} }

// ComaHR is the Healing Rate at which a coma from this trauma opens.
func (t Trauma) ComaHR() HR { return HR(max(1, 12-t.ShockValue-t.InjuryLevel)) }

// ShockIndex is where a Shock Test starts from.
func (t Trauma) ShockIndex(glancing bool) ShockIndex {
	index := ShockIndex(t.ShockValue + t.InjuryLevel)
	if glancing {
		index++
	}
	return index
}

// check returns an error for a known trauma whose numbers are out of range.
func (t Trauma) check() error {
	if !t.Known() {
		return nil
	}
	return cmp.Or(ShockValueRange.Check("Shock Value", t.ShockValue), InjuryLevelRange.Check("Injury Level", t.InjuryLevel))
}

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
