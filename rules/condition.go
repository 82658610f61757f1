package rules

import (
	"bedside/rules/core"
	"bedside/rules/sohl"
)

// A Condition sums a character up in a word or two.
type Condition uint8

// The conditions, worst first. The numbers are stored, so a new one goes in a gap.
const (
	Dead            Condition = 10
	InTorpor        Condition = 15
	InComa          Condition = 20
	BleedingOut     Condition = 30
	InExtendedShock Condition = 40
	Unconscious     Condition = 50
	BrieflyAwake    Condition = 60
	Incapacitated   Condition = 70
	Stunned         Condition = 80
	Awake           Condition = 90
)

var conditionNames = map[Condition]string{
	Dead:            "Dead",
	InTorpor:        "Torpor",
	InComa:          "Coma",
	BleedingOut:     "Bleeding out",
	InExtendedShock: "Extended Shock",
	Unconscious:     "Unconscious",
	BrieflyAwake:    "Briefly awake",
	Incapacitated:   "Incapacitated",
	Stunned:         "Stunned",
	Awake:           "Awake",
}

func (c Condition) String() string { return conditionNames[c] }

// Condition is the worst of the conditions that hold for the character.
func (c *Character) Condition() Condition {
	switch {
	case c.Dead:
		return Dead
	case c.Torpor:
		return InTorpor
	case c.Coma.Running():
		return InComa
	case c.NWoD().BleedingOut():
		return BleedingOut
	case c.ExtendedShock.Running():
		return InExtendedShock
	case c.BriefFor > 0:
		return BrieflyAwake
	case c.NWoD().Under():
		return Unconscious
	case c.Shock == sohl.Incapacitated:
		return Incapacitated
	case c.Shock == sohl.Stunned:
		return Stunned
	}
	return Awake
}

// Became is time changing a character's condition, by a waking or a relapse.
type Became struct {
	core.NoDice
	Condition Condition `cbor:"1,keyasint"`
}

// LosingBlood reports whether the character is bleeding out, or bleeding from a wound.
func (c *Character) LosingBlood() bool { return c.NWoD().BleedingOut() || c.WoundBleeds() }

// CanAct reports whether the character could tend to someone else.
func (c *Character) CanAct() bool {
	return c.Condition() >= BrieflyAwake && c.Shock != sohl.Incapacitated
}

// CanGiveCare reports whether care that the character began goes on. Only death, a coma or Torpor ends it.
func (c *Character) CanGiveCare() bool { return !c.Dead && !c.Coma.Running() && !c.Torpor }

// CanRoll reports whether the character can act, and was given each of these traits.
func (c *Character) CanRoll(traits ...core.Trait) bool {
	for _, trait := range traits {
		if !c.Sheet.Has(trait) {
			return false
		}
	}
	return c.CanAct()
}
