package core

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
	FromWoundPenalty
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

// Plus adds a modifier to the sum, unless the modifier is 0.
func (s Sum) Plus(f Factor, value int) Sum {
	if value == 0 {
		return s
	}
	return append(s, Term{Factor: f, Value: value})
}

// Sum starts a sum with a term for each of some traits.
func (s Sheet) Sum(of ...Trait) Sum {
	var sum Sum
	for _, t := range of {
		sum = append(sum, Term{Trait: t, Value: s.Value(t)})
	}
	return sum
}
