package sohl

import (
	"cmp"

	"bedside/rules/core"
	"bedside/rules/dice"
)

// A Grade is how well a test went.
type Grade uint8

// The grades, worst first.
const (
	CriticalFailure Grade = iota
	MarginalFailure
	MarginalSuccess
	CriticalSuccess
)

func (g Grade) String() string {
	return [...]string{"Critical Failure", "Marginal Failure", "Marginal Success", "Critical Success"}[g]
}

// Succeeded reports either kind of success.
func (g Grade) Succeeded() bool { return g >= MarginalSuccess }

// Graded is a d100 as it fell against its target.
type Graded struct {
	Target int   `cbor:"1,keyasint"`
	Roll   int   `cbor:"2,keyasint"`
	Grade  Grade `cbor:"3,keyasint,omitzero"`
}

// Target holds a total to 5..95, so that no test is certain.
func Target(total int) int { return min(max(total, 5), 95) }

// GradeRoll grades a d100 against a total of mastery, modifiers and fatigue.
func GradeRoll(total, roll int) Graded {
	test := Graded{Target: Target(total), Roll: roll}
	under := roll <= test.Target
	critical := roll%5 == 0
	switch {
	case under && critical:
		test.Grade = CriticalSuccess
	case under:
		test.Grade = MarginalSuccess
	case !critical:
		test.Grade = MarginalFailure
	}
	return test
}

// Odds gives the chance of each grade for a total of mastery, modifiers and fatigue.
func Odds(total int) (odds [CriticalSuccess + 1]float64) {
	for roll := 1; roll <= int(dice.D100); roll++ {
		odds[GradeRoll(total, roll).Grade] += 1 / float64(dice.D100)
	}
	return odds
}

// HealingBaseOf averages Endurance and Will, rounding towards Endurance.
func HealingBaseOf(endurance, will int) int {
	if endurance > will {
		return (endurance + will + 1) / 2
	}
	return (endurance + will) / 2
}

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
