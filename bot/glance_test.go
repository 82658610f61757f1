package bot_test

import (
	"strings"
	"testing"

	"bedside/bot"
	"bedside/bot/bottest"
)

func campaignCard(gm bottest.Seat) bottest.Reply {
	gm.T.Helper()
	return gm.Presses(gm.Does("/status"), "Campaign")
}

// eightBleedingMooks gives Ana a healer too.
func eightBleedingMooks(t *testing.T) (gm, ana bottest.Seat, blow bottest.Reply) {
	t.Helper()
	gm, ana, _ = bottest.Server(t)
	ana.Does("/character add name:Mara health:7 dexterity:3 medicine:2")
	gm.Does("/character add name:Mook count:8 health:7")
	return gm, ana, gm.Does("/damage character:Mook 1-8 amount:7 type:lethal")
}

func TestAnActionsCardSaysEachThingOnce(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat health:7 stamina:2").Lacks("Condition")
	gm.Does("/damage character:Pat amount:1 type:lethal")
	blow := gm.Does("/damage character:Pat amount:2 type:lethal")
	blow.Has("Pat takes 2 lethal", "^Health: ☒{3}☐{4} 3 lethal$").Lacks("Condition|Before|☒☐{6}")
	saysTimes(t, blow, "pat", 1)
	ana.Does("/status character:Pat").Has("^Condition: Awake$", "^Health: ☒{3}☐{4} 3 lethal$", "Stamina 2")
}

func TestACrowdIsOneLineAndOneButton(t *testing.T) {
	gm, ana, blow := eightBleedingMooks(t)
	for _, card := range []bottest.Reply{blow, gm.Does("/status"), gm.Type("/time advance span:1h")} {
		card.Has("Mook 1-8", `\[Stabilize Mook 1]`).Lacks("Mook [2-8]|With Willpower")
		saysTimes(t, card, "[stabilize", 1)
	}
	ana.Presses(blow, "Stabilize Mook 1").Public().Has("Mook 1 ")
	ana.Does("/character list").Has("Mook 2: ", "Mook 3: ", "Mook 8: ")
}

func TestPlayersCharactersAreNeverACrowd(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Twin count:2 health:7")
	gm.Does("/damage character:Twin 1-2 amount:7 type:lethal")
	ana.Does("/status").Has("Twin 1: ", "Twin 2: ", `\[Stabilize Twin 1]`, `\[Stabilize Twin 2]`)
}

func TestThePartyComesFirstWhateverAilsTheGMsOwn(t *testing.T) {
	gm, _, _ := eightBleedingMooks(t)
	gm.Does("/damage character:Mara amount:7 type:lethal stable:true")
	gm.Does("/status").Has(`\A.*Mara is unconscious.*\n.*Mara: .*\n.*Mook 1-8: .*\n\[Rouse Mara]\n\[Stabilize Mook 1]`)
}

func TestStatusHasFivePatientButtonsUnlessMoreOfThePartyBleed(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Mook count:7 health:7")
	for n := 1; n <= 7; n++ {
		gm.Does("/damage character:Mook %d amount:%d type:lethal", n, 6+n)
	}
	list := gm.Does("/status")
	saysTimes(t, list, "[stabilize", 5)
	if strings.Count(list.Text(), "\n[") > 10 {
		t.Errorf("there are more than ten buttons:\n%s", list.Text())
	}
	ana.Does("/character add name:Hero count:6 health:7")
	gm.Does("/damage character:Hero 1-6 amount:7 type:lethal")
	saysTimes(t, gm.Does("/status").Lacks(`\[Stabilize Mook`), "[stabilize hero", 6)
}

func TestWithWillpowerAddsThreeDiceToOneRoll(t *testing.T) {
	// The roll fails, so that there is a next one.
	threes := &loadedDice{}
	threes.face.Store(3)
	gm, ana, _ := bottest.New(t, bot.WithDice(threes)).Server()
	ana.Does("/character add name:Mara dexterity:3 medicine:2")
	gm.Does("/character add name:Pat health:7")
	blow := gm.Does("/damage character:Pat amount:7 type:lethal").Has(`\[Stabilize]\n\[With Willpower]`)
	roll := ana.Presses(blow, "With Willpower").Public().Has("Willpower", "= 8 dice").Lacks(`\[With Willpower`)
	gm.Does("/time advance span:1m")
	ana.Presses(roll, "Stabilize").Public().Has("= 5 dice").Lacks("Willpower")
}

func TestCampaignOffersWhatSuitsTheMoment(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/status").Lacks(`\[Campaign`)
	card := campaignCard(gm).Private()
	requireButtons(t, card, "Open a scene", "Board", "Run the clock", "Settings", "Export", "Characters", "New character")
	gm.Presses(card, "Export").Private().Has(`file: .*\.json`)
	gm.Fills(gm.Presses(card, "Run the clock"), "1d", "24h").Public()
	gm.Presses(campaignCard(gm).Lacks(`\[Run the clock`), "Pause").Public()
	gm.Presses(card, "Open a scene").Public()
	gm.Presses(campaignCard(gm).Lacks(`\[Open a scene`), "End scene").Public()
	campaignCard(gm).Has(`\[Open a scene]`, `\[Run the clock]`)
}

func TestAnEmptyCampaignSaysHowToBegin(t *testing.T) {
	const oneSentence = `\A[^.\n]*New character[^.\n]*\.\n\[`
	gm, ana, _ := bottest.Server(t)
	gm.Does("/status").Has(oneSentence, `\[New character]`)
	gm.Does("/character add name:Spy hidden:true")
	ana.Does("/status").Has(oneSentence, `\[New character]`)
	ana.Does("/character add name:Pat")
	ana.Does("/status").Lacks("begin")
}

func TestATrackHasItsCountsInWords(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat health:7")
	for _, line := range []string{"/damage character:Pat amount:3 type:bashing", "/status", "/time advance span:15m", "/time advance span:1h", "/undo", "/history"} {
		gm.Does("%s", line).Lacks(`[■☒◩☐]( ?$|[^■☒◩☐ ]| [^0-9u])`)
	}
	gm.Does("/time advance span:15m").Has(`\+15m Pat · Heals, now 1 bashing`)
}

func TestABleedingWoundSaysHowMuchBloodWouldKill(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does(addKnight)
	gm.Does(cutTheThigh).Has(`Losing \d+ points? of blood would kill`).Lacks("Blood lost: 0|more would kill")
}

func TestPausedCareHasNoSentenceOfItsOwn(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kit health:7")
	gm.Does("/damage character:Kit amount:2 type:lethal")
	gm.Does("/care intensive patient:Kit pool:5")
	gm.Does("/time advance span:1h dice:8 8 8 8 8")
	ana.Does("/status").Has("Kit: .*in intensive care").Lacks("eased|resumes")
}

func TestACrowdTakesAPluralVerb(t *testing.T) {
	gm, _, _ := eightBleedingMooks(t)
	gm.Does("/ruling stable character:Mook 1-4").Has("Mook 1-4 stop bleeding").Lacks("Each of")
	gm.Presses(gm.Type("/time advance span:10m"), "Advance anyway").Has("Mook 5-8 bleed to death").Lacks("Each of")
}

func TestStatusCountsEachCharacterOnce(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Mook count:5 health:7")
	gm.Does("/damage character:Mook 1-4 amount:7 type:aggravated")
	gm.Does("/damage character:Mook 5 amount:1 type:lethal")
	gm.Does("/status").Has(`\A🩺 1 hurt, 4 dead\.$`)
}

func TestAStaunchingWithATestToComeDoesNotLookSafe(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does(addKnight)
	gm.Does(cutTheThigh)
	gm.Does("/wound staunch patient:Bors physician:70 dice:31").Has("Marginal Success, but not safe yet", "Blood Loss Test").Lacks("✅")
}
