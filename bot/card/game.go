package card

import (
	"bedside/bot/audience"
	"bedside/rules/game"
)

// InvitesARouse leaves out a patient of Heroic Lands alone, whose table has no such roll. The command still works on them.
func InvitesARouse(c *audience.Character) bool { return c.Rousable() && c.Game() != game.SoHL }
