package topics

import (
	"errors"

	"bedside/bot/audience"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn"

	"bedside/store"
)

const undoPath = "undo"

var undoCommand = &turn.Command{
	Spec:    command.Spec{Path: undoPath, Help: "Reverse the newest change: for a player, their own, if it drew no dice", Who: command.Anyone},
	Buttons: []turn.Button{{Label: "Undo", Acts: turn.WithEntry, ForOutcome: offersUndo}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		undoer := store.NewUndoer(t.View, &t.Campaign)
		id := entryToUndo(t, undoer)
		entry := t.View.Entry(&t.Campaign, id)
		if err := checkMayUndo(t, entry); err != nil {
			return store.Outcome{}, err
		}
		o, err := undoer.Undo(id)
		if err != nil {
			return o, explainReversal(t, "Undo", id, err)
		}
		o.Kind = store.Undoing
		o.ResumeAt(store.InstantOf(t.Call.Now))
		if !t.IsGM {
			if err := checkReturning(t, &o); err != nil {
				return o, err
			}
		}
		return o, askFirst(t, entry, &o)
	},
}

func entryToUndo(t *turn.Turn, undoer store.Undoer) store.EntryID {
	switch chosen := t.Answer.Entry; {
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
		return refuse.NothingToUndo
	case t.IsGM:
		return nil
	case entry.By != t.Me:
		return refuse.AnothersEntry
	case entry.Dice.Drawn > 0 || entry.AsGM:
		return refuse.UndoOfDice(entry.Command)
	}
	// This is refused outright, or a player could tell from a refusal that the GM had edited the sheet in secret.
	for part := range t.View.Parts(entry.ID) {
		if t.View.IsGMsOwn(part.After.Owner) {
			return refuse.UndoOnGMsOwn(entry.Command)
		}
	}
	return nil
}

// explainReversal words the reason why the entry of an Undo or Redo button cannot be reversed.
func explainReversal(t *turn.Turn, label string, id store.EntryID, err error) error {
	if later, _ := errors.AsType[store.Overtaken](err); later.By != 0 && t.IsGM {
		return refuse.InTheWay(lineOf(t, later.By))
	}
	if taken, ok := errors.AsType[store.NameTaken](err); ok {
		// Typing /undo again would only take back the renaming.
		return &command.Offer{
			Refusal: refuse.RestoredNameTaken(taken.Name, label),
			Buttons: []command.Button{{Label: label, ID: route.ID(route.Entry{Command: t.Call.Path, Entry: id})}},
		}
	}
	return refuse.Reversal(err)
}

// checkReturning refuses a player the return of more characters than they may have, or of one who has dodged their bleeding.
func checkReturning(t *turn.Turn, o *store.Outcome) error {
	if o.SparesABleeder {
		return refuse.BleederRemoved
	}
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

// offersUndo leaves the button off a character's arrival, where it would stay for good and be of no use.
func offersUndo(o *audience.Outcome) bool { return o.Undoable && o.Command != "character add" }
