package topics_test

import (
	"regexp"
	"testing"

	"bedside/bot/bottest"
)

func TestSpansAsPeopleTypeThem(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	for span, reason := range map[string]string{"7": "needs a unit", "-1h": "negative", "3651 days": "3,650 days", "soon": "numbers"} {
		gm.Type("/time advance span:%s", span).Refused(reason, "span can.t be used", "Try 15m")
	}
	gm.Does("/time advance span:1d 6h")
	gm.Type("/time advance span:1.5 Hours").Public().Has("1 hour 30 minutes pass")
	ana.Type("/time show").Public().Has("Day 2, 07:30")
}

func TestTheCardSaysWhenALeadIsUsedUp(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/coma start character:Ode location:skull injury-level:3 healing-base:12 dice:6")
	gm.Does("/coma-advance character:Ode dice:49 9")
	ana.Type("/time show").Has("Day 1, 00:00", "Ode is 6 days ahead")
	gm.Type("/time advance span:1 week").Has("already lived 6 days")
	ana.Type("/status character:Ode").Has("Days in coma: 7").Lacks("Ahead")
}

func TestBleedingToDeathAsksFirst(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	gm.Does("/damage character:Pat amount:7 type:lethal")
	gm.Type("/time advance span:6m").Public().Has("Bleeds, now 6 aggravated, 1 lethal")

	overtaken := gm.Type("/time advance span:1m").Asks("Advance anyway").Has("Pat would bleed to death")
	gm.Does("/ruling stable character:Pat")
	gm.Does("/time advance span:1m")
	gm.Presses(overtaken, "Advance anyway").Refused("time has moved on")
	gm.Does("/undo")
	gm.Does("/undo")

	question := gm.Type("/time advance span:2h").Asks("Advance anyway")
	ana.Type("/status character:Pat").Has("Condition: Bleeding out")
	ana.Presses(question, "Advance anyway").Refused("Only a GM")
	gm.Table.Restart()
	gm.Presses(question, "Advance anyway").Public().Has("2 hours pass", "bleeds to death")
	gm.Presses(question, "Advance anyway").Refused("used already")
	gm.Type("/time advance span:1h character:Pat").Refused("is dead")
}

func TestTimeAlreadyLivedDoesNotCountTowardsAWarning(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat")
	gm.Does("/damage character:Pat amount:7 type:lethal")
	gm.Does("/time advance span:5m character:Pat").Has("2 minutes to live")
	gm.Type("/time advance span:7m").Asks("Advance anyway").Has("Pat would bleed to death")
	gm.Type("/time advance span:6m").Public().Has("1 minute to live")
}

func TestAHiddenCharactersDiceLeaveNoTrace(t *testing.T) {
	table := bottest.New(t)
	seen := func(hidden bool) string {
		gm, ana, _ := table.Server()
		dice := ""
		if hidden {
			gm.Does("/coma start character:Ghost location:skull injury-level:3 healing-base:12 hidden:true dice:1")
			dice = "dice:49"
		}
		advance := gm.Does("/time advance span:1d %s", dice)
		if hidden {
			advance.Has("49 against 48", "entered")
			gm.Type("/history").Has("Course Roll: .* dice entered")
		}
		return advance.ForPlayers().Text() + gm.Does("/undo").ForPlayers().Text() + regexp.MustCompile(`<t:\d+:R>`).ReplaceAllString(ana.Type("/history").Text(), "")
	}
	if with, without := seen(true), seen(false); with != without {
		t.Errorf("players see\n%s\nwhere without the hidden one they see\n%s", with, without)
	}
}

func TestALongAdvanceIsASummaryWithItsLog(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	// Each wakes at a different hour, so none share a line.
	for n := range 15 {
		gm.Does("/coma start character:Sleeper %d location:calf injury-level:1 healing-base:10 dice:2", n)
		gm.Does("/time advance span:1h")
	}
	gm.Type("/time advance span:2d").Public().Has("Sleeper 1-14 wake", "log is attached", `file: timeline\.txt`, `^\+1d 20h\tSleeper 11\tThe coma ends after 2 days`)
}
