package history

import (
	"errors"
	"slices"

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
		id, by := entryToUndo(t)
		if err := checkMayUndo(t, id); err != nil {
			return store.Outcome{}, err
		}
		o, err := t.View.Undo(&t.Campaign, id, by)
		if err != nil {
			return o, explain(undoPath, "Undo", id, err)
		}
		o.ResumeAt(store.InstantOf(t.Call.Now))
		if t.IsGM {
			return o, nil
		}
		if err := checkRoom(t, &o); err != nil {
			return o, err
		}
		return o, askFirst(t, id, &o)
	},
}

// chosenEntry is the one that a button or an answer names, or 0.
func chosenEntry(t *turn.Turn) store.EntryID {
	if t.Call.Question != 0 {
		return t.Answer.Entry
	}
	return store.EntryID(t.Call.Press.Entry)
}

func entryToUndo(t *turn.Turn) (store.EntryID, store.UndoBy) {
	switch chosen := chosenEntry(t); {
	case chosen != 0 && t.IsGM:
		return chosen, store.GMOutOfTurn
	case chosen != 0:
		return chosen, store.Player
	case t.IsGM:
		return t.Campaign.LastChange, store.GMInTurn
	}
	return t.View.LastChangeBy(&t.Campaign, t.Me), store.Player
}

// checkMayUndo holds a player to their own entries, and to those that drew no dice.
func checkMayUndo(t *turn.Turn, id store.EntryID) error {
	entry := t.View.Entry(&t.Campaign, id)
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
	case errors.Is(err, store.ErrNotUndoable):
		return command.Refusal("That has been undone already, so nothing changed. `/history` shows what stands.")
	case errors.Is(err, store.ErrRedone):
		return command.Refusal("That has been redone already, so nothing changed. `/history` shows what stands.")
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

// askFirst stops a player's bare /undo from reaching further than they may expect.
func askFirst(t *turn.Turn, id store.EntryID, o *store.Outcome) error {
	if chosenEntry(t) != 0 {
		return nil
	}
	removes := slices.ContainsFunc(o.Parts, func(p store.Part) bool { return p.After.Removed })
	if !removes && !othersPlayedSince(t, id) {
		return nil
	}
	text := "Others have played since your last change. Undo it?"
	if removes {
		text = "Undoing your last change removes whoever it added. Undo it?"
	}
	for entry := range t.ForCaller().History(0, id) {
		text += "\n" + card.Entry(entry, false)
		break
	}
	return t.Ask(text).Or("Undo", command.Danger, store.Answer{Entry: id})
}

// othersPlayedSince counts only what the caller may know of.
func othersPlayedSince(t *turn.Turn, id store.EntryID) bool {
	for later := range t.ForCaller().History(0, 0) {
		if later.ID == id || later.By.User != t.Call.Account().User {
			return later.ID != id
		}
	}
	return false
}
