// Package roll holds /roll: each game's plain roll.
package roll

import (
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules"
)

// Commands lists the topic's commands.
func Commands() []scene.Command { return []scene.Command{pool, test} }

var (
	diceCount = scene.Number("dice-count", "How many d10s; 0 is a chance die", rules.PoolRange).Need()
	target    = scene.Number("target", "The number to roll at or under", rules.TargetRange).Need()
)

var pool = scene.Command{
	Spec: command.Spec{
		Path: "roll pool", Help: "Roll a pool of d10s", Example: "dice-count:6",
		Options: []command.Option{diceCount, scene.Again, scene.Rote, scene.Dice, scene.Secret},
	},
	Run: func(s *scene.Scene) (scene.Draw, error) {
		effort := s.Effort()
		effort.Pool = s.Args.Given(diceCount)
		thrown, err := s.Table.RollPool(effort)
		if err != nil {
			return nil, s.Explain(nil, err)
		}
		s.Record(card.Note("", thrown))
		return func(*scene.Sight) (command.Message, error) { return card.Pool(thrown), nil }, nil
	},
}

var test = scene.Command{
	Spec: command.Spec{
		Path: "roll test", Help: "Roll a d100 test", Example: "target:45",
		Options: []command.Option{target, scene.Dice, scene.Secret},
	},
	Run: func(s *scene.Scene) (scene.Draw, error) {
		test, err := s.Table.RollTest(s.Args.Int(target))
		if err != nil {
			return nil, s.Explain(nil, err)
		}
		s.Record(card.TestNote(test))
		return func(*scene.Sight) (command.Message, error) { return card.Test(test), nil }, nil
	},
}
