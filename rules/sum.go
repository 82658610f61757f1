package rules

import "bedside/rules/sohl"

// A Factor is one reason why a pool or a target is the size that it is.
type Factor uint8

// The factors.
const (
	// FromTrait is the trait in Term.Trait.
	FromTrait Factor = iota
	// FromGiven is a pool or target that was given outright.
	FromGiven
	// FromCourse is Healing Base times HR; Term.Times holds the HR.
	FromCourse
	FromUnskilled
	FromWounds
	FromWillpower
	FromModifier
	FromAggravated
	FromAttempts
	FromGlancing
	FromRetest
	FromCare
	FromFatigue
	FromHelp
	FromBotchedHelp
	// FromMultiple is the trait in Term.Trait, times Term.Times.
	FromMultiple
	FromEarlierTry
	FromWoundKind
	FromNursing
	FromImpairment
)

// A Term is one number in a [Sum].
type Term struct {
	Factor Factor `cbor:"1,keyasint,omitzero"`
	Value  int    `cbor:"2,keyasint,omitzero"`
	Trait  Trait  `cbor:"3,keyasint,omitzero"`
	Times  int    `cbor:"4,keyasint,omitzero"`
}

// A Sum is the working behind a pool or a target.
type Sum []Term

// Total adds the terms up.
func (s Sum) Total() int {
	total := 0
	for _, term := range s {
		total += term.Value
	}
	return total
}

// plus adds a modifier, unless it is 0.
func (s Sum) plus(f Factor, value int) Sum {
	if value == 0 {
		return s
	}
	return append(s, Term{Factor: f, Value: value})
}

func (s Sheet) sum(of ...Trait) Sum {
	var sum Sum
	for _, t := range of {
		sum = append(sum, Term{Trait: t, Value: s.value(t)})
	}
	return sum
}

func (s Sheet) multiple(of Trait, times int) Sum {
	return Sum{{Factor: FromMultiple, Value: s.value(of) * times, Trait: of, Times: times}}
}

// healingSum is Healing Base times a Healing Rate. It has room for the modifiers that follow.
func (c *Character) healingSum(hr sohl.HR) Sum {
	return append(make(Sum, 0, 2), Term{Factor: FromCourse, Value: c.Sheet.value(HealingBase) * int(hr), Times: int(hr)})
}
