// Package coma holds /coma and /coma-advance.
package coma

import (
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
	"bedside/store"
)

// Commands lists the topic's commands.
func Commands() []scene.Command { return []scene.Command{start, set, end, advance} }

const (
	startExample = "character:Aldric location:skull injury-level:3 healing-base:12"
	noComa       = "There is no coma for this. One starts with `/coma start " + startExample + "`."
)

var (
	healingBase = scene.TraitOption(rules.HealingBase)

	hr       = scene.Number("hr", "The present HR", rules.CourseHRRange)
	spent    = scene.Number("days", "Days spent in the coma so far", rules.ComaDaysRange)
	nextRoll = scene.Number("next-roll", "Days until the next Course Roll", rules.NextRollRange)
	care     = scene.Number("care", "Added to the target of every roll of this coma", rules.TestModifierRange)
)

var start = scene.Command{
	Spec: command.Spec{
		Path: "coma start", Help: "Record a coma; a new name with healing-base adds the character", Example: startExample, Who: command.GM,
		Options: []command.Option{
			scene.Character.Need(), scene.InjuryLevel.Need(), scene.Location, scene.ShockValue, healingBase, scene.Hidden, scene.Dice, scene.Secret,
		},
	},
	Fits:  func(l store.Listing) bool { return l.Condition > rules.InComa },
	Needs: "They can't fall into a coma now.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		wound, err := s.Wound()
		if err != nil {
			return nil, err
		}
		patient, err := patientToStart(s)
		if err != nil {
			return nil, err
		}
		return s.ActOn(patient, scene.Deed{Heading: "Coma", Do: func(c *store.Character) (rules.Outcome, error) {
			if s.Args.Has(healingBase) {
				c.Sheet = c.Sheet.With(rules.HealingBase, s.Args.Int(healingBase))
			}
			if s.Args.Has(scene.Hidden) {
				c.Hidden = s.Args.Bool(scene.Hidden)
			}
			if err := s.CheckName(&patient, c); err != nil {
				return rules.Outcome{}, err
			}
			return s.Table.StartComa(c.Character, wound)
		}})
	},
}

func patientToStart(s *scene.Scene) (store.Character, error) {
	if s.Exists(scene.Character) {
		return s.Subject()
	}
	if !s.Args.Has(healingBase) {
		return store.Character{}, s.Unknown(scene.Character, "If they are new, add their `healing-base`, such as `healing-base:12`.")
	}
	newcomer, err := s.Newcomer(scene.Character)
	return s.Add(newcomer, "added"), err
}

var set = scene.Command{
	Spec: command.Spec{
		Path: "coma set", Help: "Correct a running coma, or take over one begun on paper", Example: "character:Aldric care:10", Who: command.GM,
		Options: []command.Option{scene.Character.Need(), hr, spent, nextRoll, care},
	},
	Fits: scene.In(rules.InComa), Needs: noComa,
	Run: func(s *scene.Scene) (scene.Draw, error) {
		fix := rules.Correction{HR: s.Args.Given(hr), Days: s.Args.Given(spent), NextRollDays: s.Args.Given(nextRoll), Care: s.Args.Given(care)}
		if fix == (rules.Correction{}) {
			return nil, command.Refusal("Say what to set: `hr`, `days`, `next-roll` or `care`.")
		}
		return s.Act(scene.Deed{Heading: "Coma corrected", Note: "set " + s.Args.Describe(hr, spent, nextRoll, care), Do: func(c *store.Character) (rules.Outcome, error) {
			return s.Table.CorrectComa(c.Character, fix)
		}})
	},
}

var end = scene.Command{
	Spec: command.Spec{
		Path: "coma end", Help: "End a coma by your word, leaving its weariness", Example: "character:Aldric", Who: command.GM,
		Options: []command.Option{scene.Character.Need()},
	},
	Fits: scene.In(rules.InComa), Needs: noComa,
	Run: func(s *scene.Scene) (scene.Draw, error) {
		return s.Act(scene.Deed{Heading: "Coma ended", Do: func(c *store.Character) (rules.Outcome, error) { return s.Table.EndComa(c.Character) }})
	},
}
