package bot_test

import (
	"testing"
	"time"

	"bedside/bot/bottest"
	"bedside/bot/command"
)

// fillUp plays until a server with a small limit refuses, and gives the refusal.
func fillUp(t *testing.T, gm bottest.Seat) bottest.Reply {
	t.Helper()
	for range 200 {
		if reply := gm.Type("/ruling unconscious character:Pat for:1h"); reply.Verdict == command.Refused {
			return reply
		}
	}
	t.Fatal("the limit was never reached")
	return bottest.Reply{}
}

func TestAFullServerCanStillReadExportAndMakeRoom(t *testing.T) {
	table, gm, ana := byPost(t)
	table.Store.LimitServers(4 << 10)
	gm.Does(dayAnHour)
	fillUp(t, gm).Has("limit", "/campaign delete", "/campaign export")
	gm.Type("/campaign create name:Second").Refused()
	ana.Does("/status character:Pat").Has("Unconscious")
	ana.Does("/history")
	gm.Does("/campaign export")
	neighbour, _, _ := table.Server()
	neighbour.Does("/character add name:Kay")

	table.Pass(70 * time.Minute)
	gm.Posts(1).Has("paused", "storage")
	requireDay(ana, 1)

	gm.Presses(gm.Type("/campaign delete"), "Delete everything in it").Done()
	ana.Does("/character add name:Pat")
}

func TestTheLimitCountsAllOfAServersCampaigns(t *testing.T) {
	table, gm, _ := byPost(t)
	table.Store.LimitServers(4 << 10)
	gm.Does("/campaign create name:Second")
	gm.Does("/character add name:Pat")
	fillUp(t, gm)
	gm.Does("/campaign use name:Main")
	gm.Type("/character add name:Kay").Refused().Has("limit")
	gm.Does("/campaign use name:Second")
	gm.Presses(gm.Type("/campaign delete"), "Delete campaign").Done()
	gm.Does("/character add name:Kay")
}

// flood has a player change their character until they are refused, and gives the refusal.
func flood(t *testing.T, player bottest.Seat, character string) bottest.Reply {
	t.Helper()
	for n := range 200 {
		if reply := player.Type("/character edit character:%s resolve:%d", character, 4+n%2); reply.Verdict == command.Refused {
			return reply
		}
	}
	t.Fatal("the share was never used up")
	return bottest.Reply{}
}

func TestAPlayerPastTheirShareIsRefusedAlone(t *testing.T) {
	t.Parallel()
	table := bottest.New(t)
	gm, ana, bob := table.Server()
	table.Store.LimitServers(32 << 10)
	gm.Does("/campaign create name:Second")
	ana.Does("/character add name:Pat")
	flood(t, ana, "Pat").Has("player's share", "16 MiB", "Ask a GM", "/campaign delete")
	ana.Does("/status character:Pat")
	bob.Does("/character add name:Kay")
	gm.Does("/character edit character:Pat resolve:1")

	// No other campaign, no restart and no erasure gives a new share.
	gm.Does("/campaign use name:Main")
	table.Restart()
	table.Store.LimitServers(32 << 10)
	for range 2 {
		ana.Type("/character add name:Lee").Refused("player's share")
		ana.Presses(ana.Type("/privacy erase:true"), "Erase").Done()
	}
	ana.Type("/character add name:Lee").Refused("player's share")

	gm.Does("/campaign use name:Second")
	gm.Presses(gm.Type("/campaign delete"), "Delete campaign").Done()
	ana.Does("/character add name:Lee")
}

func TestPlayersLeaveTheLastOfTheRoomToGMs(t *testing.T) {
	table, gm, ana := byPost(t)
	for range 40 {
		gm.Does("/ruling unconscious character:Pat for:1h")
		gm.Does("/undo")
	}
	servers, err := table.Store.Servers()
	if err != nil {
		t.Fatal(err)
	}
	table.Store.LimitServers(servers[0].Bytes * 10 / 9)
	ana.Type("/character add name:Lee").Refused("kept for GMs")
	gm.Does("/character add name:Lee")
}

func TestAGMOfAFullServerCanUndoRemoveAndEndAScene(t *testing.T) {
	table, gm, _ := byPost(t)
	table.Store.LimitServers(8 << 10)
	gm.Does("/character add name:Kay")
	gm.Does("/campaign scene character:Kay")
	fillUp(t, gm)
	undo := gm.Does("/undo")
	gm.Presses(undo, "Redo").Refused("limit")
	gm.Does("/campaign scene end:true")
	gm.Does("/character remove character:Kay")
	gm.Does("/undo")
	gm.Type("/character add name:Lee").Refused("limit")

	for range 100 {
		if gm.Type("/character remove character:Kay").Verdict == command.Refused || gm.Type("/undo").Verdict == command.Refused {
			return
		}
	}
	t.Error("removing and undoing by turns has no limit")
}
