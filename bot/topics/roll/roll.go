// Package roll holds /roll: each game's plain roll.
package roll

import (
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/bot/turn"
	"bedside/rules"
	"bedside/store"
)

// Topic lists the commands.
var Topic = turn.Topic{
	Name: "roll", Commands: []*turn.Command{pool, test},
	Words: map[string]string{
		"d100": "Roll at or under the target, which is held to 5..95. A multiple of 5 is critical, for better or worse. `/roll test` rolls one.",
		"dice": "To use real dice, type their faces into `dice`, in the order rolled. A d10's 0 is 10, and 00 is 100. The bot rolls any that are missing.",
	},
}

var (
	diceCount = option.Number("dice-count", "How many d10s; 0 is a chance die", rules.PoolRange).Require()
	target    = option.Number("target", "The number to roll at or under", rules.TargetRange).Require()
)

var pool = &turn.Command{
	Spec: command.Spec{
		Path: "roll pool", Help: "Roll a pool of d10s", Example: "dice-count:6", Who: command.Anyone,
		Options: []command.Option{diceCount, option.Again, option.Rote, option.Dice, option.Secret},
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		effort := t.Effort
		effort.Pool = t.Args.Given(diceCount)
		thrown, err := t.Referee.RollPool(effort)
		return store.Outcome{Kind: store.PlainRoll, Events: store.EventsOf(thrown)}, err
	},
}

var test = &turn.Command{
	Spec: command.Spec{
		Path: "roll test", Help: "Roll a d100 test", Example: "target:45", Who: command.Anyone,
		Options: []command.Option{target, option.Dice, option.Secret},
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		test, err := t.Referee.RollTest(t.Args.Int(target))
		return store.Outcome{Kind: store.PlainRoll, Events: store.EventsOf(test)}, err
	},
}
