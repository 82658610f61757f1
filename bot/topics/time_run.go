package topics

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn"
	"bedside/rules/dice"
	spans "bedside/rules/span"
	"bedside/store"
)

var (
	eachTick = takingASpan("span", "The game time that each tick passes").Require()
	every    = command.Option{Name: "every", Help: "The real time between ticks, such as 24h or 30 minutes; 5 seconds at least", Max: 100, Required: true}
)

var timeRun = turn.Command{
	Spec: turn.ForGM(store.TickCommand, "Have game time pass by itself, with the news posted here", "span:1d every:24h",
		eachTick, every),
	Buttons: turn.FormButton("Run the clock", turn.OnClockPaused, nil),
	Form:    []command.Option{eachTick.Like("1d"), every.Like("24h")},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		minutes, err := longestSpan(t.Args, eachTick)
		if err != nil {
			return store.Outcome{}, err
		}
		if _, rolled := rollSpan(t.Args, eachTick, dice.Worst{}); rolled != nil {
			return turn.Refuse("A running clock needs a fixed `span`, with no dice. Try `span:1d`.")
		}
		interval, err := spans.ReadInterval(t.Args.Text(every))
		if err != nil {
			return turn.Refuse("`every` can't be used: %v. Try `every:24h`, `every:30 minutes` or `every:10s`.", err)
		}
		pace := store.Pace{Span: minutes, Every: interval, Next: store.InstantOf(t.Call.Now.Add(interval)), Channel: t.Here, By: t.Me}
		return store.CampaignOutcome(store.PaceSet{Pace: pace}), t.CheckMayPost()
	},
}

var timePause = turn.Command{
	Spec:    turn.ForGM("time pause", "Stop the clock from running by itself", ""),
	Buttons: turn.PlainButton("Pause", turn.OnClockRunning, nil),
	Act: func(t *turn.Turn) (store.Outcome, error) {
		if !t.Campaign.Pace.Running() {
			return turn.Refuse("The clock is not running. `/time run span:1d every:24h` starts it.")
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

func afterAGap(path string, goOn func(store.Pace, store.Instant) store.Pace) turn.Command {
	return turn.Command{
		Spec:        command.Spec{Path: path, Who: command.GM},
		OnlyAButton: true,
		Act: func(t *turn.Turn) (store.Outcome, error) {
			pace := t.Campaign.Pace
			gap, _ := t.Call.Route.(route.Gap)
			if pace.Hold != store.HeldAfterGap || gap.Tick != pace.Next {
				return turn.Refuse("That has been settled already, so nothing changed. `/time show` says how the clock stands.")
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

// DrawPost draws what a running clock has to say, or gives nil if that is no longer anything.
func DrawPost(to *audience.Audience, post store.Post, now store.Instant) *command.Message {
	pace := to.Campaign().Pace
	switch {
	case post.Kind == store.TellTick:
		return tickPost(to, post.ID)
	case post.Kind == store.TellHeld && pace.Hold == store.HeldAfterGap:
		m := card.Notice(card.Waiting(pace, now))
		m.Buttons = gapButtons(pace)
		return new(card.Pinging(m, to.Account(pace.By).User))
	case post.Kind == store.TellSittingOut && card.SittingOut(to) != "":
		m := card.Notice(card.SittingOut(to))
		m.Buttons = []command.Button{turn.StatusButton}
		return new(card.Pinging(m, to.Account(pace.By).User))
	case post.Kind == store.TellRestored && pace.Running(): // A GM has started it again already.
	case card.ClockPaused[post.Kind] != "":
		return new(card.Notice(card.ClockPaused[post.Kind]))
	}
	return nil
}

func tickPost(to *audience.Audience, id store.EntryID) *command.Message {
	o := to.Entry(id)
	if o == nil || o.Undone || !o.HasNews() {
		return nil
	}
	m := card.Tick(o)
	m.Buttons = append(m.Buttons, turn.StatusButton)
	return &m
}
