package scene

import (
	"errors"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
)

// entryToUndo finds the entry that the caller means to undo: a button's, or else the newest
// that stands. A player may undo only their own, and only one that drew no dice.
func (s *Scene) entryToUndo() (store.Entry, error) {
	id := store.EntryID(s.Ref())
	if id == 0 && s.IsGM {
		id = s.Campaign.LastChange()
	} else if id == 0 {
		id = s.view.LastChangeBy(s.Campaign.ID, s.Me)
	}
	e, found := s.view.Entry(s.Campaign.ID, id)
	gmOnly := found && s.reader().gmOnly(&e)
	switch {
	case s.Ref() != 0 && !s.IsGM && e.By != s.Me:
		return e, command.Refusal("Only a GM, or the player who did it, can undo that. Ask one of them.")
	case !found || !s.knows(gmOnly):
		return e, command.Refusal("There is nothing here for you to undo. `/history` shows what has happened.")
	case !s.IsGM && (e.Dice || e.AsGM):
		return e, command.Refusef("Only a GM can undo your `/%s`: a player can't take back dice or a GM's act. Ask a GM to use `/undo`.", e.Command)
	}
	if gmOnly {
		s.GMOnly()
	}
	s.private = s.private || e.SecretOf != 0
	return e, nil
}

// Undo reverses an entry whole, as an entry that is just as visible. It returns the entry,
// and the characters as they will be restored.
func (s *Scene) Undo() (store.Entry, []store.Character, error) {
	e, err := s.entryToUndo()
	if err != nil {
		return e, nil, err
	}
	restored, err := s.view.Undo(s.Change, e.ID, !s.IsGM || s.Ref() != 0)
	if taken, ok := errors.AsType[store.NameTaken](err); ok {
		return e, nil, command.Refusef("That would bring back the name %s, which is now taken. Rename its holder with `/character edit`, then undo.", card.Bold(taken.Name))
	}
	switch {
	case errors.Is(err, store.ErrNotUndoable):
		err = command.Refusal("That has been undone already, so nothing changed. `/history` shows what stands.")
	case errors.Is(err, store.ErrOvertaken):
		err = command.Refusal("A later entry touched the same characters, clock or settings, so nothing changed. A GM can go back a step at a time with `/undo`.")
	case errors.Is(err, store.ErrNoRoom):
		err = command.Refusef("That would pass the limit of %d characters a campaign. Make room with `/character remove`.", store.MaxCharacters)
	case err == nil && !s.IsGM && !restored[0].Removed():
		if _, present := s.byID(restored[0].ID); !present {
			err = s.CheckRoomFor(s.Me)
		}
	}
	s.Record("undid /" + e.Command)
	s.Entry.Wide, s.Entry.SecretOf = e.Wide, e.SecretOf
	return e, restored, err
}
