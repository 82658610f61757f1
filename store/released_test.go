package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bedside/bot/bottest"
	"bedside/bot/command"
)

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

func TestAVersion1DatabaseOpens(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bedside.db")
	if err := os.WriteFile(path, released(t, "v1/bedside.db"), 0o600); err != nil {
		t.Fatal(err)
	}
	gm, ana, bob := bottest.Open(t, path).Server()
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
