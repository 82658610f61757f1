// Package track holds the commands for the health track and the dice of the New World of Darkness.
package track

import (
	"bedside/bot/turn"
	"bedside/rules/game"
)

// Topics list the commands.
var Topics = []turn.Topic{
	{Name: "patient", Game: game.NWoD, Commands: []*turn.Command{damage, stayUp, heal}, Words: map[string]string{
		"pool":          "A handful of d10s. Each 8, 9 or 10 is a success, each 10 adds a die, and five successes are exceptional. `/roll pool` rolls one.",
		"chance die":    "A pool of 0 or less is one die that succeeds only on a 10. Its 1 is the only Dramatic Failure there is.",
		"again":         "The lowest face that adds another die to a pool: 10 unless you say otherwise.",
		"wound penalty": "Damage in the third box from the right takes 1 die from a character's rolls, in the second 2, and in the last 3. Cards show it after the track.",
		"rote":          "Each failed die of the first throw is rolled once more.",
		"health track":  "A row of boxes: ■ aggravated, ☒ lethal, ◩ bashing, ☐ empty. On a full track, each further point worsens the mildest wound.",
		"bashing":       "The mildest damage, ◩. A box heals in 15 minutes. On a track that ends in it, roll Stamina each turn or be knocked out.",
		"lethal":        "Damage shown as ☒. A box heals in 2 days. A track that ends in it means bleeding out.",
		"aggravated":    "The worst damage, ■. A box heals in 7 days, and each takes a die from a Rouse. A track full of it is death.",
	}},
	{Name: "ruling", Game: game.NWoD, Commands: []*turn.Command{correct}},
	{Name: "roll", Game: game.NWoD, Commands: []*turn.Command{pool}},
}
