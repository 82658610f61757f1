package rules

import "bedside/rules/game"

// Game is the one that a trait belongs to.
func (t Trait) Game() game.Game {
	if t <= Medicine || t == Intelligence {
		return game.NWoD
	}
	return game.SoHL
}

// Game tells a character's game from their sheet and from what has happened to them.
func (c *Character) Game() game.Game {
	plays := map[game.Game]bool{game.NWoD: c.Track.Boxes > 0, game.SoHL: c.InOrdinaryShock() || c.Ailing() || len(c.Wounds) > 0}
	for _, t := range Traits {
		plays[t.Game()] = plays[t.Game()] || c.Sheet.has(t)
	}
	switch {
	case plays[game.NWoD] == plays[game.SoHL]:
		return game.Both
	case plays[game.NWoD]:
		return game.NWoD
	}
	return game.SoHL
}
