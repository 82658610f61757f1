package bot_test

import (
	"testing"

	"bedside/bot/bottest"
)

const untreatedCalf = "/wound set character:Bors wound:left calf aspect:edged injury-level:3"

func TestLikeDeathsAreOneSentence(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Mook count:6 health:7")
	gm.Does("/damage character:Mook 3-6 amount:13 type:lethal")
	gm.Does("/damage character:Mook 1-2 amount:8 type:lethal")
	gm.Presses(gm.Type("/time advance span:1m"), "Advance anyway").
		Has(`Mook 3-6 bleed to death\.`, "Mook 1-2: Bleeding out.*5 minutes to live").Lacks(": Dead")
}

func TestLesserNewsNeverCrowdsOutADeath(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	for i, name := range []string{"Ann", "Bea", "Cal"} {
		ana.Does("/character add name:%s health:7", name)
		gm.Does("/damage character:%s amount:%d type:lethal", name, 8+i)
	}
	gm.Does("/character add name:Thug health:7")
	gm.Does("/damage character:Thug amount:13 type:lethal")
	gm.Presses(gm.Type("/time advance span:1m"), "Advance anyway").Has(`\A.*Thug bleeds to death\.`, "Cal: Bleeding out.*3 minutes to live")
}

func TestAComasRollOutranksAnInfection(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does(addKnight)
	gm.Does(untreatedCalf)
	gm.Does("/coma start character:Bors location:skull injury-level:3 dice:10")
	gm.Does("/ruling infection character:Bors hr:5")
	gm.Does("/status").Has("Course Roll in 10 days").Lacks("Infection roll")
	// The infection clears on day 5 and the wound festers again. The coma's roll fails on day 10.
	gm.Does("/time advance span:10d dice:1 99 3").Has(`Day 11, 00:00\. Bors is still in the coma, at HR 3\.`)
}

func TestAShortenedTimelineKeepsTheComasRollAndWhyAnInfectionBegan(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Bandit count:8 healing-base:12 shock:45 strength:12")
	// Wounds in different places keep them from sharing a line.
	for n, place := range []string{"left calf", "right calf", "left thigh", "right thigh", "left foot", "right foot", "left hand", "right hand"} {
		gm.Does("/wound set character:Bandit %d wound:%s aspect:edged injury-level:3", n+1, place)
	}
	gm.Does("/coma start character:Bandit 8 location:skull injury-level:3 dice:5")
	gm.Does("/time advance span:5d dice:99 3").Has("log is attached",
		`Bandit 8 · Course Roll: Marginal Failure \(99 against`,
		`Bandit 8 · .*Infection begins at HR \d, as an untreated or badly treated wound festers`)
}

func TestAResultNeverContradictsItsNews(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does(addKnight)
	gm.Does("/shock test character:Bors location:skull injury-level:5 dice:5").Has("Critical Success, but not enough: Bors falls unconscious")
	gm.Does(startAComa)
	gm.Does("/care nurse patient:Bors physician:72 dice:95").Has(`Critical Failure: Bors has a nurse, worth \+1`)
	gm.Does("/character add name:Brick health:7")
	gm.Does("/damage character:Brick amount:4 type:bashing")
	gm.Does("/care first-aid patient:Brick pool:2 dice:8 1").
		Has("Success, but not enough: Brick needs more first aid", "Pool of 2 dice", "1 of 4 successes to clear a bashing box")
}

func TestAnEditLeadsWithWhatChanged(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does(addKnight)
	gm.Does(cutTheThigh)
	ana.Does("/character edit character:Bors shock:50").Has(`Bors has been edited: Shock 45 → 50\.\n`)
	ana.Does("/character add name:Pat health:7")
	ana.Does("/character edit character:Pat health:8").Has(`Pat has been edited: Health 7 → 8\.`)
	gm.Does("/character add name:Mook count:3 stamina:2")
	gm.Does("/character edit character:Mook 1-3 stamina:3").
		Has(`Mook 1-3 have been edited: Stamina 2 → 3, Health 7 → 8\.`).ForPlayers().Lacks("Stamina")
}

func TestHandingACharacterOverChangesNoTrait(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Baron stamina:2 mortal:false")
	gm.Does("/character edit character:Baron player:%d", ana.User).Has(`Baron has been edited\. Given to another player\.`).Lacks("edited:")
}

func TestACorrectionNamesItsWound(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does(addKnight)
	gm.Does(untreatedCalf)
	gm.Does("/wound set character:Bors wound:left calf hr:4").Has("Bors: Wound set to left calf, S3 edged, HR 4")
}

func TestAFailedStaunchSaysWhenToTryAgain(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does(addKnight)
	gm.Does(cutTheThigh)
	gm.Does("/time advance span:2m")
	gm.Does("/wound staunch patient:Bors physician:50 dice:99").Has("The next try comes in 3 minutes, after a Blood Loss Test")
	gm.Type("/time advance span:1h").Has("If that is spent, /ruling stable stops the bleeding")
}

func TestFirstAidSaysWhyItsMinuteIsSpent(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Mook count:2 health:7")
	gm.Does("/damage character:Mook 1 amount:10 type:lethal")
	gm.Does("/damage character:Mook 2 amount:4 type:bashing")
	ana.Does("/stabilize patient:Mook 1 pool:1")
	gm.Does("/damage character:Mook 1 amount:1 type:lethal")
	ana.Type("/care first-aid patient:Mook 2 pool:2").Refused("only while someone is bleeding out")
}

func TestUnknownNamesAreARange(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Type("/damage character:Mook 1-9 amount:1 type:lethal").Has("There is no character called Mook 1-9 here")
}

func TestANewCarerHasTheHeadline(t *testing.T) {
	t.Parallel()
	gm, _, _ := unluckyKay(t)
	gm.Does("/damage character:Kay amount:5 type:lethal")
	gm.Does("/care intensive patient:Kay pool:8")
	gm.Does("/care intensive patient:Kay pool:6").Has("Kay is in intensive care")
}
