// Package history holds /history and /undo.
package history

import (
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/store"
)

// Commands lists the topic's commands.
func Commands() []scene.Command { return []scene.Command{history, undo} }

// newest is the Ref of the button that goes back to the first page. No entry has so low an id.
const newest = 1

var history = scene.Command{
	Spec: command.Spec{
		Path: "history", Help: "Look back through the commands and their dice", Example: "character:Pat",
		Options: []command.Option{scene.Character},
	},
	ReadsOnly: scene.Always,
	Run: func(s *scene.Scene) (scene.Draw, error) {
		s.Private()
		var of *store.Character
		if s.Args.Has(scene.Character) {
			c, err := s.Subject()
			if err != nil {
				return nil, err
			}
			of = &c
		}
		var from store.EntryID
		if s.Ref() > newest {
			from = store.EntryID(s.Ref())
		}
		return func(v *scene.Sight) (command.Message, error) {
			whose := s.Campaign.Name
			if of != nil {
				whose = v.Figure(of).Name
			}
			m, older := card.History(card.Escape(whose)+" · History", v.History(of, from))
			if from != 0 {
				m.Buttons = append(m.Buttons, v.Turn("Newest", of, newest))
			}
			if older != 0 {
				m.Buttons = append(m.Buttons, v.Turn("Older", of, uint64(older)))
			}
			m.Replaces = v.Turned()
			return m, nil
		}, nil
	},
}

var undo = scene.Command{
	Spec: command.Spec{Path: scene.UndoPath, Help: "Reverse the newest change: for a player, their own, if it drew no dice"},
	Run: func(s *scene.Scene) (scene.Draw, error) {
		clock := s.Campaign.Clock
		entry, restored, err := s.Undo()
		if err != nil {
			return nil, err
		}
		undone := card.Undone{Command: entry.Command, Author: s.Account(entry.By)}
		if s.Campaign.Clock != clock {
			undone.Clock = &s.Campaign.Clock
		}
		return func(v *scene.Sight) (command.Message, error) {
			undone := undone
			for i := range restored {
				if c := &restored[i]; !v.Sees(c.Hidden) {
					continue
				} else if c.Removed() {
					undone.Gone = append(undone.Gone, v.Figure(c))
				} else {
					undone.Back = append(undone.Back, v.Figure(c))
				}
			}
			m := undone.Card()
			if !entry.Wide && len(undone.Back) == 1 {
				m.Buttons = v.NextSteps(&restored[0])
			}
			return m, nil
		}, nil
	},
}
