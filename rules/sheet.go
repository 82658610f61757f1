package rules

import (
	"errors"
	"iter"
	"slices"

	"bedside/rules/sohl"
)

// A Trait is one number on a sheet.
type Trait uint8

// The traits: the New World of Darkness has the first five and Intelligence, and Song of Heroic Lands the rest.
const (
	Health Trait = iota
	Stamina
	Resolve
	Dexterity
	Medicine
	Endurance
	Will
	HealingBase
	ShockSkill
	Fatigue
	Intelligence
	Strength
	Physician
	traitCount
)

// Traits lists every Trait.
var Traits = []Trait{Health, Stamina, Resolve, Dexterity, Intelligence, Medicine, Strength, Endurance, Will, HealingBase, ShockSkill, Physician, Fatigue}

var traits = [traitCount]struct {
	name string
	Range
}{
	Health:       {"Health", Range{1, 50}},
	Stamina:      {"Stamina", Range{0, 20}},
	Resolve:      {"Resolve", Range{0, 20}},
	Dexterity:    {"Dexterity", Range{0, 20}},
	Medicine:     {"Medicine", Range{0, 20}},
	Endurance:    {"Endurance", Range{1, 100}},
	Will:         {"Will", Range{1, 100}},
	HealingBase:  {"Healing Base", Range{1, 100}},
	ShockSkill:   {"Shock", Range{0, 200}},
	Fatigue:      {"Fatigue", Range{0, 200}},
	Intelligence: {"Intelligence", Range{0, 20}},
	Strength:     {"Strength", Range{1, 100}},
	Physician:    {"Physician", Range{0, 200}},
}

func (t Trait) String() string { return traits[t].name }

// Range is the values that the trait can have.
func (t Trait) Range() Range { return traits[t].Range }

// A Sheet holds the traits that were given. One that never was is unknown, not 0.
type Sheet struct {
	// Undying marks one who is not mortal: they neither bleed nor heal with time.
	Undying bool   `cbor:"1,keyasint,omitzero" json:"not_mortal,omitzero"`
	Scores  Scores `cbor:"2,keyasint,omitzero" json:"traits,omitzero"`
}

// Scores holds a number for each trait that is known.
type Scores struct {
	values [traitCount]int
	known  [traitCount]bool
}

// MarshalBinary writes each known trait's number and value, a byte each.
func (s Scores) MarshalBinary() ([]byte, error) {
	pairs := make([]byte, 0, 2*traitCount)
	for t, known := range s.known {
		if known {
			pairs = append(pairs, byte(t), byte(s.values[t]))
		}
	}
	return pairs, Sheet{Scores: s}.check()
}

// UnmarshalBinary is the reverse of MarshalBinary.
func (s *Scores) UnmarshalBinary(pairs []byte) error {
	for pair := range slices.Chunk(pairs, 2) {
		if len(pair) < 2 || Trait(pair[0]) >= traitCount {
			return errors.New("a stored trait is unknown")
		}
		s.values[pair[0]] = int(pair[1])
		s.known[pair[0]] = true
	}
	return nil
}

// With returns the sheet with one trait set.
func (s Sheet) With(t Trait, value int) Sheet {
	s.Scores.values[t] = value
	s.Scores.known[t] = true
	return s
}

// Given returns a trait as it was given, and whether it was.
func (s Sheet) Given(t Trait) (int, bool) { return s.Scores.values[t], s.has(t) }

func (s *Sheet) has(t Trait) bool { return s.Scores.known[t] }

// Get returns a trait as play uses it. Health falls back on Stamina + 5, and Healing Base
// on Endurance and Will.
func (s Sheet) Get(t Trait) (int, bool) {
	switch {
	case s.has(t):
	case t == Health && s.has(Stamina):
		return s.Scores.values[Stamina] + 5, true
	case t == HealingBase && s.has(Endurance) && s.has(Will):
		return sohl.HealingBase(s.Scores.values[Endurance], s.Scores.values[Will]), true
	}
	return s.Given(t)
}

func (s Sheet) value(t Trait) int {
	value, _ := s.Get(t)
	return value
}

// ChangesFrom yields each trait that was given a new value since an earlier sheet.
func (s Sheet) ChangesFrom(was Sheet) iter.Seq2[Trait, int] {
	return func(yield func(Trait, int) bool) {
		for _, trait := range Traits {
			old, had := was.Given(trait)
			value, has := s.Given(trait)
			if has && (!had || value != old) && !yield(trait, value) {
				return
			}
		}
	}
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

func (s Sheet) check() error {
	for _, t := range Traits {
		if value, known := s.Given(t); known {
			if err := t.Range().check(t.String(), value); err != nil {
				return err
			}
		}
	}
	return nil
}
