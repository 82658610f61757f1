package bot_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"bedside/bot/bottest"
	"bedside/bot/command"
)

// fitsAScreen checks each message's text, less its buttons, files and bold marks.
func fitsAScreen(t *testing.T, r bottest.Reply) bottest.Reply {
	t.Helper()
	for _, m := range r.Messages {
		text := m.Content + m.Body + m.Footer
		if n := utf8.RuneCountInString(strings.ReplaceAll(text, "**", "")); n > 900 {
			t.Errorf("a message has %d characters:\n%s", n, text)
		}
	}
	return r
}

func TestAListGivesThePenaltyAndTheCare(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat health:7 stamina:2")
	gm.Does("/damage character:Pat amount:4 type:lethal").Has("Health: ☒{4}☐{3} 4 lethal$")
	gm.Does("/damage character:Pat amount:2 type:lethal").Has("Health: ☒{6}☐ 6 lethal · −2$")
	ana.Does("/status").Has("Pat: ☒{6}☐ 6 lethal · −2 ·").Lacks("stay up|pauses")
	gm.Does("/damage character:Pat amount:1 type:bashing dice:8 2")
	ana.Does("/status").Has("6 lethal, 1 bashing · −3 · must roll to stay up")

	ana.Does("/character add name:Kit health:7")
	gm.Does("/damage character:Kit amount:2 type:lethal")
	gm.Does("/care intensive patient:Kit pool:5")
	ana.Does("/status").Lacks("pauses")
	gm.Does("/time advance span:1h dice:8 8 8 8 8")
	ana.Does("/status").Has("Kit: .*1 lethal, 1 bashing.*in intensive care")

	ana.Does("/character add name:Lee health:7")
	gm.Does("/damage character:Lee amount:2 type:bashing")
	gm.Does("/care first-aid patient:Lee pool:2 dice:8 8")
	ana.Does("/status").Has("Lee: .*1 bashing")
}

func TestACrowdDoesNotBuryAPlayersCharacter(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Zed health:7")
	gm.Does("/character add name:Mook count:24 health:7")
	fitsAScreen(t, gm.Does("/damage character:Mook 1-24, Zed amount:2 type:bashing")).Has(`Zed and Mook 1-24 .*\n.*Zed: .*\n.*Mook 1-24: `)
	fitsAScreen(t, ana.Does("/status")).Has(`Zed: .*2 bashing.*\n.*Mook 1-24: `)
	fitsAScreen(t, gm.Does("/time advance span:1h")).
		Has("Mook 1-24: Awake", `\+30m Zed · Heals`, `\+30m Mook 1-24 · Heals`)
	gm.Does("/damage character:Mook 10, Mook 2 amount:1 type:lethal").Has("Mook 2 and Mook 10")
	ana.Does("/status").Has("Mook 2, Mook 10: ")
	gm.Does("/damage character:Mook 1 amount:13 type:lethal")
	gm.Does("/damage character:Zed amount:7 type:lethal")
	ana.Does("/status").Has(`Zed is bleeding out, with 7 minutes to live.*\n.*Zed: Bleeding out.*\n.*Mook 1: Bleeding out`)
	gm.Presses(gm.Type("/time advance span:1m"), "Advance anyway").Has("Mook 1 bleeds to death", "Zed: Bleeding out.*6 minutes to live")
}

func TestThoseAlikeShareALineOnACardThatWouldNotFit(t *testing.T) {
	gm, _, _ := bottest.Server(t)
	gm.Does("/character add name:Mook count:9 health:7 stamina:2")
	fitsAScreen(t, gm.Does("/damage character:Mook 1-9 amount:7 type:bashing dice:2 2 2 3 2 4 2 5 2 6 2 7 3 2 3 3 3 4")).
		Has("Mook 1-9: Unconscious", `^Mook 9\t.*Failure`)
	fitsAScreen(t, gm.Does("/time advance span:2d")).Has("Mook 1-9 wake,", `\+15m Mook 1-9 · .*\n↳ Now awake`)
}

func TestCardsFitAScreenWithLongNamesAndNobodyAlike(t *testing.T) {
	table, gm, ana := withBoard(t)
	mook := strings.Repeat("Long", 15)
	gm.Does("/character add name:%s count:20", mook)
	for n := 1; n <= 20; n++ {
		gm.Does("/character edit character:%s %d health:%d", mook, n, n+4)
	}
	ana.Does("/character add name:Zed health:7")
	gm.Does("/damage character:Zed amount:3 type:bashing")
	fitsAScreen(t, gm.Does("/damage character:%s 1-20 amount:12 type:bashing stable:true", mook)).Has(`and \d+ more`, " 20\t.*12 bashing")
	table.Settle()
	for _, posted := range gm.Posted() {
		fitsAScreen(t, bottest.Reply{Messages: []command.Message{posted.Message}})
	}
	fitsAScreen(t, ana.Does("/character list")).Has("Zed")

	page := ana.Does("/status").Has("Zed: .*3 bashing")
	all := fitsAScreen(t, page).Text()
	for strings.Contains(page.Text(), "[Next]") {
		page = fitsAScreen(t, ana.Presses(page, "Next"))
		all += page.Text()
	}
	for n := 1; n <= 20; n++ {
		if got := len(regexp.MustCompile(fmt.Sprintf(`Long %d[:,]`, n)).FindAllString(all, -1)); got != 1 {
			t.Errorf("number %d is listed %d times:\n%s", n, got, all)
		}
	}

	fitsAScreen(t, gm.Does("/time advance span:3d")).Has("Zed: Awake", `file: timeline\.txt`)
	fitsAScreen(t, gm.Does("/undo")).Has("Zed: .*3 bashing")
	gm.Does("/time run span:3d every:1m")
	before := len(gm.Posted())
	table.Pass(time.Minute)
	for _, posted := range gm.Posted()[before:] {
		fitsAScreen(t, bottest.Reply{Messages: []command.Message{posted.Message}})
	}
	if len(gm.Posted()) == before {
		t.Error("the tick was not posted")
	}
	for line := range strings.SplitSeq(gm.Does("/history").Has("A tick.*Now awake").Messages[0].Body, "\n") {
		if utf8.RuneCountInString(line) > 300 {
			t.Errorf("a line of history is too long: %s", line)
		}
	}
}

func TestHistoryGivesTheDateAndNamesInOrder(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Rat 10")
	gm.Does("/character add name:Rat 2")
	ana.Does("/character add name:Zed")
	gm.Does("/time advance span:26h")
	gm.Does("/damage character:Rat 10, Rat 2, Zed amount:1 type:lethal")
	ana.Does("/history").Has("Day 2, 02:00 · .*/damage.*Zed, Rat 2 and Rat 10: Takes 1 lethal", "Day 1, 00:00 · .*Rat 2: Added")
}

func TestAFollowUpHoldsOnlyWhatWasLeftOut(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	ana.Does("/character add name:Pat health:7")
	gm.Does("/character add name:Dr. Spy hidden:true")
	gm.Does("/character add name:Guard stamina:3")
	for _, name := range []string{"Pat", "Dr. Spy", "Guard"} {
		gm.Does("/damage character:%s amount:2 type:bashing", name)
	}
	for _, c := range []struct{ line, has, lacks string }{
		{"/status", `Dr\. Spy \(hidden\): .*2 bashing`, "Pat|Guard"},
		{"/status character:Guard", "Stamina 3", "Condition|Health"},
		{"/time advance span:15m", `\+15m Dr\. Spy \(hidden\) · Heals`, "Pat|Guard|15 minutes pass"},
		{"/ruling unconscious character:Pat for:7h", "7 hours", "Condition|Health|falls"},
	} {
		reply := gm.Does("%s", c.line)
		if len(reply.Messages) != 2 {
			t.Fatalf("%s should have two messages:\n%s", c.line, reply.Text())
		}
		private := reply.Messages[1:]
		if reply.Messages[0].Private {
			private = reply.Messages[:1]
		}
		reply.Messages = private
		reply.Private().Has(c.has).Lacks(c.lacks)
	}
}

func TestARevealTellsTheTableOnlyHowTheyAreNow(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Beggar hidden:true stamina:4")
	gm.Does("/damage character:Beggar amount:5 type:lethal")
	gm.Does("/heal character:Beggar amount:3")
	gm.Does("/character edit character:Beggar name:King hidden:false").FirstPrivate().
		ForPlayers().Has("King is revealed", "2 lethal").Lacks("Beggar|Stamina|5 lethal|hidden")
	ana.Does("/history").Lacks("Beggar|King")
	gm.Presses(gm.Type("/undo").Private(), "Redo").ForPlayers().Has("King is revealed").Lacks("Beggar")
	gm.Type("/character edit character:King hidden:true").Private()
	gm.Type("/undo").Private()
}
