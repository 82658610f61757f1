package topics_test

import (
	"testing"

	"bedside/bot/bottest"
	"bedside/bot/command"
)

func TestAnOpeningIsNotUndoneUnderThoseWhoCameAndWent(t *testing.T) {
	for _, going := range []string{"/campaign scene end:true character:Pat", "/character remove character:Pat"} {
		gm, _, _ := bottest.Server(t)
		opened := gm.Does("/campaign scene")
		gm.Does("/character add name:Pat")
		gm.Does("%s", going)
		gm.Presses(opened, "Undo").Refused("later entry")
		gm.Does("/undo")
		gm.Does("/undo")
		gm.Presses(opened, "Undo").Done()
	}
}

func TestAnEndingIsNotUndoneUnderALaterSceneInItsPlace(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/campaign scene")
	ended := gm.Does("/campaign scene end:true")
	gm.Does("/campaign scene")
	gm.Does("/campaign scene end:true")
	gm.Presses(ended, "Undo").Refused("later entry")
	gm.Does("/undo")
	gm.Does("/undo")
	gm.In(crypt).Does("/campaign scene")
	gm.In(crypt).Does("/campaign scene end:true")
	gm.Presses(ended, "Undo").Done()
}

func TestUndoingAnEndingLeavesRoomToUndoLaterOnes(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	for channel := range command.Snowflake(20) {
		gm.In(docks + channel).Does("/campaign scene")
	}
	ended := gm.In(docks).Does("/campaign scene end:true")
	gm.Does("/campaign scene")
	gm.Does("/campaign scene end:true")
	gm.Presses(ended, "Undo").Refused("later entry")
	gm.Does("/undo")
}

// Otherwise a refusal would tell a player that a secret countdown is running.
func TestAnAdvanceStopsTheUndoOfAJoinThoughNothingWasRunning(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/campaign scene")
	ana.Does("/character add name:Pat")
	gm.Does("/time advance span:1m")
	ana.Type("/undo").Refused("later entry")
	gm.Does("/undo")
	ana.Presses(ana.Type("/undo").Asks("Undo"), "Undo").Done()
}

func TestAScenesAdvanceIsNotRedoneWithoutSomeoneWhomItWouldChange(t *testing.T) {
	gm, ana, _ := city(t)
	gm.In(docks).Does("/time advance span:1m")
	undone := gm.In(docks).Does("/undo")
	gm.In(docks).Does("/campaign scene character:Rook")
	gm.In(docks).Presses(undone, "Redo").Refused("later entry")
	gm.In(docks).Does("/undo")
	gm.In(docks).Presses(undone, "Redo").Done()
	ana.Does("/status").Has("Pat: .*6 minutes to live", "Rook: .*7 minutes to live")
}

func TestTheMinuteOnAnUndoneEndingIsTheBleeders(t *testing.T) {
	gm, _, _ := city(t)
	gm.In(docks).Does("/campaign scene end:true")
	gm.Presses(gm.In(docks).Does("/campaign scene"), "Undo").Done()
	gm.In(docks).Presses(gm.In(docks).Does("/undo"), "Next minute").Has("Pat.*6 minutes to live")
}

func TestTheMinuteOnARollIsThePatients(t *testing.T) {
	gm, _, _ := city(t)
	gm.Does("/wound set character:Mara wound:left thigh injury-level:1 bleeding:true")
	roll := gm.In(crypt).Does("/stabilize patient:Pat healer:Mara dice:8 8 8 8 8").Has("Pat is no longer bleeding out", "Joining the scene.*Mara")
	gm.In(crypt).Presses(roll, "Next minute").Lacks("Rook")
	gm.Does("/time show").Has("Scene 1.*1 minute", "Scene 2.*no time")
}

func TestAButtonDoesNotFollowItsCharacterToAnotherTimeline(t *testing.T) {
	gm, _, _ := city(t)
	coma := gm.Does("/coma start character:Ode location:skull injury-level:3 healing-base:12 dice:6")
	gm.In(docks).Does("/campaign scene character:Ode")
	gm.In(docks).Does("/time advance span:1m")
	gm.Presses(coma, "Next roll").Refused()
}

func TestOneWhoIsAddedWithAComaJoins(t *testing.T) {
	gm, ana, _ := city(t)
	gm.In(docks).Does("/coma start character:Ode location:skull injury-level:3 healing-base:12").Has("Joining the scene.*Ode")
	ana.Does("/status character:Ode").Has(sceneField(gm.In(docks)))
	gm.In(docks).Does("/coma start character:Mara location:skull injury-level:3 healing-base:12").Lacks("Joining")
}

func TestASecretShockTestThatLeavesNoMarkBringsNobodyIn(t *testing.T) {
	gm, ana, _ := city(t)
	ana.Does("/character add name:Kay healing-base:12 shock:60")
	gm.In(docks).Does("/shock test character:Kay location:forearm injury-level:1 secret:true").Private()
	ana.Does("/status character:Kay").Lacks("Scene")
	gm.In(docks).Does("/shock test character:Kay location:forearm injury-level:1").Has("Joining the scene.*Kay")
}
