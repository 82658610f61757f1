// Package heroic holds the commands of Song of Heroic Lands: comas, shock and wounds.
package heroic

import (
	"bedside/bot/topics"
	"bedside/bot/turn"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/sohl"
	"bedside/store"
)

// Topics lists the commands, by page of /help.
var Topics = []turn.Topic{
	{
		Name: "shock", Game: core.SoHL, Commands: []turn.Command{shockTest, retest, shockSet},
		Words: map[string]string{
			"Shock Value":    "How badly a blow to some location shocks: from 5 for the skull to 1 for a forearm. With the Injury Level it gives the Shock Index.",
			"Shock Index":    "Shock Value + Injury Level, moved by the Shock Test. At 7 the victim is stunned, at 8 incapacitated, at 9 unconscious, and at 10 dead.",
			"Injury Level":   "How bad a wound is: M1 is minor, S2 and S3 serious, G4 and G5 grievous. A glancing blow is 0.",
			"Re-Test":        "The Shock skill at −20, to shake shock off: next turn for the incapacitated, and in 10 minutes for the unconscious. Failing it brings Extended Shock or a coma.",
			"Extended Shock": "Shock that holds, with a Course Roll every 4 hours, until its HR reaches 6 or the victim dies at 0.",
		},
	},
	{Name: "roll", Game: core.SoHL, Commands: []turn.Command{rollTest}, Words: map[string]string{
		"d100": "Roll at or under the target, which is held to 5..95. A multiple of 5 is critical, for better or worse. `/roll test` rolls one. In `dice`, 00 is 100.",
	}},
	{
		Name: "wound", Game: core.SoHL, Commands: []turn.Command{woundAdd, staunch, treat, woundSet},
		Words: map[string]string{
			"aspect":       "How a wound was made: blunt, edged, piercing or fire. It decides whether the wound bleeds, and how hard it is to treat.",
			"impact":       "What is left of a blow after armour. From 1 it makes an M1, from 5 an S2, from 10 an S3, from 15 a G4, and from 20 a G5.",
			"blood loss":   "Every 5 minutes a bleeding wound brings a test of Strength × 5, which costs up to 3 points. Each gives 5 weakness and worsens shock a step, and the step after Unconscious is death.",
			"treatment":    "One Physician test a wound, which sets its HR. An untreated wound does not heal, and is infected at its first Healing Test. A badly treated one heals slowly, and may be infected too.",
			"Healing Test": "Healing Base × HR, every 5 days for each wound. A success lowers its level, and a Critical Failure can infect it. An untreated wound has a Critical Failure, with no roll.",
			"infection":    "It halts all healing, and has a Course Roll every 5 days, until its HR reaches 6. It never kills, but at HR 1 it can last for years. A GM can cure it with `/ruling infection`.",
			"scar":         "Some wounds leave lasting harm when they heal: −5 to that part for every full 20 days of their age, up to −25. `/wound set` corrects it.",
			"weakness":     "Fatigue from lost blood and from infection. It comes off the character's own tests.",
			"impairment":   "What wounds and lasting harm take from the use of a part of the body. A Physician test takes the worst of the healer's head, torso and arms. The table applies the rest.",
		},
	},
	{Name: "care", Game: core.SoHL, Commands: []turn.Command{nurse}, Words: map[string]string{
		"nursing": "One Physician test, which adds from 0 to 5 to the Course Rolls of a coma, Extended Shock or an infection.",
	}},
	{Name: "ruling", Game: core.SoHL, Commands: []turn.Command{infection, blood}},
	{
		Name: "coma", Game: core.SoHL, Commands: []turn.Command{comaAdvance, comaStart, comaSet, comaEnd, foresee},
		Words: map[string]string{
			"HR":           "Healing Rate: where a coma or Extended Shock stands between death at 0 and recovery at 6. Each Course Roll moves it, and `/prognosis` gives the odds.",
			"Healing Base": "The mean of Endurance and Will. Times the HR, it is the target of a Course Roll.",
			"Course Roll":  "A d100 test of Healing Base × HR, every d10 days of a coma. It moves the HR by −2, −1, +1 or +2. `/coma-advance` passes the days.",
			"weariness":    "Fatigue that a coma leaves, a point for each day of it. It comes off every d100 test, and each full day awake takes off 15.",
			"fatigue":      "It comes off the target of every d100 test. Weariness is part of it.",
		},
	},
}

// apply gives the outcome of one of this game's rules for the turn's patient.
func apply(t *turn.Turn, rule sohl.Rule) (store.Outcome, error) {
	return t.Patient.Outcome(t.Referee.SoHL(t.Patient.Character, rule))
}

// asRule readies one of this game's rules to be applied to each of the turn's patients.
func asRule(t *turn.Turn, rule sohl.Rule) topics.Rule {
	return func(c rules.Character) (rules.Effect, error) { return t.Referee.SoHL(c, rule) }
}
