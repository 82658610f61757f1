package topics

import (
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules/dice"
	spans "bedside/rules/span"
	"bedside/store"
)

var (
	eachTick = option.Span("span", "The game time that each tick passes").Require()
	every    = command.Option{Name: "every", Help: "The real time between ticks, such as 24h or 30 minutes; 5 seconds at least", Max: 100, Required: true}
)

var timeRun = &turn.Command{
	Spec: command.Spec{
		Path: store.TickCommand, Help: "Have game time pass by itself, with the news posted here", Example: "span:1d every:24h", Who: command.GM,
		Options: []command.Option{eachTick, every},
	},
	Buttons: []turn.Button{{Label: "Run the clock", On: turn.OnClockPaused, Acts: turn.ThroughForm}},
	Form:    []command.Option{eachTick.Like("1d"), every.Like("24h")},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		minutes, err := option.LongestSpan(t.Args, eachTick)
		if err != nil {
			return store.Outcome{}, err
		}
		if _, rolled := option.RollSpan(t.Args, eachTick, dice.Worst{}); rolled != nil {
			return store.Outcome{}, refuse.RolledTick
		}
		interval, err := spans.ReadInterval(t.Args.Text(every))
		if err != nil {
			return store.Outcome{}, refuse.BadInterval(err)
		}
		pace := store.Pace{Span: minutes, Every: interval, Next: store.InstantOf(t.Call.Now.Add(interval)), Channel: t.Here, By: t.Me}
		return store.CampaignOutcome(store.PaceSet{Pace: pace}), t.CheckMayPost()
	},
}

var timePause = &turn.Command{
	Spec:    command.Spec{Path: "time pause", Help: "Stop the clock from running by itself", Who: command.GM},
	Buttons: []turn.Button{{Label: "Pause", On: turn.OnClockRunning, Acts: turn.Always}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		if !t.Campaign.Pace.Running() {
			return store.Outcome{}, refuse.NotRunning
		}
		return store.CampaignOutcome(store.PaceSet{}), nil
	},
}

// The two answers to a clock that waits after a long gap.
var (
	makeUpGap = afterAGap("time make-up", func(pace store.Pace, now store.Instant) store.Pace {
		pace.HostClockConfirmed = now
		return pace
	})
	skipGap = afterAGap("time skip", store.Pace.AfterDueTicks)
)

func afterAGap(path string, goOn func(store.Pace, store.Instant) store.Pace) *turn.Command {
	return &turn.Command{
		Spec:        command.Spec{Path: path, Who: command.GM},
		OnlyAButton: true,
		Act: func(t *turn.Turn) (store.Outcome, error) {
			pace := t.Campaign.Pace
			gap, _ := t.Call.Route.(route.Gap)
			if pace.Hold != store.HeldAfterGap || gap.Tick != pace.Next {
				return store.Outcome{}, refuse.GapSettled
			}
			pace.Hold = store.NotHeld
			return store.CampaignOutcome(store.PaceSet{Pace: goOn(pace, store.InstantOf(t.Call.Now))}), nil
		},
	}
}

// gapButtons are for a clock that waits for a GM's word. They name the tick that it waits at.
func gapButtons(pace store.Pace) []command.Button {
	if pace.Hold != store.HeldAfterGap {
		return nil
	}
	return []command.Button{
		{Label: "Make it up", Tone: command.Danger, ID: route.ID(route.Gap{Command: makeUpGap.Path, Tick: pace.Next})},
		{Label: "Skip it", Tone: command.Primary, ID: route.ID(route.Gap{Command: skipGap.Path, Tick: pace.Next})},
	}
}
