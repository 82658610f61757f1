package heroic_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestRulingAnInfection(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay")
	gm.Type("/ruling infection character:Kay hr:4").Opens("healing-base")
	ana.Does("/character edit character:Kay healing-base:12")
	gm.Type("/ruling infection character:Kay hr:6").Refused("no infection")
	gm.Does("/ruling infection character:Kay hr:2").Has("Infection HR: 2", "Weakness: 10")
	gm.Does("/ruling infection character:Kay hr:4").Has("Infection HR: 4", "Weakness: 5")
	gm.Does("/ruling infection character:Kay hr:6").Has("cured").Lacks("Infection HR|Weakness")
	gm.Does("/ruling infection character:Kay hr:1")
	gm.Does("/time advance span:5d dice:99").Has("HR still 1")
	ana.Does("/status character:Kay").Has("Condition: Awake", "Infection HR: 1", "unless a GM rules it cured")
}

func TestRulingBloodLost(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay healing-base:12")
	gm.Does("/ruling blood character:Kay lost:3").Has("Blood lost: 3", "Weakness: 15", "Kay: Blood lost set to 3")
	gm.Does("/time advance span:5d dice:5")
	ana.Does("/status character:Kay").Has("Blood lost: 1")
	gm.Does("/ruling blood character:Kay lost:5").Has("Blood lost: 5", "Weakness: 25", "Kay: Blood lost set to 5")
	gm.Does("/ruling blood character:Kay lost:0").Lacks("Blood lost:|Weakness")
}
