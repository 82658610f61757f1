package topics

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/clock"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules/core"
	"bedside/store"
)

// Time lists its commands, by page of /help.
var Time = []turn.Topic{{
	Name: "time", Commands: []turn.Command{timeAdvance, timeRun, timePause, timeShow, makeUpGap, skipGap},
	Words: map[string]string{
		"span":   "A length of game time, as you would say it: `15m`, `half an hour`, `1h30`, `a fortnight`, or dice such as `2d6 minutes`. A month is 30 days.",
		"tick":   "One step of a running clock, which `/time run` starts. Whoever is bleeding sits it out, and ticks missed while the bot was off are made up.",
		"dice":   "To use real dice, type their faces into `dice`, in the order rolled. A d10's 0 is 10. The bot rolls any that are missing.",
		"lead":   "Time that one character has lived ahead of the campaign clock. The campaign's next advances use it up, so nobody lives a minute twice.",
		"behind": "The campaign's time that a character has yet to live, as while they are in a scene. They live it when they leave. `/time show` lists each difference.",
	},
}}

var (
	spanOption = takingASpan("span", "How long").Require()
	alone      = option.Names("character", "One name, a list or a range to pass the time for; without it, everyone", command.Characters, option.MostAtOnce)
)

var timeAdvance = turn.Command{
	Spec: turn.ForGM("time advance", "Pass game time: wounds bleed and heal, and whatever falls due is rolled", "span:15m",
		spanOption, alone, option.Dice, option.Secret),
	Prefers:  turn.Living,
	IfBarred: "Time changes nothing for them.",
	Buttons: []turn.Button{
		{Label: "Pass time", On: turn.OnGMsTriage, Acts: turn.ThroughForm},
		{Label: "Next minute", ForMinute: true},
	},
	Form:       []command.Option{spanOption},
	PassesTime: true,
	Pressed:    command.Args{spanOption.Name: "1m"},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		longest, err := longestSpan(t.Args, spanOption)
		switch {
		case err != nil:
			return store.Outcome{}, err
		case t.Answer.Left > 0:
			return PassTime(t, clock.Passage{Longest: t.Answer.Left}, nil)
		}
		return PassTime(t, clock.Passage{Longest: longest}, func() (core.Minutes, store.Events) {
			return rollSpan(t.Args, spanOption, t.Referee.Dice)
		})
	},
}

var timeShow = turn.Command{
	Spec: turn.ForAnyone("time show", "The campaign's clock, its pace, and who is ahead of it or behind", ""),
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		campaign := to.Campaign()
		m := turn.PageOf(t.Page(to), to.NotLevel()).Card(card.TimeNow(to, store.InstantOf(t.Call.Now)), card.DifferenceLine)
		m.Buttons = append(m.Buttons, gapButtons(campaign.Pace)...)
		if t.IsGM {
			for place, scene := range campaign.Scenes {
				m.Buttons = append(m.Buttons, endButton(card.EndSceneLabel(place), scene.ID))
			}
		}
		return m, nil
	},
}
