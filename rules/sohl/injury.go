package sohl

// An Aspect is what made a wound. The zero Aspect is none.
type Aspect uint8

// The aspects.
const (
	Blunt Aspect = iota + 1
	Edged
	Piercing
	Fire
)

// Aspects lists every Aspect.
var Aspects = []Aspect{Blunt, Edged, Piercing, Fire}

func (a Aspect) String() string { return [...]string{"", "blunt", "edged", "piercing", "fire"}[a] }

// A Level is a wound's Injury Level, from 1 to 5. At 0 it has healed.
type Level int

func (l Level) String() string { return [...]string{"healed", "M1", "S2", "S3", "G4", "G5"}[l] }

// LevelOf gives the level of a wound from its impact after armour, which is at least 1.
func LevelOf(impact int) Level { return Level(min(impact/5+1, 5)) }

// A Severity groups levels.
type Severity uint8

// The severities.
const (
	Minor Severity = iota
	Serious
	Grievous
)

// Severity says whether a wound of this level is minor, serious or grievous.
func (l Level) Severity() Severity { return Severity(l / 2) }

// After lowers the level by the result of a Healing Test.
func (l Level) After(g Grade) Level { return max(0, l-Level(g.Gain())) }

// Gain is what a Healing Test takes off a level, and what a test to regain blood gives back.
func (g Grade) Gain() int { return [...]int{0, 0, 1, 2}[g] }

// BloodLost is the points that a Blood Loss Test costs.
func (g Grade) BloodLost() int { return [...]int{3, 2, 1, 0}[g] }

// TreatmentModifier applies to the Physician test that treats a wound.
func TreatmentModifier(aspect Aspect, s Severity) int {
	return [...][3]int{Blunt: {30, 10, 0}, Edged: {20, 10, 0}, Piercing: {10, 0, -10}, Fire: {20, 10, 0}}[aspect][s]
}

// NeedsSurgery reports a treatment whose failure starts bleeding.
func NeedsSurgery(aspect Aspect, s Severity) bool { return s == Grievous && aspect != Fire }

// TreatedHR is the Healing Rate that a treatment gives. Past RecoveryHR, it has healed the wound.
func TreatedHR(s Severity, g Grade) HR { return 4 - HR(s) + HR(g) }

// InfectionHR is where an infection opens, for a wound at some rate. None opens at RecoveryHR or more.
func InfectionHR(wound HR) HR { return wound + 1 }

// MayLast reports whether a wound, as it was treated, can leave lasting harm.
func MayLast(aspect Aspect, s Severity, hr HR) bool {
	switch {
	case s == Grievous && aspect == Fire:
		return hr <= 3
	case s == Grievous:
		return hr <= 4
	case s == Serious && aspect == Blunt:
		return hr == 3 || hr == 4
	}
	return s == Serious && aspect == Piercing && hr == 3
}

// WorstLastingHarm is the most that a healed wound can impair.
const WorstLastingHarm = 25

// LastingHarm is the impairment that a wound leaves after taking so many days to heal.
func LastingHarm(days int) int { return min(days/20*5, WorstLastingHarm) }

// Unusable is the impairment of a part that cannot be used at all.
const Unusable = 100

// ImpairmentOf is what an open wound takes off the use of its part.
func ImpairmentOf(s Severity, hr HR) int {
	if s == Minor && hr >= RecoveryHR {
		return 0
	}
	return [...]int{Minor: 5, Serious: 10, Grievous: Unusable}[s]
}

// InfectionWeakness is the fatigue that an infection gives at some rate, or at 0 for none.
func InfectionWeakness(hr HR) int {
	switch hr {
	case 1, 2:
		return 10
	case 3, 4:
		return 5
	}
	return 0
}

// BestNursing is the most that a nurse adds to a Course Roll.
const BestNursing = 5

// NursingBonus is what a nurse adds to Course Rolls, from their mastery and their test.
func NursingBonus(mastery int, g Grade) int {
	value := mastery/10 + [...]int{-2, -1, 0, 1}[g]
	return min(max(value-4, 0), BestNursing)
}
