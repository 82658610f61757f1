// Package clock holds /time: the game clock.
package clock

import (
	"slices"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
	"bedside/store"
)

// Commands lists the topic's commands.
func Commands() []scene.Command { return []scene.Command{advance, show} }

var (
	span  = scene.Duration("span", "How long").Need()
	alone = scene.Name("character", "Pass the time for this one alone; without it, for the whole campaign", command.Characters)
)

var advance = scene.Command{
	Spec: command.Spec{
		Path: "time advance", Help: "Pass game time: wounds bleed and heal, and whatever falls due is rolled", Example: "span:15m", Who: command.GM,
		Options: []command.Option{span, alone, scene.Dice, scene.Secret},
	},
	Fits: scene.Living, Needs: "Time changes nothing for them.",
	Run: func(s *scene.Scene) (scene.Draw, error) {
		minutes, err := s.Span(span)
		if err != nil {
			return nil, err
		}
		cast, err := s.Cast()
		if err != nil {
			return nil, err
		}
		if s.Args.Has(alone) && cast[0].Dead {
			return nil, s.Explain(&cast[0], rules.Barred{})
		}
		return s.Advance(cast, rules.Passage{Span: minutes, Alone: s.Args.Has(alone)}, false)
	},
}

var show = scene.Command{
	Spec:      command.Spec{Path: "time show", Help: "The campaign's clock, and who is ahead of it"},
	ReadsOnly: scene.Always,
	Run: func(s *scene.Scene) (scene.Draw, error) {
		return func(v *scene.Sight) (command.Message, error) {
			ahead := slices.Collect(v.Roster(scene.Showing(store.AheadOfClock)))
			opening := "Game time so far in " + card.Bold(s.Campaign.Name) + ": " + s.Campaign.Clock.String() + ". `/status` shows what falls due next."
			return scene.Page(v, "🕰️ "+card.Clock(s.Campaign.Clock), opening, ahead, func(l store.Listing) string {
				f := v.Listed(l)
				return card.Bold(f.Name) + " is " + f.Lead.String() + " ahead of the clock."
			}), nil
		}, nil
	},
}
