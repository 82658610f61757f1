package history

import (
	"errors"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/store"
)

const undoPath = "undo"

var undo = &turn.Command{
	Spec:    command.Spec{Path: undoPath, Help: "Reverse the newest change: for a player, their own, if it drew no dice", Who: command.Anyone},
	Buttons: []turn.Button{{Label: "Undo", ForEntry: func(o *audience.Outcome) bool { return o.Undoable }}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		undoer := store.NewUndoer(t.View, &t.Campaign)
		id := entryToUndo(t, undoer)
		entry := t.View.Entry(&t.Campaign, id)
		if err := checkMayUndo(t, entry); err != nil {
			return store.Outcome{}, err
		}
		o, err := undoer.Undo(id)
		if err != nil {
			return o, explain(undoPath, "Undo", id, err)
		}
		o.Kind = store.Undoing
		o.ResumeAt(store.InstantOf(t.Call.Now))
		if !t.IsGM {
			if err := checkRoom(t, &o); err != nil {
				return o, err
			}
		}
		return o, askFirst(t, entry, &o)
	},
}

// chosenEntry is the one that a button or an answer names, or 0.
func chosenEntry(t *turn.Turn) store.EntryID {
	if t.Call.Question != 0 {
		return t.Answer.Entry
	}
	return store.EntryID(t.Call.Press.Entry)
}

func entryToUndo(t *turn.Turn, undoer store.Undoer) store.EntryID {
	switch chosen := chosenEntry(t); {
	case chosen != 0:
		return chosen
	case t.IsGM:
		return t.Campaign.LastChange
	}
	return undoer.LastChangeBy(t.Me)
}

// checkMayUndo holds a player to their own entries that drew no dice, and touched none of the GM's own characters.
func checkMayUndo(t *turn.Turn, entry *store.Outcome) error {
	switch {
	case entry == nil, entry.GMOnly && !t.IsGM:
		return command.Refusal("There is nothing here for you to undo. `/history` shows what has happened.")
	case t.IsGM:
		return nil
	case entry.By != t.Me:
		return command.Refusal("Only a GM, or the player who did it, can undo that. Ask one of them.")
	case entry.Dice.Drawn > 0 || entry.AsGM:
		return command.Refusef("Only a GM can undo your `/%s`: a player can't take back dice or a GM's act. Ask a GM to use `/undo`.", entry.Command)
	}
	// This is refused outright, or a player could tell from a refusal that the GM had edited the sheet in secret.
	for part := range t.View.Parts(entry.ID) {
		if t.View.IsGMsOwn(part.After.Owner) {
			return command.Refusef("Only a GM can undo your `/%s`, since it changed one of their characters. Ask a GM to use `/undo`.", entry.Command)
		}
	}
	return nil
}

func explain(path, label string, id store.EntryID, err error) error {
	if taken, ok := errors.AsType[store.NameTaken](err); ok {
		// Typing /undo again would only take back the renaming.
		return &command.Offer{
			Refusal: command.Refusal("That would bring back the name " + card.Bold(taken.Name) + ", which is now taken. Rename its holder with `/character edit`, then press **" + label + "** here."),
			Buttons: []command.Button{{Label: label, ID: command.Press{Path: path, Entry: uint64(id)}.ID()}},
		}
	}
	switch {
	case errors.Is(err, store.ErrUndone):
		return command.Refusal("That has been undone already, so nothing changed. `/history` shows what stands.")
	case errors.Is(err, store.ErrRedone):
		return command.Refusal("That has been redone already, so nothing changed. `/history` shows what stands.")
	case errors.Is(err, store.ErrOldUndo):
		return command.Refusal("That undo was made before the bot was upgraded, so it can't be redone. Use the command again.")
	case errors.Is(err, store.ErrOvertaken):
		return command.Refusal("A later entry touched the same characters, clock or settings, so nothing changed. A GM can go back a step at a time with `/undo`.")
	case errors.Is(err, store.ErrNoRoom):
		return command.Refusef("That would pass the limit of %d characters a campaign. Make room with `/character remove`.", store.MaxCharacters)
	}
	return err
}

// checkRoom refuses to bring back more characters than the player may have.
func checkRoom(t *turn.Turn, o *store.Outcome) error {
	returning := 0
	for i := range o.Parts {
		if o.Parts[i].Before.Removed && !o.Parts[i].After.Removed {
			returning++
		}
	}
	if returning == 0 {
		return nil
	}
	return t.CheckRoomFor(t.Me, returning)
}
