package card

import (
	"bedside/bot/audience"
	"bedside/rules"
)

// A Game is one of the two whose rules Bedside runs.
type Game int

// The games. EitherGame is for what belongs to both, or shows no sign of which.
const (
	EitherGame Game = iota
	Darkness
	HeroicLands
)

// GameOf tells a character's game from their sheet and from what has happened to them.
func GameOf(c *audience.Character) Game {
	darkness := c.Track.Boxes > 0 || hasAny(c.Sheet, rules.Stamina, rules.Resolve, rules.Dexterity, rules.Intelligence, rules.Medicine)
	heroic := c.InOrdinaryShock() || c.Ailing() || len(c.Wounds) > 0 || hasAny(c.Sheet, rules.HealingBase, rules.ShockSkill, rules.Strength, rules.Physician)
	switch {
	case darkness == heroic:
		return EitherGame
	case darkness:
		return Darkness
	}
	return HeroicLands
}

func hasAny(sheet rules.Sheet, traits ...rules.Trait) bool {
	for _, trait := range traits {
		if _, known := sheet.Get(trait); known {
			return true
		}
	}
	return false
}

// InvitesARouse leaves out a patient of Heroic Lands alone, whose table has no such roll. The command still works on them.
func InvitesARouse(c *audience.Character) bool { return c.Rousable() && GameOf(c) != HeroicLands }
