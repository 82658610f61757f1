// Package shock holds /shock: the road from a blow to a coma.
package shock

import (
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
	"bedside/rules/sohl"
	"bedside/store"
)

// Commands lists the topic's commands.
func Commands() []scene.Command { return []scene.Command{test, retest, set} }

var (
	glancing = scene.Flag("glancing", "A glancing blow: +1 to the index, +10 to the test")
	state    = scene.Choice("state", "The shock state", rules.Words(sohl.Shocks)).Need()
	hr       = scene.Number("hr", "Makes it Extended Shock, at this HR", rules.CourseHRRange)
)

// withWound acts on the subject, with the wound that the options describe, if any.
func withWound(s *scene.Scene, heading, note string, do func(rules.Character, sohl.Wound) (rules.Outcome, error)) (scene.Draw, error) {
	return s.Act(scene.Deed{Heading: heading, Note: note, Do: func(c *store.Character) (rules.Outcome, error) {
		wound, err := s.Wound()
		if err != nil {
			return rules.Outcome{}, err
		}
		return do(c.Character, wound)
	}})
}

var test = scene.Command{
	Spec: command.Spec{
		Path: "shock test", Help: "Roll the Shock Test for a wound", Example: "character:Kay location:skull injury-level:3", Who: command.OwnerOrGM,
		Options: []command.Option{
			scene.Character.Need(), scene.InjuryLevel.Need(), scene.Location, scene.ShockValue, glancing, scene.TestModifier, scene.Dice, scene.Secret,
		},
	},
	Fits: scene.Living, Needs: "The dead can't be tested.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		return withWound(s, "Shock Test", "", func(c rules.Character, wound sohl.Wound) (rules.Outcome, error) {
			return s.Table.ShockTest(c, wound, s.Args.Bool(glancing), s.Args.Int(scene.TestModifier))
		})
	},
}

var retest = scene.Command{
	Spec: command.Spec{
		Path: scene.RetestPath, Help: "Roll a Shock Re-Test now; for the unconscious, only a GM may", Example: "character:Kay", Who: command.OwnerOrGM,
		Options: []command.Option{
			scene.Character.Need(), scene.Location, scene.ShockValue, scene.InjuryLevel, scene.TestModifier, scene.Dice, scene.Secret,
		},
	},
	Fits: scene.Showing(store.InOrdinaryShock), Needs: "A Re-Test is for ordinary shock, or for one whom a full health track keeps under.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		return withWound(s, "Re-Test", "", func(c rules.Character, wound sohl.Wound) (rules.Outcome, error) {
			return s.Table.Retest(c, wound, s.Args.Int(scene.TestModifier), s.IsGM)
		})
	},
}

var set = scene.Command{
	Spec: command.Spec{
		Path: "shock set", Help: "Set a shock state, or Extended Shock with hr. Only dead ends a coma", Example: "character:Kay state:stunned", Who: command.GM,
		Options: []command.Option{scene.Character.Need(), state, hr, scene.Location, scene.ShockValue, scene.InjuryLevel},
	},
	Fits: scene.Living, Needs: "The dead have no shock state.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		to, _ := rules.Named(sohl.Shocks, s.Args.Text(state))
		return withWound(s, "Shock set", "set to "+to.String(), func(c rules.Character, wound sohl.Wound) (rules.Outcome, error) {
			return s.Table.SetShock(c, to, sohl.HR(s.Args.Int(hr)), wound)
		})
	},
}
