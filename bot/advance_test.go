package bot_test

import (
	"fmt"
	"testing"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/rules/rulestest"
)

const (
	kaysSheet = "healing-base:12 shock:45 strength:12"
	kayIsCut  = "/wound set character:Kay wound:left thigh aspect:edged injury-level:4 bleeding:true"
)

// withKay seats a table at which Ana plays Kay.
func withKay(t *testing.T) (gm, ana bottest.Seat) {
	t.Helper()
	gm, ana, _ = bottest.Server(t)
	ana.Does("/character add name:Kay %s", kaysSheet)
	return gm, ana
}

func TestAnAdvanceOfAnyLengthAsksAboutEachRisk(t *testing.T) {
	const untreated = "/wound set character:Kay wound:left calf aspect:edged injury-level:2"
	stunned := "/shock set character:Kay state:stunned"
	tried := "/wound staunch patient:Kay physician:10 dice:95"
	for name, c := range map[string]struct {
		setUp      []string
		safe, asks string
		// forAnyone is true of a risk that is asked about for the GM's own too.
		forAnyone bool
	}{
		"bleeding out":       {[]string{"/damage character:Kay amount:12 type:lethal"}, "1m", "Kay would bleed to death", true},
		"a test that kills":  {[]string{kayIsCut, stunned, tried}, "4m", "Kay could die of a Blood Loss Test", true},
		"an unused try":      {[]string{kayIsCut}, "4m", "Kay would lose a try", false},
		"an untreated wound": {[]string{untreated}, "4d 23h 59m", "Kay would be infected by an untreated wound", false},
	} {
		for _, player := range []string{fmt.Sprint("player:", bottest.Ana), ""} {
			t.Run(name+" "+player, func(t *testing.T) {
				gm, _, _ := bottest.Server(t)
				gm.Does("/character add name:Kay %s %s", kaysSheet, player)
				for _, line := range c.setUp {
					gm.Does("%s", line)
				}
				gm.Does("/time advance span:%s", c.safe)
				reply := gm.Type("/time advance span:1m")
				if player == "" && !c.forAnyone {
					reply.Public()
					return
				}
				gm.Type("/time advance span:1m character:Kay").Asks("Advance anyway").Has(c.asks)
				gm.Presses(reply.Asks("Advance anyway").Has(c.asks), "Advance anyway").Public()
			})
		}
	}
}

func TestATestThatCannotKillAfterAUsedTryAsksNothing(t *testing.T) {
	gm, _ := withKay(t)
	gm.Does(kayIsCut)
	gm.Does("/wound staunch patient:Kay physician:10 dice:95")
	gm.Type("/time advance span:5m dice:95").Public().Has("3 points lost")
}

func TestAdvanceAnywayAsksAgainOnlyAboutSomeoneNew(t *testing.T) {
	gm, _, _ := firefight(t)
	asked := gm.Type("/time advance span:1h").Asks("Advance anyway").Has("Kit and Pat")
	gm.Does("/damage character:Dee amount:7 type:lethal")
	again := gm.Presses(asked, "Advance anyway").Asks("Advance anyway").Has("Dee").Lacks("Kit|Pat")
	gm.Presses(again, "Advance anyway").Public().Has("1 hour passes")
}

func TestARolledSpanIsJudgedOnItsLongestBeforeAnyDie(t *testing.T) {
	counted := &countedDice{from: rulestest.Seeded(1)}
	gm, _, _ := bottest.New(t, bot.WithDice(counted)).Server()
	gm.Does("/character add name:Pat")
	gm.Does("/damage character:Pat amount:7 type:lethal")
	gm.Type("/time advance span:2d4 minutes").Asks("Advance anyway")
	gm.Does("/ruling stable character:Pat")
	gm.Type("/ruling wake character:Pat in:1d4 days").Refused("could come to 4 days")
	if drawn := counted.drawn.Load(); drawn != 0 {
		t.Errorf("%d dice were drawn and thrown away", drawn)
	}
}

func TestAnAdvanceStopsWhereAPlayersCharacterSinks(t *testing.T) {
	for _, alone := range []string{"", "character:Kay"} {
		t.Run(alone, func(t *testing.T) {
			gm, ana := withKay(t)
			gm.Does("/shock set character:Kay state:unconscious location:skull injury-level:3")
			stopped := gm.Does("/time advance span:2d dice:30 9 14 %s", alone).Has("10 minutes pass", "sinks into a coma", "1 day 23 hours 50 minutes left", "dropped")
			ana.Presses(stopped, "Go on").Refused("Only a GM")
			gm.Fills(gm.Presses(stopped, "Nurse"), "60").Public()
			gm.Table.Restart()
			gm.Presses(stopped, "Go on").Public().Has("1 day 23 hours 50 minutes pass").Lacks("entered")
			gm.Presses(stopped, "Go on").Refused("used already")
			ana.Does("/status character:Kay").Has("Days in coma: 1")
		})
	}
}

func TestAnAdvanceRunsOnPastTheGMsOwnAndTheHidden(t *testing.T) {
	for _, who := range []string{"", fmt.Sprint("hidden:true player:", bottest.Ana)} {
		gm, _, _ := bottest.Server(t)
		gm.Does("/character add name:Kay %s %s", kaysSheet, who)
		gm.Does("/shock set character:Kay state:unconscious location:skull injury-level:3")
		passed := gm.Type("/time advance span:2d dice:30 9")
		if who != "" {
			passed = gm.Presses(passed.Asks("Advance anyway").Has("Extended Shock"), "Advance anyway")
		}
		passed.Has("2 days pass").Lacks("Go on")
	}
}

func TestGoingOnDoesNotAskAgainAndIsGoneOnceUndone(t *testing.T) {
	gm, ana := withKay(t)
	ana.Does("/character add name:Pat health:20")
	gm.Does("/damage character:Pat amount:20 type:lethal")
	gm.Does("/shock set character:Kay state:incapacitated")
	stops := func() bottest.Reply {
		return gm.Presses(gm.Type("/time advance span:1h dice:99"), "Advance anyway").Has("59 minutes left").Lacks("dropped")
	}
	undone := stops()
	gm.Does("/undo")
	gm.Presses(undone, "Go on").Refused()
	gm.Presses(stops(), "Go on").Public().Has("Pat bleeds to death")
}

func TestComaAdvanceEndsWithTheComaThatItWaitsFor(t *testing.T) {
	for _, options := range []string{"", "until:outcome", "character:Kay"} {
		gm, _ := withKay(t)
		gm.Does("/coma start character:Kay location:skull injury-level:3 dice:6")
		gm.Does("/damage character:Kay amount:8 type:lethal")
		gm.Presses(gm.Type("/coma-advance %s", options), "Advance anyway").Has("6 minutes pass", "bleeds to death").Lacks("Go on")
	}
}
