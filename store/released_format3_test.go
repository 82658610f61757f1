package store_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/core"
)

// This game is in v3/bedside.db. The clock's readings are on the left.
//
//	 0  Mara, Pat, Kay and the hidden Spy are added. Pat takes 7 lethal, and Mara stabilises Pat.
//	 0  Kay's coma starts, with its first Course Roll in 3 days. Mara nurses Kay.
//	 0  The GM advances an hour. The clock is started, passes 10 minutes in one quiet tick, and is paused.
//	70  Pat's player edits Pat. The GM rules that Pat wakes in 3 hours. Mara is damaged, and that is undone.
const format3Game = "v3/bedside.db"

func TestAVersion3DatabaseOpens(t *testing.T) {
	gm, ana, _ := opened(t, format3Game)
	gm.Does("/time show").Has("Day 1, 01:10")
	gm.Does("/status character:Mara").Has("Dexterity 3 · Medicine 2 · Physician 60", "Player: ana").Lacks("bashing")
	gm.Does("/status character:Pat").Has("Unconscious, stable", "7 lethal", "Resolve 3", ": in 3 hours")
	gm.Does("/status character:Kay").Has("Coma HR: 4", "in under 2 days 23 hours", "nursing [+]2, by Mara")
	gm.Does("/status character:Spy").Private()
	gm.Does("/campaign export").Has("Wakes in 3 hours", "31 against 60", "1 bashing · undone")
	ana.Does("/history").Has("31 against 60").Lacks("Spy|3 hours")
}

func TestAVersion3SecretOutlastsAPlayersUndo(t *testing.T) {
	gm, _, bob := opened(t, format3Game)
	bob.Presses(bob.Type("/undo").Asks("Undo"), "Undo").Public()
	gm.Does("/status character:Pat").Has(": in 3 hours").Lacks("Resolve")
}

func TestAVersion3GameUndoesAndRedoes(t *testing.T) {
	gm, _, _ := opened(t, format3Game)
	end := gm.Campaign()
	var undos []bottest.Reply
	for len(gm.Campaign().Characters) > 0 {
		undos = append(undos, gm.Does("/undo"))
	}
	gm.Does("/time show").Has("Day 1, 00:10") // The quiet tick stays passed.
	for _, card := range slices.Backward(undos) {
		gm.Presses(card, "Redo").Done()
	}
	if got := gm.Campaign(); !reflect.DeepEqual(got, end) {
		t.Errorf("redoing it all gave\n%+v\nin place of\n%+v", got, end)
	}
}

// This game is in v3/scenes.db, and its export is v3/campaign.json. The campaign clock's readings are on the left.
//
//	  0  Pat, Kay, Rook, Cole, Wren, Dara and Finn are added. Pat, Rook and Dara are put under for 10 hours.
//	  0  A scene opens in channel 4 with Dara and Finn, passes 20 minutes, and ends. The campaign passes an hour.
//	 60  A scene opens in channel 2 with Pat, Rook and Wren. Rook passes 2 hours alone, and the scene 30 minutes.
//	 60  The campaign passes an hour.
//	120  A scene opens in channel 3 with Kay, who is then incapacitated. 5 minutes there stop after 1, at Extended Shock.
//	120  Cole starts to bleed out in channel 3. The scene in channel 2 passes 5 minutes, and that is undone.
const format3Scenes = "v3/scenes.db"

// These buttons were on that game's cards.
const (
	format3GoOn = "3/go-on/time advance/0/c2lmoqsvs0er/c2lmoqt39pg5//c2lmoqt39pg5"
	format3Redo = "3/entry/redo/c2lmoqtd9au0"
)

type differences = map[string]core.Minutes

func requireDifferences(t *testing.T, gm bottest.Seat, want differences) {
	t.Helper()
	if diff := cmp.Diff(want, shownDifferences(gm)); diff != "" {
		t.Fatalf("/time show differs (-want +shown):\n%s", diff)
	}
}

func requireFormat3Scenes(t *testing.T, gm bottest.Seat) {
	t.Helper()
	gm.Does("/time show").Has("Day 1, 02:00")
	requireDifferences(t, gm, differences{"Rook": 90})
	gm.Does("/status character:Pat").Has("in 8 hours 30 minutes")
	gm.Does("/status character:Rook").Has("in 7 hours")
	gm.Does("/status character:Dara").Has("in 7 hours 40 minutes")
	gm.Does("/status character:Kay").Has("Extended Shock HR: 5", "in 4 hours")
	gm.Does("/status character:Cole").Has("Bleeding out", "7 lethal")
}

func TestVersion3ScenesOpenWithTheirLeadsAndNobodyBehind(t *testing.T) {
	gm, _, _ := opened(t, format3Scenes)
	requireFormat3Scenes(t, gm)
	gm.Does("/time show").Has("Scene 1, in .*: 30 minutes so far", "Scene 2, in .*: 1 minute so far").Lacks("Scene 3")
	gm.Does("/campaign export").Has("Stopped early", "99 against 30", "5 minutes passed .* undone")
}

func TestAVersion3ExportImports(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Imports(released(t, "v3/campaign.json")).Done()
	requireFormat3Scenes(t, gm)
}

func TestThoseInVersion3ScenesFallBehindFromTheUpgrade(t *testing.T) {
	gm, _, _ := opened(t, format3Scenes)
	gm.Does("/time advance span:1h")
	gm.In(2).Does("/time advance span:10m")
	// The scene's 10 minutes only use up some of Rook's lead.
	requireDifferences(t, gm, differences{"Pat": -50, "Wren": -50, "Rook": 30, "Kay": -60, "Cole": -60})
	gm.In(2).Does("/campaign scene end:true").Has("Catching up on 50 minutes: Pat and Wren")
	gm.Does("/status character:Pat").Has("in 7 hours 30 minutes")
	gm.Does("/campaign scene end:true character:Cole").Lacks("Catching up")
	gm.Does("/status character:Cole").Has("Bleeding out", "7 lethal")
	requireDifferences(t, gm, differences{"Rook": 30, "Kay": -60})
}

func TestAVersion3ButtonIsRefused(t *testing.T) {
	gm, _, _ := opened(t, format3Scenes)
	gm.In(3).PressesID(command.Message{}, format3GoOn).Refused("another version")
}

// undoNewest agrees to undo a change that was made in another channel.
func undoNewest(gm bottest.Seat) bottest.Reply {
	reply := gm.Type("/undo")
	if reply.Verdict == command.Refused {
		reply = gm.Presses(reply.Has("another channel"), "Undo")
	}
	return reply.Done()
}

// undoAndRedo undoes a change for each of some states, which it must leave, and then redoes them all.
func undoAndRedo(t *testing.T, gm bottest.Seat, states []differences) {
	t.Helper()
	end := gm.Campaign()
	var undos []bottest.Reply
	for _, want := range states {
		undos = append(undos, undoNewest(gm))
		requireDifferences(t, gm, want)
	}
	for i, card := range slices.Backward(undos) {
		requireDifferences(t, gm, states[i])
		gm.Presses(card, "Redo").Done()
	}
	if got := gm.Campaign(); !reflect.DeepEqual(got, end) {
		t.Errorf("redoing it all gave\n%+v\nin place of\n%+v", got, end)
	}
}

// Format 3 had only leads, so undoing its play brings back only those.
func TestVersion3ScenesUndoAndRedoAcrossTheUpgrade(t *testing.T) {
	gm, _, _ := opened(t, format3Scenes)
	gm.In(2).Does("/time advance span:10m")
	gm.Does("/time advance span:3m")
	undoAndRedo(t, gm, []differences{
		{"Rook": 90, "Pat": 10, "Wren": 10},
		{"Rook": 90},  // This is the upgrade.
		{"Rook": 90},  // Cole's blow is undone,
		{"Rook": 90},  // the advance that stopped,
		{"Rook": 90},  // Kay's shock,
		{"Rook": 90},  // Kay's scene,
		{"Rook": 90},  // the campaign's second hour,
		{"Rook": 120}, // the scene's 30 minutes,
		{},            // Rook's 2 hours,
		{},            // their scene,
		{},            // the campaign's first hour,
		{},            // the ending of Dara's scene,
		{},            // its 20 minutes,
		{},            // and its opening.
	})
}

// This game is in v4/bedside.db. The campaign clock's readings are on the left.
//
//	 0  Pat, Rook, Wren, Cole and Dara are added. Pat and Rook are put under for 10 hours.
//	 0  A scene opens in channel 2 with Pat and Wren, and passes 90 minutes.
//	 0  A scene opens in channel 3 with Rook and Dara. Dara passes 2 hours alone. The campaign passes an hour.
//	60  Cole starts to bleed out in channel 3, and that scene passes 2 minutes.
const format4Game = "v4/bedside.db"

func TestAVersion4DatabaseOpens(t *testing.T) {
	gm, _, _ := opened(t, format4Game)
	gm.Does("/time show").Has("Day 1, 01:00", "1 hour 30 minutes so far", "2 minutes so far")
	requireDifferences(t, gm, differences{"Pat": 30, "Wren": 30, "Rook": -58, "Dara": 60, "Cole": 2})
	gm.Does("/status character:Pat").Has("in 8 hours 30 minutes")
	gm.Does("/status character:Rook").Has("in 9 hours 58 minutes")
	gm.In(3).Does("/campaign scene end:true").Has("Catching up on 58 minutes: Rook")
	gm.Does("/status character:Rook").Has("in 9 hours").Lacks("58")
	gm.Does("/status character:Cole").Has("Bleeding out", "2 aggravated, 5 lethal")
	requireDifferences(t, gm, differences{"Pat": 30, "Wren": 30, "Dara": 60})
}

func TestAVersion4GameUndoesAndRedoes(t *testing.T) {
	gm, _, _ := opened(t, format4Game)
	undoAndRedo(t, gm, []differences{
		{"Pat": 30, "Wren": 30, "Rook": -60, "Dara": 60},
		{"Pat": 30, "Wren": 30, "Rook": -60, "Dara": 60},
		{"Pat": 90, "Wren": 90, "Dara": 120},
		{"Pat": 90, "Wren": 90},
		{"Pat": 90, "Wren": 90},
		{},
		{},
	})
}
