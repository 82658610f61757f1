package bot_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"bedside/bot/bottest"
	"bedside/bot/discord/discordtest"
)

const boardLeftNotice = "could not take down"

func inThread(seat bottest.Seat) bottest.Seat {
	seat.Thread = 77
	return seat
}

func TestAnIdleThreadIsReopenedToEditAndTakeDownItsBoard(t *testing.T) {
	table, gm, _ := byPost(t)
	thread := inThread(gm)
	settled(thread, "/campaign board")
	table.SetArchived(thread.Thread, true)
	settled(gm, "/time advance span:1d")
	thread.Posts(1).Has("Day 2")
	table.SetArchived(thread.Thread, true)
	settled(gm, "/campaign board off:true")
	thread.Posts(0)
	gm.Does("/status").Lacks(anyNotice)
}

func TestAnIdleThreadIsReopenedToPinItsBoard(t *testing.T) {
	table, gm, _ := byPost(t)
	thread := inThread(gm)
	table.Fail(thread.Thread, discordtest.Pin, discordtest.ThreadArchived)
	settled(thread, "/campaign board")
	if !thread.Posted()[0].Pinned {
		t.Error("the board is not pinned")
	}
}

func TestAGMIsToldOfAThreadThatCannotBeReopened(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{"locked": discordtest.ThreadLocked, "still idle": discordtest.ThreadArchived} {
		t.Run(name, func(t *testing.T) {
			table, gm, _ := byPost(t)
			thread := inThread(gm)
			settled(thread, "/campaign board")
			table.SetArchived(thread.Thread, true)
			table.Fail(thread.Thread, discordtest.Reopen, fault)
			settled(gm, "/time advance span:1d")
			gm.Does("/status").Has(forbiddenNotice, "<#77>")
			settled(thread, "/status")
			thread.Posts(1).Has("Day 2")
		})
	}
}

// boardInAShutThread puts the board in an idle thread that the bot may post in, but not reopen. The clock posts there too.
func boardInAShutThread(t *testing.T) (gm, thread bottest.Seat) {
	table, gm, _ := byPost(t)
	thread = inThread(gm)
	thread.BotMay = discordtest.OnlyInThreads
	settled(thread, "/campaign board")
	settled(thread, dayAnHour)
	table.SetArchived(thread.Thread, true)
	return gm, thread
}

var waysToReopen = map[string]func(gm, thread bottest.Seat){
	"a post": func(gm, thread bottest.Seat) {
		news(gm)
		gm.Table.Settle()
		thread.Posts(len(thread.Posted())).Has("Pat")
	},
	"a command": func(_, thread bottest.Seat) { settled(thread, "/status") },
	"a person, and then a change": func(gm, thread bottest.Seat) {
		gm.Table.SetArchived(thread.Thread, false)
		settled(gm, "/character add name:Newcomer")
	},
}

func TestABoardWaitsForItsThreadToReopen(t *testing.T) {
	for name, reopen := range waysToReopen {
		t.Run(name, func(t *testing.T) {
			gm, thread := boardInAShutThread(t)
			gm.Does("/character add name:Ode health:7")
			settled(gm, "/damage character:Ode amount:5 type:aggravated")
			thread.Posts(1).Lacks("Ode")
			gm.Does("/status").Lacks(anyNotice)
			reopen(gm, thread)
			if board := fmt.Sprint(thread.Posted()[0].Message); !strings.Contains(board, "Ode") {
				t.Errorf("the board is behind: %s", board)
			}
			gm.Does("/status").Lacks(anyNotice)
		})
	}
}

func TestATakeDownWaitsForItsThreadToReopen(t *testing.T) {
	for name, reopen := range waysToReopen {
		t.Run(name, func(t *testing.T) {
			gm, thread := boardInAShutThread(t)
			old := thread.Posted()[0].ID
			settled(gm, "/campaign board")
			gm.Posts(1)
			thread.Posts(1)
			gm.Does("/status").Lacks(anyNotice)
			reopen(gm, thread)
			if left := thread.Posted(); len(left) > 0 && left[0].ID == old {
				t.Error("the old board still stands")
			}
			gm.Does("/status").Lacks(anyNotice)
		})
	}
}

func TestADeletedCampaignsBoardGoesWhenItsThreadReopens(t *testing.T) {
	table, gm, _ := byPost(t)
	gm.Does("/campaign create name:North")
	thread := inThread(gm)
	thread.BotMay = discordtest.OnlyInThreads
	settled(thread, "/campaign board")
	table.SetArchived(thread.Thread, true)
	gm.Presses(gm.Type("/campaign delete"), "Delete campaign").Done()
	table.Settle()
	thread.Posts(1)
	settled(thread, "/status")
	thread.Posts(0)
}

func TestARefusedReopeningIsNotAskedForAtEachChange(t *testing.T) {
	gm, thread := boardInAShutThread(t)
	gm.Does("/character add name:Ode health:7")
	for range 4 {
		settled(gm, "/damage character:Ode amount:1 type:lethal")
	}
	refused := 0
	for _, call := range gm.Table.Calls(thread.Thread) {
		if call.Status == http.StatusForbidden {
			refused++
		}
	}
	if refused != 1 {
		t.Errorf("%d calls got a 403", refused)
	}
}

func TestAGMIsToldOfABoardThatCannotBeTakenDown(t *testing.T) {
	for name, remove := range map[string]func(gm bottest.Seat){
		"off":     func(gm bottest.Seat) { gm.Does("/campaign board off:true") },
		"moved":   func(gm bottest.Seat) { gm.Does("/campaign board") },
		"deleted": func(gm bottest.Seat) { gm.Presses(gm.Type("/campaign delete"), "Delete campaign").Done() },
	} {
		t.Run(name, func(t *testing.T) {
			table, gm, _ := byPost(t)
			gm.Does("/campaign create name:North")
			thread := inThread(gm)
			settled(thread, "/campaign board")
			table.SetArchived(thread.Thread, true)
			table.SetLocked(thread.Thread, true)
			remove(gm)
			table.Settle()
			gm.Does("/status").Has(boardLeftNotice, "<#77>")
			gm.Does("/status").Lacks(anyNotice)
		})
	}
}

func TestABoardThatWentWithItsChannelIsNotMissed(t *testing.T) {
	table, gm, _ := withBoard(t)
	table.Fail(gm.Channel, discordtest.Delete, discordtest.UnknownChannel)
	settled(gm.In(2), "/campaign board")
	gm.In(2).Does("/status").Lacks(anyNotice)
}

func TestABoardInAForbiddenChannelIsStillTakenDown(t *testing.T) {
	table, gm, ana := withBoard(t)
	table.Fail(gm.Channel, discordtest.Edit, discordtest.NoPermission)
	settled(ana.In(2), hurt[0])
	settled(gm.In(2), "/campaign board")
	gm.Posts(0)
}

func TestAPrivateThreadNeedsAMentionAndTheGMIsToldSo(t *testing.T) {
	for _, line := range []string{"/campaign board", dayAnHour} {
		t.Run(fmt.Sprintf("%.9s", line), func(t *testing.T) {
			table, gm, _ := byPost(t)
			inThread(gm).Does("%s", line).Lacks("mention")
			private := gm
			private.Thread = 88
			private.PrivateThread = true
			private.Does("%s", line).Has("private thread", "mention")
			news(gm)
			table.Settle()
			private.Posts(0)

			table.AddToThread(private.Thread)
			private.Does("/status").Lacks("is a member")
			news(gm)
			table.Settle()
			private.Posts(1).Has("Pat")
		})
	}
}

func TestTheNoticeOfARefusedPostSaysToMentionTheBot(t *testing.T) {
	_, gm, _ := byPost(t)
	private := inThread(gm)
	private.PrivateThread = true
	for _, seat := range []bottest.Seat{gm, private} {
		settled(private, "/campaign board")
		seat.Does("/status").Has(forbiddenNotice, "<#77>", "private thread, @mention")
	}
}
