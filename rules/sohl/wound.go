package sohl

// A Location is a place on a human body.
type Location struct {
	Name       string
	ShockValue int
}

func (l Location) String() string { return l.Name }

// Locations lists the human body, most dangerous first.
var Locations = []Location{
	{"skull", 5}, {"eye", 5}, {"nose", 5}, {"neck", 5},
	{"cheek", 4}, {"ear", 4}, {"mouth", 4}, {"jaw", 4}, {"thorax", 4}, {"abdomen", 4}, {"pelvis", 4},
	{"shoulder", 3}, {"thigh", 3},
	{"elbow", 2}, {"hand", 2}, {"knee", 2}, {"foot", 2},
	{"upper arm", 1}, {"forearm", 1}, {"calf", 1},
}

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
