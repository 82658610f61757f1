package sohl

// A Wound is what shock and a coma are reckoned from. The zero Wound is none.
type Wound struct {
	ShockValue int `cbor:"1,keyasint" json:"shock_value"`
	// InjuryLevel is 1 to 5 (M1, S2, S3, G4, G5), or 0 for a glancing blow.
	InjuryLevel int `cbor:"2,keyasint" json:"injury_level"`
}

// Known reports whether there is a wound.
func (w Wound) Known() bool { return w != Wound{} }

// ComaHR is the Healing Rate at which a coma from this wound opens.
func (w Wound) ComaHR() HR { return HR(max(1, 12-w.ShockValue-w.InjuryLevel)) }

// ShockIndex is where a Shock Test starts from.
func (w Wound) ShockIndex(glancing bool) ShockIndex {
	index := ShockIndex(w.ShockValue + w.InjuryLevel)
	if glancing {
		index++
	}
	return index
}
