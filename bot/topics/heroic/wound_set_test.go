package heroic_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestLastingHarmAloneAddsNoWoundAndNeedsNoTrait(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Zed health:7")
	gm.Does("/wound set character:Zed wound:left thigh lasting-harm:-10").Has("Zed: Lasting harm set to left leg −10", "Impairment: left leg −10").Lacks("Wounds:")
	gm.Does("/wound set character:Zed wound:left leg lasting-harm:5").Has("Impairment: left leg −5")
	gm.Does("/wound set character:Zed wound:left eye lasting-harm:-25").Has("Impairment: head −25 · left leg −5")
	gm.Does("/wound set character:Zed wound:left calf lasting-harm:0")
	gm.Does("/status character:Zed").Has("Impairment: head −25$")
	gm.Does("/wound set character:Zed wound:torso lasting-harm:0").Has("nothing changed")
	gm.Type("/wound set character:Zed wound:tail lasting-harm:-5").Refused("no place on a body")
}

func TestAWoundCanBeRemovedLeavingLastingHarm(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Kay healing-base:12")
	gm.Does("/wound set character:Kay wound:right hand injury-level:2")
	gm.Does("/wound set character:Kay wound:hand injury-level:0 lasting-harm:-15").Has("Impairment: right arm −15").Lacks("Wounds:")
}

func TestAWoundWithNoAspectShowsNoneAndIsTreatedAsBlunt(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Kay healing-base:12")
	gm.Does("/wound set character:Kay wound:skull injury-level:1").Has("skull, M1, untreated").Lacks("blunt")
	file := gm.Does("/campaign export").Messages[0].Files[0].Data
	gm.Presses(gm.Imports(file), "Replace").Done()
	// A Minor blunt wound is treated at +30, and any other at +20 or less.
	gm.Does("/wound treat patient:Kay physician:40 dice:69").Has("Marginal Success").Lacks("blunt")
}

func TestAGMsNewNameIsOfferedWithAWound(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	const blow = "/wound add character:Brigand location:skull aspect:blunt injury-level:1"
	ana.Type(blow).Refused("no character called Brigand").Lacks("Add and apply")
	form := gm.Presses(gm.Type(blow).Asks("Add and apply"), "Add and apply").Has("form field: Shock")
	gm.Fills(form, "45", "11").Public().Has("Brigand is wounded in the skull")
	gm.Does("/status character:Brigand").Has("skull, M1 blunt", "Shock 45")
}
