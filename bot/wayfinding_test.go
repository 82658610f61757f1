package bot_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestAGMReachesAPlayersCorrectionsFromStatus(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Mook count:25")
	ana.Does("/character add name:Zed health:7")
	gm.Does("/damage character:Zed amount:3 type:lethal")
	zed := gm.Presses(gm.Presses(campaignCard(gm), "Characters").Private(), "Zed").Private().Has(`\[Intensive care]`)
	gm.Presses(zed, "Correct").Has(`\[Track]`)
}

func TestABlowLeadsToOneAtSomeoneElse(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat health:7")
	gm.Does("/character add name:Mook health:7")
	another := gm.Presses(gm.Does("/damage character:Pat amount:1 type:lethal"), "Hit another").Opens("character", "amount", "type")
	gm.Fills(another, "Mook", "2", "bashing").Has("Mook.* 2 bashing")
	ana.Does("/damage character:Pat amount:1 type:lethal").Lacks("Hit another")
}

func TestARangeInTheNewCharacterFormIsACrowd(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	added := func(who bottest.Seat, name string) bottest.Reply {
		form := who.Presses(who.Presses(who.Does("/help"), "New character"), "World of Darkness")
		return who.Fills(form, name, "3")
	}
	added(gm, "Mook 2-4").Has("Mook 2-4 join")
	gm.Does("/status character:Mook 4").Has("Stamina 3")
	ana.Does("/character add name:Unit 7-11").Has("Unit 7-11 joins")
	added(gm, "Mook 4-5").Asks("Fill in").Has("Mook 4")
	gm.Does("/character list").Has("4 characters")
}

func TestACrowdDoesNotTakeAPlayersButtons(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Zed health:7")
	gm.Does("/character add name:Mook count:9 health:7")
	gm.Does("/damage character:Mook 1-9 amount:7 type:bashing")
	gm.Does("/damage character:Zed amount:2 type:bashing")
	gm.Does("/status").Has(`\[Rouse Mook 1]`, `\[First aid Zed]`)
}

func TestAnAdvancesWarningOffersTheCareThatItNames(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Bors healing-base:12 shock:45 strength:12")
	gm.Does("/wound add character:Bors location:thigh side:left aspect:edged impact:16 dice:25")
	gm.Presses(gm.Type("/time advance span:5m").Asks("Advance anyway"), "Staunch").Opens("physician")
}

func TestOnlyItsOwnPatientOvertakesTheQuestionOfWhichWound(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Bandit count:2 healing-base:12 shock:45")
	for _, place := range []string{"thorax", "abdomen"} {
		gm.Does("/wound add character:Bandit 1 location:%s aspect:blunt impact:1 dice:5", place)
	}
	which := func() bottest.Reply {
		return gm.Presses(gm.Presses(gm.Does("/status character:Bandit 1"), "Correct"), "Wounds")
	}
	asked := which()
	gm.Does("/ruling dead character:Bandit 2")
	if gm.Presses(asked, "thorax").Form == nil {
		t.Error("another character's death overtook the question")
	}
	asked = which()
	typed := gm.Type("/wound set character:Bandit 1 wound:blunt hr:4")
	gm.Does("/wound set character:Bandit 1 wound:thorax injury-level:0")
	gm.Presses(typed, "thorax").Refused("overtaken")
	gm.Presses(asked, "thorax").Asks("abdomen").Lacks("thorax")
}

func TestAGroupsFollowUpIsNotHeadedByItsFirstName(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat health:7")
	gm.Does("/character add name:Shade health:7 hidden:true")
	gm.Does("/damage character:Pat, Shade amount:1 type:lethal").Has("What players don't see\\.")
}

func TestTorporDoesNotHideAComaFromTheCampaignsAdvance(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Vlad health:7 healing-base:12 kind:vampire")
	gm.Does("/coma start character:Vlad location:skull injury-level:3 dice:4")
	gm.Does("/damage character:Vlad amount:7 type:lethal").Has("Torpor")
	gm.Does("/coma-advance").Has("4 days pass")
}

func TestHistorySaysWhoFellAndWhatDayItCameTo(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Vlad health:7 kind:vampire")
	gm.Does("/damage character:Vlad amount:7 type:lethal")
	gm.Does("/time advance span:2d")
	ana.Does("/history").Has("Now in Torpor.*Takes 7 lethal", "2 days passed, to Day 3, 00:00")
}

func TestAnAdvanceThatEndsInAComaHasOneNextRoll(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Kay healing-base:12 shock:45")
	gm.Does("/shock test character:Kay location:skull injury-level:3 dice:62")
	gm.Does("/time advance span:10m dice:30 4").Has("coma", `\[Next roll]`).Lacks(`(?s)\[Next roll].*\[Next roll]`)
}

func TestARulingIsNotBlamedForBleeding(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat health:7")
	gm.Does("/ruling unconscious character:Pat for:1h")
	gm.Does("/damage character:Pat amount:7 type:lethal").Has("Bleeding out, unconscious by the GM's ruling")
}
