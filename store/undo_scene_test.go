package store_test

import (
	"testing"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/store"
)

func TestUndoingASceneAdvanceTakesItsTimeFromOneWithNoCountdown(t *testing.T) {
	for _, since := range []string{
		"/damage character:Wren amount:1 type:bashing", "/campaign scene end:true", "/character remove character:Wren",
	} {
		t.Run(since, func(t *testing.T) {
			gm, _, _ := bottest.Server(t)
			gm.Does("/character add name:Wren health:7")
			gm.Does("/campaign scene character:Wren")
			gm.Does("/time advance span:1h")
			gm.Does("%s", since)
			undoAndRedo(t, gm, []differences{{"Wren": 60}, {}})
		})
	}
}

func TestOneWhoseSceneEndedWhileTheyWereRemovedIsNotOwedUndoneTime(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Pat health:7")
	gm.Does("/ruling unconscious character:Pat for:10h")
	gm.In(2).Does("/campaign scene character:Pat")
	removal := gm.Does("/character remove character:Pat")
	gm.In(2).Does("/campaign scene end:true")
	gm.Does("/time advance span:1h")
	gm.Presses(removal, "Undo").Done()
	gm.Does("/undo").Has("time advance")
	requireDifferences(t, gm, differences{})
	gm.Does("/time advance span:2h")
	gm.Does("/status character:Pat").Has("in 8 hours")
}

func TestAnEndedSceneDoesNotComeBackPastTheLimit(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/campaign scene")
	ending := gm.Does("/campaign scene end:true")
	for i := range command.Snowflake(store.MaxScenes) {
		gm.In(2 + i).Does("/campaign scene")
	}
	gm.Presses(ending, "Undo").Refused()
	gm.In(1 + store.MaxScenes).Does("/undo")
	gm.Presses(ending, "Undo").Done()
}
