package heroic_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestFromABlowToAComa(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	ana.Does("/character add name:Kay")
	ana.Type("/shock test character:Kay location:skull injury-level:3").Opens("shock", "healing-base")
	ana.Does("/character edit character:Kay endurance:13 will:12 shock:45 fatigue:3")
	bob.Type("/shock test character:Kay location:skull injury-level:3").Refused("not your character")
	ana.Type("/shock test character:Kay injury-level:3").Refused("location")
	ana.Type("/shock test character:Kay injury-level:3 location:eye shock-value:2").Refused("not both")
	ana.Type("/shock test character:Kay injury-level:3 location:eye glancing:true").Refused("injury-level:0")
	ana.Type("/shock test character:Kay location:Upper  Arm injury-level:3").Public().Has("index 4, which needs no roll", "Kay is awake")

	blow := gm.Does("/shock test character:Kay location:skull injury-level:3 dice:43").
		Has("Shock 45 − 3 fatigue = 42", "Marginal Failure, index 8 → 9", "Condition: Unconscious").Lacks("success|critical")
	ana.Presses(blow, "Re-Test").Refused("only a GM")
	gm.Type("/shock retest character:Kay dice:30 5").Has("Critical Failure", "Coma HR: 4", "Next Course Roll: in 5 days", `\[Next roll`)
	gm.Type("/shock retest character:Kay").Refused("in a coma")
}

func TestTheCardSaysWhyARepeatIsWorse(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	const blow = "/shock test character:Kay location:thigh injury-level:4 dice:31"
	gm.Does("/character add name:Kay healing-base:10 shock:50")
	gm.Type(blow).Has("Success, now stunned")
	gm.Type(blow).Has("stunned again, now incapacitated", "Condition: Incapacitated")
}

func TestShockSet(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay")
	gm.Type("/shock set character:Kay state:incapacitated").Opens("shock", "healing-base")
	ana.Does("/character edit character:Kay healing-base:10 shock:5")
	gm.Type("/shock set character:Kay state:unconscious").Refused("location")
	gm.Type("/shock set character:Kay state:stunned hr:3").Refused("state:incapacitated")
	gm.Type("/shock set character:Kay state:incapacitated hr:3").Has("Condition: Extended Shock", "Extended Shock HR: 3")
	set := gm.Does("/shock set character:Kay state:stunned").Has("Condition: Stunned").Lacks("Extended")
	ana.Presses(set, "Re-Test").Public().Has("Shock 5 − 20 Re-Test = −15, held to 5")
	gm.Type("/shock set character:Kay state:dead").Has("Condition: Dead")
	gm.Type("/shock test character:Kay location:skull injury-level:3").Refused("is dead")
}
