package heroic

import (
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/rules/sohl"
	"bedside/store"
)

var target = option.Number("target", "The number to roll at or under", sohl.TargetRange).Require()

var rollTest = &turn.Command{
	Spec: command.Spec{
		Path: "roll test", Help: "Roll a d100 test", Example: "target:45", Who: command.Anyone,
		Options: []command.Option{target, option.Dice, option.Secret},
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		test, err := sohl.RollTest(t.Args.Int(target), t.Referee.Dice)
		return store.Outcome{Kind: store.PlainRoll, Events: store.EventsOf(test)}, err
	},
}
