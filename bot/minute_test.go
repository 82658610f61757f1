package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/rulestest"
)

const aMinutePasses = "a minute passes"

// firefight seats Ana's medics Mara and Dee, and has the GM's Pat and Kit bleeding with 7 minutes to live.
// The bot's dice all show 3, so its pools fail.
func firefight(t *testing.T) (gm, ana, bob bottest.Seat) {
	t.Helper()
	threes := &loadedDice{}
	threes.face.Store(3)
	gm, ana, bob = bottest.New(t, bot.WithDice(threes)).Server()
	ana.Does("/character add name:Mara dexterity:3 medicine:2")
	ana.Does("/character add name:Dee dexterity:1 medicine:1")
	gm.Does("/character add name:Pat")
	gm.Does("/character add name:Kit")
	gm.Does("/damage character:Pat, Kit amount:7 type:lethal")
	return gm, ana, bob
}

func requireClock(seat bottest.Seat, minute int) {
	seat.T.Helper()
	seat.Does("/time show").Has(fmt.Sprintf("Day 1, 00:%02d", minute))
}

func TestEachHealerHelperAndPersonHasOneRollAMinute(t *testing.T) {
	gm, ana, bob := firefight(t)
	ana.Does("/stabilize patient:Pat healer:Mara helpers:Dee").Lacks(aMinutePasses)
	ana.Does("/stabilize patient:Pat pool:3").Lacks(aMinutePasses)
	bob.Does("/stabilize patient:Pat pool:3").Has("7 minutes to live").Lacks(aMinutePasses)
	gm.Table.Restart()
	for _, again := range []string{"healer:Mara", "healer:Dee", "pool:3", "untrained:4"} {
		ana.Does("/stabilize patient:Kit %s", again).Public().Has(aMinutePasses, "Pat: .*6 minutes to live", "Kit is bleeding out, with 6 minutes")
		requireClock(gm, 1)
		gm.Does("/undo")
		requireClock(gm, 0)
		gm.Does("/status").Has("Kit: .*7 minutes", "Pat: .*7 minutes")
	}
	gm.Does("/stabilize patient:Kit pool:3 helpers:Dee").Has(aMinutePasses)
	bob.Does("/stabilize patient:Kit pool:3").Lacks(aMinutePasses)
	gm.Does("/undo")
	bob.Does("/stabilize patient:Kit pool:3").Lacks(aMinutePasses)
	gm.Does("/time advance span:1m")
	bob.Does("/stabilize patient:Kit pool:3").Lacks(aMinutePasses)
	requireClock(gm, 2)
}

func TestTheMinuteKillsNobodyUnasked(t *testing.T) {
	gm, ana, _ := firefight(t)
	gm.Does("/damage character:Kit amount:6 type:lethal")
	ana.Does("/stabilize patient:Pat healer:Mara")
	ana.Type("/stabilize patient:Kit healer:Mara").Refused("Kit would not last")
	gm.Type("/stabilize patient:Kit healer:Mara").Refused("Kit would not last")
	ana.Type("/stabilize patient:Pat healer:Mara").Refused("Kit would bleed to death", "only a GM")
	asked := gm.Type("/stabilize patient:Pat healer:Mara dice:8 2 2 2 2").Asks("Advance anyway").Has("Kit")
	requireClock(gm, 0)
	gm.Presses(asked, "Advance anyway").Public().Has(`\A💀`, "Kit bleeds to death", "8✓ 2 2 2 2", "stable").Lacks("✅")
	gm.Presses(asked, "Advance anyway").Refused()
}

func TestAHiddenBleederStopsNoPlayerAndStillBleeds(t *testing.T) {
	gm, ana, _ := firefight(t)
	gm.Does("/character add name:Zorvath hidden:true")
	gm.Does("/damage character:Zorvath amount:13 type:lethal")
	ana.Does("/stabilize patient:Pat healer:Mara")
	gm.Type("/stabilize patient:Pat healer:Mara").Asks("Advance anyway").Has("Zorvath")
	ana.Does("/stabilize patient:Pat healer:Mara").Has(aMinutePasses).Lacks("Zorvath|💀")
	gm.Does("/status character:Zorvath").Has("Condition: Dead")
	ana.Does("/history").Lacks("Zorvath")
}

func TestEnteredDiceAreTheRollsOwn(t *testing.T) {
	gm, _, _ := firefight(t)
	gm.Does("/character add name:Zed shock:45 healing-base:12")
	gm.Does("/shock set character:Zed state:incapacitated")
	gm.Does("/stabilize patient:Pat pool:2")
	gm.Does("/stabilize patient:Pat pool:2 dice:9 1").Has(aMinutePasses, "9✓ 1 ", "Zed: Stunned", "stable")
}

func TestAHealerWhoWouldGoUnderInTheMinuteIsToldSo(t *testing.T) {
	gm, ana, _ := firefight(t)
	gm.Does("/campaign settings awake-minutes:1")
	gm.Does("/ruling unconscious character:Mara")
	gm.Does("/rouse patient:Mara pool:1 dice:8")
	ana.Does("/stabilize patient:Pat healer:Mara")
	ana.Type("/stabilize patient:Pat healer:Mara").Refused("Mara would be unable to act")
	ana.Type("/stabilize patient:Pat healer:Dee helpers:Mara").Refused("Mara would be unable to act")
}

func TestAnExceptionalSuccessThatFallsShortSparesABox(t *testing.T) {
	gm, _, _ := firefight(t)
	gm.Does("/campaign settings stabilize:extended")
	gm.Does("/damage character:Pat amount:6 type:lethal")
	gm.Does("/stabilize patient:Pat pool:5 dice:8 8 8 8 8").Has("5 of the 6 needed", "2 minutes to live")
	gm.Does("/stabilize patient:Pat pool:1 dice:8").Has(aMinutePasses, "6 aggravated, 1 lethal", "stable")
}

func TestNoTickOfSuccessStandsAboveADeath(t *testing.T) {
	gm, _, _ := firefight(t)
	gm.Does("/character add name:Zed shock:45 healing-base:12")
	gm.Does("/shock test character:Zed location:skull injury-level:5 dice:32").Has(`\A💀`, "Marginal Success").Lacks("✅")
	gm.Presses(gm.Does("/undo"), "Redo").Done().Has("Dead").Lacks("✅")
	gm.Does("/damage character:Pat amount:6 type:lethal")
	gm.Does("/stabilize patient:Pat pool:-1 helpers:Dee dice:8 2 1").Has(`\A💀`, "Dramatic Failure").Lacks("✅")
}

func TestTeamwork(t *testing.T) {
	gm, ana, _ := firefight(t)
	ana.Does("/character add name:Ida dexterity:1 medicine:0")
	gm.Does("/ruling stable character:Pat")
	gm.Does("/rouse patient:Pat healer:Mara helpers:Dee, Ida willpower:true dice:8 9 1 2 2 2 2 2 2").
		Has(`Dee helps: Dexterity 1 \+ Medicine 1 = 2 dice\n.*8✓ 9✓`, `Ida helps: .*chance die`, `Mara: .*\+ 2 .*− 4 .*= 6 dice`, `\A❌ Failure`, "Rouse attempts: 1")
	for helpers, cause := range map[string]string{
		"Pat": "Pat is the patient", "Kit": "Kit is bleeding out", "Mara": "both lead and help", "Dee, dee": "twice",
		"Dee, Nobody": "no character called Nobody", "Dee, Ida, Kit, Mara": "more than 3",
	} {
		ana.Type("/rouse patient:Pat healer:Mara helpers:%s", helpers).Refused(cause)
	}
}

func TestNoOrderOfRollsOutrunsTheClock(t *testing.T) {
	t.Parallel()
	loaded := &loadedDice{}
	table := bottest.New(t, bot.WithDice(loaded))
	rulestest.Check(t, func(t *rapid.T) {
		gm, ana, bob := table.Server()
		gm.T, ana.T, bob.T = t, t, t
		gm.Does("/campaign settings stabilize:%s", rapid.SampledFrom([]string{"core", "extended"}).Draw(t, "rule"))
		ana.Does("/character add name:Doc count:3 dexterity:3 medicine:2")
		gm.Does("/character add name:Mook count:3 health:20")
		gm.Does("/damage character:Mook 1-3 amount:32 type:lethal")
		rolled := map[string]rules.Minutes{}
		for range 8 {
			// No pool is a chance die, so there are no Dramatic Failures.
			loaded.face.Store(int64(rapid.SampledFrom([]int{1, 3, 3, 8}).Draw(t, "face")))
			seat := rapid.SampledFrom([]bottest.Seat{gm, ana, bob}).Draw(t, "seat")
			team := rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"Doc 1", "Doc 2", "Doc 3"}), 0, 3, rapid.ID).Draw(t, "team")
			args := command.Args{"patient": fmt.Sprint("Mook ", rapid.IntRange(1, 3).Draw(t, "patient"))}
			if len(team) == 0 || rapid.Bool().Draw(t, "by pool") {
				team = append([]string{seat.Name}, team...)
				args["pool"] = "4"
			} else {
				args["healer"] = team[0]
			}
			if len(team) > 1 {
				args["helpers"] = strings.Join(team[1:], ", ")
			}
			want := gm.Campaign().Clock
			if reply := seat.Send("stabilize", args); reply.Verdict != command.Answered {
				reply.Refused("not bleeding")
				continue
			}
			for _, roller := range team {
				if minute, has := rolled[roller]; has && minute == want {
					want++
				}
			}
			for _, roller := range team {
				rolled[roller] = want
			}
			now := gm.Campaign()
			if now.Clock != want {
				t.Fatalf("the clock is at %v in place of %v", now.Clock, want)
			}
			for _, c := range now.Characters {
				if c.Dead || c.Track.Aggravated > 12+int(now.Clock) {
					t.Fatalf("%s is on %v after %v", c.Name, c.Track, now.Clock)
				}
			}
		}
	})
}
