package topics

import (
	"errors"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn"
	"bedside/store"
)

var undoCommand = turn.Command{
	Spec:    turn.ForAnyone("undo", "Reverse the newest change: for a player, their own, if it drew no dice", ""),
	Buttons: []turn.Button{{Label: "Undo", Acts: turn.WithEntry, ForOutcome: offersUndo}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		undoer := store.NewUndoer(t.View, &t.Campaign)
		id := t.Answer.Entry
		switch {
		case id != 0: // A button names its own.
		case t.IsGM:
			id = t.Campaign.LastChange
		default:
			id = undoer.LastChangeBy(t.Me)
		}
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
		return command.Refusef("Only a GM can undo your `/%s`: a player can't take back dice or a GM's act. Ask one of them.", entry.Command)
	}
	// This is refused outright, or a player could tell from a refusal that the GM had edited the sheet in secret.
	for part := range t.View.Parts(entry.ID) {
		if t.View.IsGMsOwn(part.After.Owner) {
			return command.Refusef("Only a GM can undo your `/%s`, since it changed one of their characters. Ask one of them.", entry.Command)
		}
	}
	return nil
}

// explainReversal words the reason why the entry of an Undo or Redo button cannot be reversed. Any other error is passed on.
func explainReversal(t *turn.Turn, label string, id store.EntryID, err error) error {
	if later, ok := errors.AsType[store.Overtaken](err); ok {
		advice := "A GM can undo that first, or put things right with a ruling."
		if later.By != 0 && t.IsGM {
			advice = "This is in the way:\n" + lineOf(t, later.By)
		}
		return command.Refusal("A later entry touched the same characters, clock or settings, so nothing changed. " + advice)
	}
	if taken, ok := errors.AsType[store.NameTaken](err); ok {
		// Typing /undo again would only take back the renaming.
		return &command.Offer{
			Refusal: command.Refusef("That would bring back the name %s, which is now taken. Rename its holder with **Edit** on their card, then press **%s** here.", card.Bold(taken.Name), label),
			Buttons: []command.Button{{Label: label, ID: route.ID(route.Entry{Command: t.Call.Path, Entry: id})}},
		}
	}
	return refuse.OfStore(err)
}

// checkReturning refuses a player the return of more characters than they may have, or of one who has dodged their bleeding.
func checkReturning(t *turn.Turn, o *store.Outcome) error {
	if o.SparesABleeder {
		return command.Refusal("That character was bleeding, and time has passed since they were removed, so only a GM can bring them back.")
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

var redoCommand = turn.Command{
	Spec:        command.Spec{Path: "redo", Who: command.Anyone},
	OnlyAButton: true,
	Buttons:     []turn.Button{{Label: "Redo", Acts: turn.WithEntry, ForOutcome: func(o *audience.Outcome) bool { return store.Has[store.Undid](o.Events) }}},
	Act: func(t *turn.Turn) (store.Outcome, error) {
		id := t.Answer.Entry
		undo := t.View.Entry(&t.Campaign, id)
		isOwn := undo != nil && undo.By == t.Me && !undo.AsGM
		if !t.IsGM && !isOwn {
			return turn.Refuse("Only a GM, or the player who undid it, can redo that. Ask one of them.")
		}
		o, err := store.NewUndoer(t.View, &t.Campaign).Redo(id)
		o.Kind = store.Redoing
		o.ResumeAt(store.InstantOf(t.Call.Now))
		if err != nil || t.IsGM {
			return o, explainReversal(t, "Redo", id, err)
		}
		return o, checkReturning(t, &o)
	},
}

// askFirst stops a typed /undo from reaching further than its user may expect. A button names its entry, and never asks.
func askFirst(t *turn.Turn, entry, undo *store.Outcome) error {
	if t.Answer.Entry != 0 {
		return nil
	}
	elsewhere := entry.Channel != 0 && entry.Channel != t.Here
	byAnother := entry.By != 0 && entry.By != t.Me
	var warning string
	switch {
	case !t.IsGM && slices.ContainsFunc(undo.Parts, func(p store.Part) bool { return p.After.Removed }):
		warning = "Undoing your last change removes whoever it added. Undo it?"
	case !t.IsGM && playHasGoneOn(t, entry.ID):
		warning = "Play has gone on since your last change. Undo it?"
	case t.IsGM && elsewhere && (byAnother || entry.MadeIn != t.Scene):
		warning = "The newest change was made in " + card.MentionChannel(entry.Channel) + ", another channel. For a slip made here, press **Undo** on its own card. Undo this?"
	}
	if warning == "" {
		return nil
	}
	return turn.Ask(warning+"\n"+lineOf(t, entry.ID)).Or("Undo", command.Danger, turn.Answer{Entry: entry.ID})
}

// recentEntries is how many of a player's own later entries, such as plain rolls, count as play going on.
const recentEntries = 20

// playHasGoneOn reports whether an entry is followed by someone else's, or by many. It reads only those that the caller may know of.
func playHasGoneOn(t *turn.Turn, since store.EntryID) bool {
	read := 0
	for later := range t.ForCaller().History(0, 0) {
		read++
		if later.ID == since || later.By.User != t.Call.Account().User || read == recentEntries {
			return later.ID != since
		}
	}
	return false
}

// lineOf is an entry's line of history, which the caller must be allowed to know.
func lineOf(t *turn.Turn, id store.EntryID) string {
	for known := range t.ForCaller().History(0, id) {
		return card.Entry(known, false)
	}
	return ""
}
