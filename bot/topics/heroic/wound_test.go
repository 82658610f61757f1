package heroic_test

import (
	"fmt"
	"strings"
	"testing"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/dice"
)

const (
	sheet = "healing-base:12 shock:65 strength:12"
	// gash is a G4 that bleeds. Its index of 7 falls to 6, which is no shock, on the Critical Success.
	gash = "/wound add character:Kay location:thigh side:left aspect:edged injury-level:4 dice:5"
	// cut is an S2, whose index of 3 needs no Shock Test.
	cut = "/wound add character:Kay location:forearm side:right aspect:edged injury-level:2"
)

// always makes every d100 that the bot rolls show one number.
type always int

func (a always) Roll(d dice.Die) int { return 1 + (int(a)-1)%int(d) }

func withKay(t *testing.T, options ...bot.Option) (gm, ana, bob bottest.Seat) {
	gm, ana, bob = bottest.New(t, options...).Server()
	ana.Does("/character add name:Kay %s", sheet)
	return gm, ana, bob
}

func TestBadInputNamesItsCause(t *testing.T) {
	gm, ana, _ := withKay(t)
	ana.Does("/character add name:Bare")
	for options, cause := range map[string]string{
		"Kay location:skull side:left injury-level:1": "skull.*side",
		"Kay location:skull injury-level:1 impact:3":  "injury-level or impact, not both",
		"Kay location:skull":                          "injury-level.*impact",
		"Kay location:skull injury-level:1 dice:101":  "dice",
	} {
		gm.Type("/wound add aspect:edged character:%s", options).Refused(cause)
	}
	gm.Type("/wound add aspect:edged character:Bare location:skull injury-level:1").Opens("shock", "healing-base")
	gm.Type("/wound add aspect:edged character:Bare location:thigh side:left injury-level:4").Has("form field: Strength")
	ana.Type("/wound treat patient:Kay physician:55").Refused("no wound")
	ana.Type("/wound staunch patient:Kay physician:55").Refused("no .*bleeding wound")
	gm.Does(gash)
	ana.Type("/wound treat patient:Kay physician:55").Refused("bleeding").Asks("Staunch")
	ana.Type("/wound staunch patient:Kay healer:Bare").Opens("physician").Has("Bare")
	ana.Type("/stabilize patient:Kay pool:5").Refused("/wound staunch")
}

func TestImpactGivesTheLevel(t *testing.T) {
	gm, _, _ := withKay(t, bot.WithDice(always(5)))
	for impact, level := range map[int]string{1: "M1", 4: "M1", 5: "S2", 9: "S2", 10: "S3", 14: "S3", 15: "G4", 19: "G4", 20: "G5"} {
		gm.Does("/wound add character:Kay location:calf side:left aspect:fire impact:%d", impact).Has("left calf, " + level + " fire, untreated")
		gm.Does("/undo")
	}
}

func TestStaunchingHasOneTryBeforeEachBloodLossTest(t *testing.T) {
	gm, ana, _ := withKay(t)
	gm.Does(gash).Has("left thigh, G4 edged, bleeding", "left leg unusable", `\[Staunch\]`, `\[Next minute\]`)
	gm.Does("/wound staunch patient:Kay physician:50 dice:51").Has("Marginal Failure", `\+10`)
	ana.Type("/wound staunch patient:Kay physician:50").Refused("one try")
	gm.Does("/time advance span:5m dice:60").Has("Critical Success", "no blood is lost")
	gm.Does("/wound staunch patient:Kay physician:50 dice:59").Has("Marginal Success")
	gm.Does("/time advance span:5m dice:59").Has("1 point lost", "stops")
	ana.Does("/status character:Kay").Has("Stunned", "Blood lost: 1", "Weakness: 5", "G4 edged, untreated", `\[Treat\]`)
}

func TestAWoundHasOneTreatmentUnlessAGMMakesAnother(t *testing.T) {
	gm, ana, _ := withKay(t)
	gm.Does(cut)
	gm.Does("/wound treat patient:Kay physician:50 dice:61").Has("Marginal Failure", "S2 edged, HR 4").Lacks(`\[Treat\]`)
	ana.Type("/wound treat patient:Kay physician:50").Refused("one treatment", "wound")
	ana.Type("/wound treat patient:Kay wound:forearm physician:50").Refused("one treatment")
	gm.Does("/wound treat patient:Kay wound:forearm physician:50 dice:60").Has("Critical Success", "S2 edged, HR 6")
}

func TestTheWoundOption(t *testing.T) {
	gm, ana, bob := withKay(t, bot.WithDice(always(11)))
	gm.Does(cut)
	gm.Does(cut)
	gm.Does("/wound add character:Kay location:calf side:left aspect:blunt injury-level:3")
	for typed, want := range map[string]string{"": "right forearm 1,right forearm 2,left calf", "CALF": "left calf", "neck": ""} {
		if got := bob.CompletesAmong("wound treat", "wound", command.Args{"patient": "kay", "wound": typed}); got != want {
			t.Errorf("%q offered %q, want %q", typed, got, want)
		}
	}
	ana.Does("/wound treat patient:Kay physician:50").Has("left calf, S3 blunt, HR 5")
	gm.Does("/undo")
	for _, typed := range []string{"  LEFT   Calf ", "calf", "calf, left", "S3"} {
		ana.Send("wound treat", command.Args{"patient": "Kay", "wound": typed, "physician": "50"}).Has("left calf, S3 blunt, HR 5")
		gm.Does("/undo")
	}
	ana.Type("/wound treat patient:Kay wound:@everyone physician:50").Asks("left calf").Has("no such wound").Lacks("everyone")
	asked := ana.Type("/wound treat patient:Kay wound:right forearm physician:50").Asks("right forearm 1").Lacks(`\[left calf`)
	bob.Presses(asked, "right forearm 2").Refused()
	ana.Presses(asked, "right forearm 2").Public().Has("forearm 1, S2 edged, untreated", "forearm 2, S2 edged, HR 5")
	ana.Presses(asked, "right forearm 1").Refused("used already")
}

func TestAQuestionAboutAWoundLapsesWhenTheWoundsChange(t *testing.T) {
	gm, _, _ := withKay(t)
	gm.Does(cut)
	gm.Does(cut)
	asked := gm.Type("/wound set character:Kay wound:forearm injury-level:3").Asks("right forearm 2")
	gm.Does("/wound set character:Kay wound:right forearm 1 injury-level:0")
	gm.Presses(asked, "right forearm 2").Refused("overtaken")
}

func TestAWoundKeepsItsNumber(t *testing.T) {
	gm, _, _ := withKay(t, bot.WithDice(always(5)))
	for _, aspect := range []string{"blunt", "edged", "piercing"} {
		gm.Does("/wound add character:Kay location:forearm side:left aspect:%s injury-level:2", aspect)
	}
	removed := gm.Does("/wound set character:Kay wound:left forearm 1 injury-level:0").Has("forearm 2, S2 edged", "forearm 3, S2 piercing")
	gm.Presses(gm.Presses(removed, "Undo").Has("forearm 1, S2 blunt", "forearm 3, S2 piercing"), "Redo").Done()
	gm.Presses(gm.Imports(gm.Does("/campaign export").Messages[0].Files[0].Data), "Replace").Done()
	gm.Type("/wound set character:Kay wound:left forearm 1 injury-level:3").Asks("left forearm 2").Has("no such wound")
	gm.Does("/wound set character:Kay wound:left forearm ２ injury-level:0").Has("Wounds: left forearm 3, S2 piercing")
	gm.Does("/wound set character:Kay wound:left forearm 3 injury-level:3").Has("Wounds: left forearm 3, S3 piercing").Lacks("blunt")
	gm.Does("/wound add character:Kay location:forearm side:left aspect:fire injury-level:1").Has("forearm 4, M1 fire")
	gm.Does("/wound set character:Kay wound:left forearm 4 injury-level:0")
	gm.Does("/wound set character:Kay wound:left forearm 3 injury-level:0")
	gm.Type("/wound set character:Kay wound:left forearm 3 injury-level:1").Refused("no such wound")
}

func TestTheFirstWoundInAPlaceAnswersToItsNumberWhenAlone(t *testing.T) {
	gm, _, _ := withKay(t)
	gm.Does(cut)
	gm.Does("/wound set character:Kay wound:right forearm 1 injury-level:3").Has("Wounds: right forearm, S3 edged")
}

func TestAHealersOwnWoundsCount(t *testing.T) {
	gm, _, _ := withKay(t)
	gm.Does(cut)
	gm.Does("/character add name:Ida healing-base:12 physician:60")
	gm.Does("/wound set character:Ida wound:left hand injury-level:4")
	gm.Type("/wound treat patient:Kay healer:Ida").Refused("unusable")
	gm.Does("/wound set character:Ida wound:left hand injury-level:2")
	gm.Does("/wound treat patient:Kay healer:Ida dice:64").Has("10 own impairment", "64 against 60")
}

func TestOnlyAWoundThatCanBeInfectedIsSaidToBe(t *testing.T) {
	gm, _, _ := withKay(t)
	gm.Does("/wound set character:Kay wound:jaw injury-level:1")
	gm.Does("/wound treat patient:Kay physician:30 dice:99").Has("HR 5").Lacks("infected")
	gm.Does("/wound treat patient:Kay wound:jaw physician:30 dice:100").Has("HR 4, and it can still become infected")
}

func TestABleedersCardCountsThePointsThatWouldKill(t *testing.T) {
	gm, _, _ := withKay(t)
	gm.Does(gash).Has("^Losing 4 points of blood would kill")
	gm.Does("/ruling blood character:Kay lost:6").Has(`Blood lost: 6\. Losing another 4 points of blood would kill`)
	gm.Does("/coma start character:Kay location:skull injury-level:3").Has(`Blood lost: 6\. Losing another 1 point of blood would kill`)
	gm.Does("/wound set character:Kay wound:thigh bleeding:false").Has("Blood lost: 6").Lacks("kill")
}

func TestAHeadlineSaysWhichBleedingStops(t *testing.T) {
	gm, _, _ := withKay(t)
	gm.Does("/wound set character:Kay wound:neck injury-level:3 bleeding:true").Has("Kay is bleeding from the neck")
	gm.Does(gash)
	gm.Does("/status character:Kay").Has("is bleeding from 2 wounds")
	gm.Does("/wound staunch patient:Kay physician:50 dice:5").Has("is bleeding from the left thigh")
	gm.Does("/damage character:Kay amount:7 type:lethal")
	gm.Does("/stabilize patient:Kay pool:1 dice:8").Has(`is bleeding from the left thigh, and is no longer bleeding out`).Lacks("stops bleeding")
	gm.Does("/undo")
	gm.Does("/wound staunch patient:Kay physician:50 dice:5").Has(`stops bleeding from the left thigh, and is bleeding out`)
}

func TestAnAdvanceIsHeadedByWhatBecameOfACourse(t *testing.T) {
	gm, _, _ := withKay(t)
	gm.Does("/ruling infection character:Kay hr:3")
	gm.Does("/time advance span:5d dice:100").Has("Kay is still infected, at HR 1")
	gm.Does("/time advance span:5d dice:1").Has("Kay is still infected, at HR 2")
	gm.Does("/ruling infection character:Kay hr:6")
	gm.Does("/coma start character:Kay location:skull injury-level:3 dice:1")
	gm.Does("/time advance span:1d dice:99 5").Has("Kay is still in the coma, at HR 3")
}

func TestAnUntreatedWoundIsInfectedAgainAndAgain(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Kay %s", sheet)
	gm.Does(cut)
	gm.Does("/time advance span:5d").Has("has an infection", "untreated, so a Critical Failure with no roll", "begins at HR 4").Lacks("🎲")
	gm.Does("/time advance span:5d dice:5").Has("is still infected", "Infection begins", "S2 edged, untreated")
}

func TestWoundsFromPaper(t *testing.T) {
	gm, _, _ := withKay(t)
	gm.Type("/wound set character:Kay wound:left thigh").Refused("what to set")
	gm.Type("/wound set character:Kay wound:left thigh hr:4").Refused("injury-level")
	gm.Type("/wound set character:Kay wound:left skull injury-level:2").Refused("no place")
	gm.Does("/wound set character:Kay wound:Left Thigh injury-level:3 hr:4 aspect:edged").Has("left thigh, S3 edged, HR 4", "left leg −10").Lacks("🎲")
	gm.Does("/wound set character:Kay wound:left thigh 2 injury-level:1").Has("left thigh 1, S3", "left thigh 2, M1")
	gm.Does("/wound set character:Kay wound:left thigh 1 injury-level:0").Has("Wounds: left thigh 2, M1")
	gm.Does("/wound set character:Kay wound:thigh bleeding:true").Has("M1, bleeding")
	gm.Does("/wound set character:Kay wound:thigh injury-level:0").Lacks("Wounds:|Impairment|Staunch")
}

func TestButtonsAskForTheMasteryAndKeepIt(t *testing.T) {
	gm, _, bob := withKay(t, bot.WithDice(always(10)))
	form := bob.Presses(gm.Does(gash), "Staunch").Opens("physician")
	bob.Fills(form, "skilled").Asks("Fill in").Has("Physician takes")
	staunched := bob.Fills(form, "57").Public().Has("Critical Success", "stops bleeding")
	bob.Presses(bob.Presses(staunched, "Treat").Asks("Operate"), "Operate").Public().Has("57", "G4 edged, HR 5")
	bob.Presses(staunched, "Treat").Refused("overtaken")
}

func TestAButtonKeepsTheHealerWhoMayBeThePatient(t *testing.T) {
	gm, ana, _ := withKay(t, bot.WithDice(always(10)))
	ana.Does("/character edit character:Kay physician:41")
	ana.Does("/character add name:Leech physician:72")
	card := gm.Does(gash)
	staunched := ana.Presses(ana.Presses(card, "Staunch").Asks("Leech"), "Kay").Has("Physician 41")
	ana.Presses(staunched, "Treat").Public().Has("Physician 41")
}

func TestAnAdvanceAsksFirstWhereABloodLossTestCouldKill(t *testing.T) {
	gm, _, _ := withKay(t, bot.WithDice(always(5)))
	gm.Does(gash)
	gm.Does("/coma start character:Kay location:skull injury-level:3")
	for _, line := range []string{"/time advance span:6m", "/time advance span:1h character:Kay", "/coma-advance character:Kay", "/coma-advance"} {
		gm.Type("%s", line).Asks("Advance anyway").Has("Kay could die of a Blood Loss Test")
	}
	gm.Does("/time advance span:4m")
	gm.Presses(gm.Type("/time advance span:10m dice:100"), "Advance anyway").Has("dies of blood loss")
}

func TestSecretRolls(t *testing.T) {
	gm, ana, bob := withKay(t, bot.WithDice(always(100)))
	ana.Type("%s secret:true", cut).Private()
	bob.Does("/history").Lacks("/wound add")
	gm.Does("/history").Has("ana /wound add.*secret")
	gm.Does(gash)
	ana.Type("/wound staunch patient:Kay physician:50 secret:true").Private()
	gm.Does("/wound set character:Kay wound:thigh bleeding:false")
	bob.Type("/wound treat patient:Kay wound:forearm physician:50 secret:true").Public().ForPlayers()
	ana.Type("/wound treat patient:Kay physician:50 secret:true").Private().Has("is left bleeding")
}

func TestTheWoundsOfAGMsOwnShowButNotTheirSheet(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Kay mortal:false healing-base:17 shock:63 strength:19")
	gm.Does("/wound set character:Kay wound:neck injury-level:3")
	gm.Does("/ruling infection character:Kay hr:4")
	ana.Does("/status character:Kay").Has("neck, S3, untreated")
	for _, line := range []string{"/status", "/status character:Kay", "/prognosis character:Kay", "/history", "/wound treat patient:Kay healer:Kay"} {
		ana.Type("%s", line).Lacks("mortal|Base 17|Shock 63|Strength 19|no Physician")
	}
}

func TestUndoRedoAndAnImportKeepWoundsWhole(t *testing.T) {
	gm, _, _ := withKay(t)
	status := func() string { return gm.Does("/status character:Kay").Text() }
	for _, line := range []string{
		cut, gash, "/wound staunch patient:Kay physician:50 dice:11", "/time advance span:5m dice:11",
		"/wound treat patient:Kay physician:50 dice:11", "/ruling infection character:Kay hr:4", "/care nurse patient:Kay physician:72", "/time advance span:5d",
	} {
		before := status()
		done := gm.Does("%s", line)
		after := status()
		undone := gm.Presses(done, "Undo").Done()
		if got := status(); got != before {
			t.Fatalf("undoing %s left:\n%s\nwant:\n%s", line, got, before)
		}
		gm.Presses(undone, "Redo").Done()
		file := gm.Does("/campaign export").Messages[0].Files[0].Data
		gm.Presses(gm.Imports(file), "Replace").Done()
		if got := status(); got != after {
			t.Fatalf("redoing and importing %s left:\n%s\nwant:\n%s", line, got, after)
		}
	}
}

// The loopback Discord fails the test on any message past a limit.
func TestTwentyWoundsFitEveryCard(t *testing.T) {
	gm, ana, _ := withKay(t, bot.WithDice(always(5)))
	for n := range 20 {
		gm.Does("/wound add character:Kay location:upper arm side:right aspect:piercing injury-level:5").Has(fmt.Sprintf("(.*right upper arm.*, bleeding\n){%d}", n+1))
	}
	gm.Type(cut).Refused("20 wounds")
	gm.Type("/wound set character:Kay wound:neck injury-level:1").Refused("20 wounds")
	ana.Type("/wound staunch patient:Kay wound:arm physician:50").Asks("right upper arm 20")
	gm.Presses(gm.Type("/time advance span:5m"), "Advance anyway").Done()
	for range 20 {
		gm.Does("/wound staunch patient:Kay physician:50 dice:11")
	}
	ana.Does("/status character:Kay").Has("arm 20, G5 piercing, bleeding until the next test")
	gm.Presses(gm.Type("/time advance span:5m character:Kay"), "Advance anyway").Done()
	for range 20 {
		gm.Does("/wound treat patient:Kay physician:50 dice:11")
	}
	for _, line := range []string{"/status", "/character list", "/history", "/history character:Kay", "/time advance span:5d", "/undo"} {
		gm.Does("%s", line)
	}
	gm.Does("/time advance span:30d").Has("healed of 20 wounds")
}

func TestAMonthForAWoundedPartyStaysShort(t *testing.T) {
	gm, _, _ := bottest.New(t, bot.WithDice(always(11))).Server()
	gm.Does("/character add name:Knight count:5 %s", sheet)
	for n := range 5 {
		for _, place := range []string{"neck", "left thigh", "right hand"} {
			gm.Does("/wound set character:Knight %d wound:%s injury-level:3 hr:5", n+1, place)
		}
	}
	gm.Does("/status").Has("Knight 1-5: 3 wounds")
	month := gm.Does("/time advance span:30d").Has("Healing Test")
	body := month.Messages[0].Body
	if strings.Count(body, "\n") > 20 || strings.Count(body, "Healing Test") > strings.Count(body, "has healed") || !strings.Contains(body, "has healed") {
		t.Errorf("the card should tell only the turning points:\n%s", body)
	}
}

func TestNoCardHasTheOtherGamesWords(t *testing.T) {
	gm, _, _ := withKay(t, bot.WithDice(always(11)))
	for _, line := range []string{
		gash, "/status", "/wound staunch patient:Kay physician:50", "/time advance span:5m", "/wound treat patient:Kay physician:50",
		"/ruling infection character:Kay hr:5", "/care nurse patient:Kay physician:72", "/prognosis character:Kay", "/status character:Kay",
		"/time advance span:60d", "/character list", "/history",
	} {
		gm.Does("%s", line).Lacks(`bashing|lethal|aggravated|Health:|pool|Medicine|Stabili[sz]e|First aid|intensive|\bbox`)
	}
}

func TestOfTwoWoundsAsBadTheOlderIsTreatedFirst(t *testing.T) {
	gm, _, _ := withKay(t)
	gm.Does(cut)
	gm.Does("/wound add character:Kay location:calf side:left aspect:edged injury-level:2")
	gm.Does("/wound treat patient:Kay physician:62 dice:33").Has("Treatment, right forearm")
	gm.Does("/wound treat patient:Kay physician:62 dice:33").Has("Treatment, left calf")
}
