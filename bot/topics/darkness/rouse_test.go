package darkness_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestRouseNeedsNoSetUpAndStoresNothing(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	if ana.Type("/rouse pool:5").Public().Has("Pool of 5 dice").Wrote {
		t.Error("a Rouse with no patient was stored")
	}
	gm.Type("/rouse pool:5 aggravated:2 attempts:1 dice:10 3 8").Public().
		Has("Pool 5 − 2 patient's aggravated − 1 earlier attempt = 2 dice", "10✓ 3 · added 8✓ → 2 successes", "entered")
	gm.Type("/rouse pool:2 aggravated:2 dice:1").Has("chance die", "Dramatic Failure")
	ana.Fills(ana.Type("/rouse").Opens("pool", "untrained"), "5").Public().Has("Pool of 5 dice")
	ana.Type("/rouse pool:5 secret:true").Private()
}

func TestACardShowsOnlyItsOwnResult(t *testing.T) {
	gm, _, _ := bottest.StablePat(t)
	gm.Type("/rouse patient:Pat pool:3 dice:7").Has("Failure").Lacks("success|dramatic|chance")
	gm.Type("/rouse patient:Pat pool:3 dice:1").Has("Dramatic Failure", "3 aggravated, 4 lethal").Lacks("success")
	gm.Type("/rouse patient:Pat pool:6 dice:8").Has("Success", "Condition: Briefly awake").Lacks("failure|exceptional|unconscious")
}

func TestRouseShowsItsWholeSum(t *testing.T) {
	gm, ana, _ := bottest.StablePat(t)
	gm.Does("/ruling attempts character:Pat count:2")
	gm.Does("/damage character:Mara amount:5 type:bashing")
	ana.Type("/rouse patient:Pat willpower:true modifier:1 again:9 rote:true").Public().
		Has(`Mara: Dexterity 3 \+ Medicine 2 − 1 own wounds \+ 3 Willpower \+ 1 modifier − 2 patient's aggravated − 2 earlier attempts = 4 dice, 9-again, rote`, "Rouse attempts: 3").
		Lacks("entered")
}

func TestRouseRefusals(t *testing.T) {
	gm, ana, bob := bottest.StablePat(t)
	ana.Type("/rouse patient:Mara pool:5").Refused("Mara is awake")
	bob.Type("/rouse patient:Pat").Refused("Pat down", "pool")
	gm.Type("/rouse patient:Pat").Opens("pool", "untrained")
	ana.Type("/rouse patient:Pat attempts:1").Refused("leave out")
	gm.Type("/rouse patient:Pat healer:Pat").Refused("own healer")
	ana.Type("/rouse patient:Pat pool:51").Refused("from -50 to 50")
	ana.Type("/rouse patient:Pat pool:50 willpower:true").Refused("51, but must be from 1 to 50")
	ana.Type("/rouse patient:Pat dice:8 8 8").Refused("player-dice")
	gm.Type("/rouse patient:Pat pool:3 dice:2 3").Refused("1 left over, since this needed 1 d10")
	gm.Type("/rouse patient:Pat pool:3 dice:11").Refused("d10 was needed")

	ana.Does("/character add name:Ida dexterity:2")
	ana.Type("/rouse patient:Pat healer:Ida").Opens("medicine").Has("Ida")
	ana.Does("/character edit character:Ida medicine:0")
	ana.Type("/rouse patient:Pat").Asks("Ida").Has("More than one")
	gm.Does("/ruling unconscious character:Ida")
	ana.Type("/rouse patient:Pat healer:Ida").Refused("Ida is unconscious")
	ana.Type("/rouse patient:Pat").Public().Has("Mara: ")

	gm.Does("/damage character:Pat amount:1 type:lethal")
	ana.Type("/rouse patient:Pat").Refused("bleeding out", "/stabilize patient:Pat")
}

func TestTheRouseButton(t *testing.T) {
	gm, ana, bob := bottest.StablePat(t)
	gm.Does("/ruling injuries character:Pat waking:precluded")
	first := gm.Does("/rouse patient:Pat pool:3 willpower:true dice:2 2 2 2")
	gm.Table.Restart()
	bob.Presses(first, "Rouse").Refused("Pat down")
	second := ana.Presses(first, "Rouse").Public().Has("Mara: Dexterity 3", "Rouse attempts: 2")
	ana.Presses(first, "Rouse").Refused("used already")

	gm.Presses(second, "Undo").Done()
	gm.Presses(first, "Rouse").Refused("overtaken")
	third := gm.Does("/rouse patient:Pat pool:5 willpower:true dice:2 2 2 2 2")
	gm.Presses(third, "Rouse").Public().Has("Pool 5 − 2 patient's aggravated − 2 earlier attempts = 1 die").Lacks("Willpower|entered")
}

func TestStabilize(t *testing.T) {
	gm, ana, _ := bottest.StablePat(t)
	ana.Type("/stabilize patient:Pat").Refused("not bleeding")
	hit := gm.Does("/damage character:Pat amount:1 type:lethal").Has("4 minutes to live")
	gm.Does("/campaign settings stabilize:extended")
	gm.Type("/stabilize patient:Pat pool:2 dice:8 9").Public().Has("2 of the 3 needed", "3 aggravated, 4 lethal", `\[Stabilize`)
	ana.Presses(hit, "Stabilize").Refused("overtaken")
	gm.Does("/time advance span:1m")
	stable := gm.Type("/stabilize patient:Pat pool:6 modifier:-4 dice:8 9").Has("Condition: Unconscious, stable")
	gm.Presses(stable, "Rouse").Public().Has("Pool 6 − 4 patient's aggravated = 2 dice")
}

func TestSelfRouse(t *testing.T) {
	gm, ana, bob := bottest.StablePat(t)
	ana.Type("/self-rouse character:Pat").Refused("not your character")
	bob.Type("/self-rouse character:Pat").Refused("patient-roll")
	gm.Type("/self-rouse character:Pat").Opens("pool")
	gm.Does("/campaign settings patient-roll:second-chance player-dice:true awake-minutes:12")
	gm.Does("/rouse patient:Pat pool:3 dice:4")
	bob.Type("/self-rouse character:Pat pool:2 dice:1 8").Public().Has("Pool of 2 dice", "Briefly awake, for 12 minutes", "Rouse attempts: 1")

	gm.Does("/time advance span:12m character:Pat")
	gm.Does("/campaign settings patient-roll:confirms")
	gm.Type("/rouse patient:Pat pool:4 dice:8").Has("skipped", "Briefly awake")
}

func TestAButtonDoesNotKeepAHealerWhoHasGoneDown(t *testing.T) {
	gm, ana, _ := bottest.StablePat(t)
	gm.Does("/campaign settings player-dice:true")
	ana.Does("/character add name:Dee dexterity:4 medicine:4")
	failed := ana.Does("/rouse patient:Pat healer:Mara dice:2 2 2").Has("Failure")
	gm.Does("/damage character:Mara amount:7 type:bashing")
	ana.Presses(failed, "Rouse").Public().Has(`Dee: Dexterity 4 \+ Medicine 4`)
}

func TestAHiddenCharacterIsNeverTheHealerByDefault(t *testing.T) {
	gm, _, _ := bottest.StablePat(t)
	gm.Does("/character add name:Agent dexterity:5 medicine:5 hidden:true")
	gm.Type("/rouse patient:Pat").Has("form field: Pool")
	gm.Does("/character add name:Medic dexterity:4 medicine:4")
	gm.Type("/rouse patient:Pat").Public().Has(`Medic: Dexterity 4 \+ Medicine 4`).Lacks("Agent")
}
