package topics

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/store"
)

// History lists its commands, by page of /help.
var History = []turn.Topic{{Name: "history", Commands: []turn.Command{historyCommand, wholeLog, undoCommand, redoCommand}}}

var historyCommand = turn.Command{
	Spec: turn.ForAnyone("history", "Look back through the commands and their dice", "character:Pat",
		option.Character),
	Private: true,
	Buttons: turn.PlainButton("History", turn.OnSheet, nil),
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

var wholeLog = turn.Command{
	Spec:        command.Spec{Path: card.LogCommand, Who: command.Anyone, TransfersFile: true},
	OnlyAButton: true,
	Private:     true,
	Show: func(t *turn.Turn, to *audience.Audience) (command.Message, error) {
		o := to.Entry(t.Page(to).From)
		if o == nil {
			return command.Message{}, refuse.Overtaken
		}
		return card.WholeLog(o), nil
	},
}
