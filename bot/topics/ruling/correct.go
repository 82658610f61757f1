package ruling

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/offer"
	"bedside/bot/option"
	"bedside/bot/turn"
)

var correct = &turn.Command{
	Spec:        command.Spec{Path: "correct", Who: command.GM, Options: []command.Option{option.Character.Require()}},
	OnlyAButton: true,
	Private:     true,
	Buttons:     []offer.Button{{Label: "Correct", On: offer.GMsSheet, Acts: offer.Always}},
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		known := to.Character(t.Patient)
		m := card.Corrections(known)
		m.Buttons = t.Buttons().On(known, offer.Corrections)
		return m, nil
	},
}
