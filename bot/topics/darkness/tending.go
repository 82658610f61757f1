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

// Tending lists its commands, by page of /help.
var Tending = []turn.Topic{
	{Name: "patient", Game: core.NWoD, Commands: []*turn.Command{rouse, stabilize, selfRouse}, Words: map[string]string{
		"Willpower":    "Spending it adds 3 dice to one roll. Of the buttons, only **With Willpower** spends it.",
		"bleeding out": "Each minute a lethal box turns aggravated, until `/stabilize` stops it or the patient dies.",
		"stable":       "No longer bleeding, but still unconscious. They come round within two days, or `/rouse` can wake them.",
		"minute":       "Each healer and helper has one stabilising roll a minute. Only a GM ends the minute, and each who is bleeding out then loses a box.",
		"teamwork":     "Up to three `helpers` roll first. Each of their successes adds a die to the leader's pool, and a Dramatic Failure takes 4.",
		"precluded":    "Too badly hurt to wake for a plain success. A GM says so, unseen by players, with `/ruling injuries`.",
		"attempts":     "Each earlier Rouse of a patient takes a die from the next, until one of their boxes clears.",
	}},
	{Name: "care", Game: core.NWoD, Commands: []*turn.Command{firstAid, intensive}, Words: map[string]string{
		"first aid":      "Dexterity + Medicine, a minute a roll. Once the successes match the marked boxes, one bashing box clears: one a day, in first edition.",
		"hospital":       "`/care intensive` starts hospital care, which is rolled each hour as time passes. `/care stop` ends it.",
		"intensive care": "Intelligence + Medicine, rolled each hour in a hospital. Ten successes turn an aggravated box lethal, and five a lethal box to bashing, once a day.",
	}},
	{Name: "ruling", Game: core.NWoD, Commands: []*turn.Command{injuries, ruleAttempts}},
}

// apply gives the outcome of one of this game's rules for the turn's patient.
func apply(t *turn.Turn, rule nwod.Rule) (store.Outcome, error) {
	return t.Patient.Outcome(t.Referee.NWoD(t.Patient.Character, rule))
}

// asRule readies one of this game's rules to be applied to each of the turn's patients.
func asRule(t *turn.Turn, rule nwod.Rule) topics.Rule {
	return func(c rules.Character) (rules.Effect, error) { return t.Referee.NWoD(c, rule) }
}
