package campaign

import (
	"fmt"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
	"bedside/rules/nwod"
)

var (
	edition      = scene.Choice("edition", "In 1e a chance die's 10 adds a die; in 2e it adds none", rules.Words(nwod.Editions))
	stabilize    = scene.Choice("stabilize", "One success stops bleeding (core), or they must reach the aggravated boxes (extended)", rules.Words(rules.Stabilizings))
	patientRoll  = scene.Choice("patient-roll", "The patient rolls after a failed Rouse (second-chance), or to confirm one that works", rules.Words(rules.PatientRolls))
	awakeMinutes = scene.Number("awake-minutes", "How long a brief waking lasts", rules.AwakeMinutesRange)
	playerDice   = scene.Flag("player-dice", "Players may enter real dice, as GMs always may")

	settingOptions = []command.Option{edition, stabilize, patientRoll, awakeMinutes, playerDice}
)

var settings = scene.Command{
	Spec: command.Spec{
		Path: "campaign settings", Help: "Show or change this campaign's rules", Example: "stabilize:extended", Who: command.GM,
		Options: settingOptions,
	},
	ReadsOnly: scene.Unless(settingOptions...),
	Run: func(s *scene.Scene) (scene.Draw, error) {
		set := &s.Campaign.Settings
		choose(&set.Edition, nwod.Editions, s.Args.Text(edition))
		choose(&set.Stabilize, rules.Stabilizings, s.Args.Text(stabilize))
		choose(&set.PatientRoll, rules.PatientRolls, s.Args.Text(patientRoll))
		if s.Args.Has(awakeMinutes) {
			set.AwakeMinutes = s.Args.Int(awakeMinutes)
		}
		if s.Args.Has(playerDice) {
			set.PlayerDice = s.Args.Bool(playerDice)
		}
		m := card.Notice("⚙️ " + card.Escape(s.Campaign.Name) + " · Settings")
		if given := s.Args.Describe(settingOptions...); given != "" {
			s.RecordWide("set " + given)
			m.Body = "Set " + given + ", from now on."
		}
		values := []string{set.Edition.String(), set.Stabilize.String(), set.PatientRoll.String(), fmt.Sprint(set.AwakeMinutes), fmt.Sprint(set.PlayerDice)}
		for i, o := range settingOptions {
			m.Fields = append(m.Fields, command.Field{Name: o.Name, Value: values[i], Inline: true})
		}
		return scene.Show(m), nil
	},
}

func choose[T fmt.Stringer](setting *T, all []T, word string) {
	if value, given := rules.Named(all, word); given {
		*setting = value
	}
}
