package bot_test

import (
	"fmt"
	"testing"

	"bedside/bot/bottest"
)

func editOf(seat bottest.Seat, name string) bottest.Reply {
	seat.T.Helper()
	return seat.Presses(sheetOf(seat, name), "Edit")
}

func passTime(gm bottest.Seat) bottest.Reply {
	gm.T.Helper()
	return gm.Presses(gm.Does("/status"), "Pass time")
}

func TestFormsOpenedAgainShowThePresentSheet(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat stamina:3")
	sheet := sheetOf(ana, "Pat")
	closed := ana.Presses(sheet, "Edit")
	ana.Does("/character edit character:Pat stamina:5 kind:werewolf")
	form := ana.Presses(sheet, "Edit").Has("Stamina = 5")
	if form.Form.ID == closed.Form.ID {
		t.Error("a phone would show the closed form's values")
	}
	ana.Fills(form, "medicine:1").Done()
	sheetOf(ana, "Pat").Has("Stamina 5", "werewolf", "Medicine 1")
}

func TestFormsApplyOnceAcrossARestartAndAnUndo(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	form := ana.Presses(sheetOf(ana, "Pat"), "Damage")
	ana.Fills(form, "2", "lethal").Public()
	gm.Table.Restart()
	ana.Fills(form, "2", "lethal").Refused("already done")
	sheetOf(ana, "Pat").Has(`\b2 lethal`)
	gm.Does("/undo")
	ana.Fills(form, "2", "lethal").Refused("already done")
}

func TestFormsThatWereRefusedCanBeSentAgain(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	form := ana.Presses(sheetOf(ana, "Pat"), "Damage")
	refusal := ana.Fills(form, "lots", "lethal").Asks("Fill in")
	reopened := ana.Presses(refusal, "Fill in")
	ana.Fills(form, "2", "lethal").Public()
	ana.Fills(reopened, "2").Refused("already done")
	sheetOf(ana, "Pat").Has(`\b2 lethal`)
}

func TestFormsOfATypedCommandCanBeSentAgainUntilApplied(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay")
	form := ana.Type("/wound add character:Kay location:calf aspect:blunt injury-level:1")
	ana.Fills(form, "lots", "11").Asks("Fill in")
	ana.Fills(form, "45", "11").Public()
	ana.Fills(form, "45", "11").Refused("already done")
	sheetOf(ana, "Kay").Has("calf, M1", "Shock 45").Lacks("calf 2")
}

func TestFormsRollOnceForNobody(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	form := ana.Type("/rouse")
	ana.Fills(form, "pool:4").Public()
	ana.Fills(form, "pool:4").Refused("already done")
}

func TestFormsOlderThanTheLastFiftyAreRefused(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat health:50")
	sheet := sheetOf(ana, "Pat")
	first := ana.Presses(sheet, "Damage")
	ana.Fills(first, "1", "lethal").Done()
	for range 25 {
		ana.Fills(ana.Presses(sheet, "Damage"), "1", "lethal").Done()
		ana.Fills(ana.Presses(sheet, "Heal"), "1").Done()
	}
	ana.Fills(first, "1", "lethal").Refused("too old")
	ana.Fills(ana.Presses(sheet, "Damage"), "1", "lethal").Done()
	sheetOf(ana, "Pat").Has(`\b2 lethal`)
}

func TestFormsOfAnErasedPlayerDoNotApplyAgain(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	form := ana.Presses(sheetOf(ana, "Pat"), "Damage")
	ana.Fills(form, "2", "lethal").Done()
	ana.Presses(ana.Type("/privacy erase:true"), "Erase").Done()
	ana.Fills(form, "2", "lethal")
	sheetOf(gm, "Pat").Has(`\b2 lethal`)
}

func TestFormsRefuseAFieldThatChangedOnBothSides(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat health:12")
	ana.Does("/damage character:Pat amount:1 type:lethal")
	form := corrects(gm, "Pat", "Track")
	ana.Does("/damage character:Pat amount:4 type:lethal")
	refusal := gm.Fills(form, "lethal:2", "bashing:3").Asks("Fill in").Has(`Lethal.*\b5\b`)
	sheetOf(gm, "Pat").Has(`\b5 lethal`).Lacks("3 bashing")
	form = gm.Presses(refusal, "Fill in").Has("Lethal = 5", "Bashing = 3")
	gm.Fills(form, "lethal:-1").Done()
	sheetOf(gm, "Pat").Has(`\b4 lethal`, `\b3 bashing`)
}

func TestFormsShowAFormerPlayerNoPresentValue(t *testing.T) {
	for _, change := range []string{"hidden:true", fmt.Sprint("player:", bottest.GM)} {
		gm, ana, _ := bottest.Server(t)
		ana.Does("/character add name:Pat stamina:2")
		form := editOf(ana, "Pat")
		refusal := ana.Fills(form, "stamina:lots").Asks("Fill in")
		gm.Does("/character edit character:Pat stamina:17 %s", change)
		ana.Fills(form, "stamina:3").Lacks(`\b17\b`)
		ana.Presses(refusal, "Fill in").Lacks(`\b17\b`)
		sheetOf(gm, "Pat").Has("Stamina 17")
	}
}

func TestFormsThatWaitKeepATraitGivenMeanwhile(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Ash healing-base:11")
	ana.Does("/character add name:Bay healing-base:11")
	form := ana.Type("/wound add character:Ash, Bay location:calf aspect:blunt injury-level:1").Has("Ash")
	more := ana.Fills(form, "40").Asks("Fill in").Has("Bay")
	gm.Does("/character edit character:Ash shock:70")
	ana.Fills(ana.Presses(more, "Fill in"), "45").Public()
	sheetOf(ana, "Ash").Has("Shock 70")
	sheetOf(ana, "Bay").Has("Shock 45")
}

func TestFormsThatWaitKeepARetypedTraitThatChangedAgain(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Ash healing-base:11")
	ana.Does("/character add name:Bay healing-base:11")
	form := ana.Type("/wound add character:Ash, Bay location:calf aspect:blunt injury-level:1").Has("Ash")
	gm.Does("/character edit character:Ash shock:50")
	refusal := ana.Fills(form, "40").Asks("Fill in").Has(`\b50\b`)
	more := ana.Fills(ana.Presses(refusal, "Fill in").Has("Shock = 50"), "55").Asks("Fill in").Has("Bay")
	gm.Does("/character edit character:Ash shock:70")
	ana.Fills(ana.Presses(more, "Fill in"), "45").Public()
	sheetOf(ana, "Ash").Has("Shock 70")
	sheetOf(ana, "Bay").Has("Shock 45")
}

func TestFormsReplaceATraitThatTheyShowed(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Ash healing-base:11")
	form := ana.Type("/wound add character:Ash location:calf aspect:blunt injury-level:1")
	gm.Does("/character edit character:Ash shock:50")
	ana.Fills(ana.Presses(ana.Fills(form, "40"), "Fill in"), "+5").Public()
	sheetOf(ana, "Ash").Has("Shock 55")
}

func TestFormsPassNoTimeOnceTheirMomentHasGone(t *testing.T) {
	gm, _, bob := bottest.Server(t)
	gm.Does("/campaign gm who:%d", bottest.Bob)
	barn := gm.In(2)
	barn.Does("/campaign scene")
	inScene := passTime(barn)
	barn.Does("/campaign scene end:true")
	barn.Fills(inScene, "3d").Refused()

	mine := passTime(gm)
	theirs := passTime(bob)
	reopened := bob.Presses(bob.Fills(theirs, "soon"), "Fill in")
	gm.Fills(mine, "1d").Public()
	bob.Fills(theirs, "1d").Refused("moved on")
	bob.Fills(reopened, "1d").Refused("moved on")
	gm.Does("/time show").Has("Day 2, 00:00")
}

func TestFormsReadASignAsAChange(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat stamina:3 dexterity:3")
	ana.Fills(editOf(ana, "Pat"), "stamina:+2", "dexterity:-1", "medicine:+1").Done()
	sheetOf(ana, "Pat").Has("Stamina 5", "Dexterity 2", "Medicine 1")
	ana.Fills(editOf(ana, "Pat"), "dexterity:-3").Asks("Fill in").Has("Dexterity")

	gm.Does("/coma start character:Cal location:skull injury-level:3 healing-base:12")
	gm.Does("/coma set character:Cal care:10")
	gm.Fills(corrects(gm, "Cal", "Coma"), "care:+2").Done()
	gm.Fills(corrects(gm, "Cal", "Coma").Has("Care = 12"), "care:-1").Done()
	corrects(gm, "Cal", "Coma").Has(`Care = -1\b`)
}

func TestFormsEmptyATraitOrACountButNoNameOrChoice(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat stamina:3 medicine:2")
	ana.Fills(editOf(ana, "Pat"), "medicine:").Has("Medicine")
	sheetOf(ana, "Pat").Has("Stamina 3").Lacks(`Medicine \d`)
	ana.Fills(editOf(ana, "Pat"), "name:").Asks("Fill in").Has("Name.*emptied")
	ana.Fills(editOf(ana, "Pat"), "kind:").Asks("Fill in").Has("Kind.*emptied")
	ana.Does("/damage character:Pat amount:2 type:lethal")
	ana.Does("/damage character:Pat amount:1 type:bashing")
	gm.Fills(corrects(gm, "Pat", "Track"), "lethal:").Done()
	sheetOf(ana, "Pat").Has(`\b1 bashing`).Lacks(`[1-9] lethal`)
}

func TestFormsThatEmptyStaminaDropOneWhoWasStayingUp(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat stamina:2")
	gm.Does("/damage character:Pat amount:7 type:bashing dice:8 8")
	sheetOf(ana, "Pat").Lacks("unconscious")
	ana.Fills(editOf(ana, "Pat"), "stamina:").Has("unconscious")
	sheetOf(ana, "Pat").Has("unconscious", "7 bashing").Lacks(`Stamina \d`)
}

func TestFormsKeepATraitThatAComingRollNeeds(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay healing-base:12 shock:45")
	gm.Does("/coma start character:Kay location:skull injury-level:3")
	ana.Fills(editOf(ana, "Kay"), "healing-base:").Asks("Fill in").Has("Kay.*need.*Healing Base")
	sheetOf(ana, "Kay").Has("Healing Base 12")
}

func TestHealthZeroFollowsStaminaAgain(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat stamina:2 health:11")
	ana.Fills(editOf(ana, "Pat"), "stamina:3").Has("health:0", `\b11\b`)
	ana.Does("/character edit character:Pat dexterity:2").Lacks("health:0")
	ana.Does("/character edit character:Pat health:0")
	sheetOf(ana, "Pat").Has("(^|[^☐])☐{8}([^☐]|$)")
	ana.Does("/character edit character:Pat stamina:4").Lacks("health:0")
	sheetOf(ana, "Pat").Has("(^|[^☐])☐{9}([^☐]|$)")
}

func TestFormsTellPlayersNothingOfTheGMsOwnSheet(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Ogre stamina:2 health:19 medicine:13")
	gm.Fills(editOf(gm, "Ogre"), "stamina:17", "medicine:").ForPlayers().Lacks(`health:0|Stamina|Medicine`)
}

func TestFormsHealOneTypeAndRepeatABlowsType(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	gm.Does("/damage character:Pat amount:2 type:bashing")
	blow := gm.Does("/damage character:Pat amount:3 type:lethal")
	gm.Presses(blow, "Damage").Has("Type = lethal")
	gm.Presses(blow, "Hit another").Has("Type = lethal")
	ana.Fills(ana.Presses(sheetOf(ana, "Pat"), "Heal"), "1", "lethal").Done()
	sheetOf(ana, "Pat").Has("2 lethal", "2 bashing")
	ana.Fills(ana.Presses(sheetOf(ana, "Pat"), "Heal"), "1").Done()
	sheetOf(ana, "Pat").Has("2 lethal", "1 bashing")
}

func TestFormsStartAComa(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	form := gm.Presses(gm.Type("/coma-advance"), "Start a coma").Opens("character", "location", "injury-level", "healing-base")
	gm.Fills(form, "Aldric", "skull", "3", "12").Done()
	sheetOf(gm, "Aldric").Has("coma", "Healing Base 12")

	gm.Does("/character add name:Bryn")
	gm.Fills(gm.Type("/coma start character:Bryn location:skull injury-level:3").Opens("healing-base"), "11").Done()
	sheetOf(gm, "Bryn").Has("coma", "Healing Base 11")

	gm.Fills(gm.Type("/coma start character:Corwin location:skull injury-level:3").Opens("healing-base"), "13").Done()
	sheetOf(gm, "Corwin").Has("coma", "Healing Base 13")
}

func TestAWoundForSeveralTestsEachInOrderOfName(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Bandit count:10 shock:50 healing-base:11")
	gm.Does("/wound add character:Bandit 10, Bandit 8-9 location:thorax aspect:blunt injury-level:2 dice:11 22 33").
		Has(`Bandit 8.*\b11\b`, `Bandit 9.*\b22\b`, `Bandit 10.*\b33\b`)
	sheetOf(gm, "Bandit 9").Has("thorax, S2")
	sheetOf(gm, "Bandit 7").Lacks("thorax")
}

func TestAWoundForARangeAsksForWhatSomeLack(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Bandit 1 shock:50 healing-base:11")
	gm.Does("/character add name:Bandit 2 healing-base:11")
	question := gm.Type("/wound add character:Bandit 1-4 location:calf aspect:blunt injury-level:1").Asks("Add and apply").Lacks("Bandit 1-4")
	more := gm.Fills(gm.Presses(question, "Add and apply").Opens("shock").Has("Bandit 2"), "40").Asks("Fill in").Has("Bandit 3")
	sheetOf(gm, "Bandit 1").Lacks("calf")
	gm.Fills(gm.Presses(more, "Fill in").Opens("shock", "healing-base"), "30", "9").Done()
	sheetOf(gm, "Bandit 1").Has("calf, M1", "Shock 50")
	sheetOf(gm, "Bandit 2").Has("calf, M1", "Shock 40")
	sheetOf(gm, "Bandit 3").Has("calf, M1", "Shock 30", "Healing Base 9")
	// Newcomers of one range are a crowd with one sheet.
	sheetOf(gm, "Bandit 4").Has("calf, M1", "Shock 30", "Healing Base 9")
}
