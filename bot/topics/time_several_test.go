package topics_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestOneQuestionNamesAllOfAListWhoAreAtRisk(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Mook count:3")
	gm.Does("/damage character:Mook 1-3 amount:7 type:lethal")
	asked := gm.Type("/time advance span:1h character:Mook 1-2").Asks("Advance anyway").Has("Mook 1-2 would bleed").Lacks("Mook 3")
	gm.Presses(asked, "Advance anyway").Public().Has("Mook 1-2 bleed to death")
	gm.Does("/status character:Mook 3").Has("7 minutes")
	gm.Type("/time advance span:1h character:Mook 1-2").Refused("Mook 1 is dead")
}

func TestGoOnPassesTheRestForTheWholeList(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Kay healing-base:12 shock:50")
	gm.Does("/character add name:Mook count:2")
	gm.Does("/shock set character:Kay state:incapacitated")
	stopped := gm.Does("/time advance span:1h character:Mook 1, Kay dice:99").Has("1 minute passes", "Extended Shock")
	gm.Does("/character edit character:Mook 1 name:Grunt")
	gm.Presses(stopped, "Go on").Public().Has("59 minutes pass for Kay and Grunt")
	gm.Presses(stopped, "Go on").Refused()
	gm.Does("/time show").Has("Day 1, 00:00", "Grunt.*1 hour", "Kay.*1 hour").Lacks("Mook 2")
}
