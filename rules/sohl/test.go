// Package sohl holds the d100 test, shock and Course Rolls, based on Song of Heroic Lands.
package sohl

import "bedside/rules/dice"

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

// A Test is a d100 as it fell against its target.
type Test struct {
	Target int   `cbor:"1,keyasint"`
	Roll   int   `cbor:"2,keyasint"`
	Grade  Grade `cbor:"3,keyasint,omitzero"`
}

// RollTest tests a total of mastery, modifiers and fatigue.
func RollTest(total int, from dice.Source) Test { return grade(total, from.Roll(dice.D100)) }

// Target holds a total to 5..95, so that no test is certain.
func Target(total int) int { return min(max(total, 5), 95) }

func grade(total, roll int) Test {
	test := Test{Target: Target(total), Roll: roll}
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
		odds[grade(total, roll).Grade] += 1 / float64(dice.D100)
	}
	return odds
}

// HealingBase averages Endurance and Will, rounding towards Endurance.
func HealingBase(endurance, will int) int {
	if endurance > will {
		return (endurance + will + 1) / 2
	}
	return (endurance + will) / 2
}
