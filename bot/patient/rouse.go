package patient

import (
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
	"bedside/store"
)

var (
	patient    = scene.Name("patient", "Who is down", command.Characters)
	aggravated = scene.Number("aggravated", "With no patient: their aggravated boxes, −1 each", rules.AggravatedRange)
	attempts   = scene.Number("attempts", "With no patient: the earlier attempts, −1 each", rules.AttemptsRange)
)

var rouse = scene.Command{
	Spec: command.Spec{
		Path: scene.RousePath, Help: "Try to wake an unconscious patient, with Dexterity + Medicine", Example: "pool:5",
		Options: []command.Option{
			patient, scene.Healer, scene.Pool, scene.PoolModifier, scene.Willpower, scene.Again, scene.Rote,
			aggravated, attempts, scene.Dice, scene.Secret,
		},
	},
	ReadsOnly: scene.Unless(patient), Fits: scene.In(rules.Unconscious),
	Needs: "A Rouse can't help now.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		if !s.Args.Has(patient) {
			return rouseStranger(s)
		}
		if s.Args.Has(aggravated) || s.Args.Has(attempts) {
			return nil, command.Refusal("A `patient` brings their own penalties, so leave out `aggravated` and `attempts`. A GM corrects the count with `/ruling attempts`.")
		}
		return s.Act(tending(s, "Rouse", s.Table.Rouse))
	},
}

// tending is a deed in which a healer works on a patient.
func tending(s *scene.Scene, heading string, roll func(rules.Character, rules.Effort) (rules.Outcome, error)) scene.Deed {
	return scene.Deed{Heading: heading, Do: func(c *store.Character) (rules.Outcome, error) {
		effort, err := s.HealersEffort(c)
		if err != nil {
			return rules.Outcome{}, err
		}
		return roll(c.Character, effort)
	}}
}

func rouseStranger(s *scene.Scene) (scene.Draw, error) {
	effort, err := s.HealersEffort(nil)
	if err != nil {
		return nil, err
	}
	thrown, err := s.Table.RouseStranger(effort, s.Args.Int(aggravated), s.Args.Int(attempts))
	if err != nil {
		return nil, s.Explain(nil, err)
	}
	return func(v *scene.Sight) (command.Message, error) {
		return card.Stranger(thrown, v.Healer(), rules.Minutes(s.Table.AwakeMinutes)), nil
	}, nil
}

var stabilize = scene.Command{
	Spec: command.Spec{
		Path: scene.StabilizePath, Help: "Spend one minute on first aid for a patient who is bleeding out", Example: "patient:Pat pool:5",
		Options: []command.Option{
			patient.Need(), scene.Healer, scene.Pool, scene.PoolModifier, scene.Willpower, scene.Again, scene.Rote, scene.Dice, scene.Secret,
		},
	},
	Fits:  scene.Showing(store.Bleeding),
	Needs: "They are not bleeding out, so there is nothing to stabilise.",
	Run:   func(s *scene.Scene) (scene.Draw, error) { return s.Act(tending(s, "Stabilize", s.Table.FirstAid)) },
}

var selfRouse = scene.Command{
	Spec: command.Spec{
		Path: "self-rouse", Help: "The patient's own Resolve + Stamina roll to wake", Example: "character:Pat", Who: command.OwnerOrGM,
		Options: []command.Option{scene.Character.Need(), scene.Pool, scene.PoolModifier, scene.Dice, scene.Secret},
	},
	Fits:  scene.In(rules.Unconscious),
	Needs: "They can't roll to wake now.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		return s.Act(scene.Deed{Heading: "Own roll", Do: func(c *store.Character) (rules.Outcome, error) {
			return s.Table.SelfRouse(c.Character, s.Effort(), s.IsGM)
		}})
	},
}
