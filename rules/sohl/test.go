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
