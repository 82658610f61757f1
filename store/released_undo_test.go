package store_test

import (
	"reflect"
	"slices"
	"strconv"
	"testing"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
	"bedside/rules/core"
	"bedside/store"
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
	kit := cast[slices.IndexFunc(cast, func(c store.Archived) bool { return c.Name == "Kit" })]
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
