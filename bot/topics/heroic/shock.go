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

var (
	modifier = option.Number("modifier", "Added to the target", sohl.TestModifierRange)
	glancing = option.Flag("glancing", "A glancing blow: +1 to the index, +10 to the test")
	state    = option.Choice("state", "The shock state", sohl.Shocks).Require()
	shockHR  = option.Number("hr", "Makes it Extended Shock, at this HR", sohl.CourseHRRange)

	locationOption = option.Choice("location", "Where the wound is, on a human body", sohl.Locations)
	shockValue     = option.Number("shock-value", "The location's Shock Value, for other bodies", sohl.ShockValueRange)
	injuryLevel    = option.Number("injury-level", "M1 is 1, S2 2, S3 3, G4 4, G5 5; a glancing blow is 0", sohl.InjuryLevelRange)
)

// traumaOf reads the three options that describe a wound. With none of them it is the zero Trauma.
func traumaOf(args command.Args) (none sohl.Trauma, _ error) {
	location, located := core.Named(sohl.Locations, args.Text(locationOption))
	valued := args.Has(shockValue)
	levelled := args.Has(injuryLevel)
	switch {
	case located && valued:
		return none, command.Refusal("Give `location` or `shock-value`, not both: the location has its own Shock Value.")
	case levelled && !located && !valued:
		return none, command.Refusal("The wound needs a place. Add `location:skull`, or `shock-value:5` for a body that isn't human.")
	case !levelled && (located || valued):
		return none, command.Refusal("The wound needs a level. Add `injury-level:3` for an S3.")
	}
	return sohl.Trauma{ShockValue: location.ShockValue() + args.Int(shockValue), InjuryLevel: args.Int(injuryLevel)}, nil
}

// withWound applies a rule to the patient, with the wound that the options describe, if any.
func withWound(rule func(*turn.Turn, sohl.Trauma) sohl.Rule) turn.Act {
	return func(t *turn.Turn) (store.Outcome, error) {
		wound, err := traumaOf(t.Args)
		if err != nil {
			return store.Outcome{}, err
		}
		return apply(t, rule(t, wound))
	}
}

var shockTest = turn.Command{
	Spec: turn.ForOwner("shock test", "Roll the Shock Test for a wound", "character:Kay location:skull injury-level:3",
		option.OneCharacter, injuryLevel.Require(), locationOption, shockValue, glancing, modifier, option.Dice, option.Secret),
	Prefers:  turn.Living,
	IfBarred: "The dead can't be tested.",
	Joins:    true,
	Act: withWound(func(t *turn.Turn, wound sohl.Trauma) sohl.Rule {
		return sohl.ShockTest(wound, t.Args.Bool(glancing), t.Args.Int(modifier))
	}),
}

var retest = turn.Command{
	Spec: turn.ForOwner("shock retest", "Roll a Shock Re-Test now; for the unconscious, only a GM may", "character:Kay",
		option.OneCharacter, locationOption, shockValue, injuryLevel, modifier, option.Dice, option.Secret),
	Prefers:  turn.Showing(store.InOrdinaryShock),
	IfBarred: "They have no Re-Test to make.",
	Buttons:  turn.StepButton("Re-Test", (*audience.Character).AwaitsRetest),
	Act: withWound(func(t *turn.Turn, wound sohl.Trauma) sohl.Rule {
		return sohl.Retest(wound, t.Args.Int(modifier), t.IsGM)
	}),
}

var shockSet = turn.Command{
	Spec: turn.ForGM("shock set", "Set a shock state, or Extended Shock with hr. Only dead ends a coma", "character:Kay state:stunned",
		option.OneCharacter, state, shockHR, locationOption, shockValue, injuryLevel),
	Prefers:  turn.Living,
	IfBarred: "The dead have no shock state.",
	Buttons:  turn.FormButton("Shock", turn.OnCorrections, aliveWithNoComa),
	Form:     []command.Option{state, shockHR, locationOption, injuryLevel},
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

var rollTest = turn.Command{
	Spec: turn.ForAnyone("roll test", "Roll a d100 test", "target:45",
		target, option.Dice, option.Secret),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		test, err := sohl.RollTest(t.Args.Int(target), t.Referee.Dice)
		return store.Outcome{Kind: store.PlainRoll, Events: store.EventsOf(test)}, err
	},
}
