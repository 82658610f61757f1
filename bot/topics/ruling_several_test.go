package topics_test

import (
	"testing"

	"bedside/bot/bottest"
)

const sheet = "healing-base:12 shock:50 strength:12"

func TestDeadAndStableServeEitherGame(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Pat")
	gm.Does("/character add name:Kay %s", sheet)
	gm.Does("/damage character:Pat amount:7 type:lethal")
	gm.Does("/wound set character:Kay wound:neck injury-level:4 bleeding:true")
	gm.Does("/wound set character:Kay wound:left thigh injury-level:4 bleeding:true")
	gm.Does("/ruling stable character:Kay").Has("Kay stops bleeding from 2 wounds", "neck, G4, untreated", "thigh, G4, untreated")
	gm.Type("/ruling stable character:Kay").Refused("not bleeding")
	gm.Does("/undo")
	gm.Does("/ruling stable character:Kay, Pat").Has("Kay and Pat stop bleeding")
	gm.Does("/time advance span:1h").Lacks("Blood Loss|bleeding out")

	gm.Does("/ruling dead character:Kay").Public().Has("Kay dies, by the GM's ruling", "Condition: Dead")
	gm.Type("/ruling dead character:Kay").Refused("Kay is dead")
	gm.Does("/ruling dead character:Pat").Has("Condition: Dead", "7 lethal")
	gm.Does("/history character:Pat").Has("Dies by the GM's ruling")
}

func TestAListIsOneCardThatSaysWhatWasDoneAndOneUndo(t *testing.T) {
	const down = "/damage character:Mook 1-2 amount:7 type:lethal stable:true"
	const hurt = "/damage character:Mook 1-2 amount:2 type:lethal"
	for _, c := range []struct {
		before     []string
		line, says string
	}{
		// Mook 3 has no need of any of these.
		{[]string{"/ruling dead character:Mook 3"}, "/ruling dead character:Mook 1-3", "Mook 1-2 are dead"},
		{[]string{"/ruling dead character:Mook 1-2"}, "/ruling revive character:Mook 1-3", "Mook 1-2: Revived"},
		{[]string{down}, "/ruling wake character:Mook 1-3", "Mook 1-2: Woken"},
		{[]string{down, "/ruling attempts character:Mook 1-2 count:2"}, "/ruling attempts character:Mook 1-3 count:0", "Mook 1-2: Attempts set to 0"},
		{[]string{hurt}, "/ruling track character:Mook 1-3 lethal:0", "Mook 1-2: Track corrected"},
		{[]string{hurt}, "/care intensive patient:Mook 1-3 pool:5", "Mook 1-2: Intensive care begins.*5 dice"},
		{[]string{hurt, "/care intensive patient:Mook 1-2 pool:5"}, "/care stop patient:Mook 1-3", "Mook 1-2: Care ends"},
		{[]string{"/ruling infection character:Mook 1-2 hr:3"}, "/ruling infection character:Mook 1-3 hr:6", "Mook 1-2: Infection cured"},
		{[]string{"/ruling blood character:Mook 3 lost:1"}, "/ruling blood character:Mook 1-3 lost:1", "Mook 1-2: Blood lost set to 1"},
		{[]string{"/character edit character:Mook 3 health:9"}, "/character edit character:Mook 1-3 health:9", "Mook 1-2 have been edited: Health . → 9"},
		{[]string{"/ruling dead character:Mook 3"}, "/time advance span:1h character:Mook 1-3", "1 hour passes for Mook 1-2"},
		{nil, "/ruling unconscious character:Mook 1-2", "Mook 1-2: Put under"},
	} {
		gm, _, _ := bottest.Server(t)
		gm.Does("/character add name:Mook count:3 health:7 %s", sheet)
		for _, line := range c.before {
			gm.Does("%s", line)
		}
		before := gm.Campaign().Characters
		gm.Does("%s", c.line).Public().ForPlayers().Has(c.says).Lacks("Mook 3|healed")
		gm.Does("/undo")
		for i, now := range gm.Campaign().Characters {
			if !now.Same(&before[i].Character) {
				t.Errorf("one undo of %s left %s changed", c.line, now.Name)
			}
		}
	}
}

func TestOneRefusalRefusesTheList(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Mook count:2 intelligence:3 medicine:2")
	gm.Does("/damage character:Mook 1 amount:7 type:lethal stable:true")
	gm.Does("/damage character:Mook 2 amount:7 type:lethal")
	gm.Type("/ruling wake character:Mook 1-2").Refused("Mook 2 is bleeding out")
	gm.Type("/care intensive patient:Mook 1-2 pool:5").Refused("Mook 2 is bleeding out")
	gm.Type("/care intensive patient:Mook 1-2 healer:Mook 2").Refused("own|themsel")
	gm.Type("/ruling revive character:Mook 1-2").Refused("Only the dead")
	gm.Type("/character edit character:Mook 1-2 name:Bob").Refused("one at a time")
	gm.Does("/character edit character:Mook 1-2 medicine:2").Private().Has("nothing changed")
}

func TestAListKeepsItsSecrets(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	ana.Does("/character add name:Kit")
	gm.Does("/character add name:Zorvath hidden:true")
	gm.Does("/ruling unconscious character:Zorvath, Pat, Kit for:1d6 hours").FirstPrivate().
		Has("Put under for [1-6] hour", "1d6 hours").ForPlayers().Has("Kit and Pat: Put under").Lacks("Zorvath|hours|d6")
	gm.Does("/ruling wake character:Pat, Kit in:1h").Private()
	gm.Does("/ruling injuries character:Pat, Kit waking:precluded").Private()
	gm.Does("/time advance character:Zorvath, Pat span:1d6 minutes dice:4").FirstPrivate().
		ForPlayers().Has("4 minutes pass for Pat", "1d6 minutes: 4").Lacks("Zorvath")
	gm.Does("/ruling dead character:Zorvath")
	gm.Does("/ruling dead character:Zorvath, Pat").FirstPrivate().ForPlayers().Has("Pat dies").Lacks("Zorvath")
	gm.Does("/ruling revive character:Zorvath, Kit").Private()
	ana.Does("/history").Lacks("Zorvath|precluded|hours|Revived")
}
