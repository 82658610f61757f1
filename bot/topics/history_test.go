package topics_test

import (
	"strings"
	"testing"

	"bedside/bot/bottest"
)

func TestHistoryComesInPagesNewestFirst(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Type("/history").Private().Has("Nothing has happened")
	ana.Does("/character add name:Mara health:50")
	for n := range 12 {
		gm.Does("/roll test target:%d dice:1", 10+n)
		ana.Does("/damage character:Mara amount:1 type:lethal")
	}
	first := ana.Type("/history").Has(`ana /damage Mara: .* now 12 lethal\n.*gm /roll test .*1 against 21`).Lacks("now 7 lethal")
	last := ana.Presses(ana.Presses(first, "Older").Private().Has("now 7 lethal"), "Older").Has("added with health 50").Lacks(`\[Older`)
	ana.Presses(last, "Newest").Has("now 12 lethal")

	ana.Does("/character edit character:Mara name:Ida")
	own := ana.Type("/history character:Ida").Has("renamed from Mara", "Mara: .*now 4 lethal").Lacks("/roll")
	ana.Presses(own, "Older").Has("now 3 lethal", "added").Lacks("/roll")
}

func TestAPlayerUndoesOnlyTheirOwnAndNoDice(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	ana.Type("/undo").Refused("nothing")
	ana.Does("/character add name:Mara")
	hit := ana.Does("/damage character:Mara amount:2 type:lethal")
	bob.Does("/character add name:Pat")
	bob.Presses(hit, "Undo").Refused("Only a GM, or the player")
	ana.Presses(ana.Type("/undo").Asks("Undo").Has("Play has gone on", "takes 2 lethal"), "Undo").Public().Has("/damage").Lacks("lethal")
	ana.Presses(hit, "Undo").Refused("undone already")

	gm.Does("/damage character:Mara amount:1 type:bashing")
	ana.Type("/undo").Refused("later entry")
	gm.Does("/undo")
	ana.Presses(ana.Type("/undo").Asks("Undo").Has("removes", "Mara"), "Undo").Has("Mara is no longer")

	gm.Does("/ruling unconscious character:Pat")
	ana.Does("/rouse patient:Pat pool:1")
	ana.Type("/undo").Refused("dice")
	gm.Type("/undo").Public().Has("stays in /history")
	bob.Type("/history character:Pat").Has(`undid /rouse`, `/rouse Pat: .*\(1 die: \d.*undone`)
}

func TestAPlayerCannotUndoWhatLaterPlayRestsOn(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Mara healing-base:10 shock:20")
	ana.Does("/character edit character:Mara shock:200")
	gm.Does("/shock test character:Mara location:skull injury-level:0 dice:1")
	ana.Type("/undo").Refused("later entry")
	gm.Type("/undo").Has("/shock test")
	gm.Type("/undo").Has("/character edit")

	gm.Does("/damage character:Mara amount:3 type:lethal")
	ana.Does("/heal character:Mara amount:3")
	gm.Does("/time advance span:2w")
	ana.Type("/undo").Refused("later entry")
	gm.Does("/undo")
	ana.Presses(ana.Type("/undo"), "Undo").Has("3 lethal")
}

func TestALongComaIsShortInTheHistoryAndWholeInItsFile(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/coma start character:Lin location:skull injury-level:3 healing-base:12 dice:1")
	gm.Does("/coma-advance character:Lin until:outcome dice:%s 90 1 90", strings.Repeat("99 1 1 1 ", 12))
	ana.Type("/history").Has("Lin: Now dead.*Course Roll.*…")
	if rolls := strings.Count(string(gm.Does("/campaign export").Messages[0].Files[1].Data), "Course Roll"); rolls != 26 {
		t.Errorf("the history has %d of 26 rolls", rolls)
	}
}

func TestUndoPassesOverWhatChangedNothingAndGoesDeep(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	for range 210 {
		gm.Does("/time advance span:1m")
	}
	gm.Does("/roll pool dice-count:3")
	gm.Does("/campaign gm who:%d", bottest.Ana)
	for range 209 {
		gm.Does("/undo")
	}
	gm.Type("/time show").Has("Day 1, 00:01")
	gm.Does("/undo")
	gm.Type("/undo").Refused("nothing")
}

func TestACardsUndoIsRefusedOnceOvertaken(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	time, setting := gm.Does("/time advance span:1h"), gm.Does("/campaign settings edition:2e")
	gm.Does("/time advance span:1h")
	gm.Presses(time, "Undo").Refused("later entry")
	gm.Presses(setting, "Undo").Done()
	gm.Type("/campaign settings").Has("edition: 1e")

	gm.Does("/character add name:Mara")
	removal := gm.Does("/character remove character:Mara")
	gm.Does("/character add name:mara")
	gm.Presses(removal, "Undo").Refused("name Mara, which is now taken")
	gm.In(2).Does("/campaign create name:North")
	gm.In(2).Presses(removal, "Undo").Refused("nothing here")
}

func TestAnUndoIsAsVisibleAsItsEntry(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	bob.Does("/character add name:Pat")
	gm.Does("/ruling unconscious character:Pat")
	gm.Does("/ruling injuries character:Pat waking:easy")
	gm.Type("/undo").Private()
	ana.Type("/history").Lacks("undid|easy")

	gm.Does("/character edit character:Pat player:%d", bottest.Ana)
	ana.Type("/rouse patient:Pat pool:1 secret:true").Private()
	gm.Type("/undo").Private()
	ana.Type("/history").Has("undid /rouse")
	bob.Type("/history").Lacks("rouse")

	gm.Does("/character edit character:Pat hidden:true")
	bob.Type("/history").Lacks("Pat|/character|/ruling")
	bob.Type("/undo").Refused("nothing")
}
