// Package history holds /history and /undo.
package history

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/bot/turn"
	"bedside/store"
)

// Topic lists the commands.
var Topic = turn.Topic{Name: "history", Commands: []*turn.Command{history, undo, redo}}

var history = &turn.Command{
	Spec: command.Spec{
		Path: "history", Help: "Look back through the commands and their dice", Example: "character:Pat", Who: command.Anyone,
		Options: []command.Option{option.Character},
	},
	Private: true,
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		var of store.CharacterID
		if t.Patient != nil {
			of = t.Patient.ID
		}
		var from store.EntryID
		if t.TurnedPage() {
			from = store.EntryID(t.Call.Press.Entry)
		}
		m, older := card.History(to, to.Character(t.Patient), to.History(of, from))
		if from != 0 {
			m.Buttons = append(m.Buttons, t.PageButton(to, "Newest", command.Press{Place: 1}))
		}
		if older != 0 {
			m.Buttons = append(m.Buttons, t.PageButton(to, "Older", command.Press{Place: 1, Entry: uint64(older)}))
		}
		m.Replaces = t.TurnedPage()
		return m, nil
	},
}
