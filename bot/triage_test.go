package bot_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestARollFindsItsPatient(t *testing.T) {
	gm, ana, _ := firefight(t)
	ana.Type("/rouse healer:Mara").Asks("Just roll").Has("bleeding out", `\[Stabilize`)
	which := ana.Type("/stabilize healer:Mara").Asks("Kit").Asks("Pat")
	ana.Presses(which, "Kit").Public().Has("Kit is bleeding")
	ana.Presses(which, "Pat").Refused("used already")
	gm.Does("/ruling stable character:Kit")
	ana.Does("/stabilize healer:Dee").Has("Pat is bleeding")
	ana.Does("/rouse healer:Mara").Has("Kit", "Rouse attempts: 1")
	ana.Presses(ana.Type("/rouse pool:4").Asks("Kit"), "Just roll").Public().Has("a patient would").Lacks("Kit")
	ana.Does("/rouse pool:4 attempts:1").Has("a patient would")
	gm.Does("/ruling stable character:Pat")
	ana.Type("/stabilize pool:3").Refused("Nobody is bleeding")
}

func TestAButtonWithNoSheetOpensAForm(t *testing.T) {
	gm, _, bob := firefight(t)
	form := bob.Presses(bob.Does("/status character:Pat"), "Stabilize")
	for _, bad := range [][]string{{"five"}, {"", "lots"}, {"51"}, {"2.5"}} {
		bob.Fills(form, bad...).Asks("Fill in").Has("whole number")
	}
	bob.Fills(form, "3", "3").Asks("Fill in").Has("just one")
	again := bob.Presses(bob.Fills(form).Has("give the dice"), "Fill in")
	gm.Does("/time advance span:1m")
	gm.Table.Restart()
	card := bob.Fills(again, " 4 ").Public().Has("Pool of 4 dice")
	bob.Fills(form, "4").Refused("already done")
	gm.Does("/time advance span:1m")
	bob.Presses(card, "Stabilize").Public().Has("Pool of 4 dice")
	gm.Does("/time advance span:1m")
	bob.Fills(bob.Type("/stabilize patient:Kit"), "", "5").Public().Has("Dexterity 5 .*− 3 .*= 2 dice")
}

func TestAHealerWithNoMedicineRollsUntrained(t *testing.T) {
	_, _, bob := firefight(t)
	bob.Does("/character add name:Ida dexterity:4")
	bob.Fills(bob.Type("/stabilize patient:Pat healer:Ida").Opens("medicine"), "0").Public().Has("Ida: Dexterity 4 .*= 1 die")
	bob.Does("/status character:Ida").Has("Medicine 0")
}

func TestAReTestAsksForTheShockSkill(t *testing.T) {
	gm, ana, _ := firefight(t)
	gm.Does("/shock set character:Mara state:stunned")
	form := ana.Presses(ana.Does("/status character:Mara"), "Re-Test").Has("form field: Shock")
	words := make([]string, len(form.Form.Inputs))
	numbers := make([]string, len(form.Form.Inputs))
	for i, input := range form.Form.Inputs {
		words[i] = "good"
		numbers[i] = input.Example
	}
	ana.Fills(form, words...).Asks("Fill in").Has("whole number")
	ana.Fills(form, numbers...).Public().Has("Marginal Success", "Condition: Awake")
	ana.Does("/status character:Mara").Has("Shock 45")
	gm.Does("/undo")
	ana.Does("/status character:Mara").Has("Stunned").Lacks("Shock 45")
}

func TestTheTriageBoardPutsThePartyAndThenTheMostUrgentFirst(t *testing.T) {
	gm, ana, _ := firefight(t)
	gm.Does("/character add name:Abe count:2")
	gm.Does("/damage character:Abe 1 amount:7 type:aggravated")
	gm.Does("/damage character:Abe 2 amount:7 type:lethal stable:true")
	gm.Does("/damage character:Dee amount:1 type:lethal")
	gm.Does("/damage character:Pat amount:4 type:lethal")
	ana.Does("/status").Has(`Dee: .*1 lethal.*\n.*Pat: .*■{4}☒{3} 4 aggravated, 3 lethal · 3 minutes to live\n.*Kit: .*7 minutes to live\n.*Abe 2: Unconscious.*\n.*Abe 1: Dead`).Lacks("Mara|Next minute")
	board := gm.Does("/status")
	gm.Presses(board, "Next minute").Public().Has("2 minutes to live", `\[Next minute`)
	gm.Presses(board, "Next minute").Refused("used already")
	requireClock(gm, 1)
	gm.Presses(gm.Type("/time advance span:1h"), "Advance anyway").Done()
	gm.Does("/time advance span:1d")
	gm.Does("/character edit character:Abe 1 will:9")
	ana.Does("/status").Has("Abe 2").Lacks("Dead")
	ana.Does("/character list").Has("Abe 1: Dead")
}

func TestACrowdSharesALineAndKeepsItsButtons(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Mara dexterity:3 medicine:2")
	gm.Does("/character add name:Mook count:20")
	gm.Does("/damage character:Mook 1-20 amount:7 type:lethal")
	gm.Does("/damage character:Mook 9 amount:2 type:lethal")
	board := gm.Does("/status").Has("Mook 9: .*5 minutes to live", "Mook 1-8, Mook 10-20: Bleeding out").Lacks(`\[Next\]`)
	ana.Presses(board, "Stabilize Mook 9").Public().Has("Mara: ", "Mook 9")
	ana.Presses(board, "Stabilize Mook 9").Refused("overtaken")
	gm.Does("/character remove character:Mook 1")
	ana.Presses(board, "Stabilize Mook 1").Refused("overtaken")
}

func TestAGMGetsASecondListOnlyForARealSecret(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Mook count:4")
	gm.Does("/character add name:Ghoul mortal:false")
	for _, line := range []string{
		"/damage character:Mook 1-2, Ghoul amount:7 type:lethal stable:true", "/damage character:Mook 3-4 amount:3 type:bashing",
		"/status", "/heal character:Mook 3-4 amount:1", "/undo", "/time advance span:15m", "/status",
	} {
		if reply := gm.Does("%s", line); len(reply.Messages) != 1 {
			t.Errorf("%s had a follow-up:\n%s", line, reply.Text())
		}
	}
	gm.Does("/status character:Mook 1").Has("in 1 day 23 hours 45 minutes")
	gm.Does("/ruling wake character:Mook 1 in:37m")
	gm.Does("/ruling unconscious character:Mook 3 for:11m")
	gm.Does("/status").Has("37 minutes", "11 minutes").ForPlayers().Lacks("37 minutes|11 minutes")
}

func TestAConfirmingRollShowsTheGMsSheetOnlyInPublic(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/campaign settings patient-roll:confirms player-dice:true")
	gm.Does("/character add name:Guard resolve:4 stamina:2")
	gm.Does("/ruling unconscious character:Guard")
	ana.Type("/rouse patient:Guard pool:1 dice:8 2 2 2 2 2 2 2").Refused("don't fit").Lacks(`\d`)
	gm.Type("/rouse patient:Guard pool:1 dice:8 2 2 2 2 2 2 secret:true").Private().Has("Resolve 4")
	ana.Type("/rouse patient:Guard pool:2 dice:8 secret:true").Public().ForPlayers().Has("Resolve 4")
}

func TestForeseeingAComa(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Type("/coma start character:Zed location:skull injury-level:3 healing-base:12 dice:3").Done()
	seen := func() string {
		return ana.Does("/status").Raw() + ana.Does("/status character:Zed").Raw() + ana.Does("/history").Raw() + ana.Type("/prognosis character:Zed").Raw()
	}
	before := seen()
	gm.Type("/coma foresee character:Zed dice:41 4 41").Private().Has("will wake on day 7")
	gm.Type("/coma foresee character:Zed").Private().Has("will wake on day 7")
	if after := seen(); after != before {
		t.Errorf("players saw\n%s\nand then\n%s", before, after)
	}
	gm.Table.Restart()
	gm.Does("/coma-advance until:outcome").ForPlayers().Has("41", "Zed").Lacks("entered|foreseen")
	ana.Does("/status character:Zed").Has("Awake", "Weariness: 7")
	gm.Type("/coma foresee character:Zed").Refused("no coma")
	gm.Does("/undo")
	gm.Does("/coma set character:Zed care:-10")
	gm.Does("/coma-advance character:Zed").Has("41", "Coma HR: 3")
	gm.Does("/coma-advance character:Zed dice:5 2 secret:true").Private().Has("Coma HR: 5", "/coma foresee")
}
