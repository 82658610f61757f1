package darkness_test

import (
	"bytes"
	"testing"
	"time"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/rules/rulestest"
)

// withDoc has Bob's Doc both nurse Ana's Pat and give them intensive care.
func withDoc(t *testing.T, lines ...string) (gm, ana, bob bottest.Seat) {
	gm, ana, bob = withPat(t, ofAKnight, twoLethal, "/coma start character:Pat location:skull injury-level:3 dice:9")
	bob.Does("/character add name:Doc health:7 physician:72 intelligence:1 medicine:2 healing-base:12")
	for _, line := range lines {
		gm.Does("%s", line)
	}
	gm.Does("/care nurse patient:Pat healer:Doc dice:70")
	gm.Does("/care intensive patient:Pat healer:Doc")
	return gm, ana, bob
}

const (
	killDoc   = "/damage character:Doc amount:7 type:aggravated"
	hideDoc   = "/character edit character:Doc hidden:true"
	patStatus = "/status character:Pat"
	anyCare   = "(?i)nursing|intensive"
	careByDoc = `nursing \+4, by Doc · intensive.*, by Doc`
)

func TestCareEndsWithTheCommandThatTakesItsCarerAndUndoesWithIt(t *testing.T) {
	for _, line := range []string{killDoc, "/character remove character:Doc", "/coma start character:Doc location:skull injury-level:3 dice:1"} {
		gm, ana, _ := withDoc(t)
		ana.Does(patStatus).Has(careByDoc)
		gm.Does("%s", line).Public().Has("Nursing ends for Pat, since their carer", "Intensive care ends for Pat, since their carer")
		ana.Does(patStatus).Lacks(anyCare)
		ana.Does("/history character:Pat").Has("nursing ends")
		undone := gm.Does("/undo")
		ana.Does(patStatus).Has(careByDoc)
		gm.Presses(undone, "Redo").Has("Nursing ends for Pat")
		ana.Does(patStatus).Lacks(anyCare)
	}
}

func TestAPlayerUndoesTheRemovalOfTheirCarer(t *testing.T) {
	_, ana, bob := withDoc(t)
	bob.Does("/character remove character:Doc").Has("Nursing ends for Pat")
	bob.Does("/undo")
	ana.Does(patStatus).Has(careByDoc)
}

func TestOnlyTheLostCarersCareEnds(t *testing.T) {
	gm, ana, _ := withDoc(t)
	gm.Does("/care intensive patient:Pat pool:5")
	gm.Does(killDoc).Has("Nursing ends").Lacks("Intensive care ends")
	ana.Does(patStatus).Has("intensive, pool 5").Lacks("nursing|Doc")
}

func TestAPatientWhoseCarerDiesInAnAdvanceStillLivesItsTime(t *testing.T) {
	gm, ana, _ := withDoc(t)
	gm.Does("/damage character:Doc amount:13 type:lethal")
	gm.Presses(gm.Type("/time advance span:30m"), "Advance anyway").Has("Nursing ends for Pat, since their carer")
	ana.Does(patStatus).Has("Next Course Roll: in 9 days, less 30 minutes").Lacks(anyCare)
}

func TestATicksPostTellsOfALostCarer(t *testing.T) {
	table := bottest.New(t, bot.WithDice(rulestest.Seeded(1)))
	gm, ana, _ := table.Server()
	ana.Does("/character add name:Pat healing-base:12")
	gm.Does("/coma start character:Pat location:skull injury-level:3 dice:9")
	gm.Does("/character add name:Doc physician:72 healing-base:1")
	gm.Does("/care nurse patient:Pat healer:Doc dice:70")
	// At a mastery of 1 and HR 1, the first Course Roll all but surely kills.
	gm.Does("/shock set character:Doc state:incapacitated hr:1")
	gm.Does("/time run span:1d every:1h")
	table.Pass(time.Hour)
	gm.Posts(1).Has("Nursing ends for Pat, since their carer")
	ana.Does(patStatus).Has("Next Course Roll: in 8 days").Lacks(anyCare)
}

func TestAHiddenCarersNameAndFateStaySecret(t *testing.T) {
	gm, ana, _ := withDoc(t, hideDoc)
	ana.Does(patStatus).Has("nursing").Lacks("Doc")
	gm.Does(patStatus).Has(`by Doc \(hidden\)`)
	gm.Does(killDoc).Private().Has("Nursing ends for Pat")
	ana.Does(patStatus).Lacks(anyCare)
	ana.Does("/history").Lacks("Doc|ends|aggravated")
	gm.Does("/undo")

	gm.Does("/damage character:Doc amount:13 type:lethal")
	advance := gm.Presses(gm.Type("/time advance span:1h"), "Advance anyway").Has("Nursing ends for Pat")
	advance.ForPlayers().Lacks("Doc|carer|ends for")
	ana.Does("/history character:Pat").Lacks("Doc|carer")
}

func TestCareDoesNotLinkTheTwoNamesOfOneRenamedInHiding(t *testing.T) {
	gm, ana, _ := withDoc(t)
	gm.Does("/character edit character:Doc hidden:true name:Spy").Private().Has("Nursing ends for Pat")
	gm.Does("/character edit character:Spy hidden:false")
	ana.Does(patStatus).Lacks(anyCare + "|Spy")
}

func TestAnUndoThatRemovesACarerEndsTheirCare(t *testing.T) {
	gm, ana, bob := withPat(t, ofAKnight, inAComa)
	bob.Does("/character add name:Doc physician:72")
	gm.Does("/care nurse patient:Pat healer:Doc dice:70 secret:true")
	bob.Presses(bob.Type("/undo"), "Undo").Has("Nursing ends for Pat")
	ana.Does(patStatus).Has("Coma").Lacks(anyCare)
}

func TestAnUndoDoesNotBringBackTheCareOfADeadCarer(t *testing.T) {
	gm, ana, _ := withDoc(t)
	stopped := gm.Does("/care stop patient:Pat")
	gm.Does(killDoc).Lacks("ends for")
	gm.Presses(stopped, "Undo").Has("Nursing ends for Pat, since their carer")
	ana.Does(patStatus).Lacks(anyCare)
}

func TestAnUndoDoesNotTellPlayersThatAHiddenCarerWasLost(t *testing.T) {
	gm, ana, _ := withDoc(t, hideDoc)
	stopped := gm.Does("/care stop patient:Pat")
	gm.Does(killDoc)
	undone := gm.Presses(stopped, "Undo").Has("Nursing ends for Pat, since their carer")
	undone.ForPlayers().Lacks("Doc|carer")
	ana.Does("/history character:Pat").Lacks("Doc|carer")
}

func TestCarersSurviveAnExportAndImport(t *testing.T) {
	gm, ana, _ := withDoc(t, hideDoc)
	ana.Does("/character add name:Doc")
	file := gm.Does("/campaign export").Messages[0].Files[0].Data
	other, _, _ := gm.Table.Server()
	for _, tc := range [][3]string{
		{`"Doc (hidden)"`, `"Nobody"`, "nobody of that name"},
		{`"Doc (hidden)"`, `"Pat"`, "someone else"},
		{`"hidden": true`, `"hidden": true, "dead": true`, "alive"},
		{`"hidden": true`, `"hidden": true, "nursed_by": "Doc"`, "no such care"},
	} {
		other.Imports(bytes.Replace(file, []byte(tc[0]), []byte(tc[1]), 1)).Refused("nursed_by", tc[2])
	}
	other.Imports(file).Done()
	gm.Presses(gm.Imports(file), "Replace").Done()
	for _, table := range []bottest.Seat{gm, other} {
		table.Does("/character remove character:Doc (hidden)").Has("Nursing ends for Pat", "Intensive care ends for Pat")
	}
}
