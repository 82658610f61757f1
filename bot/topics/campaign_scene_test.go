package topics_test

import (
	"fmt"
	"testing"
	"time"

	"bedside/bot/bottest"
	"bedside/bot/command"
)

const (
	docks command.Snowflake = 2
	crypt command.Snowflake = 3
)

// city has Pat bleeding out in the docks and Rook in the crypt, each with 7 minutes to live. Mara, a medic, is in neither.
func city(t *testing.T) (gm, ana, bob bottest.Seat) {
	t.Helper()
	gm, ana, bob = bottest.Server(t)
	ana.Does("/character add name:Mara dexterity:3 medicine:2")
	bob.Does("/character add name:Pat health:7")
	bob.Does("/character add name:Rook health:7")
	gm.In(docks).Does("/campaign scene").Public().Has("scene opens")
	gm.In(crypt).Does("/campaign scene")
	gm.In(docks).Does("/damage character:Pat amount:7 type:lethal").Has("is bleeding out", "Joining the scene.*Pat")
	gm.In(crypt).Does("/damage character:Rook amount:7 type:lethal")
	return gm, ana, bob
}

func sceneField(of bottest.Seat) string { return fmt.Sprintf("Scene: <#%d>", of.Here()) }

func TestAScenesTimeIsItsOwn(t *testing.T) {
	gm, ana, _ := city(t)
	gm.In(docks).Does("/time advance span:2m").Has("2 minutes pass in").Lacks("Rook")
	gm.Does("/time advance span:30d").Has("catching up on any missed time when they leave it: Pat and Rook")
	gm.Does("/time show").Has("Day 31, 00:00", "Scene 1.*2 minutes", "Scene 2.*no time")
	ana.Does("/status").Has("Pat: .*5 minutes to live · scene in", "Rook: .*7 minutes to live · scene in")
	ana.In(crypt).Does("/status").Has("Rook").Lacks("Pat")
}

func TestTicksPassASceneBy(t *testing.T) {
	gm, ana, _ := city(t)
	gm.Does("/ruling track character:Pat lethal:1")
	gm.Does("/time run span:1d every:1h")
	gm.Table.Pass(5 * time.Hour)
	gm.Does("/time show").Has("Day 6").Lacks("goes on without")
	gm.In(docks).Does("/campaign scene end:true").Has("scene ends", "Leaving the scene: Pat", "5 days")
	ana.Does("/status character:Pat").Has("unhurt").Lacks("Scene")
}

func TestAScenesQuietMinutesStillCount(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.In(docks).Does("/character add name:Pat health:7").Lacks("(?i)scene")
	gm.In(docks).Does("/campaign scene character:Pat")
	gm.Does("/damage character:Pat amount:1 type:bashing")
	gm.In(docks).Does("/time advance span:14m").Has("Nothing falls due").Lacks("Pat")
	gm.In(docks).Does("/time advance span:1m").Has("Pat")
	ana.Does("/status character:Pat").Has("unhurt")
}

func TestAButtonBelongsToTheTimelineOfItsCard(t *testing.T) {
	gm, ana, _ := city(t)
	pat := gm.Does("/status character:Pat")
	asked := gm.In(docks).Type("/time advance span:1h").Asks("Advance anyway").Lacks("Rook")
	gm.In(crypt).Does("/time advance span:1m")
	gm.Does("/time advance span:1m")
	gm.Presses(pat, "Next minute").Has("Pat.*6 minutes to live")
	gm.Presses(pat, "Next minute").Refused()
	gm.In(docks).Presses(asked, "Advance anyway").Refused()
	ana.Does("/status character:Rook").Has("6 minutes to live")
}

func TestAMinuteIsSpentOnThePatientsTimeline(t *testing.T) {
	gm, ana, _ := city(t)
	gm.In(docks).Does("/stabilize healer:Mara dice:2 2 2 2 2").Has("Pat", "Joining the scene.*Mara")
	gm.In(crypt).Does("/time advance span:1m")
	ana.In(crypt).Type("/stabilize patient:Pat").Refused("minute")
	gm.In(crypt).Does("/stabilize healer:Mara dice:2 2 2 2 2").Has("Rook").Lacks("Joining")
	ana.Type("/stabilize").Asks("Pat").Has("Nobody here", "scene in")
}

func TestASecretRollBringsNoKnownHealerIn(t *testing.T) {
	gm, ana, _ := city(t)
	gm.In(docks).Does("/stabilize healer:Mara secret:true")
	ana.Does("/status character:Mara").Lacks("Scene")
}

func TestAGMMovesCharactersBetweenScenes(t *testing.T) {
	gm, ana, _ := city(t)
	gm.In(docks).Does("/damage character:Rook amount:1 type:lethal").Lacks("Joining")
	gm.In(docks).Does("/campaign scene character:Rook, Mara")
	ana.Does("/status character:Rook").Has(sceneField(gm.In(docks)))
	gm.In(docks).Does("/campaign scene character:Rook").Has("nothing to undo")
	gm.In(docks).Does("/campaign scene character:Rook end:true")
	ana.In(docks).Does("/status").Has("Pat").Lacks("Rook")

	gm.Does("/character add name:Shade hidden:true")
	gm.In(docks).Does("/campaign scene character:Shade").Private()
	ana.Does("/history").Lacks("Shade")
}

func TestALeadIsUsedUpByWhicheverAdvanceComesNext(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat health:7")
	gm.Does("/damage character:Pat amount:1 type:lethal")
	gm.Does("/time advance span:1d character:Pat")
	gm.In(docks).Does("/campaign scene character:Pat")
	gm.Does("/time advance span:5d")
	gm.In(docks).Does("/time advance span:1d")
	ana.Does("/status character:Pat").Has("heals a wound in 1 day").Lacks("Ahead")
}

func TestAThreadFollowsItsParentsSceneWithinOneCampaign(t *testing.T) {
	gm, _, _ := city(t)
	aside := gm.In(docks)
	aside.Thread = 71
	aside.Does("/status").Has("Pat").Lacks("Rook")
	aside.Does("/campaign scene character:Mara")
	aside.Does("/status").Lacks("Pat")

	gm.In(docks).Does("/campaign create name:North").Has("scene ends")
	gm.Does("/time show").Has("Scene 1").Lacks("Scene 2")
	gm.Does("/status character:Pat").Lacks("Scene")
	gm.Does("/status character:Mara").Lacks("Scene")
}

func TestOpeningJoiningAndEndingCanBeUndone(t *testing.T) {
	gm, ana, _ := city(t)
	ended := gm.Presses(gm.Does("/time show"), "End scene 1")
	gm.Table.Restart()
	gm.Presses(ended, "Undo").Done()
	ana.Does("/status character:Pat").Has(sceneField(gm.In(docks)))

	gm.In(docks).Type("/undo").Asks("Undo").Has(fmt.Sprintf("made in <#%d>", gm.In(crypt).Here()))
	gm.In(crypt).Does("/undo")
	ana.Does("/status character:Rook").Lacks("Scene")
	gm.In(docks).Does("/undo")
	gm.In(crypt).Does("/undo")
	gm.In(docks).Does("/undo")
	gm.Does("/time show").Lacks("(?i)scene")
}

func TestAnOpeningIsNotUndoneUnderThoseWhoJoinedLater(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	opened := gm.Does("/campaign scene")
	ana.Does("/character add name:Pat")
	gm.Presses(opened, "Undo").Refused("later entry")
}

func TestAScenesMinuteIsUndoneWhateverHappensInAnother(t *testing.T) {
	gm, ana, _ := city(t)
	minute := gm.In(docks).Does("/time advance span:1m")
	gm.In(crypt).Does("/time advance span:2m")
	undone := gm.In(docks).Presses(minute, "Undo").Done()
	ana.Does("/status").Has("Pat: .*7 minutes to live", "Rook: .*5 minutes to live")
	gm.In(crypt).Does("/time advance span:1m")
	gm.In(docks).Presses(undone, "Redo").Done()
	ana.Does("/status").Has("Pat: .*6 minutes to live", "Rook: .*4 minutes to live")
}

func TestAnImportEndsScenes(t *testing.T) {
	gm, ana, _ := city(t)
	file := gm.Does("/campaign export").Messages[0].Files[0].Data
	gm.Presses(gm.Imports(file), "Replace").Done()
	ana.Does("/status").Has("Pat", "Rook").Lacks("scene")
	gm.Does("/undo")
	ana.In(docks).Does("/status").Has("Pat").Lacks("Rook")
}

func TestACampaignHasTwentyScenesAtMost(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Type("/campaign scene end:true").Refused("No scene")
	for channel := range command.Snowflake(20) {
		gm.In(docks + channel).Does("/campaign scene")
	}
	gm.Type("/campaign scene").Refused("20 scenes")
	gm.Does("/time show").Has("End scene 20")
}
