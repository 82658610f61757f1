package topics

import (
	"cmp"
	"fmt"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules/core"

	"bedside/rules/nwod"
	"bedside/store"
)

var (
	edition      = option.Choice("edition", "In 1e a chance die's 10 adds a die; in 2e it adds none", nwod.Editions).Of(core.NWoD)
	stabilize    = option.Choice("stabilize", "One success stops bleeding (core), or they must reach the aggravated boxes (extended)", nwod.StabilizeRules).Of(core.NWoD)
	patientRoll  = option.Choice("patient-roll", "The patient rolls after a failed Rouse (second-chance), or to confirm one that works", nwod.PatientRolls).Of(core.NWoD)
	awakeMinutes = option.Number("awake-minutes", "How long a brief waking lasts", nwod.AwakeMinutesRange).Of(core.NWoD)
	playerDice   = option.Flag("player-dice", "Players may enter real dice, as GMs always may")

	settings = []command.Option{edition, stabilize, patientRoll, awakeMinutes, playerDice}
)

var settingsCommand = turn.Command{
	Spec: turn.ForGM("campaign settings", "Show or change this campaign's rules", "player-dice:true",
		settings...),
	Buttons: turn.FormButton("Settings", turn.OnCampaign, nil),
	Form:    settings,
	Presently: func(t *turn.Turn) (command.Args, error) {
		args := card.SettingsAsOptions(t.Campaign.Settings)
		args[playerDice.Name] = card.YesOrNo(t.Campaign.Settings.PlayerDice)
		return args, nil
	},
	ShowsIf: func(args command.Args) bool { return len(args) == 0 },
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		return card.Settings(to.Campaign(), t.Call.Command.Spec), nil
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		set := t.Campaign.Settings
		choose(&set.Edition, nwod.Editions, t.Args.Text(edition))
		choose(&set.StabilizeRule, nwod.StabilizeRules, t.Args.Text(stabilize))
		choose(&set.PatientRoll, nwod.PatientRolls, t.Args.Text(patientRoll))
		set.AwakeMinutes = cmp.Or(t.Args.Int(awakeMinutes), set.AwakeMinutes)
		if t.Args.Has(playerDice) {
			set.PlayerDice = t.Args.Bool(playerDice)
		}
		return store.CampaignOutcome(store.SettingsChanged{From: t.Campaign.Settings, To: set}), nil
	},
}

func choose[T fmt.Stringer](setting *T, all []T, word string) {
	if value, given := core.Named(all, word); given {
		*setting = value
	}
}
