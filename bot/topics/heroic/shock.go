package heroic

import (
	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/rules/core"
	"bedside/rules/sohl"
	"bedside/store"
)

// Shock lists its commands, by page of /help.
var Shock = []turn.Topic{
	{
		Name: "shock", Game: core.SoHL, Commands: []*turn.Command{shockTest, retest, shockSet},
		Words: map[string]string{
			"Shock Value":    "How badly a blow to some location shocks: from 5 for the skull to 1 for a forearm. With the Injury Level it gives the Shock Index.",
			"Shock Index":    "Shock Value + Injury Level, moved by the Shock Test. At 7 the victim is stunned, at 8 incapacitated, at 9 unconscious, and at 10 dead.",
			"Injury Level":   "How bad a wound is: M1 is minor, S2 and S3 serious, G4 and G5 grievous. A glancing blow is 0.",
			"Re-Test":        "The Shock skill at −20, to shake shock off: next turn for the incapacitated, and in 10 minutes for the unconscious. Failing it brings Extended Shock or a coma.",
			"Extended Shock": "Shock that holds, with a Course Roll every 4 hours, until its HR reaches 6 or the victim dies at 0.",
		},
	},
	{Name: "roll", Game: core.SoHL, Commands: []*turn.Command{rollTest}, Words: map[string]string{
		"d100": "Roll at or under the target, which is held to 5..95. A multiple of 5 is critical, for better or worse. `/roll test` rolls one. In `dice`, 00 is 100.",
	}},
}

var (
	glancing = option.Flag("glancing", "A glancing blow: +1 to the index, +10 to the test")
	state    = option.Choice("state", "The shock state", sohl.Shocks).Require()
	shockHR  = option.Number("hr", "Makes it Extended Shock, at this HR", sohl.CourseHRRange)
)

// withWound applies a rule to the patient, with the wound that the options describe, if any.
func withWound(rule func(*turn.Turn, sohl.Trauma) sohl.Rule) turn.Act {
	return func(t *turn.Turn) (store.Outcome, error) {
		wound, err := option.Wound(t.Args)
		if err != nil {
			return store.Outcome{}, err
		}
		return apply(t, rule(t, wound))
	}
}

var shockTest = &turn.Command{
	Spec: turn.ForOwner("shock test", "Roll the Shock Test for a wound", "character:Kay location:skull injury-level:3",
		option.OneCharacter, option.InjuryLevel.Require(), option.Location, option.ShockValue, glancing, option.TestModifier, option.Dice, option.Secret),
	Prefers:  turn.Living,
	IfBarred: "The dead can't be tested.",
	Joins:    true,
	Act: withWound(func(t *turn.Turn, wound sohl.Trauma) sohl.Rule {
		return sohl.ShockTest(wound, t.Args.Bool(glancing), t.Args.Int(option.TestModifier))
	}),
}

var retest = &turn.Command{
	Spec: turn.ForOwner("shock retest", "Roll a Shock Re-Test now; for the unconscious, only a GM may", "character:Kay",
		option.OneCharacter, option.Location, option.ShockValue, option.InjuryLevel, option.TestModifier, option.Dice, option.Secret),
	Prefers:  turn.Showing(store.InOrdinaryShock),
	IfBarred: "They have no Re-Test to make.",
	Buttons:  turn.StepButton("Re-Test", (*audience.Character).AwaitsRetest),
	Act: withWound(func(t *turn.Turn, wound sohl.Trauma) sohl.Rule {
		return sohl.Retest(wound, t.Args.Int(option.TestModifier), t.IsGM)
	}),
}

var shockSet = &turn.Command{
	Spec: turn.ForGM("shock set", "Set a shock state, or Extended Shock with hr. Only dead ends a coma", "character:Kay state:stunned",
		option.OneCharacter, state, shockHR, option.Location, option.ShockValue, option.InjuryLevel),
	Prefers:  turn.Living,
	IfBarred: "The dead have no shock state.",
	Buttons:  turn.FormButton("Shock", turn.OnCorrections, notDeadOrInComa),
	Form:     []command.Option{state, shockHR, option.Location, option.InjuryLevel},
	Presently: func(t *turn.Turn) (command.Args, error) {
		args := command.Args{state.Name: t.Patient.Shock.String()}
		if extended := t.Patient.ExtendedShock; extended.Running() {
			args.SetInt(shockHR, int(extended.HR))
		}
		return args, nil
	},
	Act: withWound(func(t *turn.Turn, wound sohl.Trauma) sohl.Rule {
		to, _ := core.Named(sohl.Shocks, t.Args.Text(state))
		return sohl.SetShock(to, sohl.HR(t.Args.Int(shockHR)), wound)
	}),
}

var target = option.Number("target", "The number to roll at or under", sohl.TargetRange).Require()

var rollTest = &turn.Command{
	Spec: turn.ForAnyone("roll test", "Roll a d100 test", "target:45",
		target, option.Dice, option.Secret),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		test, err := sohl.RollTest(t.Args.Int(target), t.Referee.Dice)
		return store.Outcome{Kind: store.PlainRoll, Events: store.EventsOf(test)}, err
	},
}
