package bot_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/rulestest"
)

const (
	day = 24 * time.Hour
	// dayAnHour leaves a test an hour for its own steps between ticks.
	dayAnHour = "/time run span:1d every:1h"
	// nap gives the next tick something to tell.
	nap = "/ruling unconscious character:Pat for:1h"
)

// byPost seats a table at which Ana plays Pat.
func byPost(t *testing.T) (table *bottest.Table, gm, ana bottest.Seat) {
	t.Helper()
	t.Parallel()
	table = bottest.New(t, bot.WithDice(rulestest.Seeded(1)))
	gm, ana, _ = table.Server()
	ana.Does("/character add name:Pat %s", fullSheet)
	return table, gm, ana
}

func requireDay(seat bottest.Seat, n int) bottest.Reply {
	seat.T.Helper()
	return seat.Does("/time show").Has(fmt.Sprintf("It is Day %d,", n))
}

// requirePings checks everyone whom the posts at a seat have notified, in order.
func requirePings(seat bottest.Seat, want ...command.Snowflake) {
	seat.T.Helper()
	var got []command.Snowflake
	for _, m := range seat.Posted() {
		got = append(got, m.Pings...)
	}
	if !slices.Equal(got, want) {
		seat.T.Fatalf("pinged %v, want %v:\n%s", got, want, seat.Posts(len(seat.Posted())).Text())
	}
}

func TestAClockTicksAtItsIntervalUntilPaused(t *testing.T) {
	table, gm, ana := byPost(t)
	gm.Does(dayAnHour).Public().Has("1 day every 1 hour", `<t:\d+:R>`)
	table.Pass(50 * time.Minute)
	requireDay(ana, 1).Has("1 day every 1 hour", `<t:\d+:R>`)
	table.Pass(20 * time.Minute)
	requireDay(ana, 2)
	table.Pass(50 * time.Minute)
	requireDay(ana, 3)
	gm.Does("/time pause")
	table.Pass(5 * time.Hour)
	requireDay(ana, 3).Lacks("Next tick")
	gm.Does("/undo")
	table.Settle()
	requireDay(ana, 3)
}

func TestDowntimeIsMadeUpOnceAsOneAdvance(t *testing.T) {
	table, gm, _ := byPost(t)
	gm.Does(nap)
	gm.Does(dayAnHour)
	table.RestartAfter(5 * time.Hour)
	table.Settle()
	requireDay(gm, 6)
	table.Restart()
	table.Settle()
	requireDay(gm, 6)
	gm.Posts(1).Has("5 days", "Pat")
}

func TestDowntimePassesTenYearsAtMost(t *testing.T) {
	table, gm, _ := byPost(t)
	gm.Does("/time run span:1000d every:1h")
	table.RestartAfter(5 * time.Hour)
	table.Settle()
	gm.Does("/time show").Has("Day 3,?651,")
	table.Pass(time.Hour)
	gm.Does("/time show").Has("Day 4,?651,")
}

func TestAClockThatJumpsBackRepeatsNothing(t *testing.T) {
	table, gm, _ := byPost(t)
	gm.Does(dayAnHour)
	table.Pass(3 * time.Hour)
	table.Pass(-2 * time.Hour)
	table.Restart()
	for range 2 {
		table.Pass(time.Hour)
		requireDay(gm, 4)
	}
	table.Pass(time.Hour)
	requireDay(gm, 5)
}

func TestOnlyAGapOfManyTicksAndOverADayWaitsForAGM(t *testing.T) {
	for _, c := range []struct {
		every string
		gap   time.Duration
		day   int
	}{
		{"1h", 30 * time.Hour, 31},
		{"1h", 31 * time.Hour, 1},
		{"10m", 23 * time.Hour, 139},
		{"10m", 25 * time.Hour, 1},
		{"24h", 30 * day, 31},
		{"24h", 3650 * day, 1},
	} {
		t.Run(fmt.Sprint(c.every, " ", c.gap), func(t *testing.T) {
			table, gm, _ := byPost(t)
			gm.Does("/time run span:1d every:%s", c.every)
			table.Pass(c.gap)
			if shown := requireDay(gm, c.day); c.day == 1 {
				shown.Has(`\[Make it up`, `\[Skip it`)
			} else {
				shown.Lacks("waiting")
			}
		})
	}
}

func TestALongGapIsMadeUpOrSkippedAtAGMsWord(t *testing.T) {
	for label, after := range map[string]int{"Make it up": 43, "Skip it": 1} {
		t.Run(label, func(t *testing.T) {
			table, gm, _ := byPost(t)
			gm.Does(dayAnHour)
			table.Pass(40 * time.Hour)
			table.RestartAfter(2 * time.Hour)
			table.Settle()
			requireDay(gm, 1)
			requirePings(gm, bottest.GM)
			question := gm.Posts(1).Has("40 ticks", "40 days")
			gm.Presses(question, label).Public()
			table.Settle()
			requireDay(gm, after)
			gm.Presses(question, "Make it up").Refused("settled already")
			gm.Presses(question, "Skip it").Refused("settled already")
			table.Pass(time.Hour)
			requireDay(gm, after+1)
		})
	}
}

func TestTheButtonsOfOneGapDoNotSettleTheNext(t *testing.T) {
	table, gm, _ := byPost(t)
	gm.Does(dayAnHour)
	table.Pass(40 * time.Hour)
	first := gm.Posts(1)
	gm.Presses(first, "Skip it").Done()
	table.Pass(50 * time.Hour)
	gm.Presses(first, "Make it up").Refused("settled already")
	gm.Presses(first, "Skip it").Refused("settled already")
	gm.Presses(gm.Posts(2), "Make it up").Done()
	table.Settle()
	requireDay(gm, 51)
}

func TestAGapThatTheHostsClockTakesBackLeavesNothingToMakeUp(t *testing.T) {
	table, gm, _ := byPost(t)
	gm.Does(dayAnHour)
	table.Pass(1000 * day)
	table.Jump(-1000 * day)
	gm.Presses(gm.Posts(1), "Make it up").Done()
	table.AwaitTicks()
	requireDay(gm, 1)
	table.Pass(time.Hour)
	requireDay(gm, 2)
}

func TestAClockStrandedInAFalseFutureGoesOnAfterTheNextCommand(t *testing.T) {
	table, gm, ana := byPost(t)
	table.Jump(1000 * day)
	gm.Does(dayAnHour)
	table.Jump(-1000 * day)
	requireDay(ana, 1)
	table.Pass(70 * time.Minute)
	requireDay(ana, 2)
}

func TestABleederOfEitherGameSitsTicksOutAndIsNotGivenThemLater(t *testing.T) {
	for name, c := range map[string]struct{ bleed, stop, due string }{
		"track": {bleeding[0], "/ruling stable character:Pat", "heals a wound in 2 days|comes round in 2 days"},
		"wound": {gashed[0], "/wound set character:Pat wound:left thigh bleeding:false", "Healing Test in 5 days"},
	} {
		t.Run(name, func(t *testing.T) {
			table, gm, ana := byPost(t)
			gm.Does("%s", c.bleed)
			before := ana.Does("/status character:Pat").Text()
			gm.Does(dayAnHour)
			for range 3 {
				table.Pass(time.Hour)
			}
			requireDay(ana, 4).Has("bleeding: Pat")
			gm.Posts(1).Has("bleeding: Pat")
			requirePings(gm, bottest.GM)
			if after := ana.Does("/status character:Pat").Text(); after != before {
				t.Errorf("three ticks turned\n%s\ninto\n%s", before, after)
			}
			gm.Does("%s", c.stop)
			gm.Does("/status character:Pat").Has(c.due).Lacks("Behind")
		})
	}
}

func TestTimeThatAnUndoLeftUnlivedPassesBeforeAnythingChangesTheCharacter(t *testing.T) {
	for name, next := range map[string]func(*bottest.Table, bottest.Seat) bottest.Reply{
		"advance": func(_ *bottest.Table, gm bottest.Seat) bottest.Reply { return gm.Does("/time advance span:1m") },
		"command": func(_ *bottest.Table, gm bottest.Seat) bottest.Reply {
			return gm.Does("/character edit character:Pat medicine:4")
		},
		"refusal": func(_ *bottest.Table, gm bottest.Seat) bottest.Reply { return gm.Type("/heal character:Pat amount:1") },
		"tick": func(table *bottest.Table, gm bottest.Seat) bottest.Reply {
			table.Pass(time.Hour)
			return gm.Posts(1)
		},
	} {
		t.Run(name, func(t *testing.T) {
			table, gm, ana := byPost(t)
			gm.Does("/damage character:Pat amount:4 type:lethal")
			gm.Does("/time run span:8d every:1h")
			gm.Does("/heal character:Pat amount:4")
			table.Pass(time.Hour)
			gm.Does("/undo")
			ana.Does("/status character:Pat").Has("4 lethal", "Behind the clock: 8 days")
			next(table, gm).ForPlayers().Has("Catching up with the clock: Pat", `\+8d Pat · Heals`)
			ana.Does("/status character:Pat").Has("unhurt").Lacks("Behind")
		})
	}
}

func TestTicksThatRaceCommandsAndUndosLoseNothing(t *testing.T) {
	table, gm, ana := byPost(t)
	gm.Does(dayAnHour)
	const ticks = 20
	for range ticks {
		var racing sync.WaitGroup
		racing.Go(func() { table.Jump(time.Hour) })
		gm.Does("/time advance span:1d")
		racing.Wait()
		table.AwaitTicks()
	}
	requireDay(gm, 1+2*ticks)
	for range ticks {
		edit := ana.Does("/character edit character:Pat health:9")
		var racing sync.WaitGroup
		racing.Go(func() { table.Jump(time.Hour) })
		ana.Presses(edit, "Undo").Done()
		racing.Wait()
		table.AwaitTicks()
	}
	requireDay(gm, 1+3*ticks).Has("Next tick")
	ana.Does("/status character:Pat").Has(" ☐{7} ")
}

func TestQuietTicksLeaveNoHistoryAndStopNoUndo(t *testing.T) {
	table, gm, ana := byPost(t)
	gm.Does(dayAnHour)
	gm.Does("/time advance span:10d")
	ana.Does("/character edit character:Pat health:9")
	history := gm.Does("/history").Text()
	for range 3 {
		table.Pass(time.Hour)
	}
	gm.Posts(0)
	if now := gm.Does("/history").Text(); now != history {
		t.Errorf("the history was\n%s\nand is now\n%s", history, now)
	}
	ana.Does("/undo")
	ana.Does("/status character:Pat").Has(" ☐{7} ")
	requireDay(gm, 14)
	gm.Does("/undo")
	requireDay(gm, 4).Has("Next tick").Lacks("ahead")
}

func TestUndoingATickPausesTheClock(t *testing.T) {
	table, gm, ana := byPost(t)
	gm.Does(dayAnHour)
	gm.Does(nap)
	table.Pass(time.Hour)
	gm.Does("/undo").Has("paused")
	table.Pass(3 * time.Hour)
	requireDay(gm, 1).Lacks("Next tick")
	ana.Does("/status character:Pat").Has("unconscious")
}

func TestAnImportLeavesTheClockPaused(t *testing.T) {
	table, gm, _ := byPost(t)
	gm.Does(dayAnHour)
	archive := gm.Campaign()
	table.Pass(time.Hour)
	gm.Load(archive)
	table.Pass(3 * time.Hour)
	requireDay(gm, 1).Lacks("Next tick")
}

func TestBadInputStartsNoClock(t *testing.T) {
	table, gm, _ := byPost(t)
	for options, cause := range map[string]string{
		"span:1d every:4s":                    "5 seconds",
		"span:1d every:0s":                    "5 seconds",
		"span:1d every:-1h":                   "every",
		"span:1d every:soon":                  "every",
		"span:1d every:2d6 hours":             "every",
		"span:1d every:99999999999999999999s": "every",
		"span:1d every:9999999 days":          "every",
		"span:3651d every:1h":                 "3,?650",
		"span:0m every:1h":                    "span",
		"span:2d6 hours every:1h":             "dice",
	} {
		gm.Type("/time run %s", options).Refused(cause)
	}
	gm.Type("/time pause").Refused("not running")
	gm.Type("/campaign board off:true").Refused("no board")
	table.Pass(2 * time.Hour)
	requireDay(gm, 1)
	gm.Does("/time run span:3650d every:5s")
}

func TestUndoTakesBackARunAndAPause(t *testing.T) {
	table, gm, ana := byPost(t)
	gm.Does("/damage character:Pat amount:2 type:aggravated")
	gm.Does(dayAnHour)
	undone := gm.Does("/undo").Has("/time run", "paused")
	table.Pass(90 * time.Minute)
	requireDay(ana, 1).Lacks("Next tick")
	ana.Does("/status character:Pat").Has("2 aggravated")

	// Neither makes up the time in which the clock stood still.
	gm.Presses(undone, "Redo").Done().Has("1 day every 1 hour")
	table.Pass(time.Hour)
	requireDay(ana, 2)
	gm.Does("/time pause")
	table.Pass(5 * time.Hour)
	gm.Does("/undo").Has("1 day every 1 hour")
	table.Pass(time.Hour)
	requireDay(ana, 3)
}

func TestUndoTakesBackABoard(t *testing.T) {
	table, gm, ana := byPost(t)
	gm.Does("/campaign board")
	table.Settle()
	gm.Does("/undo").Has("/campaign board")
	table.Settle()
	gm.Type("/campaign board off:true").Refused("no board")
	ana.Does("/status character:Pat")
}

func TestNursingEndsWithAnInfectionThoughAnotherBeginsInThatMinute(t *testing.T) {
	_, gm, ana := byPost(t)
	ana.Does("/character add name:Kay healing-base:12 shock:50")
	gm.Does("/wound add character:Kay location:forearm aspect:piercing injury-level:2")
	gm.Does("/wound set character:Kay wound:forearm hr:3")
	gm.Does("/time advance span:5d dice:70")
	gm.Does("/care nurse patient:Kay physician:90 dice:35")
	gm.Does("/time advance span:5d dice:35 70")
	ana.Does("/status character:Kay").Has("Infection HR: 4").Lacks("nursing")
}

func TestEveryOneOfAServersClocksTicksAndPosts(t *testing.T) {
	table, gm, _ := byPost(t)
	var games []bottest.Seat
	for n := range command.Snowflake(9) {
		game := gm.In(10 + n)
		game.Does("/campaign create name:Tale %d", n)
		game.Does("/character add name:Pat")
		game.Does(nap)
		game.Does(dayAnHour)
		games = append(games, game)
	}
	table.Pass(70 * time.Minute)
	for _, game := range games {
		requireDay(game, 2)
		game.Posts(1).Has("Pat wakes")
	}
}
