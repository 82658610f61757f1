package bot_test

import (
	"fmt"
	"math/big"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
	"bedside/store"
)

func TestAPlayerIsPingedOnceForWeightyNewsAlone(t *testing.T) {
	for name, c := range map[string]struct {
		lines []string
		news  string
		pings bool
	}{
		"waking":      {[]string{nap}, "Pat", true},
		"two at once": {[]string{nap, fmt.Sprint("/character add name:Ida player:", bottest.Ana), "/ruling unconscious character:Ida for:2h"}, "Ida", true},
		"dying":       {[]string{"/character edit character:Pat healing-base:1", inComa[0], "/coma set character:Pat hr:1"}, "die|dead", true},
		"healing":     {bruised, "Pat", false},
		"muted":       {[]string{"/character edit character:Pat notify:false", nap}, "Pat", false},
		"unmuted":     {[]string{"/character edit character:Pat notify:false", "/character edit character:Pat notify:true", nap}, "Pat", true},
		"in a name":   {[]string{bruised[0], fmt.Sprintf("/character edit character:Pat name:@everyone <@%d>", bottest.Bob)}, "everyone", false},
	} {
		t.Run(name, func(t *testing.T) {
			table, gm, _ := byPost(t)
			for _, line := range c.lines {
				gm.Does("%s", line)
			}
			gm.Does("/time run span:100d every:1h")
			table.Pass(time.Hour)
			table.Pass(time.Hour)
			gm.Posts(1).Has(c.news)
			if c.pings {
				requirePings(gm, bottest.Ana)
			} else {
				requirePings(gm)
			}
		})
	}
}

func TestFallingIntoAComaOrAnInfectionPings(t *testing.T) {
	for name, c := range map[string]struct{ line, span, news string }{
		"coma":      {inDeepShock[0], "15m", `(?i)\bcoma\b`},
		"infection": {cut[0], "5d", `(?i)infected|infection`},
	} {
		t.Run(name, func(t *testing.T) {
			table, _, _ := byPost(t)
			// The dice decide, so patients are tried until one falls.
			for range 100 {
				gm, ana, _ := table.Server()
				ana.Does("/character add name:Pat shock:5 healing-base:3")
				gm.Does("%s", c.line)
				gm.Does("/time run span:%s every:1h", c.span)
				table.Pass(time.Hour)
				gm.Does("/time pause")
				if regexp.MustCompile(c.news).MatchString(gm.Posts(len(gm.Posted())).Text()) {
					requirePings(gm, bottest.Ana)
					return
				}
				requirePings(gm)
			}
			t.Error("nobody fell")
		})
	}
}

func TestAnErasedPlayerIsNotPinged(t *testing.T) {
	table, gm, ana := byPost(t)
	gm.Does(dayAnHour)
	table.Fail(gm.Channel, discordtest.Post, discordtest.RateLimited(10*time.Minute))
	news(gm)
	awaitCalls(gm, 1)
	ana.Presses(ana.Type("/privacy erase:true"), "Erase").Done()
	table.Pass(10 * time.Minute)
	gm.Posts(1).Lacks(fmt.Sprint(bottest.Ana))
}

// news has the next tick pass with something to tell, and does not wait for its post.
func news(gm bottest.Seat) {
	gm.T.Helper()
	gm.Does(nap)
	gm.Table.Jump(time.Hour)
	gm.Table.AwaitTicks()
}

func awaitCalls(seat bottest.Seat, n int) {
	seat.Table.Until(fmt.Sprint("there are ", n, " calls"), func() bool { return len(seat.Table.Calls(seat.Here())) >= n })
}

func requireCalls(seat bottest.Seat, want int) []discordtest.Call {
	seat.T.Helper()
	calls := seat.Table.Calls(seat.Here())
	if len(calls) != want {
		seat.T.Fatalf("want %d calls, got %v", want, calls)
	}
	return calls
}

var forbiddings = map[string]discordtest.Fault{
	"10003": discordtest.UnknownChannel, "10004": discordtest.UnknownServer, "50001": discordtest.NoAccess,
	"50013": discordtest.NoPermission, "160005": discordtest.ThreadLocked,
}

const (
	forbiddenNotice = "lost its permission"
	failingNotice   = "have been failing"
	anyNotice       = "⚠️"
)

func TestARefusedPostIsNotRepeatedAndAGMIsToldOnce(t *testing.T) {
	for name, fault := range forbiddings {
		t.Run(name, func(t *testing.T) {
			table, gm, ana := byPost(t)
			gm.Does(dayAnHour)
			table.Fail(gm.Channel, discordtest.Post, fault)
			elsewhere := gm.In(2)
			news(elsewhere)
			table.Settle()
			ana.In(2).Does("/status").Lacks(forbiddenNotice)
			elsewhere.Does("/status").Has(forbiddenNotice, fmt.Sprintf("<#%d>", gm.Channel)).ForPlayers().Lacks(forbiddenNotice)
			table.Restart()
			news(elsewhere)
			table.Settle()
			requireDay(elsewhere, 3).Lacks(forbiddenNotice)
			requireCalls(gm, 1)

			// A command in the channel shows that the bot has its rights there again.
			news(gm)
			table.Settle()
			gm.Posts(1).Has("Day 4")
		})
	}
}

func TestARejectedPostIsDroppedAndTheNextIsSent(t *testing.T) {
	table, gm, _ := byPost(t)
	gm.Does(dayAnHour)
	table.Fail(gm.Channel, discordtest.Post, discordtest.InAForum)
	for range 2 {
		news(gm)
		table.Settle()
	}
	requireCalls(gm, 2)
	gm.Posts(1).Has("Day 3")
}

func TestAGMIsToldOnceOfWhateverKeepsFailing(t *testing.T) {
	faults := map[string]discordtest.Fault{
		"outage": discordtest.Outage, "rejected": discordtest.InAForum, "429": discordtest.RateLimited(20 * time.Second),
		"Cloudflare": discordtest.Cloudflare, "401": discordtest.Unauthorised,
	}
	for what, route := range map[string]discordtest.Route{"post": discordtest.Post, "board": discordtest.Edit} {
		for name, fault := range faults {
			t.Run(what+"/"+name, func(t *testing.T) {
				table, gm, ana := withBoard(t)
				gm.Does(dayAnHour)
				gm.Does(nap)
				table.Settle()
				table.Fail(gm.Channel, route, slices.Repeat([]discordtest.Fault{fault}, 1000)...)
				table.Jump(time.Hour)
				table.Until("the failure is noted", func() bool {
					table.Jump(5 * time.Second)
					return hasFailures(gm)
				})
				ana.Does("/status").Lacks(anyNotice)
				gm.Does("/status").Has(failingNotice, fmt.Sprintf("<#%d>", gm.Channel)).ForPlayers().Lacks(anyNotice)
				gm.Does("/status").Lacks(anyNotice)
			})
		}
	}
}

func TestALongOutageIsToldOnceAndItsPostStillArrives(t *testing.T) {
	table, gm, _ := byPost(t)
	gm.Does(dayAnHour)
	table.Fail(gm.Channel, discordtest.Post, slices.Repeat([]discordtest.Fault{discordtest.Outage}, 1000)...)
	news(gm)
	table.Until("the failure is noted", func() bool { return hasFailures(gm) })
	gm.Does("/status").Has(failingNotice)
	awaitCalls(gm, len(table.Calls(gm.Channel))+1)
	table.Fail(gm.Channel, discordtest.Post)
	table.Settle()
	gm.Posts(1).Has("Pat")
	gm.Does("/status").Lacks(anyNotice)
}

func hasFailures(seat bottest.Seat) (has bool) {
	seat.T.Helper()
	err := seat.Table.Store.View(store.ServerID(seat.Server), func(v *store.View) error {
		has = v.Campaign(store.FirstCampaign).HasFailures()
		return nil
	})
	if err != nil {
		seat.T.Fatalf("%v", err)
	}
	return has
}

func TestAPostOutlastsAPassingFaultAndAppearsOnce(t *testing.T) {
	for name, c := range map[string]struct {
		fault discordtest.Fault
		rest  time.Duration
	}{
		"outage":     {discordtest.Outage, time.Second},
		"lost reply": {discordtest.LostReply, time.Second},
		"429":        {discordtest.RateLimited(7 * time.Second), 7 * time.Second},
		"global 429": {discordtest.GloballyLimited(7 * time.Second), 7 * time.Second},
		"Cloudflare": {discordtest.Cloudflare, 5 * time.Minute},
		"401":        {discordtest.Unauthorised, 5 * time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			table, gm, _ := byPost(t)
			gm.Does(dayAnHour)
			table.Fail(gm.Channel, discordtest.Post, c.fault)
			news(gm)
			awaitCalls(gm, 1)
			table.Until("the post is tried again", func() bool {
				table.Jump(c.rest / 100)
				return len(table.Calls(gm.Channel)) > 1
			})
			table.Settle()
			calls := requireCalls(gm, 2)
			if rest := calls[1].At.Sub(calls[0].At); rest < c.rest {
				t.Errorf("it was tried again after %v, want %v at least", rest, c.rest)
			}
			gm.Posts(1)
			gm.Does("/status").Lacks(anyNotice)
		})
	}
}

func TestAGlobalLimitHoldsEveryChannelAndABucketOnlyItsOwn(t *testing.T) {
	const wait = 20 * time.Minute
	for name, fault := range map[string]discordtest.Fault{"global": discordtest.GloballyLimited(wait), "bucket": discordtest.RateLimited(wait)} {
		t.Run(name, func(t *testing.T) {
			table, gm, _ := byPost(t)
			table.Fail(gm.Channel, discordtest.Post, fault)
			gm.Does("/campaign board")
			awaitCalls(gm, 1)
			// These commands give the bot time to read the refusal.
			other, _, _ := table.Server()
			other.Does("/character add name:Ulf")
			other.Does("/character add name:Ida")
			other.Does("/campaign board")
			if fault.Global {
				table.Until("the limit is over", func() bool {
					table.Jump(wait / 50)
					return len(other.Posted()) > 0
				})
			}
			awaitCalls(other, 1)
			gap := table.Calls(other.Channel)[0].At.Sub(table.Calls(gm.Channel)[0].At)
			if held := gap >= wait; held != fault.Global {
				t.Errorf("the other channel's post came after %v", gap)
			}
		})
	}
}

func TestTheOutboxKeepsItsNewestFiftyThroughAnOutageAndARestart(t *testing.T) {
	table, gm, _ := byPost(t)
	gm.Does(dayAnHour)
	table.Fail(gm.Channel, discordtest.Post, slices.Repeat([]discordtest.Fault{discordtest.Outage}, 1000)...)
	for range 55 {
		news(gm)
	}
	table.Restart()
	table.Fail(gm.Channel, discordtest.Post)
	table.Settle()
	gm.Posts(50)
	for i, m := range gm.Posted() {
		if want := fmt.Sprintf("Day %d,", 7+i); !strings.Contains(m.Content, want) {
			t.Fatalf("post %d should reach %s but says %s", i, want, m.Content)
		}
	}
	for _, call := range table.Calls(gm.Channel) {
		if call.Status == http.StatusTooManyRequests {
			t.Fatal("the bot ran into a limit that the headers had announced")
		}
	}
}

func TestAWaitingPostTellsNothingThatHasSinceBeenHiddenOrUndone(t *testing.T) {
	for _, line := range []string{"/undo", "/character edit character:Pat hidden:true"} {
		t.Run(line, func(t *testing.T) {
			table, gm, _ := byPost(t)
			gm.Does(dayAnHour)
			table.Fail(gm.Channel, discordtest.Post, discordtest.RateLimited(10*time.Minute))
			news(gm)
			awaitCalls(gm, 1)
			gm.Does("%s", line)
			table.Pass(10 * time.Minute)
			gm.Posts(0)
		})
	}
}

func TestNoPostTellsOfAHiddenCharacter(t *testing.T) {
	table, gm, ana := byPost(t)
	secret := fmt.Sprint("Zorvath|hidden|2 characters|", bottest.Bob)
	gm.Does("/character add name:Zorvath hidden:true player:%d %s", bottest.Bob, fullSheet)
	gm.Does("/ruling unconscious character:Zorvath for:1h")
	ward := gm.In(2)
	ward.Does("/campaign board")
	gm.Does(dayAnHour)
	news(gm)
	table.Settle()
	gm.Posts(1).Has("Pat").Lacks(secret)

	gm.Does("/damage character:Zorvath amount:7 type:lethal")
	table.Pass(time.Hour)
	gm.Posts(1)
	ward.Posts(1).Lacks(secret + "|bleed")
	ana.Does("/time show").Lacks(secret + "|bleed")
	gm.Does("/time show").Has("Zorvath").ForPlayers().Lacks(secret + "|bleed")

	gm.Does("/ruling stable character:Zorvath")
	table.Pass(40 * time.Hour)
	gm.Presses(gm.Posts(2).Lacks(secret), "Make it up").ForPlayers().Lacks(secret)
	table.Settle()
	gm.Posts(2)
	ward.Posts(1).Lacks(secret)
	requirePings(gm, bottest.Ana, bottest.GM)
}

func TestATickAboutTheHiddenAloneLooksQuietToPlayers(t *testing.T) {
	table, gm, ana := byPost(t)
	gm.Does("/character add name:Zorvath hidden:true")
	gm.Does("/ruling unconscious character:Zorvath for:1h")
	gm.Does(dayAnHour)
	ana.Does("/character edit character:Pat health:9")
	history := ana.Does("/history").Text()
	table.Pass(time.Hour)
	gm.Posts(0)
	gm.Does("/status character:Zorvath").Lacks("unconscious")
	if now := ana.Does("/history").Text(); now != history {
		t.Errorf("a player's history was\n%s\nand is now\n%s", history, now)
	}
	ana.Does("/undo")
	ana.Does("/status character:Pat").Has(" ☐{7} ")
	requireDay(ana, 2).Has("Next tick")
}

func TestPostingIsRefusedWhereTheBotLacksAPermission(t *testing.T) {
	_, gm, _ := byPost(t)
	const view, send, embed, attach, inThreads, administrator = 10, 11, 14, 15, 38, 3
	for _, c := range []struct {
		bits   []int
		thread command.Snowflake
		lacks  string
	}{
		{nil, 0, "View Channel, Send Messages"},
		{[]int{send, embed, attach}, 0, "View Channel"},
		{[]int{view, inThreads, embed, attach}, 0, `Send Messages\.`},
		{[]int{view, send, embed, attach}, 77, "Send Messages in Threads"},
		{[]int{view, send, attach}, 0, "Embed Links"},
		{[]int{64 + view, 64 + send, embed, attach, 64 + administrator}, 0, "View Channel, Send Messages"},
		{[]int{view, send, embed, attach, 64, 200}, 0, ""},
		{[]int{view, inThreads, embed, attach}, 77, ""},
		{[]int{administrator}, 0, ""},
	} {
		var set big.Int
		for _, bit := range c.bits {
			set.SetBit(&set, bit, 1)
		}
		gm.BotMay = set.String()
		gm.Thread = c.thread
		gm.Does("/status")
		for _, line := range []string{dayAnHour, "/campaign board"} {
			if reply := gm.Type("%s", line); c.lacks == "" {
				reply.Public()
			} else {
				reply.Refused("permission", c.lacks, "client_id="+discordtest.ApplicationID, "permissions="+discordtest.Invited)
			}
		}
	}
}
