// Package darkness holds the commands of the New World of Darkness: the health track, and tending those who are down.
package darkness

import (
	"bedside/bot/topics"
	"bedside/bot/turn"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/store"
)

// Topics lists the commands, by page of /help.
var Topics = []turn.Topic{
	{Name: "patient", Game: core.NWoD, Commands: []turn.Command{rouse, stabilize, selfRouse, damage, stayUp, heal}, Words: map[string]string{
		"Willpower":    "Spending it adds 3 dice to one roll. Of the buttons, only **With Willpower** spends it.",
		"bleeding out": "Each minute a lethal box turns aggravated, until `/stabilize` stops it or the patient dies.",
		"stable":       "No longer bleeding, but still unconscious. They come round within two days, or `/rouse` can wake them.",
		"minute":       "Each healer and helper has one stabilising roll a minute. Only a GM ends the minute, and each who is bleeding out then loses a box.",
		"teamwork":     "Up to three `helpers` roll first. Each of their successes adds a die to the leader's pool, and a Dramatic Failure takes 4.",
		"precluded":    "Too badly hurt to wake for a plain success. A GM says so, unseen by players, with `/ruling injuries`.",
		"attempts":     "Each earlier Rouse of a patient takes a die from the next, until one of their boxes clears.",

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
	{Name: "care", Game: core.NWoD, Commands: []turn.Command{firstAid, intensive}, Words: map[string]string{
		"first aid":      "Dexterity + Medicine, a minute a roll. Once the successes match the marked boxes, one bashing box clears: one a day, in first edition.",
		"hospital":       "`/care intensive` starts hospital care, which is rolled each hour as time passes. `/care stop` ends it.",
		"intensive care": "Intelligence + Medicine, rolled each hour in a hospital. Ten successes turn an aggravated box lethal, and five a lethal box to bashing, once a day.",
	}},
	{Name: "ruling", Game: core.NWoD, Commands: []turn.Command{injuries, ruleAttempts, ruleTrack}},
	{Name: "roll", Game: core.NWoD, Commands: []turn.Command{pool}},
}

// apply gives the outcome of one of this game's rules for the turn's patient.
func apply(t *turn.Turn, rule nwod.Rule) (store.Outcome, error) {
	return t.Patient.Outcome(t.Referee.NWoD(t.Patient.Character, rule))
}

// asRule readies one of this game's rules to be applied to each of the turn's patients.
func asRule(t *turn.Turn, rule nwod.Rule) topics.Rule {
	return func(c rules.Character) (rules.Effect, error) { return t.Referee.NWoD(c, rule) }
}
