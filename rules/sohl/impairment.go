package sohl

import (
	"cmp"
	"errors"
	"slices"

	"bedside/rules/core"
)

// MostImpairments counts the head, the torso, and an arm and a leg on either side or none.
const MostImpairments = 8

// An Impairment is what is taken off the use of one part of the body. Of the rolls here, only a Physician test takes it.
type Impairment struct {
	BodyPart BodyPart `cbor:"1,keyasint" json:"part"`
	Side     Side     `cbor:"2,keyasint,omitzero" json:"side,omitzero"`
	// Penalty is above 0, and Unusable at worst.
	Penalty int `cbor:"3,keyasint" json:"penalty"`
}

// Place is the part, such as "left leg".
func (i Impairment) Place() string { return sided(i.Side, i.BodyPart.String()) }

// Impairing gives a penalty to the part of the body that the wound is in.
func (d Description) Impairing(penalty int) Impairment {
	i := Impairment{BodyPart: d.Location.BodyPart(), Penalty: penalty}
	if i.BodyPart.Paired() {
		i.Side = d.Side
	}
	return i
}

// Impairments gives, for each part that has any, the worst of its wounds and its lasting harm.
func (s *InjuryState) Impairments() []Impairment {
	all := slices.Clone(s.LastingHarm)
	for _, w := range s.Wounds {
		if penalty := ImpairmentOf(w.Level.Severity(), w.HR); penalty > 0 {
			all = worsened(all, w.Impairing(penalty))
		}
	}
	return all
}

// tendingImpairment is the worst of the parts that a physician works with, which are all but the legs.
func (s *InjuryState) tendingImpairment() (worst int) {
	for _, i := range s.Impairments() {
		if i.BodyPart != Leg {
			worst = max(worst, i.Penalty)
		}
	}
	return worst
}

// worsened adds to a list that has one impairment for each part, in the order of the body.
func worsened(all []Impairment, i Impairment) []Impairment {
	place, found := slices.BinarySearchFunc(all, i, Impairment.compare)
	if !found {
		return slices.Insert(all, place, i)
	}
	all[place].Penalty = max(all[place].Penalty, i.Penalty)
	return all
}

func (i Impairment) compare(other Impairment) int {
	return cmp.Or(cmp.Compare(i.BodyPart, other.BodyPart), cmp.Compare(i.Side, other.Side))
}

func checkLastingHarm(all []Impairment) error {
	for place, i := range all {
		hasWrongSide := i.Side != NoSide && !i.BodyPart.Paired()
		outOfOrder := place > 0 && all[place-1].compare(i) >= 0
		if !slices.Contains(BodyParts, i.BodyPart) || hasWrongSide || outOfOrder {
			return errors.New("lasting harm lists each part once: head, torso, arms, then legs, and left before right")
		}
		if err := core.Within("lasting harm", i.Penalty, 1, WorstLastingHarm); err != nil {
			return err
		}
	}
	return nil
}
