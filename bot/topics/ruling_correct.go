package topics

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
)

var correct = &turn.Command{
	Spec:        command.Spec{Path: "correct", Who: command.GM, Options: []command.Option{option.Character.Require()}},
	OnlyAButton: true,
	Private:     true,
	Buttons:     []turn.Button{{Label: "Correct", On: turn.OnGMsSheet, Acts: turn.Always}},
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		known := to.Character(t.Patient)
		m := card.Corrections(known)
		m.Buttons = t.Buttons().On(known, turn.OnCorrections)
		return m, nil
	},
}
