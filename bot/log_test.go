package bot_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"bedside/bot/bottest"
	"bedside/bot/command"
)

// admit puts five patients in intensive care on a chance die, which rolls each hour and seldom gains anything.
func admit(gm bottest.Seat, name, options string) {
	gm.Does("/character add name:%s count:5 health:20 %s", name, options)
	gm.Does("/damage character:%s 1-5 amount:19 type:aggravated", name)
	gm.Does("/care intensive patient:%s 1-5 pool:0", name)
}

// longStay passes 12 days, or 288 hours, for five such patients.
func longStay(gm bottest.Seat, options string) bottest.Reply {
	admit(gm, "Rat", "")
	return gm.Does("/time advance span:12d %s", options)
}

func logOf(t *testing.T, reply bottest.Reply) string {
	t.Helper()
	if len(reply.Messages) != 1 || len(reply.Messages[0].Files) != 1 {
		t.Fatalf("want one message with one file, got %s", reply.Raw())
	}
	return string(reply.Messages[0].Files[0].Data)
}

func TestALongTimelinesLogComesOnRequestAndHasEveryRoll(t *testing.T) {
	for _, whom := range []string{"", "character:Rat 1-5"} {
		gm, ana, _ := bottest.New(t).Server()
		card := longStay(gm, whom).Has("Whole log has every roll")
		if card.Messages[0].Files != nil {
			t.Error("the log was attached unasked")
		}
		log := logOf(t, ana.Presses(card, "Whole log").Private())
		for rat := 1; rat <= 5; rat++ {
			for hour := 1; hour <= 3; hour++ {
				if !strings.Contains(log, fmt.Sprintf("+%dh\tRat %d\tIntensive care", hour, rat)) {
					t.Errorf("hour %d of Rat %d is missing", hour, rat)
				}
			}
		}
		history := string(gm.Does("/campaign export").Messages[0].Files[1].Data)
		roll := regexp.MustCompile(`\(chance die: [^)]*\)`)
		if got, want := len(roll.FindAllString(log, -1)), len(roll.FindAllString(history, -1)); got != want || got < 1000 {
			t.Errorf("the log has %d rolls, and the history %d", got, want)
		}
		gm.Does("/undo")
		ana.Presses(card, "Whole log").Has("since been undone")
	}
}

func TestAShortTimelinesLogIsAttached(t *testing.T) {
	gm, _, _ := bottest.New(t).Server()
	admit(gm, "Rat", "")
	card := gm.Does("/time advance span:2d").Has("whole log is attached").Lacks(`\[Whole log\]`)
	if !strings.Contains(string(card.Messages[0].Files[0].Data), "+1h\tRat 5\t") {
		t.Error("the first hour is missing")
	}
}

func TestALogOnRequestKeepsTheGMsSecrets(t *testing.T) {
	gm, ana, _ := bottest.New(t).Server()
	admit(gm, "Spy", "hidden:true")
	gm.Does("/time advance span:12d").ForPlayers().Lacks("log|Spy")
	card := longStay(gm, "")
	gm.Does("/character edit character:Rat 2 hidden:true")
	if log := logOf(t, ana.Presses(card, "Whole log")); strings.Contains(log, "Spy") || strings.Contains(log, "Rat 2") {
		t.Error("a player's log names someone hidden")
	}
	if log := logOf(t, gm.Presses(card, "Whole log").Private()); !strings.Contains(log, "Spy 1") {
		t.Error("a GM's log lacks the hidden")
	}
	gm.Does("/campaign create name:Another")
	ana.Presses(card, "Whole log").Refused()
}

func TestALongTicksPostOffersItsLog(t *testing.T) {
	table := bottest.New(t)
	gm, ana, _ := table.Server()
	admit(gm, "Rat", "")
	gm.Does("/time run span:12d every:1h")
	table.Pass(time.Hour)
	ana.Presses(gm.Posts(1).Has(`\[Status\]`), "Whole log").Has(`\+1h\tRat 1\t`)
}

func TestAButtonThatGivesALargeFileCountsAsATransfer(t *testing.T) {
	table := bottest.New(t)
	gm, _, _ := table.Server()
	buttons := longStay(gm, "").Messages[0].Buttons
	buttons = append(buttons, gm.Presses(gm.Does("/status"), "Campaign").Messages[0].Buttons...)
	var transfers []string
	for _, button := range buttons {
		if table.Bot.TransfersFile(&command.Request{Button: button.ID}) {
			transfers = append(transfers, button.Label)
		}
	}
	if got := strings.Join(transfers, ", "); got != "Whole log, Export" {
		t.Errorf("the transfers are %q", got)
	}
}

func TestAnExportedHistoryHasEveryEntryOnceAndInOrder(t *testing.T) {
	const renamings = 550 // More than two pages of entries, around an advance that is more than a page by itself.
	gm, _, _ := bottest.New(t).Server()
	admit(gm, "Rat", "")
	gm.Does("/character add name:Pat")
	var want []string
	for n := range renamings {
		if n == renamings/2 {
			gm.Does("/time advance span:30d")
		}
		gm.Does("/character edit character:Pat name:Pat %d", n)
		gm.Does("/character edit character:Pat %d name:Pat", n)
		want = append(want, fmt.Sprint(renamings-1-n))
	}
	history := string(gm.Does("/campaign export").Messages[0].Files[1].Data)
	var got []string
	for _, match := range regexp.MustCompile(`Renamed from Pat (\d+)`).FindAllStringSubmatch(history, -1) {
		got = append(got, match[1])
	}
	if strings.Join(got, " ") != strings.Join(want, " ") {
		t.Errorf("got %d renamings, in the order %v", len(got), got)
	}
	if !regexp.MustCompile(`30 days passed.* · Rat 1: .* · Rat 2: .* · Rat 3: .* · Rat 4: .* · Rat 5: .*chance die`).MatchString(history) {
		t.Error("the advance lacks someone's rolls")
	}
}
