// Package history holds /history and /undo.
package history

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/offer"
	"bedside/bot/option"
	"bedside/bot/route"
	"bedside/bot/turn"
	"bedside/store"
)

// Topics list the commands.
var Topics = []turn.Topic{{Name: "history", Commands: []*turn.Command{history, undo, redo}}}

var history = &turn.Command{
	Spec: command.Spec{
		Path: "history", Help: "Look back through the commands and their dice", Example: "character:Pat", Who: command.Anyone,
		Options: []command.Option{option.Character},
	},
	Private: true,
	Buttons: []offer.Button{{Label: "History", On: offer.Sheet, Acts: offer.Always}},
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		var of store.CharacterID
		if t.Patient != nil {
			of = t.Patient.ID
		}
		page := t.Page(to)
		m, older := card.History(to, to.Character(t.Patient), to.History(of, page.From))
		turnTo := func(label string, from store.EntryID) command.Button {
			next := page
			next.From = from
			return command.Button{Label: label, ID: route.ID(next)}
		}
		if page.From != 0 {
			m.Buttons = append(m.Buttons, turnTo("Newest", 0))
		}
		if older != 0 {
			m.Buttons = append(m.Buttons, turnTo("Older", older))
		}
		_, m.Replaces = t.Call.Route.(route.Page)
		return m, nil
	},
}
