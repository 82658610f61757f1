package bot_test

import (
	"testing"

	"bedside/bot/bottest"
)

// guardDown seats a server whose only character is the GM's Guard, knocked out.
func guardDown(t *testing.T) (gm, ana, bob bottest.Seat) {
	t.Helper()
	gm, ana, bob = bottest.Server(t)
	gm.Does("/character add name:Guard health:7")
	gm.Does("/damage character:Guard amount:7 type:bashing")
	return gm, ana, bob
}

func TestAFormRollsForThePatientInItsTitle(t *testing.T) {
	t.Parallel()
	for path, blow := range map[string]string{"rouse": "bashing", "stabilize": "lethal"} {
		gm, ana, _ := bottest.Server(t)
		gm.Does("/character add name:Guard health:7")
		gm.Does("/character add name:Cook health:7")
		gm.Does("/damage character:Guard amount:7 type:%s", blow)
		form := ana.Type("/%s", path).Has("Guard", "form field: Pool")
		gm.Does("/damage character:Cook amount:7 type:%s", blow)
		ana.Fills(form, "4").Public().Has("Guard", "typed.*ana").Lacks("Cook")
	}
}

func TestTheCharacterWithTheTraitsRolls(t *testing.T) {
	t.Parallel()
	_, ana, _ := guardDown(t)
	ana.Does("/character add name:Tom")
	ana.Does("/character add name:Mara dexterity:3 medicine:2")
	ana.Type("/rouse").Public().Has(`Mara.*\b5 dice`).Lacks("typed")
}

func TestTheOnlyOneUpRollsAndKeepsWhatTheFormAsked(t *testing.T) {
	t.Parallel()
	gm, ana, _ := guardDown(t)
	ana.Does("/character add name:Tom dexterity:4 health:7")
	gm.Does("/character add name:Shade hidden:true player:%d", bottest.Ana)
	// The fifth of seven boxes takes off a die.
	gm.Does("/damage character:Tom amount:5 type:lethal")
	form := ana.Type("/rouse").Opens("medicine").Has("Guard")
	ana.Fills(form, "2").Public().Has(`Tom.*\b5 dice`)
	ana.Type("/status character:Tom").Has("Medicine 2")
}

func TestABlankMedicineIsNone(t *testing.T) {
	t.Parallel()
	_, ana, _ := guardDown(t)
	ana.Does("/character add name:Tom")
	form := ana.Type("/rouse").Opens("dexterity", "medicine")
	// A mental skill with no dots takes off three dice.
	ana.Fills(form, "dexterity:5").Public().Has(`Tom.*\b2 dice`)
	ana.Type("/status character:Tom").Has("Dexterity 5", "Medicine 0")
}

func TestTwoWhoAreUpWithoutTraitsAreAskedForANumber(t *testing.T) {
	t.Parallel()
	_, ana, _ := guardDown(t)
	ana.Does("/character add name:Tom count:2")
	ana.Type("/rouse").Has("form field: Pool")
}

func TestTheDyingAreNotInvitedToSaveThemselves(t *testing.T) {
	t.Parallel()
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay %s", fullSheet)
	gm.Does("/character add name:Shade hidden:true player:%d %s", bottest.Ana, fullSheet)
	blow := gm.Does(kayBleeds)
	ana.Presses(blow, "Stabilize").Refused("Kay.*down", "no sheet", "pool").Lacks("form field|Shade")
	ana.Type("/stabilize").Refused("Kay.*down")
	ana.Type("/stabilize patient:Kay pool:4").Public().Has("typed.*ana")
}

func TestEachOfAGMsNumbersIsAnotherHealer(t *testing.T) {
	t.Parallel()
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Guard health:7")
	gm.Does("/character add name:Doc dexterity:1 medicine:1")
	gm.Does("/damage character:Guard amount:7 type:lethal")
	gm.Does("/stabilize patient:Guard pool:2 dice:2 2")
	gm.Does("/stabilize patient:Guard pool:2 dice:2 2")
	gm.Does("/stabilize healer:Doc dice:2 2")
	gm.Type("/stabilize healer:Doc").Refused("minute")
	gm.Does("/character add name:Cook health:7")
	gm.Does("/damage character:Cook amount:7 type:lethal")
	ana.Does("/stabilize patient:Cook pool:2")
	ana.Type("/stabilize patient:Guard pool:2").Refused("minute")
}

func TestAPlayersRollCannotKnockOutAnothersCharacter(t *testing.T) {
	t.Parallel()
	gm, ana, bob := unluckyKay(t)
	gm.Does("/damage character:Kay amount:5 type:bashing")
	bob.Type("/care first-aid patient:Kay pool:0").Public().Has("Dramatic Failure", "6 bashing")
	gm.Does("/time advance span:1m")
	bob.Type("/care first-aid patient:Kay pool:0").Refused("knock Kay out")
	ana.Type("/care first-aid patient:Kay pool:0").Public()
}

func TestSurgeryOnAnothersCharacterAsksTheSurgeon(t *testing.T) {
	t.Parallel()
	gm, ana, bob := unluckyKay(t)
	gm.Does("/wound set character:Kay wound:abdomen injury-level:4")
	question := bob.Type("/wound treat patient:Kay physician:60").Asks("Operate").Has("fails.*Kay.*bleed")
	bob.Presses(question, "Operate").Public().Has("bleed")
	gm.Does("/undo")
	ana.Type("/wound treat patient:Kay physician:60").Public()
	gm.Does("/wound set character:Kay wound:forearm injury-level:1")
	bob.Type("/wound treat patient:Kay wound:forearm physician:60").Public()
}

func TestSurgeryAsksOnceAfterAForm(t *testing.T) {
	t.Parallel()
	gm, _, bob := unluckyKay(t)
	bob.Does("/character add name:Tom")
	gm.Does("/wound set character:Kay wound:abdomen injury-level:4")
	form := bob.Type("/wound treat patient:Kay").Opens("physician")
	question := bob.Fills(form, "55").Asks("Operate")
	bob.Presses(question, "Operate").Public().Has("Tom")
	bob.Type("/status character:Tom").Has("Physician 55")
}
