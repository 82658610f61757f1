package history_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestASettingsUndoIsRefusedAfterALaterSetting(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	first := gm.Does("/campaign settings awake-minutes:10")
	gm.Does("/campaign settings awake-minutes:20")
	gm.Presses(first, "Undo").Refused()
	gm.Does("/campaign settings").Has(`awake-minutes\W+20`)
}

func TestAnUndoneRollDoesNotBlockAnUndo(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Mara healing-base:10 shock:20")
	edit := ana.Does("/character edit character:Mara shock:60")
	roll := gm.Does("/shock test character:Mara location:skull injury-level:2 dice:41").Has("Stunned")
	gm.Presses(edit, "Undo").Refused()
	gm.Presses(roll, "Undo").Done()
	gm.Presses(edit, "Undo").Done()
	gm.Does("/status character:Mara secret:true").Has(`Shock\W+20`)
}

func TestAnUndoNeverRestoresALeadThatTheCampaignHasCaughtUp(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	// Time does nothing to one who is not mortal, so only the lead is at stake.
	ana.Does("/character add name:Mara mortal:false")
	gm.Does("/time advance span:1d character:Mara")
	gm.Does("/time show").Has("Mara")
	hit := gm.Does("/damage character:Mara amount:1 type:lethal")
	gm.Does("/time advance span:1d")
	gm.Presses(hit, "Undo")
	gm.Does("/time show").Lacks("Mara")
}
