package darkness

import (
	"bedside/bot/turn"
	"bedside/rules/core"
)

// Track list the commands.
var Track = []turn.Topic{
	{Name: "patient", Game: core.NWoD, Commands: []*turn.Command{damage, stayUp, heal}, Words: map[string]string{
		"pool":          "A handful of d10s. Each 8, 9 or 10 is a success, each 10 adds a die, and five successes are exceptional. `/roll pool` rolls one.",
		"chance die":    "A pool of 0 or less is one die that succeeds only on a 10. Its 1 is the only Dramatic Failure there is.",
		"again":         "The lowest face that adds another die to a pool: 10 unless you say otherwise.",
		"wound penalty": "Damage in the third box from the right takes 1 die from a character's rolls, in the second 2, and in the last 3. Cards show it after the track.",
		"rote":          "Each failed die of the first throw is rolled once more.",
		"health track":  "A row of boxes: ■ aggravated, ☒ lethal, ◩ bashing, ☐ empty. On a full track, each further point worsens the mildest wound.",
		"bashing":       "The mildest damage, ◩. A box heals in 15 minutes. On a track that ends in it, roll Stamina each turn or be knocked out.",
		"lethal":        "Damage shown as ☒. A box heals in 2 days. A track that ends in it means bleeding out.",
		"aggravated":    "The worst damage, ■. A box heals in 7 days, and each takes a die from a Rouse. A track full of it is death.",
		"kind":          "`kind` on `/character add` or `edit` sets how a body heals and falls: mortal, quick-healer, werewolf, vampire or not mortal. Kinds have first edition's figures, whatever `edition` is. The kind of the GM's own is secret.",
		"quick healer":  "`kind:quick-healer` heals a box of bashing in 8 minutes, of lethal in 1 day and of aggravated in 4 days.",
		"werewolf":      "`kind:werewolf` heals all bashing in 1 minute, a lethal box in 15 minutes and an aggravated one in 7 days. They are knocked out and bleed out as a mortal is. Healing within a fight is `/heal`.",
		"vampire":       "`kind:vampire` never heals with time or medicine: spend Vitae at the table, and use `/heal`. They stay up on a track full of bashing, and fall into Torpor on one full of lethal damage.",
		"torpor": "A vampire falls into it when damage leaves their track full with no bashing. No roll or healing wakes them. A GM's `/ruling wake` does, now or after a secret wait of up to 3,650 days.\n" +
			"It usually lasts Blood Potency times: 1 day at Humanity 10, 2 days at 9, 3 days at 8, 1 week at 7, 2 weeks at 6, a month at 5, 1 year at 4, 10 years at 3, 50 years at 2, 100 years at 1 and 1,000 years at 0.",
		"Iron Stamina": "Each dot of `iron-stamina`, up to 3, takes 1 off the wound penalty.",
	}},
	{Name: "ruling", Game: core.NWoD, Commands: []*turn.Command{ruleTrack}},
	{Name: "roll", Game: core.NWoD, Commands: []*turn.Command{pool}},
}
