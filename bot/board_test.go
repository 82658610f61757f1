package bot_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"bedside/bot/bottest"
	"bedside/bot/discord/discordtest"
)

// callsToPutUp are a board's post, its first edit and its pin.
const callsToPutUp = 3

// withBoard is byPost once a board is up.
func withBoard(t *testing.T) (table *bottest.Table, gm, ana bottest.Seat) {
	t.Helper()
	table, gm, ana = byPost(t)
	settled(gm, "/campaign board")
	return table, gm, ana
}

func settled(seat bottest.Seat, line string) {
	seat.T.Helper()
	seat.Does("%s", line)
	seat.Table.Settle()
}

func TestTheBoardIsPinnedAndKeptTrueAndItsButtonsWork(t *testing.T) {
	table, gm, ana := withBoard(t)
	if !gm.Posted()[0].Pinned {
		t.Error("the board is not pinned")
	}
	gm.Posts(1).Has("Day 1")
	ana.Does("/character add name:Doc dexterity:3 medicine:2")
	table.Restart()
	settled(gm, stabilised[0])
	board := gm.Posts(1).Has("Pat")
	if status := ana.Does("/status").Messages[0]; status.Body != board.Messages[0].Body {
		t.Errorf("the board says\n%s\nand /status\n%s", board.Messages[0].Body, status.Body)
	}
	reply := ana.Presses(board, board.Messages[0].Buttons[0].Label).Public().Has("Doc", "Pat")
	if reply.Messages[0].Replaces {
		t.Error("the answer took the board's place")
	}
	gm.In(2).Does(dayAnHour)
	table.Pass(time.Hour)
	gm.Posts(1).Has("Main: Day 2,")
}

func TestALongBoardLeadsToItsOtherPagesAndStaysAsItIs(t *testing.T) {
	table, gm, ana := withBoard(t)
	gm.Load(bottest.Ward(120, bottest.Name))
	table.Settle()
	status := ana.Presses(gm.Posts(1).Lacks(`\[Next\]`), "Status")
	if status.Messages[0].Replaces {
		t.Error("one reader's page took the board's place")
	}
	ana.Presses(status, "Next").Has(`\[Previous`).Lacks("^1 to")
}

func TestABurstOfChangesMakesFewEdits(t *testing.T) {
	table, gm, _ := withBoard(t)
	for range 20 {
		gm.Does("/time advance span:1d")
	}
	table.Settle()
	gm.Posts(1).Has("Day 21")
	requireEditsApart(t, gm)
}

func TestALimitedPostDoesNotHurryTheBoard(t *testing.T) {
	table, gm, _ := withBoard(t)
	elsewhere := gm.In(2)
	elsewhere.Does(dayAnHour)
	table.Fail(elsewhere.Channel, discordtest.Post, slices.Repeat([]discordtest.Fault{discordtest.RateLimited(200 * time.Millisecond)}, 100)...)
	news(gm)
	for range 3 {
		edits := len(table.Calls(gm.Channel))
		gm.Does("/time advance span:1d")
		awaitCalls(gm, edits+1)
	}
	requireEditsApart(t, gm)
}

func requireEditsApart(t *testing.T, seat bottest.Seat) {
	t.Helper()
	var last time.Time
	for _, call := range seat.Table.Calls(seat.Here())[callsToPutUp:] {
		if gap := call.At.Sub(last); gap < 2*time.Second {
			t.Errorf("one edit came %v after another, and Discord takes three in six seconds", gap)
		}
		last = call.At
	}
}

func TestAnUnchangedBoardIsNotEdited(t *testing.T) {
	table, gm, _ := withBoard(t)
	settled(gm, "/roll test target:45")
	settled(gm, "/character add name:Zorvath hidden:true")
	table.Restart()
	settled(gm, "/damage character:Zorvath amount:2 type:lethal")
	requireCalls(gm, callsToPutUp)
}

func TestADeletedBoardStaysDeleted(t *testing.T) {
	table, gm, _ := withBoard(t)
	table.Purge(gm.Channel)
	settled(gm, hurt[0])
	table.Restart()
	settled(gm, hurt[0])
	requireCalls(gm, callsToPutUp+1)
	gm.Posts(0)
	gm.Does("/status").Lacks(forbiddenNotice)
	settled(gm, "/campaign board")
	gm.Posts(1).Has("Pat")
}

func TestTheBoardIsMovedAndTakenDown(t *testing.T) {
	_, gm, _ := withBoard(t)
	settled(gm, "/campaign board")
	gm.Posts(1)
	settled(gm.In(2), "/campaign board")
	gm.Posts(0)
	gm.In(2).Posts(1)
	settled(gm, "/campaign board off:true")
	settled(gm, hurt[0])
	gm.In(2).Posts(0)
}

func TestABoardPlacedManyTimesAtOnceIsLeftOnce(t *testing.T) {
	table, gm, _ := byPost(t)
	for range 10 {
		gm.Does("/campaign board")
	}
	table.Settle()
	gm.Posts(1)
}

func TestDeletingACampaignEndsItsBoardAndItsClock(t *testing.T) {
	for label, first := range map[string]string{"Delete everything in it": "/status", "Delete campaign": "/campaign create name:North"} {
		t.Run(label, func(t *testing.T) {
			table, gm, _ := byPost(t)
			gm.Does("%s", first)
			gm.Does(dayAnHour)
			settled(gm, "/campaign board")
			gm.Presses(gm.Type("/campaign delete"), label).Done()
			table.Pass(2 * time.Hour)
			gm.Posts(0)
			requireDay(gm, 1).Lacks("Next tick")
		})
	}
}

func TestABoardThatCannotBePinnedWorksUnpinned(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{"full": discordtest.PinsFull, "no right": discordtest.NoPermission} {
		t.Run(name, func(t *testing.T) {
			table, gm, _ := byPost(t)
			table.Fail(gm.Channel, discordtest.Pin, fault)
			settled(gm, "/campaign board")
			settled(gm, hurt[0])
			gm.Posts(1).Has("Pat")
			requireCalls(gm, callsToPutUp+1)
			gm.Does("/status").Lacks(anyNotice)
		})
	}
}

func TestARefusedEditIsNotRepeatedAndAGMIsTold(t *testing.T) {
	for name, fault := range forbiddings {
		t.Run(name, func(t *testing.T) {
			table, gm, ana := withBoard(t)
			table.Fail(gm.Channel, discordtest.Edit, fault)
			settled(ana.In(2), hurt[0])
			settled(ana.In(2), hurt[0])
			requireCalls(gm, callsToPutUp+1)
			gm.Does("/status").Has(forbiddenNotice)
			table.Settle()
			gm.Posts(1).Has("Pat")
			gm.Does("/status").Lacks(forbiddenNotice)
		})
	}
}

func TestAGMIsNotToldToDeleteABoardThatWasNeverPosted(t *testing.T) {
	table, gm, _ := byPost(t)
	elsewhere := gm.In(2)
	table.Fail(gm.Channel, discordtest.Post, discordtest.NoPermission, discordtest.NoPermission)
	settled(gm, "/campaign board")
	elsewhere.Does("/campaign board").Has(forbiddenNotice)
	table.Settle()
	gm.Posts(0)
	elsewhere.Posts(1)
	elsewhere.Does("/status").Lacks(anyNotice)
}

func TestAnEditWaitsOutALimitThatNoHeaderAnnounced(t *testing.T) {
	table, gm, _ := withBoard(t)
	const wait = 9 * time.Second
	table.Fail(gm.Channel, discordtest.Edit, discordtest.TooManyEdits(wait))
	settled(gm, hurt[0])
	gm.Posts(1).Has("Pat")
	calls := requireCalls(gm, callsToPutUp+2)[callsToPutUp:]
	if rest := calls[1].At.Sub(calls[0].At); rest < wait {
		t.Errorf("it was tried again after %v", rest)
	}
}

func TestALostReplyLeavesOneTrueBoard(t *testing.T) {
	for _, route := range []discordtest.Route{discordtest.Post, discordtest.Pin, discordtest.Edit} {
		t.Run(fmt.Sprintf("%.5s", route), func(t *testing.T) {
			table, gm, _ := byPost(t)
			table.Fail(gm.Channel, route, discordtest.LostReply)
			gm.Does("/campaign board")
			awaitCalls(gm, 1)
			settled(gm, "/time advance span:1d")
			gm.Posts(1).Has("Day 2")
			if !gm.Posted()[0].Pinned {
				t.Error("the board is not pinned")
			}
		})
	}
}
