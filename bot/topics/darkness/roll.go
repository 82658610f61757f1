package darkness

import (
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/rules/nwod"
	"bedside/store"
)

var diceCount = option.Number("dice-count", "How many d10s; 0 is a chance die", nwod.PoolRange).Require()

var pool = &turn.Command{
	Spec: command.Spec{
		Path: "roll pool", Help: "Roll a pool of d10s", Example: "dice-count:6", Who: command.Anyone,
		Options: []command.Option{diceCount, option.Again, option.Rote, option.Dice, option.Secret},
	},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		thrown, err := t.Referee.RollPool(option.Effort(t.Args, diceCount).NWoD(), t.Referee.Dice)
		return store.Outcome{Kind: store.PlainRoll, Events: store.EventsOf(thrown)}, err
	},
}
