package store_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/store"
)

// The second release played v2/bleeders.db at random, with advances in which nothing fell due for those who bled.
// v2/bleeders.txt is what that release held at the end of the game, and then after each /undo.

func countdowns(t *testing.T, gm bottest.OfflineGM) string {
	t.Helper()
	state := stateOf(t, gm)
	line := fmt.Sprintf("clock %d", state.Clock)
	for _, c := range state.Characters {
		left := slices.Sorted(maps.Values(maps.Collect(c.Running())))
		line += fmt.Sprintf("; %s %d ahead, due in %d", c.Name, state.DifferenceOf(&c), left)
	}
	return line + "\n"
}

func TestVersion2BleedersKeepTheirTimeThroughEveryUndo(t *testing.T) {
	gm := bottest.OpenOffline(t, copied(t, "v2/bleeders.db")).GM(9)
	gm.Jump(time.Hour) // New entries must not take the ids of the stored ones.
	want := slices.Collect(strings.Lines(string(released(t, "v2/bleeders.txt"))))
	require := func(undos int) {
		t.Helper()
		if got := countdowns(t, gm); got != want[undos] {
			t.Fatalf("with %d changes undone:\ngot  %swant %s", undos, got, want[undos])
		}
	}
	require(0)
	var redos []string
	for range want[1:] {
		buttons := gm.Does("/undo").Messages[0].Buttons
		redo := slices.IndexFunc(buttons, func(b command.Button) bool { return b.Label == "Redo" })
		redos = append(redos, buttons[redo].ID)
		require(len(redos))
	}
	for undos, redo := range slices.Backward(redos) {
		gm.Press(redo)
		require(undos)
	}
}

// Erasing a former name follows a character's links, so it would miss a part that they pass over.
func TestEveryPartOfAVersion2BleederIsInTheirHistory(t *testing.T) {
	gm := bottest.OpenOffline(t, copied(t, "v2/bleeders.db")).GM(9)
	campaign := gm.Campaign()
	check(t, gm.Store.View(gm.Server, func(v *store.View) error {
		entries := map[store.CharacterID][]store.EntryID{}
		for entry := range v.History(&campaign, store.HistoryQuery{}) {
			for part := range v.Parts(entry.ID) {
				entries[part.After.ID] = append(entries[part.After.ID], entry.ID)
			}
		}
		for id, want := range entries {
			var linked []store.EntryID
			for entry := range v.History(&campaign, store.HistoryQuery{Of: id}) {
				linked = append(linked, entry.ID)
			}
			if !slices.Equal(linked, want) {
				t.Errorf("character %d has parts in %d, and links to %d", id, want, linked)
			}
		}
		return nil
	}))
}
