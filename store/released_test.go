package store_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/store"
	"bedside/store/archive"
	"bedside/store/dbfile"
	"bedside/store/migrate"
)

func init() { store.Migrate = migrate.Upgrade }

// What a release has written must open, whole, in every later one. So the files in testdata
// are never regenerated, and the facts that these tests expect never change.

func v1Characters(gm, ana bottest.Seat) {
	ana.Does("/status") // Format 1 kept no names, so this is when hers becomes known.
	status := func(name string) bottest.Reply { return gm.Does("/status character:%s", name) }
	status("Aldric").Has("Coma, in Extended Shock", "Coma HR: 3", "Days in coma: 4", "Next Course Roll: in 7 days", "Care: 10",
		"Extended Shock HR: 2", "Ahead of the clock: 3 days", "Healing Base 12")
	status("Bera").Has("Condition: Awake", "Weariness: 42", "fully rested in 2 days 18 hours")
	status("Cole").Has("Bleeding out", "3 aggravated, 4 lethal")
	status("Dara").Has("Condition: Dead")
	status("Ghoul").Private().Has("knocked out", "7 bashing", "Rouse attempts: 1", ": precluded", ": in 10 minutes", "not mortal")
	status("Pat").Has("Awake, until new damage", "2 aggravated, 5 lethal", "heals a wound in 1 day").Lacks("Player:")
	status("mára o'neil").Has("Mára O’Neil", "Briefly awake, for 30 minutes", "☐{8} unhurt", "Re-Test in 10 minutes", "Player: ana",
		"Stamina 2 · Resolve 3 · Dexterity 3 · Medicine 0 · Endurance 13 · Will 12 · Healing Base 13 · Shock 45 · Fatigue 2")
	gm.Type("/time show").Has("Day 2, 00:00", "Aldric is 3 days ahead")
	gm.Type("/campaign settings").Has("edition: 2e", "stabilize: extended", "patient-roll: second-chance", "awake-minutes: 30", "player-dice: true")
	ana.Type("/character list").Has("6 characters", "Aldric: Coma", "Cole: Bleeding out", "Dara: Dead", "O’Neil: Briefly awake").Lacks("Ghoul|Gone")

	// What no card shows comes out in play: Cole's first aid so far, and Mára's wound.
	gm.Type("/stabilize patient:Cole pool:2 dice:8 8").Has("Unconscious, stable")
	gm.Type("/shock retest character:Mára O’Neil dice:90 1").Has("Coma HR: 4")
	gm.Does("/undo")
	gm.Does("/undo")
}

func released(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAVersion1ExportImports(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Imports(released(t, "v1/campaign.json")).Done()
	v1Characters(gm, ana)
}

func copied(t *testing.T, name string) (path string) {
	t.Helper()
	path = newPath(t)
	check(t, os.WriteFile(path, released(t, name), 0o600))
	return path
}

// opened starts a bot on a copy of a frozen database.
func opened(t *testing.T, name string) (gm, ana, bob bottest.Seat) {
	t.Helper()
	return bottest.Open(t, copied(t, name)).Server()
}

func TestAVersion1DatabaseOpens(t *testing.T) {
	gm, ana, bob := opened(t, "v1/bedside.db")
	history := string(gm.Does("/campaign export").Messages[0].Files[1].Data)
	if entries := strings.Count(history, "\n") - 1; entries != 32 || !strings.Contains(history, "someone\t/character add\tPat") {
		t.Errorf("the history has %d entries:\n%s", entries, history)
	}
	ana.Type("/history").Has(`35 against 37\) · dice entered · secret`, "/heal .*undone").Lacks("Ghoul")
	bob.Type("/history").Lacks("against 37")
	v1Characters(gm, ana)

	ana.In(2).Does("/character edit character:Ulf will:9")
	bob.Roles = []command.Snowflake{4242}
	for range 28 {
		bob.Does("/undo")
	}
	bob.Type("/undo").Refused("nothing")
	gm.Type("/character list").Has("Nobody yet")
}

func TestVersion1SecretsAreKeptAsTodaysAre(t *testing.T) {
	gm, ana, bob := opened(t, "v1/secrets.db")
	ana.Type("/status character:Father Tom").Has("Unconscious").Lacks("Stamina|mortal|hours|Player")
	gm.Type("/status character:Father Tom").Has("Stamina 4 · Resolve 3 · not mortal", "ends in 2 hours")
	ana.Type("/history character:Father Tom").Has("added", "under").Lacks("stamina|mortal|resolve|3 hours")
	gm.Type("/history character:Father Tom").Has("mortal false", "stamina 4", "resolve 3", "under for 3 hours")
	ana.Type("/status character:Pat").Has("Player: ").Lacks("precluded")
	ana.Type("/history character:Spy").Lacks("lethal|added")
	ana.Type("/history character:Duke").Lacks("Masked|3 bashing|added")
	gm.Type("/history character:Duke").Has("Masked Man: 3 bashing", "renamed from Masked Man")
	first := ana.Type("/history").Has("88 against 37", "by Mara", "Masked Man: 3 bashing").Lacks("precluded|Duke: (3 bashing|added|edited)")
	ana.Presses(first, "Older").Has("Father Tom: added").Lacks("Spy|stamina")
	bob.Type("/history").Lacks("against 37")
}

func TestUndoWorksAcrossTheMigration(t *testing.T) {
	gm, ana, _ := opened(t, "v1/secrets.db")
	gm.Does("/time advance span:1m")
	gm.Does("/undo")
	ana.Presses(ana.Type("/undo").Has("will 9"), "Undo").Done()
	gm.Type("/undo").Has("/campaign settings")
	gm.Type("/undo").Has("/time advance", "Day 1, 00:00")
	gm.Type("/status character:Father Tom").Has("ends in 3 hours")
	gm.Type("/status character:Duke").Has("3 bashing", "heals a wound in 15 minutes")
	gm.Type("/time advance span:15m").Has("Duke")
	gm.Does("/undo")
	for range 16 {
		gm.Does("/undo")
	}
	gm.Type("/undo").Refused("nothing")
	gm.Type("/character list").Has("Nobody yet")
}

func TestAButtonOfTheFirstReleaseIsRefusedAndNeverMisread(t *testing.T) {
	gm, _, _ := opened(t, "v1/secrets.db")
	card := gm.Does("/status character:Pat").Messages[0]
	for _, id := range []string{
		"undo|0|0|c2k1kkz8r3sx|0|0|", "rouse|c2k1kkzg8sub|c2k1kl4123o0|0|2|c2k1kkz8r3sx|||||",
		"coma-advance|0|c2k1kl4sizhi|0|0|0|", "yes|0|0|c2k1kl4l1afz|0|0|", "status|0|0|2|0|0|s",
	} {
		gm.PressesID(card, id).Refused("another version", `\[Status`)
	}
}

func v2Characters(gm, ana bottest.Seat) {
	status := func(name string) bottest.Reply { return gm.Does("/status character:%s", name) }
	status("Aldric").Has("Coma, in Extended Shock", "Coma HR: 3", "Days in coma: 4", "Care: 10", "Extended Shock HR: 2", "Ahead of the clock: 3 days", "Healing Base 12")
	status("Bera").Has("Condition: Awake", "Weariness: 42")
	status("Dara").Has("Condition: Dead")
	status("Ghoul").Private().Has("knocked out", "7 bashing", "Rouse attempts: 1", ": precluded", ": in 9 minutes", "not mortal")
	status("Kay").Has("Care: nursing [+]1", "left thigh, S3 blunt, HR 4", "right forearm, S2 blunt, bleeding", "Blood lost: 1", "Infection HR: 4",
		"Blood Loss Test in 5 minutes", "Notify: off")
	status("Lev").Has("3 lethal", "Care: intensive, pool 5", "next care roll in 1 hour")
	status("Ode").Has("Coma HR: 4", "Next Course Roll: in 6 days", "Foreseen .*: 1 Course Roll")
	status("Mara").Has("Briefly awake, for 29 minutes", "Re-Test in 9 minutes", "Stamina 2 · Resolve 3 · Dexterity 3 · Medicine 0")
	status("Pat").Has("Awake, until new damage", "2 aggravated, 5 lethal", "heals a wound in 23 hours 59 minutes")
	for _, c := range gm.Campaign().Characters {
		if c.NotifyOff != (c.Name == "Kay") {
			gm.T.Fatalf("%s has muted %v", c.Name, c.NotifyOff)
		}
	}
	gm.Type("/time show").Has("Day 2, 00:01")
	gm.Type("/campaign settings").Has("edition: 2e", "stabilize: extended", "patient-roll: second-chance", "awake-minutes: 30", "player-dice: true")
	ana.Type("/status character:Aldric").Lacks("Healing Base")
	ana.Type("/character list").Has("Mara: Briefly awake").Lacks("Ghoul")
}

func TestAVersion2ExportImports(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Imports(released(t, "v2/campaign.json")).Done()
	v2Characters(gm, ana)
}

func TestNotifyOffRoundTripsThroughAnExport(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Kay")
	gm.Does("/character edit character:Kay notify:false")
	gm.Does("/character add name:Pat")
	other, _, _ := gm.Table.Server()
	other.Imports(gm.Does("/campaign export").Messages[0].Files[0].Data).Done()
	if got := other.Campaign().Characters; !got[0].NotifyOff || got[1].NotifyOff {
		t.Errorf("got %+v", got)
	}
}

func TestAVersion2DatabaseOpens(t *testing.T) {
	gm, ana, _ := opened(t, "v2/bedside.db")
	v2Characters(gm, ana)
	gm.Type("/campaign export").Has(
		`2d6 minutes: 3 4`, `Course Roll: Marginal Failure \(49 against 48\), HR 4 → 3, next in 7 days`, "put under for 1 hour",
		`Exceptional Success \(5 dice: 8✓ 8✓ 8✓ 8✓ 8✓\)`, "Shock Index 9, now unconscious", "renamed from Masked Man", "undid /heal", `bob is a GM · user \d+`)
	for gm.Type("/undo").Verdict == command.Answered {
		gm.Does("/status")
	}
	gm.Type("/character list").Has("Nobody yet")
	gm.Type("/time show").Has("Day 1, 00:00")
}

func TestAVersion2ClockGoesOnRunning(t *testing.T) {
	gm := bottest.OpenOffline(t, copied(t, "v2/bedside.db")).GM(9)
	state := stateOf(t, gm)
	pace := store.Pace{Span: 10, Every: time.Hour, Next: after(3 * time.Hour), Channel: 9, By: 1}
	if state.Pace != pace || state.Clock != 20 || len(state.Ticks) != 1 {
		t.Fatalf("got %+v", state)
	}
	if board := state.Board; board.Channel != 9 || board.Message == 0 || !board.PinTried || board.Shown == 0 {
		t.Errorf("the board is %+v", board)
	}
	if want := []store.Post{{ID: state.Ticks[0], Kind: store.TellTick, Channel: 9, Clock: 20}}; !slices.Equal(state.Posts, want) {
		t.Errorf("the outbox holds %+v", state.Posts)
	}
	gm.Pass(3 * time.Hour)
	if state = stateOf(t, gm); state.Clock != 30 || state.Characters[0].Track.Bashing != 1 {
		t.Errorf("the third tick left %+v", state)
	}
}

func TestReleasedEntriesRedo(t *testing.T) {
	for _, name := range []string{"v1/bedside.db", "v2/bedside.db"} {
		gm, _, _ := opened(t, name)
		var states []archive.Archive
		var undos []bottest.Reply
		for len(gm.Campaign().Characters) > 0 {
			states = append(states, gm.Campaign())
			undos = append(undos, gm.Does("/undo"))
		}
		for i, undo := range slices.Backward(undos) {
			gm.Presses(undo, "Redo").Done()
			if got := gm.Campaign(); !reflect.DeepEqual(got, states[i]) {
				t.Fatalf("%s: redoing %q gave\n%+v\nin place of\n%+v", name, undo.Text(), got, states[i])
			}
		}
	}
}

// relabel has a database claim an older format. No frozen database has a board that is up to date.
func relabel(t *testing.T, path string, version int) {
	t.Helper()
	db, err := bbolt.Open(path, 0o600, nil)
	check(t, err)
	check(t, db.Update(func(tx *bbolt.Tx) error {
		key := []byte("label")
		bucket := tx.Bucket([]byte("dbfile"))
		label, err := dbfile.Unseal(key, bucket.Get(key))
		check(t, err)
		label = bytes.Replace(label, fmt.Append(nil, store.Format.Version), fmt.Append(nil, version), 1)
		return bucket.Put(key, dbfile.Seal(key, label))
	}))
	check(t, db.Close())
}

func TestAnUpgradeMarksTheBoardAsOutOfDate(t *testing.T) {
	// Format 1 had no boards.
	for version := 2; version < store.Format.Version; version++ {
		path := newPath(t)
		t.Run("before", func(t *testing.T) {
			gm, _, _ := bottest.Open(t, path).Server()
			gm.Does("/campaign board")
			gm.Table.Settle()
		})
		relabel(t, path, version)
		boxes, err := bottest.OpenOffline(t, path).Store.Mailboxes()
		check(t, err)
		if len(boxes) != 1 || boxes[0].Posts != 0 {
			t.Errorf("from format %d, the outbox holds %+v", version, boxes)
		}
	}
}
