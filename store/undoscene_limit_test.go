package store_test

import (
	"testing"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/store"
)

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
