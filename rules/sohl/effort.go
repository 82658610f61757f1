package sohl

import (
	"cmp"

	"bedside/rules/core"
	"bedside/rules/dice"
)

// An Effort is what goes into a Physician test.
type Effort struct {
	// Healer brings their mastery, fatigue and impairment. It may be nil.
	Healer *Patient
	// CannotAct is true of a healer who is in no condition to work.
	CannotAct bool
	// Mastery, unless nil, stands in for the healer's Physician trait.
	Mastery  *int
	Modifier int
}

// physician starts the sum of a Physician test, or says why the healer cannot make one.
func (e Effort) physician() (core.Sum, error) {
	switch {
	case e.Healer == nil && e.Mastery == nil:
		return nil, core.ErrNoPool
	case e.CannotAct:
		return nil, core.ErrHealerCannotAct
	case e.Healer != nil && e.Healer.tendingImpairment() == Unusable:
		return nil, ErrHealerImpaired
	case e.Mastery != nil:
		return core.Sum{{Trait: Physician, Value: *e.Mastery}}, Physician.Range().Check("Physician", *e.Mastery)
	}
	return e.Healer.Sheet.Sum(Physician), e.Healer.Sheet.Require(Physician)
}

// test makes the Physician test, with one modifier that the task brings.
func (e Effort) test(from dice.Source, task core.Factor, modifier int) (Test, error) {
	sum, err := e.physician()
	if err := cmp.Or(err, TestModifierRange.Check("the modifier", e.Modifier)); err != nil {
		return Test{}, err
	}
	sum = sum.Plus(task, modifier)
	if e.Healer == nil {
		return roll(sum.Plus(core.FromModifier, e.Modifier), from), nil
	}
	sum = sum.Plus(core.FromImpairment, -e.Healer.tendingImpairment())
	return roll(e.Healer.testSum(sum, e.Modifier), from), nil
}

// RollTest makes a plain d100 test that affects nobody.
func RollTest(target int, from dice.Source) (Test, error) {
	if err := TargetRange.Check("the target", target); err != nil {
		return Test{}, err
	}
	return roll(core.Sum{{Factor: core.FromGiven, Value: target}}, from), nil
}

func roll(sum core.Sum, from dice.Source) Test {
	return Test{sum, GradeRoll(sum.Total(), from.Roll(dice.D100))}
}

// testSum finishes the sum of any of the patient's d100 tests, with a modifier and their fatigue.
func (p Patient) testSum(sum core.Sum, modifier int) core.Sum {
	return sum.Plus(core.FromModifier, modifier).Plus(core.FromFatigue, -p.Fatigue())
}

// testAttribute tests five times one of the patient's traits.
func (a Action) testAttribute(trait core.Trait) Test {
	const times = 5
	sum := core.Sum{{Factor: core.FromMultiple, Value: a.Sheet.Value(trait) * times, Trait: trait, Times: times}}
	return roll(a.testSum(sum, 0), a.Dice)
}

// healingSum starts a sum with Healing Base times a Healing Rate. It has capacity for a modifier, to save an allocation.
func (p Patient) healingSum(hr HR) core.Sum {
	return append(make(core.Sum, 0, 2), core.Term{Factor: core.FromCourse, Value: p.Sheet.Value(HealingBase) * int(hr), Times: int(hr)})
}
