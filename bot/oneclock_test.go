package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"bedside/bot/bottest"
)

// kayAtTheDocks seats a server with Ana's Kay in a scene. She has four lethal boxes, which heal in two days each.
func kayAtTheDocks(t *testing.T) (gm, scene, ana bottest.Seat) {
	t.Helper()
	gm, ana, _ = unluckyKay(t)
	scene = gm.In(docks)
	scene.Does("/campaign scene character:Kay")
	scene.Does("/damage character:Kay amount:4 type:lethal")
	return gm, scene, ana
}

func mentionOf(seat bottest.Seat) string { return fmt.Sprintf("<#%d>", seat.Channel) }

func TestAScenesTimeAndTheCampaignsCancel(t *testing.T) {
	t.Parallel()
	gm, scene, ana := kayAtTheDocks(t)
	scene.Does("/time advance span:1d")
	ana.Type("/time show").Has("Kay.*1 day ahead")
	gm.Does("/time advance span:1d")
	ana.Type("/time show").Lacks("Kay")
	gm.Does("/time advance span:3d")
	gm.In(crypt).Does("/campaign scene character:Kay")
	ana.Type("/time show").Has("Kay.*3 days behind")
	ana.Type("/status character:Kay").Has("4 lethal")
}

func TestOnlyAGMLearnsTheDifferenceOfTheHidden(t *testing.T) {
	t.Parallel()
	gm, scene, ana := kayAtTheDocks(t)
	scene.Does("/character add name:Shade hidden:true")
	scene.Does("/damage character:Shade amount:3 type:lethal")
	gm.Does("/time advance span:2d").ForPlayers().Lacks("Shade")
	gm.Type("/time show").Has("Shade.*2 days behind").ForPlayers().Lacks("Shade")
	ana.Type("/time show").Lacks("Shade")
	scene.Does("/campaign scene end:true").ForPlayers().Lacks("Shade")
	ana.Type("/history").Lacks("Shade")
}

func TestLeavingLivesTheDifferenceInOneCardAndOneUndo(t *testing.T) {
	t.Parallel()
	gm, scene, ana := kayAtTheDocks(t)
	gm.Does("/time advance span:6d")
	scene.Does("/campaign scene end:true").Has("6 days", `\b1 lethal`)
	ana.Type("/time show").Lacks("Kay")
	scene.Does("/undo")
	ana.Type("/status character:Kay").Has("4 lethal", mentionOf(scene))
	ana.Type("/time show").Has("Kay.*6 days behind")
}

func TestAHealerWhoIsDrawnIntoASceneGetsTheCampaignsTime(t *testing.T) {
	t.Parallel()
	gm, scene, ana := kayAtTheDocks(t)
	ana.Does("/character add name:Mara %s", fullSheet)
	ana.Does("/damage character:Mara amount:2 type:lethal")
	scene.Does("/damage character:Kay amount:1 type:bashing")
	ana.In(docks).Does("/care first-aid patient:Kay healer:Mara")
	gm.Does("/time advance span:2d").Has("Mara")
	scene.Does("/campaign scene end:true character:Mara")
	ana.Type("/status character:Mara").Has(`\b1 lethal`)
}

func TestALeadFromASceneIsUsedUp(t *testing.T) {
	t.Parallel()
	gm, scene, ana := kayAtTheDocks(t)
	scene.Does("/time advance span:2d")
	scene.Does("/campaign scene end:true").Has("2 days ahead")
	gm.Does("/time advance span:3d")
	ana.Type("/status character:Kay").Has("3 lethal")
	gm.Does("/time advance span:1d")
	ana.Type("/status character:Kay").Has("2 lethal")
}

func TestTheBleedingAndTheDeadLeaveLevel(t *testing.T) {
	t.Parallel()
	for _, fate := range []string{kayBleeds, "/ruling dead character:Kay"} {
		gm, scene, ana := kayAtTheDocks(t)
		scene.Does("%s", fate)
		gm.Does("/time run span:1d every:24h")
		gm.Table.Pass(24 * time.Hour)
		scene.Does("/campaign scene end:true").Lacks("1 day")
		ana.Type("/time show").Lacks("Kay.*behind")
	}
}

func TestFallingBehindStopsNoUndo(t *testing.T) {
	t.Parallel()
	gm, scene, ana := kayAtTheDocks(t)
	advance := scene.Does("/time advance span:2d")
	gm.Does("/time advance span:5d")
	scene.Presses(advance, "Undo").Public()
	ana.Type("/time show").Has("Kay.*5 days behind")
}

func TestABlowInASceneDropsOnlyTheLeadByName(t *testing.T) {
	t.Parallel()
	_, scene, ana := kayAtTheDocks(t)
	scene.Does("/time advance span:1d")
	scene.Does("/time advance span:2d character:Kay")
	ana.Type("/time show").Has("Kay.*3 days ahead")
	scene.Does("/damage character:Kay amount:1 type:bashing")
	ana.Type("/time show").Has("Kay.*1 day ahead")
}

func TestAnImportEndsScenesAndKeepsDifferences(t *testing.T) {
	t.Parallel()
	gm, _, ana := kayAtTheDocks(t)
	gm.Does("/time advance span:4d")
	file := gm.Does("/campaign export").Messages[0].Files[0].Data
	gm.Presses(gm.Imports(file).Asks("Replace").Has("ends.*scene"), "Replace")
	ana.Type("/time show").Has("Kay.*4 days behind")
	// Two boxes heal before the blow lands.
	ana.Does("/damage character:Kay amount:1 type:bashing").Has("2 lethal, 1 bashing")
}

func TestAPlayerChangesNeitherSceneNorKindOfABleeder(t *testing.T) {
	t.Parallel()
	gm, ana, _ := unluckyKay(t)
	gm.Does(kayBleeds)
	gm.In(docks).Does("/campaign scene")
	ana.In(docks).Does("/damage character:Kay amount:1 type:bashing").Lacks("joining")
	ana.Type("/character edit character:Kay mortal:false").Refused("bleeding", "GM")
	ana.Type("/character edit character:Kay kind:vampire").Refused("bleeding", "GM")
	gm.Type("/time advance span:1h").Asks("Advance anyway").Has("Kay")
	gm.Does("/character edit character:Kay kind:vampire")
}

func TestARemovalIsUndoneAfterAnAdvance(t *testing.T) {
	t.Parallel()
	gm, ana, _ := unluckyKay(t)
	removal := ana.Does("/character remove character:Kay")
	gm.Does("/time advance span:1h")
	ana.Presses(removal, "Undo").Public()
	ana.Does("/status character:Kay")
}

func TestOnlyAGMBringsBackABleederWhoMissedAnAdvance(t *testing.T) {
	t.Parallel()
	gm, ana, _ := unluckyKay(t)
	gm.Does(kayBleeds)
	ana.Presses(ana.Does("/character remove character:Kay"), "Undo").Public()
	removal := ana.Does("/character remove character:Kay")
	gm.Does("/time advance span:1h")
	ana.Presses(removal, "Undo").Refused("bleeding", "GM")
	gm.Presses(removal, "Undo").Public()
}

func TestOneRemovedFromAnEndedSceneReturnsWithTheirDifference(t *testing.T) {
	t.Parallel()
	gm, scene, ana := kayAtTheDocks(t)
	scene.Does("/time advance span:3d")
	removal := scene.Does("/character remove character:Kay")
	scene.Does("/campaign scene end:true")
	gm.Does("/time advance span:1d")
	scene.Presses(removal, "Undo").Public()
	ana.Type("/time show").Has("Kay.*2 days ahead").Lacks(mentionOf(scene))
}

func TestACardSaysWhichSceneItsCharacterIsIn(t *testing.T) {
	t.Parallel()
	gm, scene, ana := kayAtTheDocks(t)
	where := mentionOf(scene)
	gm.Does("/damage character:Kay amount:3 type:lethal").Has(where)
	ana.Does("/status character:Kay").Has(where)
	ana.Does("/prognosis character:Kay").Has(where)
	gm.Does("/time advance span:1m character:Kay").Has(where)
	question := gm.Type("/stabilize pool:3").Asks("Kay").Has(where)
	gm.Presses(question, "Kay").Public().Has(where)
	scene.Does("/heal character:Kay amount:1").Lacks(where)
}

func TestABareRollNamesNoHiddenPatientElsewhere(t *testing.T) {
	t.Parallel()
	_, scene, ana := kayAtTheDocks(t)
	scene.Does("/character add name:Shade hidden:true health:7")
	scene.Does("/damage character:Shade amount:7 type:lethal")
	ana.Type("/stabilize pool:3").Refused().Lacks("Shade|elsewhere")
}

func TestTheCampaignsTimeNamesTheHurtWhoWillCatchUp(t *testing.T) {
	t.Parallel()
	gm, scene, _ := kayAtTheDocks(t)
	scene.Does("/character add name:Guard")
	gm.Does("/time advance span:1h").Has("scene.*Kay").Lacks("Guard")
	gm.Does("/time run span:1d every:24h").Has("scene.*Kay").Lacks("Guard")
	scene.Does("/heal character:Kay amount:4")
	gm.Does("/time advance span:1h").Lacks("scene")
	gm.Does("/time run span:2d every:24h").Lacks("scene")
}

func TestAHistoryLineKeepsItsDeathAndNamesItsScene(t *testing.T) {
	t.Parallel()
	_, scene, ana := kayAtTheDocks(t)
	scene.Does("/character add name:Bruised Bystander count:12")
	scene.Does("/damage character:Bruised Bystander 1-12 amount:3 type:bashing")
	scene.Does("/coma start character:Zora location:skull injury-level:5 healing-base:9")
	scene.Does("/time advance span:9d")
	ana.Type("/history").Has("time advance.*Zora.*dies.*" + mentionOf(scene))
}

func TestARefusedUndoTellsOnlyAGMWhatIsInTheWay(t *testing.T) {
	t.Parallel()
	gm, ana, _ := unluckyKay(t)
	blow := ana.Does("/damage character:Kay amount:3 type:lethal")
	gm.Does("/heal character:Kay amount:1")
	gm.Presses(blow, "Undo").Refused("/heal")
	ana.Presses(blow, "Undo").Refused("GM").Lacks("/heal")
}

func TestTicksPassABleederByOutsideASceneAndLeaveOneBehindInside(t *testing.T) {
	t.Parallel()
	gm, scene, ana := kayAtTheDocks(t)
	scene.Does(kayBleeds)
	ana.Does("/character add name:Mara health:7")
	gm.Does("/damage character:Mara amount:7 type:lethal")
	gm.Does("/time run span:2d every:24h")
	gm.Table.Pass(24 * time.Hour)
	gm.Does("/ruling stable character:Kay, Mara")
	ana.Type("/time show").Has("Kay.*2 days behind").Lacks("Mara")
}

func TestAChannelGivenAwayLeavesItsScenesCharactersBehind(t *testing.T) {
	t.Parallel()
	gm, scene, ana := kayAtTheDocks(t)
	gm.Does("/time advance span:4d")
	scene.Does("/campaign create name:Voyage")
	ana.Type("/time show").Has("Kay.*4 days behind")
	gm.Does("/time advance span:2d")
	ana.Type("/status character:Kay").Has(`\b1 lethal`)
}

// A pool of 50 eases a box at its first roll of each day, so 400 patients draw over 20,000 dice a day.
func TestCatchingUpIsHeldToTheDiceOfOneAdvance(t *testing.T) {
	t.Parallel()
	gm, _, _ := bottest.Server(t)
	ward := gm.In(2)
	ward.Does("/campaign scene")
	for first := 1; first < 400; first += 25 {
		ward.Does("/character add name:Rat count:25 health:50")
		ward.Does("/damage character:Rat %d-%d amount:49 type:aggravated", first, first+24)
		ward.Does("/care intensive patient:Rat %d-%d pool:50", first, first+24)
	}
	gm.Does("/time advance span:60d")
	ward.Type("/campaign scene end:true").Refused("More falls due")
	ward.Does("/time advance span:30d")
	ward.Does("/campaign scene end:true").Has("Catching up on 30 days")
}

func TestOnlyAGMSeesTheHiddenCatchUp(t *testing.T) {
	t.Parallel()
	gm, scene, _ := kayAtTheDocks(t)
	scene.Does("/character add name:Spy hidden:true %s", fullSheet)
	scene.Does("/shock set character:Spy state:unconscious hr:1")
	gm.Does("/time advance span:2d")
	gm.Load(gm.Campaign())
	gm.Type("/character edit character:Spy stamina:3").Private().Has("Catching up with the clock: Spy", "Spy.*dies")
}

func TestCatchingUpIsNotCalledATick(t *testing.T) {
	t.Parallel()
	gm, _, _ := kayAtTheDocks(t)
	gm.Does("/time advance span:2d")
	gm.Load(gm.Campaign())
	gm.Does("/damage character:Kay amount:1 type:bashing").Has("Catching up with the clock: Kay")
	gm.Does("/undo").Has("/damage.* is undone")
	undone := gm.Does("/undo").Has("Catching up with the clock is undone")
	gm.Presses(undone, "Redo").Has("Catching up with the clock is redone")
	gm.Type("/history").Has("Time owed: Caught up", "Undid catching up", "Redid catching up").Lacks("tick|time run")
}

func TestNoUndoOpensASceneWhereAnotherCampaignIsPlayed(t *testing.T) {
	t.Parallel()
	for _, endsFirst := range []bool{false, true} {
		gm, scene, _ := kayAtTheDocks(t)
		if endsFirst {
			gm.Presses(gm.Type("/time show"), "End scene 1").Done()
		}
		scene.Does("/campaign create name:Voyage")
		gm.Type("/time show").Lacks("Scene 1")
		undoHere(gm).Refused("another campaign")
		scene.Does("/campaign use name:Main")
		undoHere(gm).Has("Back in the scene in " + mentionOf(scene) + ": Kay")
	}
}

// undoHere undoes the newest change, wherever it was made.
func undoHere(gm bottest.Seat) bottest.Reply {
	reply := gm.Type("/undo")
	if strings.Contains(reply.Text(), "Undo this?") {
		return gm.Presses(reply, "Undo")
	}
	return reply
}

func TestTheEndOfASceneNamesWhoStillBleeds(t *testing.T) {
	t.Parallel()
	_, scene, _ := kayAtTheDocks(t)
	scene.Does("/damage character:Kay amount:4 type:lethal").Has("bleeding out")
	scene.Does("/campaign scene end:true").Has("Still bleeding: Kay")
}

func TestARedoSaysOnceWhoLeavesAndTurnsNoClockBack(t *testing.T) {
	t.Parallel()
	gm, scene, _ := kayAtTheDocks(t)
	gm.Does("/time advance span:1d")
	gm.Presses(gm.Does("/undo").Has("back at Day 1"), "Redo").Has("is at Day 2")
	scene.Does("/campaign scene end:true")
	scene.Presses(scene.Does("/undo"), "Redo").Has("Leaving the scene: Kay").Lacks("Back on")
}
