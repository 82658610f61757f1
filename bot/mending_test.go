package bot_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestRulingATrack(t *testing.T) {
	gm, _, _ := firefight(t)
	gm.Type("/ruling track character:Pat").Refused("Say what to correct")
	gm.Type("/ruling track character:Pat bashing:1").Refused("8", "7")
	gm.Does("/ruling stable character:Pat")
	gm.Does("/ruling attempts character:Pat count:2")
	gm.Does("/ruling track character:Pat aggravated:2 lethal:5").Has("Unconscious, stable", "2 aggravated, 5 lethal", "Rouse attempts: 2")
	gm.Does("/ruling track character:Pat lethal:4").Has("Condition: Awake", "2 aggravated, 4 lethal")
	gm.Does("/ruling track character:Pat lethal:5").Has("Bleeding out")
	gm.Does("/ruling track character:Pat aggravated:7 lethal:0").Has("Dead")
	gm.Type("/ruling track character:Pat aggravated:1").Refused("/undo")
}

func TestRedoGoesBackUpSeveralLevelsOnceEach(t *testing.T) {
	gm, _, _ := firefight(t)
	gm.Does("/stabilize patient:Pat pool:2 dice:1 2")
	gm.Does("/stabilize patient:Pat healer:Dee dice:9 4")
	gm.Does("/character edit character:Pat name:Patrick")
	want := gm.Campaign()
	rename := gm.Does("/undo")
	second := gm.Does("/undo")
	first := gm.Does("/undo")
	gm.Table.Restart()
	gm.Presses(rename, "Redo").Refused()
	gm.Presses(first, "Redo").Public()
	gm.Presses(first, "Redo").Refused()
	gm.Presses(second, "Redo").Public().Has("9✓ 4")
	gm.Presses(rename, "Redo").Public()
	requireCampaign(t, gm, want, "redo")
	gm.Does("/undo").Has("/character edit by gm is undone")
	gm.Type("/stabilize patient:Kit healer:Dee").Refused(hadTheirRoll)
}

func TestRedoGivesNobodyTwoRollsInAMinute(t *testing.T) {
	gm, _, _ := firefight(t)
	gm.Does("/stabilize patient:Pat healer:Dee pool:1 dice:8")
	undo := gm.Does("/undo")
	gm.Does("/stabilize patient:Kit healer:Dee pool:1 dice:8")
	gm.Presses(undo, "Redo").Refused()
}

func TestRedoIsOvertakenByTimeAndPlay(t *testing.T) {
	for _, later := range []string{"/time advance span:1m", "/damage character:Pat amount:1 type:lethal", "/character edit character:Pat name:Patrick", "/character remove character:Pat"} {
		gm, _, _ := firefight(t)
		gm.Does("/ruling stable character:Pat")
		undo := gm.Does("/undo")
		gm.Does("%s", later)
		gm.Presses(undo, "Redo").Refused()
	}
}

func TestRedoKeepsASecretRulingAndDoesNotShowIt(t *testing.T) {
	gm, ana, _ := firefight(t)
	gm.Does("/damage character:Mara amount:7 type:lethal stable:true")
	undo := ana.Presses(ana.Does("/character edit character:Mara resolve:4"), "Undo")
	gm.Does("/ruling injuries character:Mara waking:precluded")
	ana.Presses(undo, "Redo").Public().Lacks("precluded")
	gm.Does("/status character:Mara").Has("Resolve 4", "precluded")
}

func TestRedoOfAnImport(t *testing.T) {
	gm, _, _ := firefight(t)
	gm.Does("/time advance span:2m")
	gm.Load(bottest.Ward(12, bottest.Name))
	want := gm.Campaign()
	gm.Presses(gm.Does("/undo"), "Redo").Done()
	requireCampaign(t, gm, want, "redo")
	undo := gm.Does("/undo")
	gm.Does("/character add name:Newcomer")
	gm.Presses(undo, "Redo").Refused()
}

func TestRedoRefusesANameThatHasBeenTaken(t *testing.T) {
	gm, _, _ := firefight(t)
	gm.Does("/character edit character:Pat name:King")
	undo := gm.Does("/undo")
	gm.Does("/character edit character:Kit name:King")
	gm.Presses(undo, "Redo").Refused("King")
}

func TestRedoOfARenamingInHiding(t *testing.T) {
	gm, ana, _ := firefight(t)
	gm.Does("/character edit character:Pat hidden:true name:King")
	want := gm.Campaign()
	gm.Presses(gm.Does("/undo"), "Redo").Private()
	requireCampaign(t, gm, want, "redo")
	gm.Does("/character edit character:King hidden:false")
	ana.Does("/history character:King").Lacks("Pat|7 lethal")
}
