package core

import (
	"errors"
	"slices"
)

// A Trait is one number on a sheet. Each game declares its own, and no two may share a number.
type Trait uint8

// A TraitRule says what one trait is.
type TraitRule struct {
	Trait Trait
	Name  string
	Range Range
	// Derive, unless nil, works the trait out from others where it was not given.
	Derive func(Sheet) (value int, known bool)
	game   Game
}

// mostTraits is how many traits a sheet has room for.
const mostTraits = 16

// traitRules is indexed by Trait, and declared lists the traits in the order in which they are shown.
var (
	traitRules [mostTraits]TraitRule
	declared   []Trait
)

// DeclareTraits makes a game's traits known, and lists them. Each game calls it once, as the program starts.
func DeclareTraits(of Game, rules []TraitRule) (traits []Trait) {
	for _, rule := range rules {
		rule.game = of
		traitRules[rule.Trait] = rule
		traits = append(traits, rule.Trait)
	}
	declared = append(declared, traits...)
	return traits
}

func (t Trait) String() string { return traitRules[t].Name }

// Range is the values that the trait can have.
func (t Trait) Range() Range { return traitRules[t].Range }

// Game is the game that the trait belongs to.
func (t Trait) Game() Game { return traitRules[t].game }

// A Sheet holds the traits that were given. A trait that was never given is unknown, not 0.
type Sheet struct {
	// NotMortal and Kind together store the kind of body. Package nwod reads and sets them.
	NotMortal bool   `cbor:"1,keyasint,omitzero" json:"not_mortal,omitzero"`
	Kind      Kind   `cbor:"3,keyasint,omitzero" json:"kind,omitzero"`
	Scores    Scores `cbor:"2,keyasint,omitzero" json:"traits,omitzero"`
}

// A Kind is the stored number of a kind of body.
type Kind uint8

// Scores holds a number for each trait that is known. It is kept small, since a character is copied often.
type Scores struct {
	values [mostTraits]int16
	known  [mostTraits]bool
}

// MarshalBinary writes each known trait's number and value, a byte each.
func (s Scores) MarshalBinary() ([]byte, error) {
	pairs := make([]byte, 0, 2*mostTraits)
	for t, known := range s.known {
		if known {
			pairs = append(pairs, byte(t), byte(s.values[t]))
		}
	}
	return pairs, Sheet{Scores: s}.Check()
}

// UnmarshalBinary is the reverse of MarshalBinary.
func (s *Scores) UnmarshalBinary(pairs []byte) error {
	for pair := range slices.Chunk(pairs, 2) {
		if len(pair) < 2 || !slices.Contains(declared, Trait(pair[0])) {
			return errors.New("a stored trait is unknown")
		}
		s.values[pair[0]] = int16(pair[1])
		s.known[pair[0]] = true
	}
	return nil
}

// With returns the sheet with one trait set. The value must fit 16 bits, as any does that has passed an option's check.
func (s Sheet) With(t Trait, value int) Sheet {
	s.Scores.values[t] = int16(value)
	s.Scores.known[t] = true
	return s
}

// Without returns the sheet with one trait unknown.
func (s Sheet) Without(t Trait) Sheet {
	s.Scores.values[t] = 0
	s.Scores.known[t] = false
	return s
}

// Given returns a trait as it was given, and whether it was.
func (s Sheet) Given(t Trait) (int, bool) { return int(s.Scores.values[t]), s.Has(t) }

// Has reports whether a trait was given.
func (s *Sheet) Has(t Trait) bool { return s.Scores.known[t] }

// Get returns a trait as play uses it: as it was given, or else derived from others.
func (s *Sheet) Get(t Trait) (int, bool) {
	if derive := traitRules[t].Derive; derive != nil && !s.Has(t) {
		return derive(*s)
	}
	return int(s.Scores.values[t]), s.Has(t)
}

// Value is [Sheet.Get] with 0 for a trait that is unknown.
func (s *Sheet) Value(t Trait) int {
	value, _ := s.Get(t)
	return value
}

// Require returns a [MissingTraits] error unless every one of these is known.
func (s Sheet) Require(wanted ...Trait) error {
	var missing MissingTraits
	for _, t := range wanted {
		if _, known := s.Get(t); !known {
			missing = append(missing, t)
		}
	}
	if missing != nil {
		return missing
	}
	return nil
}

// Check returns [OutOfRange] for the first trait that is outside its range.
func (s Sheet) Check() error {
	for _, t := range declared {
		if value, known := s.Given(t); known {
			if err := t.Range().Check(t.String(), value); err != nil {
				return err
			}
		}
	}
	return nil
}
