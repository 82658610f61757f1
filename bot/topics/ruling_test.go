package topics_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestSecretRulings(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	hit := gm.Does("/damage character:Pat amount:7 type:lethal stable:true")
	before := gm.Type("/status character:Pat").ForPlayers().Raw()
	beforeForAna := ana.Type("/status character:Pat").Raw()

	gm.Type("/ruling injuries character:Pat waking:precluded").Private()
	gm.Type("/ruling wake character:Pat in:49h").Refused("2 days")
	gm.Type("/ruling wake character:Pat in:3h").Private()
	status := gm.Type("/status character:Pat").Has("Injuries .*: precluded", "Wakes .*: in 3 hours")
	if got := status.ForPlayers().Raw(); got != before {
		t.Errorf("the rulings changed what players see to:\n%s", got)
	}
	if got := ana.Type("/status character:Pat").Raw(); got != beforeForAna {
		t.Errorf("the rulings changed a player's own card to:\n%s", got)
	}
	// The earlier card's button has not gone stale, so it gets as far as looking for a healer.
	ana.Presses(hit, "Rouse").Refused("nobody who can make this roll")

	gm.Type("/rouse patient:Pat pool:1 dice:9").Public().Has("does not wake").Lacks("precluded")
	gm.Type("/time advance span:3h").ForPlayers().Has("Pat wakes")
}

func TestOpenRulings(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	gm.Type("/ruling wake character:Pat").Refused("is awake")
	gm.Type("/ruling attempts character:Pat count:2").Refused("is awake")
	gm.Type("/ruling stable character:Pat").Refused("not bleeding")
	gm.Type("/ruling revive character:Pat").Refused("Only the dead")

	gm.Type("/ruling unconscious character:Pat").Public().Has("under for 2 days", "Condition: Unconscious")
	gm.Type("/ruling attempts character:Pat count:2").Has("Rouse attempts: 2")
	gm.Type("/ruling wake character:Pat").Public().Has("Condition: Awake").Lacks("Rouse attempts")

	gm.Does("/damage character:Pat amount:8 type:lethal")
	gm.Type("/ruling wake character:Pat").Refused("bleeding out")
	gm.Type("/ruling stable character:Pat").Has("Unconscious, stable", "1 aggravated, 6 lethal")
	gm.Does("/damage character:Pat amount:6 type:lethal")
	gm.Type("/ruling revive character:Pat").Has("Unconscious, stable", "6 aggravated, 1 lethal")
}
