package topics

import (
	"slices"

	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/store"
)

// recentEntries is how far back a player's /undo looks for their change before it asks anyway.
const recentEntries = 20

// askFirst stops a typed /undo from reaching further than its user may expect. A button names its entry, and never asks.
func askFirst(t *turn.Turn, entry, undo *store.Outcome) error {
	if t.Answer.Entry != 0 {
		return nil
	}
	warning := warningForGM(t, entry)
	if !t.IsGM {
		warning = warningForPlayer(t, entry, undo)
	}
	if warning == "" {
		return nil
	}
	return turn.Ask(warning+"\n"+lineOf(t, entry.ID)).Or("Undo", command.Danger, turn.Answer{Entry: entry.ID})
}

// lineOf is an entry's line of history, which the caller must be allowed to know.
func lineOf(t *turn.Turn, id store.EntryID) string {
	for known := range t.ForCaller().History(0, id) {
		return card.Entry(known, false)
	}
	return ""
}

// warningForGM is empty unless the change was made in another scene, or by someone else in another channel.
func warningForGM(t *turn.Turn, entry *store.Outcome) string {
	elsewhere := entry.Channel != 0 && entry.Channel != t.Here
	byAnother := entry.By != 0 && entry.By != t.Me
	if elsewhere && (byAnother || entry.MadeIn != t.Scene) {
		return refuse.UndoElsewhere(entry.Channel)
	}
	return ""
}

// warningForPlayer is empty for a recent change that added nobody. It reads only entries that the player may know of.
func warningForPlayer(t *turn.Turn, entry, undo *store.Outcome) string {
	if slices.ContainsFunc(undo.Parts, func(p store.Part) bool { return p.After.Removed }) {
		return refuse.UndoRemoves
	}
	read := 0
	for later := range t.ForCaller().History(0, 0) {
		read++
		switch {
		case later.ID == entry.ID:
			return ""
		case later.By.User != t.Call.Account().User:
			return refuse.UndoAfterOthers
		case read == recentEntries:
			return refuse.UndoLongAgo
		}
	}
	return ""
}
