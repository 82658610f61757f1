// Package patient holds the commands that wound, tend and look at a character.
package patient

import "bedside/bot/turn"

// Topic lists the commands.
var Topic = turn.Topic{
	Name:     "patient",
	Commands: []*turn.Command{rouse, stabilize, selfRouse, damage, stayUp, heal, status, prognosis},
	Words: map[string]string{
		"pool":         "A handful of d10s. Each 8, 9 or 10 is a success, each 10 adds a die, and five successes are exceptional. `/roll pool` rolls one.",
		"chance die":   "A pool of 0 or less is one die that succeeds only on a 10. Its 1 is the only Dramatic Failure there is.",
		"again":        "The lowest face that adds another die to a pool: 10 unless you say otherwise.",
		"rote":         "Each failed die of the first throw is rolled once more.",
		"Willpower":    "Spending it adds 3 dice to one roll. A button never spends it.",
		"health track": "A row of boxes: ■ aggravated, ☒ lethal, ◩ bashing, ☐ empty. On a full track, each further point worsens the mildest wound.",
		"bashing":      "The mildest damage, ◩. A box heals in 15 minutes. On a track that ends in it, roll Stamina each turn or be knocked out.",
		"lethal":       "Damage shown as ☒. A box heals in 2 days. A track that ends in it means bleeding out.",
		"aggravated":   "The worst damage, ■. A box heals in 7 days, and each takes a die from a Rouse. A track full of it is death.",
		"bleeding out": "Each minute a lethal box turns aggravated, until `/stabilize` stops it or the patient dies.",
		"stable":       "No longer bleeding, but still unconscious. They come round within two days, or `/rouse` can wake them.",
		"minute":       "Each healer and helper has one stabilising roll a minute. Only a GM ends the minute, and each who is bleeding out then loses a box.",
		"teamwork":     "Up to three `helpers` roll first. Each of their successes adds a die to the leader's pool, and a Dramatic Failure takes 4.",
		"attempts":     "Each earlier Rouse of a patient takes a die from the next, until one of their boxes clears.",
	},
}
