package bot_test

import (
	"strings"
	"testing"

	"bedside/bot/bottest"
)

const (
	addKnight   = "/character add name:Bors healing-base:12 shock:45 strength:12"
	cutTheThigh = "/wound add character:Bors location:thigh side:left aspect:edged impact:16 dice:25"
	startAComa  = "/coma start character:Bors location:skull injury-level:3 dice:4"
)

func saysTimes(t *testing.T, r bottest.Reply, words string, want int) {
	t.Helper()
	if got := strings.Count(strings.ToLower(r.Text()), words); got != want {
		t.Errorf("%q is said %d times, want %d:\n%s", words, got, want, r.Text())
	}
}

func TestADeathIsToldAgainOnlyToSayWhen(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Pat health:7")
	gm.Does("/damage character:Pat amount:13 type:lethal")
	saysTimes(t, gm.Presses(gm.Type("/time advance span:1m"), "Advance anyway").Has("Pat bleeds to death"), "pat", 1)
	gm.Does("/undo")
	gm.Presses(gm.Type("/time advance span:1h"), "Advance anyway").Has(`\+1m Pat · .*\n↳ Bleeds to death`).Lacks("Pat: Dead")
}

func TestMinutesAreExactOnlyUnderADay(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does(addKnight)
	gm.Does("/wound set character:Bors wound:left calf aspect:edged injury-level:3 hr:5")
	gm.Does("/time advance span:1m")
	gm.Does("/status").Has("Healing Test in under 5 days")
	gm.Does("/time advance span:5d dice:71").Has(`\+5d Bors`)
	gm.Does("/time advance span:4d")
	gm.Does("/status").Has("Healing Test in 23 hours 59 minutes")
}

func TestNextMinuteIsOfferedWhileMinutesMatter(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does(addKnight)
	gm.Presses(gm.Does(cutTheThigh), "Next minute").Has(`\[Next minute`)
	gm.Does("/status character:Bors").Has(`\[Next minute`)
	gm.Does("/wound set character:Bors wound:left thigh bleeding:false")
	gm.Does("/status").Lacks("Next minute")
	gm.Does("/shock test character:Bors location:skull injury-level:3 dice:62")
	gm.Does("/status").Has(`\[Next minute`)
}

func TestOnlyTheWellSmile(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does(addKnight).Has("🙂")
	gm.Does(cutTheThigh).Has("🩸 Bors is wounded.*bleeding")
	gm.Does("/wound set character:Bors wound:left thigh bleeding:false").Has("🩹")
	gm.Does("/ruling infection character:Bors hr:4").Has("🤒")
	ana.Does("/status").Has("🤒 Bors", "Infection roll in").Lacks("Healing Test")
}

func TestForeseeingOffersNoStep(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does(addKnight)
	gm.Does(startAComa)
	gm.Does("/coma foresee character:Bors").Private().Lacks(`\[Next roll|\[Nurse`)
	gm.Type("/ruling wake character:Bors").Refused("/coma end character:Bors")
}

func TestATableMeetsOnlyItsOwnGamesWords(t *testing.T) {
	const (
		ofDarkness    = "bashing|lethal|track|bleeding out|Rouse|Stamina|knocked out"
		ofHeroicLands = "coma|shock|infect|staunch|/wound"
	)
	gm, ana, _ := bottest.Server(t)
	ana.Does(addKnight)
	for _, line := range []string{"/prognosis character:Bors", "/shock retest character:Bors", "/ruling wake character:Bors", "/stay-up character:Bors"} {
		gm.Type("%s", line).Refused().Lacks(ofDarkness)
	}
	gm.Does(cutTheThigh)
	for _, line := range []string{"/stabilize", "/stabilize patient:Bors", "/heal character:Bors amount:1", "/care first-aid patient:Bors pool:3"} {
		gm.Type("%s", line).Refused("/wound staunch patient:Bors").Lacks(ofDarkness)
	}
	gm.Does("/undo")
	gm.Does("/shock test character:Bors location:skull injury-level:3 dice:62").Has("falls unconscious").Lacks(ofDarkness)
	gm.Does("/rouse patient:Bors pool:1 dice:8").Has("comes round")

	ana.Does("/character add name:Pat health:7")
	gm.Does("/damage character:Pat amount:2 type:lethal")
	for _, line := range []string{"/prognosis character:Pat", "/care nurse patient:Pat physician:50", "/wound treat patient:Pat physician:50", "/wound staunch patient:Pat physician:50"} {
		gm.Type("%s", line).Refused().Lacks(ofHeroicLands)
	}
	saysTimes(t, gm.Does("/care intensive patient:Pat pool:5"), "intensive", 2)
}
