package bot_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestNumbersInANameAreNeverJoined(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Rat count:12")
	for _, typed := range []string{"Rat 1 2", "Rat １\u3000２", "Rat 3, 1 2"} {
		gm.Type("/damage character:%s amount:3 type:lethal", typed).Asks("Rat 12")
	}
	gm.Does("/status").Lacks("lethal")
	gm.Does("/character add name:Rat 1 2")
	gm.Does("/damage character:Rat 1 2 amount:3 type:lethal").Has("Rat 1 2")
	gm.Does("/status character:Rat12").Has("Rat 12").Lacks("lethal")
}

func TestListsAndRangesMayBeFullWidth(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:鬼 count:13")
	for _, typed := range []string{"鬼１～３", "鬼 1〜3", "鬼１－鬼３", "鬼１ー３", "鬼1~3", "鬼１、２～３", "鬼１；\u3000＃２，３", "鬼１．．３"} {
		gm.Does("/damage character:%s amount:1 type:lethal", typed).Has("鬼 1-3 each").Lacks("鬼 (4|1[0-3])")
		gm.Does("/undo")
	}
}

func TestAddAndApplyAddsEachOfAListOrRange(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	hit := func(typed string) bottest.Reply { return gm.Type("/damage character:%s amount:1 type:lethal", typed) }
	ana.Type("/damage character:Ghoul 1-3 amount:1 type:lethal").Refused("no character")
	gm.Presses(hit("Ghoul 1-3").Has("called Ghoul 1-3 here"), "Add and apply").Public()
	gm.Presses(hit("Ghoul 3-4, Imp").Has("called Ghoul 4 or Imp here").Lacks("as one"), "Add and apply").Public()
	gm.Does("/character list").Has("5 characters")
	gm.Does("/status character:Ghoul 3").Has("2 lethal")
	gm.Does("/status character:Imp").Has("1 lethal")
	gm.Does("/undo")
	gm.Does("/character list").Has("3 characters")

	gm.Presses(hit("Salt and Pepper"), "Add as one").Has("Salt and Pepper")
	gm.Presses(hit("Ghoul 1, Ghuol 2, Bat").Asks("Add and apply"), "Ghoul 2").Has("called Bat here")
	hit("Bat, bat").Refused("twice")
	hit("Bat 1-26").Refused("more than 25")
	gm.Does("/character list").Has("4 characters")
}

func TestAddAndApplyAddsOnlyThoseWhomItNamed(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Imp 1")
	asked := gm.Type("/damage character:Imp 1-2 amount:1 type:lethal")
	gm.Does("/character remove character:Imp 1")
	asked = gm.Presses(asked, "Add and apply").Has("called Imp 1-2 here")
	ana.Does("/character add name:Imp 2")
	gm.Presses(asked, "Add and apply").Refused("Imp 2 has been added since")
}

func TestACountGoesOnFromTheHighestNumberThatPlayersKnow(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Wolf #3")
	gm.Does("/character add name:Wolf Cub 9")
	gm.Does("/character add name:wolf count:2").Has("wolf 4-5 join")
	gm.Does("/character add name:Wolf count:2 hidden:true").Has("Wolf 6-7")
	ana.Does("/character add name:Wolf count:1").Has("Wolf 6 joins")
	asked := gm.Type("/character add name:Wolf count:1").Asks("Add anyway").Has("players would see the gap")
	gm.Presses(asked, "Add anyway").Has("Wolf 8 joins")
	gm.Does("/character add name:Wolf 20 hidden:true")
	gm.Does("/character add name:Wolf count:1").Has("Wolf 9 joins")
}

func TestNumberedNamesAreInTheOrderOfTheirNumbers(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	for _, name := range []string{"Rat 10", "Rat 2"} {
		gm.Does("/coma start character:%s location:skull injury-level:3 healing-base:12 dice:1", name)
	}
	const inOrder = `(?s)^[^R]*Rat 2\b.*Rat 10\b`
	gm.Does("/character list").Has(inOrder)
	gm.Does("/status").Has(inOrder)
	if offered := gm.Completes("status", "character", "rat"); offered != "Rat 2,Rat 10" {
		t.Errorf("offered %q", offered)
	}
	// Against 48, a 41 raises the HR of 4 by one, and a 99 lowers it by one.
	gm.Does("/time advance span:1d dice:41 5 99 5")
	gm.Does("/status character:Rat 2").Has("Coma HR: 5")
	gm.Does("/status character:Rat 10").Has("Coma HR: 3")
}
