package sohl

import "cmp"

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
