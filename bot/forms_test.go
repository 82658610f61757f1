package bot_test

import (
	"slices"
	"testing"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/rules/core"
)

// sheetOf is one character's card, as the seat has it.
func sheetOf(seat bottest.Seat, name string) bottest.Reply {
	seat.T.Helper()
	return seat.Does("/status character:%s", name)
}

// corrects presses a button of a character's Correct card.
func corrects(gm bottest.Seat, name, label string) bottest.Reply {
	gm.T.Helper()
	return gm.Presses(gm.Presses(sheetOf(gm, name), "Correct"), label)
}

func requireButtons(t *testing.T, reply bottest.Reply, want ...string) {
	t.Helper()
	var labels []string
	for _, button := range reply.Messages[0].Buttons {
		labels = append(labels, button.Label)
	}
	if !slices.Equal(slices.Sorted(slices.Values(labels)), slices.Sorted(slices.Values(want))) {
		t.Errorf("the buttons should be %q:\n%s", want, reply.Text())
	}
}

func TestEachCardHasItsStandingButtons(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	requireButtons(t, ana.Does("/status"), "New character")
	requireButtons(t, ana.Does("/help"), "Mine", "New character", "Status")
	requireButtons(t, gm.Does("/status"), "New character", "Damage", "Wound", "Pass time", "Campaign")
	ana.Does("/character add name:Pat stamina:2")
	requireButtons(t, ana.Does("/status"), "Mine")
	ana.Does("/character add name:Kay shock:45")
	ana.Does("/character add name:Bare")
	requireButtons(t, sheetOf(ana, "Pat"), "Damage", "Heal", "Edit", "History")
	requireButtons(t, sheetOf(ana, "Kay"), "Wound", "Edit", "History")
	requireButtons(t, sheetOf(gm, "Bare"), "Damage", "Heal", "Wound", "Edit", "History", "Correct")
	gm.Does("%s", stabilised[0])
	requireButtons(t, sheetOf(ana, "Pat"), "Rouse", "Damage", "Heal", "Edit", "History", "Odds")
}

func TestEachFormHasItsFields(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	list, sheet := gm.Does("/status"), sheetOf(gm, "Pat")
	gm.Presses(list, "Damage").Opens("character", "amount", "type")
	gm.Presses(list, "Wound").Opens("character", "location", "side", "aspect", "impact")
	gm.Presses(list, "Pass time").Opens("span")
	gm.Presses(sheet, "Damage").Opens("amount", "type")
	gm.Presses(sheet, "Wound").Opens("location", "side", "aspect", "impact")
	gm.Presses(sheet, "Heal").Opens("amount", "type")
}

func TestNewCharacterAsksWhichGameOnlyWhereThereAreTwo(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	which := ana.Presses(ana.Does("/status"), "New character")
	ana.Presses(which, "World of Darkness").Has("field: Stamina", "field: Dexterity", "field: Medicine").Lacks("Shock")
	form := ana.Presses(which, "Heroic Lands").Opens("name", "healing-base", "shock", "strength", "physician")
	ana.Fills(form, "name:Kay").Public().Has("Kay")

	_, ana, _ = bottest.New(t, bot.WithGame(core.SoHL)).Server()
	ana.Presses(ana.Does("/status"), "New character").Opens("name", "healing-base", "shock", "strength", "physician")
}

func TestEditAppliesOnlyWhatWasChanged(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat stamina:2 dexterity:3")
	form := ana.Presses(sheetOf(ana, "Pat"), "Edit").Has("Name = Pat", "Stamina = 2", "Dexterity = 3")
	gm.Does("/character edit character:Pat name:Patrice dexterity:4")
	ana.Fills(form, "stamina:１+２").Done()
	sheetOf(ana, "Patrice").Has("Stamina 3", "Dexterity 4")
	ana.Fills(form, "stamina:4").Refused("already done")
}

func TestAnUntouchedFormChangesNothing(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat stamina:2")
	gm.Does("%s", triedOnce[0])
	gm.Does("%s", triedOnce[1])
	forms := []bottest.Reply{gm.Presses(sheetOf(gm, "Pat"), "Edit"), corrects(gm, "Pat", "Track"), corrects(gm, "Pat", "Attempts")}
	gm.Does("/ruling attempts character:Pat count:2")
	for _, form := range forms {
		gm.Fills(form).Private().Has("nothing to undo").Lacks(`\[Undo`)
	}
	sheetOf(gm, "Pat").Has("Rouse attempts: 2")
}

func TestARefusedFormNamesItsFieldAndKeepsWhatWasTyped(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	form := gm.Presses(gm.Does("/status"), "Damage")
	refusal := gm.Fills(form, "Pat", "a lot", "lethal").Asks("Fill in").Has("Amount takes a whole number")
	gm.Table.Restart()
	form = gm.Presses(refusal, "Fill in").Has("Character = Pat", "Amount = a lot", "Type = lethal")
	gm.Table.Restart()
	gm.Fills(form, "amount:3+2").Public().Has("5 lethal")
	gm.Presses(refusal, "Fill in").Refused("used already")
}

func TestAQuestionAfterAFormKeepsWhatWasTyped(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay %s", fullSheet)
	form := gm.Presses(gm.Does("/status"), "Wound")
	question := gm.Fills(form, "Zebedee", "thigh", "left", "blunt", "1").Asks("Add and apply")
	form = gm.Presses(question, "Fill in").Has("Character = Zebedee", "Side = left")
	gm.Fills(form, "character:Kay", "location:skull", "side:").Public().Has("Kay", "skull, M1")
}

func TestAFormAfterAFormKeepsTheTraitsOfSomeoneNew(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	question := gm.Fills(gm.Presses(gm.Does("/status"), "Wound"), "Troll", "skull", "", "blunt", "5")
	form := gm.Presses(question, "Add and apply").Opens("shock", "healing-base")
	gm.Fills(form, "45", "11").Public().Has("Troll")
	sheetOf(gm, "Troll").Has("skull, S2", "Shock 45", "Healing Base 11")
	gm.Does("/undo")
	gm.Type("/status character:Troll").Refused("no character")
}

func TestFillInOpensAFormThatFollowsAnother(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay")
	more := ana.Fills(ana.Presses(sheetOf(ana, "Kay"), "Wound"), "skull", "", "blunt", "5").Asks("Fill in").Has("Kay has no Shock")
	ana.Fills(ana.Presses(more, "Fill in").Opens("shock", "healing-base"), "45", "11").Public()
	sheetOf(ana, "Kay").Has("skull, S2", "Shock 45", "Healing Base 11")
}

func TestTheTraitsOfAHealerAndAHelperAreKeptAndOneUndoTakesThemBack(t *testing.T) {
	gm, ana, bob := firefight(t)
	ana.Does("/character add name:Ida dexterity:3")
	ana.Does("/character add name:Ned medicine:1")
	bob.Type("/stabilize patient:Pat pool:3 helpers:Ned").Refused("Ned has no Dexterity", "Their player")
	form := ana.Type("/stabilize patient:Pat healer:Ida helpers:Ned")
	given := map[string]string{"medicine": "2", "dexterity": "4"}
	more := ana.Fills(form, given[form.Form.Inputs[0].Name]).Asks("Fill in")
	form = ana.Presses(more, "Fill in")
	ana.Fills(form, given[form.Form.Inputs[0].Name]).Public().Has(`Dexterity 3 \+ Medicine 2`, `Dexterity 4 \+ Medicine 1`)
	sheetOf(ana, "Ida").Has("Medicine 2")
	sheetOf(ana, "Ned").Has("Dexterity 4")
	gm.Does("/undo")
	sheetOf(ana, "Ida").Lacks("Medicine")
	sheetOf(ana, "Ned").Lacks("Dexterity")
}

func TestABlowsButtonStrikesTheLivingWhomThePresserMayKnow(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	ana.Does("/character add name:Kit")
	ana.Does("/character add name:Dee")
	gm.Does("/character add name:Zorvath hidden:true")
	blow := gm.Does("/damage character:Pat, Kit, Dee, Zorvath amount:1 type:lethal").ForPlayers()
	gm.Does("/ruling dead character:Dee")

	form := ana.Presses(blow, "Damage").Opens("amount", "type").Has("2 characters")
	ana.Fills(form, "2", "lethal").Public().Lacks("Zorvath|Dee")
	sheetOf(gm, "Zorvath").Has(`\b1 lethal`)

	gm.Fills(gm.Presses(blow, "Damage").Has("3 characters"), "1", "lethal").ForPlayers().Lacks("Zorvath")
	for name, track := range map[string]string{"Pat": `\b4 lethal`, "Kit": `\b4 lethal`, "Zorvath": `\b2 lethal`} {
		sheetOf(gm, name).Has(track)
	}
	gm.Does("/ruling dead character:Pat, Kit")
	ana.Presses(blow, "Damage").Refused("Nobody .* is left").Lacks("Zorvath")
	gm.Does("/damage character:Zorvath amount:20 type:aggravated").Lacks(`\[Damage`)
}

func TestCorrectOffersWhatAppliesNow(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat stamina:2")
	correct := func() bottest.Reply { return gm.Presses(sheetOf(gm, "Pat"), "Correct").Private() }
	requireButtons(t, correct(), "Track", "Unconscious", "Dead", "Remove")
	gm.Does("%s", bleeding[0])
	gm.Presses(correct().Lacks(`\[Wake`), "Stable").Public().Has("stable")
	gm.Presses(correct().Lacks(`\[Stable`), "Wake").Public().Has("Condition: Awake")
	form := gm.Presses(correct(), "Track").Has("Aggravated = 0", "Lethal = 7", "Bashing = 0")
	gm.Fills(form, "lethal:4").Public().Has("4 lethal")
	gm.Presses(correct(), "Dead").Public().Has("Condition: Dead")
	requireButtons(t, correct(), "Revive", "Remove")
}

func TestWoundsShareAFormThatAsksWhich(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat %s", fullSheet)
	gm.Does("/wound set character:Pat wound:skull injury-level:1")
	gm.Does("/wound set character:Pat wound:left thigh injury-level:3 hr:4 lasting-harm:-5")
	form := gm.Presses(corrects(gm, "Pat", "Wounds").Asks("skull"), "left thigh").Has("Injury Level = 3", "HR = 4", "Lasting Harm = -5")
	gm.Does("/time advance span:1m")
	gm.Fills(form, "lasting-harm:-10").Public()
	form = gm.Presses(corrects(gm, "Pat", "Wounds"), "left thigh").Has("Injury Level = 3", "Lasting Harm = -10")

	gm.Does("/wound set character:Pat wound:left thigh injury-level:0")
	gm.Fills(form, "injury-level:2").Asks("skull").Has("no such wound")
	sheetOf(gm, "Pat").Has("skull, M1").Lacks("thigh")
}

func TestMine(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	list := ana.Does("/help")
	gm.Does("/character add name:Zorvath hidden:true player:%d", bottest.Ana)
	requireButtons(t, ana.Presses(list, "Mine").Private(), "New character")
	ana.Does("/character add name:Pat stamina:2")
	ana.Presses(list, "Mine").Private().Has("Pat", "Stamina 2", `\[Edit`)
	ana.Does("/character add name:Kit stamina:3")
	both := ana.Presses(list, "Mine").Private()
	requireButtons(t, both, "Kit", "Pat", "New character")
	ana.Presses(both, "Kit").Private().Has("Stamina 3")

	gm.Does("/character add name:Mook count:25")
	first := gm.Presses(list, "Mine").Private().Lacks(`\[Pat|\[Mook 25`)
	gm.Presses(gm.Presses(first, "Next"), "Mook 25").Private().Has("Mook 25", `\[Correct`)
}

func TestASecretCardsButtonsAnswerInPrivate(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat %s", fullSheet)
	card := gm.Does("/status character:Pat secret:true")
	gm.Presses(card, "History").Private()
	gm.Fills(gm.Presses(card, "Wound"), "calf", "", "blunt", "1").Private()
}

func TestButtonsThatOpenAFormOrShowACardNeverGoStale(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat stamina:2")
	blow := gm.Does("%s", stabilised[0])
	list, sheet := gm.Does("/status"), sheetOf(gm, "Pat")
	correct := gm.Presses(sheet, "Correct")
	gm.Does("/character edit character:Pat name:Patrice")
	gm.Does("/time advance span:1m")
	gm.Table.Restart()
	for range 2 {
		for _, label := range []string{"Damage", "Heal", "Edit", "History", "Odds", "Correct"} {
			gm.Presses(sheet, label).Done().Has("Patrice")
		}
		for _, label := range []string{"Damage", "Wound", "Pass time", "Campaign"} {
			gm.Presses(list, label).Done()
		}
		gm.Presses(correct, "Track").Has("Patrice", "Lethal = 7")
		gm.Presses(blow, "Damage").Has("Patrice", "form field")
		gm.Fills(gm.Presses(list, "Pass time"), "1m").Public()
	}
}

func TestTheBoardsButtonsActForWhoeverPresses(t *testing.T) {
	table, gm, ana := withBoard(t)
	ana.Does("/character add name:Ida")
	table.Settle()
	board := gm.Posts(1).Has(`\[Wound`, `\[Campaign`, `\[Status`)
	ana.Presses(board, "Pass time").Refused("Only a GM")
	ana.Presses(board, "Campaign").Refused("Only a GM")
	ana.Presses(ana.Presses(board, "Status"), "Mine").Private().Has("Ida")
	hit := ana.Fills(ana.Presses(board, "Damage"), "Ida", "7", "lethal").Public().Has("Bleeding out")
	if hit.Messages[0].Replaces {
		t.Error("the blow took the board's place")
	}
	gm.Presses(gm.Fills(gm.Presses(board, "Pass time"), "1h").Asks("Advance anyway").Lacks("/stabilize"), "Stabilize").Opens("pool", "untrained")
	gm.Fills(gm.Presses(board, "Pass time"), "1m").Public().Has("6 minutes to live")
}

func TestASignChangesTheNumberThatAReopenedFormShows(t *testing.T) {
	_, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat stamina:2 dexterity:3")
	refused := ana.Fills(ana.Presses(sheetOf(ana, "Pat"), "Edit"), "stamina:4", "dexterity:lots").Asks("Fill in")
	ana.Fills(ana.Presses(refused, "Fill in").Has("Stamina = 4"), "stamina:+1", "dexterity:+1").Has("Stamina 2 → 5", "Dexterity 3 → 4")
}
