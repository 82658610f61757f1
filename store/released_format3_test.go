package store_test

import (
	"reflect"
	"slices"
	"testing"

	"bedside/bot/bottest"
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
