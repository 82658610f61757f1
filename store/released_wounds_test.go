package store_test

import (
	"testing"

	"bedside/bot/bottest"
	"bedside/bot/command"
)

// In the second release, which wrote the wounds files, an untreated wound had an HR and healed,
// and an infection or four points of blood killed.

func v2Wounded(gm bottest.Seat) {
	status := func(name string) bottest.Reply { return gm.Does("/status character:%s", name) }
	status("Ash").Has("left calf 1, S2 edged, untreated", "left calf 2, M1 blunt, untreated")
	status("Bran").Has("Condition: Dead")
	status("Cid").Has("Condition: Dead", "Blood lost: 4")
	status("Dov").Has("Extended Shock HR: 4", "Blood lost: 2")

	// Ash's first wound was Grievous, and is stored at HR 2. Its infection goes by what it is now.
	gm.Does("/time advance span:5d character:Ash").Has("Infection HR: 4", "left calf 1, S2")
	gm.Does("/wound set character:Ash wound:left calf 2 injury-level:5").Has("left calf 2, G5 blunt, untreated")
	gm.Does("/ruling revive character:Bran").Has("Condition: Awake").Lacks("Infection")
	gm.Does("/ruling revive character:Cid").Has("Condition: Awake", "Blood lost: 4")
}

func TestVersion2WoundsImport(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Imports(released(t, "v2/wounds.json")).Done()
	v2Wounded(gm)
}

func TestVersion2WoundsOpenWithTheirHistory(t *testing.T) {
	gm, _, _ := opened(t, "v2/wounds.db")
	gm.Does("/history character:Ash").Has(`Critical Success \(5 against 24\), G4 → S2`)
	gm.Does("/history character:Bran").Has("HR 1 → −1", "dies of the infection")
	gm.Does("/history character:Cid").Has("1 point lost, now dead", "dies of blood loss")
	v2Wounded(gm)
	for gm.Type("/undo").Verdict == command.Answered {
		gm.Does("/status")
	}
	gm.Type("/character list").Has("Nobody yet")
}
