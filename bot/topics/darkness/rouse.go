package darkness

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/bot/turn/option"

	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/store"
)

var (
	patient    = option.Name("patient", "Who is down; by default the only one whom it can help", command.Characters)
	aggravated = option.Number("aggravated", "With no patient: their aggravated boxes, −1 each", nwod.AggravatedRange)
	attempts   = option.Number("attempts", "With no patient: the earlier attempts, −1 each", nwod.AttemptsRange)
)

var rouse = &turn.Command{
	Spec: command.Spec{
		Path: "rouse", Help: "Try to wake an unconscious patient, with Dexterity + Medicine", Example: "pool:5", Who: command.Anyone,
		Options: []command.Option{
			patient, option.Healer, option.Helpers, option.Pool, option.Untrained, option.PoolModifier, option.Willpower, option.Again, option.Rote,
			aggravated, attempts, option.Dice, option.Secret,
		},
	},
	Prefers:  turn.In(rules.Unconscious),
	IfBarred: "A Rouse can't help now.",
	Finds:    findUnconscious,
	Skill:    turn.Medic,
	Buttons:  []turn.Button{{Label: "Rouse", ForPatient: card.InvitesARouse}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		switch {
		case t.Patient == nil:
			thrown, err := t.Referee.RouseStranger(t.Effort.NWoD(), t.Args.Int(aggravated), t.Args.Int(attempts), t.Referee.Dice)
			// Nobody else sees a secret roll, so the GMs' history keeps it.
			return store.Outcome{Kind: store.PlainRoll, Events: store.EventsOf(thrown...), Unrecorded: !t.Args.Bool(option.Secret)}, err
		case t.Args.Has(aggravated) || t.Args.Has(attempts):
			return store.Outcome{}, refuse.PenaltiesAndPatient
		}
		return t.Patient.Outcome(t.Referee.NWoD(t.Patient.Character, nwod.Rouse(t.Effort.NWoD())))
	},
}

var stabilize = &turn.Command{
	Spec: command.Spec{
		Path: "stabilize", Help: "Spend your minute stopping a patient from bleeding out", Example: "patient:Pat pool:5", Who: command.Anyone,
		Options: []command.Option{
			patient, option.Healer, option.Helpers, option.Pool, option.Untrained, option.PoolModifier, option.Willpower, option.Again, option.Rote, option.Dice, option.Secret,
		},
	},
	Prefers:  turn.Showing(store.BleedingOut),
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

var selfRouse = &turn.Command{
	Spec: command.Spec{
		Path: "self-rouse", Help: "The patient's own Resolve + Stamina roll to wake", Example: "character:Pat", Who: command.OwnerOrGM,
		Options: []command.Option{option.Character.Require(), option.Pool, option.PoolModifier, option.Dice, option.Secret},
	},
	Prefers:  turn.In(rules.Unconscious),
	IfBarred: "They can't roll to wake now.",
	Act: func(t *turn.Turn) (store.Outcome, error) {
		return t.Patient.Outcome(t.Referee.NWoD(t.Patient.Character, nwod.SelfRouse(option.Effort(t.Args, option.Pool).NWoD(), t.IsGM)))
	},
}
