package store_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
	"bedside/rules/core"
	"bedside/store"
	"bedside/store/archive"
	"bedside/store/dbfile"
)

// The second release played this game, which is in v2/played.db. The clock's readings are on the left.
//
//	 0  Mara, Pat, Kit and Guard are added. Kit takes 4 lethal, Guard 7 and Pat 7. Mara fails to stabilise Pat.
//	 0  Mara rolls again, which passes a minute and stabilises Pat in one entry.
//	 1  The GM advances an hour, undoes that and redoes it.
//	61  Mara takes 1 bashing, the clock starts at 10 minutes a tick, and Kit is healed.
//	61  A quiet tick, a tick in which Mara heals, and another quiet tick.
//	91  The clock is paused. Guard's sheet is edited in secret. Guard is damaged, and that is undone.
//	91  Pat's player edits Pat. The GM rules that Pat wakes in 3 hours, and precludes waking. A pool is rolled.
func playedGame(t *testing.T) (gm, patsPlayer bottest.Seat) {
	t.Helper()
	table := bottest.Open(t, copied(t, "v2/played.db"))
	// It was played in a terminal, where each id is a name in base 36.
	id := func(name string) command.Snowflake {
		n, err := strconv.ParseUint(name, 36, 64)
		check(t, err)
		return command.Snowflake(n)
	}
	seat := func(name string, permissions int64) bottest.Seat {
		s := discordtest.Seat{Server: id("everyone"), Channel: id("table"), User: id(name), Name: name, Permissions: permissions}
		table.Join(s)
		return bottest.Seat{Seat: s, Table: table, T: t}
	}
	return seat("gm", discordtest.ManageServer), seat("bob", 0)
}

func TestAReleasedGameUndoesWithoutLosingItsTicks(t *testing.T) {
	gm, _ := playedGame(t)
	end := gm.Campaign()
	var undos []bottest.Reply
	undo := func(path string) bottest.Reply {
		undos = append(undos, gm.Does("/undo").Has(path))
		return undos[len(undos)-1]
	}
	for _, path := range []string{"/ruling injuries", "/ruling wake", "/character edit", "/character edit", "/time pause"} {
		undo(path)
	}
	undo("A tick").Has("Day 1, 01:21", "paused")
	undo("/heal")
	// A lethal wound heals in two days, of which 81 minutes have passed.
	requireKitHealsIn(t, gm, 2*core.Day-81)
	undo("/time run")
	undo("/damage")
	undo("/time advance").Has("Day 1, 00:21")
	requireKitHealsIn(t, gm, 2*core.Day-21)
	undo("/stabilize").Has("Day 1, 00:20")
	gm.Does("/status character:Pat").Has("Bleeding out", " 7 lethal")
	gm.Type("/stabilize patient:Pat healer:Mara").Refused("minute")
	undo("/stabilize")
	for range 3 {
		undo("/damage")
	}
	for range 4 {
		undo("/character add")
	}
	gm.Type("/undo").Refused("nothing")

	for _, card := range slices.Backward(undos) {
		gm.Presses(card, "Redo").Done()
	}
	if got := gm.Campaign(); !reflect.DeepEqual(got, end) {
		t.Errorf("redoing it all gave\n%+v\nin place of\n%+v", got, end)
	}
}

func requireKitHealsIn(t *testing.T, gm bottest.Seat, want core.Minutes) {
	t.Helper()
	cast := gm.Campaign().Characters
	kit := cast[slices.IndexFunc(cast, func(c archive.Archived) bool { return c.Name == "Kit" })]
	if kit.Track.Lethal != 4 || kit.NextDue() != want {
		t.Errorf("Kit heals in %d minutes and not %d: %+v", kit.NextDue(), want, kit)
	}
}

func TestAReleasedSecretRulingStopsNoPlayersUndo(t *testing.T) {
	gm, bob := playedGame(t)
	bob.Presses(bob.Type("/undo").Asks("Undo"), "Undo").Public()
	gm.Does("/status character:Pat").Has("precluded", ": in 3 hours").Lacks("Resolve")
}

func TestReleasedEntriesAreGivenTheirClockReadings(t *testing.T) {
	gm, _ := playedGame(t)
	var readings []core.Minutes
	check(t, gm.Table.Store.View(store.ServerID(gm.Server), func(v *store.View) error {
		for entry := range v.History(new(v.Campaign(store.FirstCampaign)), store.HistoryQuery{}) {
			readings = append(readings, entry.Clock)
		}
		return nil
	}))
	slices.Reverse(readings)
	want := []core.Minutes{0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 61, 1, 61, 61, 61, 71, 91, 91, 91, 91, 91, 91, 91, 91}
	if !slices.Equal(readings, want) {
		t.Errorf("got  %d\nwant %d", readings, want)
	}
}

func TestRestoringAFormat2BackupPausesItsClock(t *testing.T) {
	path := newPath(t)
	_, _, err := dbfile.Restore(t.Context(), path, copied(t, "v2/bedside.db"), store.Format)
	check(t, err)
	state := stateOf(t, bottest.OpenOffline(t, path).GM(9))
	if state.Pace.Running() || state.Clock != 20 || len(state.Posts) != 1 || state.Posts[0].Kind != store.TellRestored {
		t.Errorf("it came back as %+v", state)
	}
}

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

// In the second release, which wrote the wounds files, an untreated wound had an HR and healed,
// and an infection or four points of blood killed.

func v2Wounded(gm bottest.Seat) {
	status := func(name string) bottest.Reply { return gm.Does("/status character:%s", name) }
	status("Ash").Has("left calf 1, S2 edged, untreated", "left calf 2, M1 blunt, untreated")
	status("Bran").Has("Condition: Dead")
	status("Cid").Has("Condition: Dead", "Blood lost: 4")
	status("Dov").Has("Extended Shock HR: 4", "Blood lost: 2")

	// Ash's first wound was Grievous, and is stored at HR 2. Its infection goes by what it is now.
	gm.Does("/time advance span:5d character:Ash").Has("Infection HR: 4", "left calf 1, S2")
	gm.Does("/wound set character:Ash wound:left calf 2 injury-level:5").Has("left calf 2, G5 blunt, untreated")
	gm.Does("/ruling revive character:Bran").Has("Condition: Awake").Lacks("Infection")
	gm.Does("/ruling revive character:Cid").Has("Condition: Awake", "Blood lost: 4")
}

func TestVersion2WoundsImport(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Imports(released(t, "v2/wounds.json")).Done()
	v2Wounded(gm)
}

func TestVersion2WoundsOpenWithTheirHistory(t *testing.T) {
	gm, _, _ := opened(t, "v2/wounds.db")
	gm.Does("/history character:Ash").Has(`Critical Success \(5 against 24\), G4 → S2`)
	gm.Does("/history character:Bran").Has("HR 1 → −1", "dies of the infection")
	gm.Does("/history character:Cid").Has("1 point lost, now dead", "dies of blood loss")
	v2Wounded(gm)
	for gm.Type("/undo").Verdict == command.Answered {
		gm.Does("/status")
	}
	gm.Type("/character list").Has("Nobody yet")
}
