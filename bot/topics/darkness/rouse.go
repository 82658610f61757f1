package darkness

import (
	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/topics"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/store"
)

var (
	patient    = option.Name("patient", "Who is down; by default the only one whom it can help", command.Characters)
	aggravated = option.Number("aggravated", "With no patient: their aggravated boxes, −1 each", nwod.AggravatedRange)
	attempts   = option.Number("attempts", "With no patient: the earlier attempts, −1 each", nwod.AttemptsRange)
)

// medicOptions lists the options of a Dexterity + Medicine roll, with any that are one command's own.
func medicOptions(patient command.Option, own ...command.Option) []command.Option {
	roll := []command.Option{patient, option.Healer, option.Helpers, option.Pool, option.Untrained, option.PoolModifier, option.Willpower, option.Again, option.Rote}
	return append(append(roll, own...), option.Dice, option.Secret)
}

var rouse = turn.Command{
	Spec: turn.ForAnyone("rouse", "Try to wake an unconscious patient, with Dexterity + Medicine", "pool:5",
		medicOptions(patient, aggravated, attempts)...),
	Prefers:  unconscious,
	IfBarred: "A Rouse can't help now.",
	Finds:    findUnconscious,
	Skill:    turn.Medic,
	Buttons:  turn.StepButton("Rouse", (*audience.Character).InvitesARouse),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		switch {
		case t.Patient == nil:
			thrown, err := t.Referee.RouseStranger(t.Effort.NWoD(), t.Args.Int(aggravated), t.Args.Int(attempts), t.Referee.Dice)
			// Nobody else sees a secret roll, so the GMs' history keeps it.
			return store.Outcome{Kind: store.PlainRoll, Events: store.EventsOf(thrown...), Unrecorded: !t.Args.Bool(option.Secret)}, err
		case t.Args.Has(aggravated) || t.Args.Has(attempts):
			return turn.Refuse("A `patient` brings their own penalties, so leave out `aggravated` and `attempts`. A GM corrects the count with `/ruling attempts`.")
		}
		return apply(t, nwod.Rouse(t.Effort.NWoD()))
	},
}

var stabilize = turn.Command{
	Spec: turn.ForAnyone("stabilize", "Spend your minute stopping a patient from bleeding out", "patient:Pat pool:5",
		medicOptions(patient)...),
	Prefers:  bleedingOut,
	IfBarred: "They are not bleeding out, so there is nothing to stabilise.",
	Finds:    findBleeder,
	Skill:    turn.Medic,
	Buttons: []turn.Button{
		{Label: "Stabilize", ForPatient: (*audience.Character).BleedingOut},
		{Label: "With Willpower", ForPatient: (*audience.Character).BleedingOut, WithWillpower: true},
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return inTheMinute(t, nwod.ToStabilize, nwod.StabilizeRoll, nwod.Stabilize)
	},
}

var selfRouse = turn.Command{
	Spec: turn.ForOwner("self-rouse", "The patient's own Resolve + Stamina roll to wake", "character:Pat",
		option.OneCharacter, option.Pool, option.PoolModifier, option.Dice, option.Secret),
	Prefers:  unconscious,
	IfBarred: "They can't roll to wake now.",
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return apply(t, nwod.SelfRouse(option.Effort(t.Args, option.Pool).NWoD(), t.IsGM))
	},
}

var (
	waking = option.Choice("waking", "A plain success wakes them briefly (normal), not at all (precluded) or for good (easy)", nwod.InjuryRulings).Require()
	count  = option.Number("count", "The attempts made so far", nwod.AttemptsRange).Require()
)

var injuries = turn.Command{
	Spec:     topics.RulingSpec("injuries", "Say, unseen by players, whether a patient's injuries let them wake", " waking:precluded", waking),
	Prefers:  unconscious,
	IfBarred: "Their injuries no longer matter.",
	Buttons:  turn.FormButton("Injuries", turn.OnCorrections, (*audience.Character).InvitesARouse),
	Form:     []command.Option{waking},
	Presently: func(t *turn.Turn) (command.Args, error) {
		return command.Args{waking.Name: t.Patient.Secrets.Injuries.String()}, nil
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		ruled, _ := core.Named(nwod.InjuryRulings, t.Args.Text(waking))
		return topics.RuleEach(t, asRule(t, nwod.RuleInjuries(ruled)), nil)
	},
}

var ruleAttempts = turn.Command{
	Spec:     topics.RulingSpec("attempts", "Correct the count of Rouse attempts", " count:0", count),
	Prefers:  unconscious,
	IfBarred: "Attempts count only while something keeps a patient under.",
	Buttons:  turn.FormButton("Attempts", turn.OnCorrections, func(c *audience.Character) bool { return c.Attempts > 0 }),
	Form:     []command.Option{count},
	Presently: func(t *turn.Turn) (command.Args, error) {
		return command.Args{}.SetInt(count, t.Patient.Attempts), nil
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		made := t.Args.Int(count)
		return topics.RuleEach(t, asRule(t, nwod.RuleAttempts(made)), func(c *store.Character) bool { return c.Attempts == made })
	},
}
