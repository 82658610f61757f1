package sohl

// A Location is a place on a human body. The zero Location is none.
type Location uint8

// A BodyPart is what a wound impairs.
type BodyPart uint8

// The parts.
const (
	Head BodyPart = iota + 1
	Torso
	Arm
	Leg
)

// BodyParts lists every BodyPart.
var BodyParts = []BodyPart{Head, Torso, Arm, Leg}

func (p BodyPart) String() string { return [...]string{"", "head", "torso", "arm", "leg"}[p] }

// Paired reports whether a body has two.
func (p BodyPart) Paired() bool { return p == Arm || p == Leg }

// A Side tells two of a kind apart.
type Side uint8

// The sides.
const (
	NoSide Side = iota
	Left
	Right
)

// Sides lists the two.
var Sides = []Side{Left, Right}

func (s Side) String() string { return [...]string{"", "left", "right"}[s] }

// A bleedingRisk is the mildest level at which a wound in some location can bleed.
type bleedingRisk uint8

const (
	never bleedingRisk = iota
	atG5
	atG4
	atS3
)

// body is by Location, whose numbers are stored.
var body = [...]struct {
	name       string
	shockValue int
	part       BodyPart
	paired     bool
	bleeds     bleedingRisk
}{
	1:  {"skull", 5, Head, false, atG5},
	2:  {"eye", 5, Head, true, atG4},
	3:  {"nose", 5, Head, false, atG4},
	4:  {"neck", 5, Head, false, atS3},
	5:  {"cheek", 4, Head, true, atG4},
	6:  {"ear", 4, Head, true, atG4},
	7:  {"mouth", 4, Head, false, atG4},
	8:  {"jaw", 4, Head, false, atG4},
	9:  {"thorax", 4, Torso, false, atG4},
	10: {"abdomen", 4, Torso, false, atS3},
	11: {"pelvis", 4, Torso, false, atG4},
	12: {"shoulder", 3, Arm, true, atG4},
	13: {"thigh", 3, Leg, true, atG4},
	14: {"elbow", 2, Arm, true, atG5},
	15: {"hand", 2, Arm, true, never},
	16: {"knee", 2, Leg, true, atG5},
	17: {"foot", 2, Leg, true, never},
	18: {"upper arm", 1, Arm, true, atG5},
	19: {"forearm", 1, Arm, true, atG5},
	20: {"calf", 1, Leg, true, atG5},
}

// Locations lists the human body, most dangerous first.
var Locations = func() (all []Location) {
	for l := range len(body) - 1 {
		all = append(all, Location(l+1))
	}
	return all
}()

func (l Location) String() string { return body[l].name }

// ShockValue is how badly a blow there shocks.
func (l Location) ShockValue() int { return body[l].shockValue }

// BodyPart is what a wound there impairs.
func (l Location) BodyPart() BodyPart { return body[l].part }

// Paired reports whether a body has two.
func (l Location) Paired() bool { return body[l].paired }

// Bleeds reports whether a wound there bleeds when it is taken.
func (l Location) Bleeds(aspect Aspect, level Level) bool {
	risk := body[l].bleeds
	switch level {
	case 5:
		return risk >= atG5 && aspect != Fire
	case 4:
		return risk >= atG4 && (aspect == Edged || aspect == Piercing)
	}
	return level == 3 && risk >= atS3 && aspect == Edged
}
