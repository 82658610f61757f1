// Package clock holds /time: the game clock.
package clock

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/gametime"
	"bedside/bot/offer"
	"bedside/bot/option"
	"bedside/bot/route"
	"bedside/bot/turn"
	"bedside/rules/core"
	"bedside/store"
)

// Topics list the commands.
var Topics = []turn.Topic{{
	Name: "time", Commands: []*turn.Command{advance, run, pause, show, makeUp, skip},
	Words: map[string]string{
		"span":   "A length of game time, as you would say it: `15m`, `half an hour`, `1h30`, `a fortnight`, or dice such as `2d6 minutes`. A month is 30 days.",
		"tick":   "One step of a running clock, which `/time run` starts. Whoever is bleeding sits it out, and ticks missed while the bot was off are made up.",
		"dice":   "To use real dice, type their faces into `dice`, in the order rolled. A d10's 0 is 10. The bot rolls any that are missing.",
		"lead":   "Time that one character has lived ahead of the campaign clock. The campaign's next advances use it up, so nobody lives a minute twice.",
		"behind": "The campaign's time that a character has yet to live, as while they are in a scene. They live it when they leave. `/time show` lists each difference.",
	},
}}

var (
	span  = option.Span("span", "How long").Require()
	alone = option.Names("character", "One name, a list or a range to pass the time for; without it, everyone", command.Characters, option.MostAtOnce)
)

var advance = &turn.Command{
	Spec: command.Spec{
		Path: "time advance", Help: "Pass game time: wounds bleed and heal, and whatever falls due is rolled", Example: "span:15m", Who: command.GM,
		Options: []command.Option{span, alone, option.Dice, option.Secret},
	},
	Prefers:  turn.Living,
	IfBarred: "Time changes nothing for them.",
	Buttons: []offer.Button{
		{Label: "Pass time", On: offer.GMsTriage, Acts: offer.ThroughForm},
		{Label: "Next minute", ForMinute: true},
	},
	Form:       []command.Option{span},
	PassesTime: true,
	Pressed:    command.Args{span.Name: "1m"},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		longest, err := option.LongestSpan(t.Args, span)
		switch {
		case err != nil:
			return store.Outcome{}, err
		case t.Answer.Left > 0:
			return Advance(t, gametime.Passage{Longest: t.Answer.Left}, nil)
		}
		return Advance(t, gametime.Passage{Longest: longest}, func() (core.Minutes, store.Events) {
			return option.RollSpan(t.Args, span, t.Referee.Dice)
		})
	},
}

var show = &turn.Command{
	Spec: command.Spec{Path: "time show", Help: "The campaign's clock, its pace, and who is ahead of it or behind", Who: command.Anyone},
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		campaign := to.Campaign()
		m := offer.PageOf(t.Page(to), to.NotLevel()).Card(card.TimeNow(to, store.InstantOf(t.Call.Now)), card.DifferenceLine)
		m.Buttons = append(m.Buttons, gapButtons(campaign.Pace)...)
		if t.IsGM {
			m.Buttons = append(m.Buttons, endButtons(campaign.Scenes)...)
		}
		return m, nil
	},
}

func endButtons(scenes []store.Scene) (buttons []command.Button) {
	for place, scene := range scenes {
		to := route.Entry{Command: store.SceneCommand, Entry: store.EntryID(scene.ID)}
		buttons = append(buttons, command.Button{Label: card.EndSceneLabel(place), ID: route.ID(to)})
	}
	return buttons
}
