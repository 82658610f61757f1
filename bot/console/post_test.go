package console_test

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/console"
)

func TestPostsArePrintedAsTheyComeAndOtherServersAreLeftAlone(t *testing.T) {
	table := bottest.OpenOffline(t, filepath.Join(t.TempDir(), "bedside.db"))
	elsewhere := table.GM(600_000_000_000_000_000)
	elsewhere.Does("/time run span:1d every:5s")
	elsewhere.Does("/campaign board")

	in, keyboard := io.Pipe()
	screen, out := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		ended <- console.Run(t.Context(), console.Config{Commands: bot.Specs(), Handle: table.Bot.Handle, Background: table.Bot.Run, In: in, Out: out})
		out.Close()
	}()
	defer time.AfterFunc(time.Minute, func() { out.Close() }).Stop()
	lines := bufio.NewScanner(screen)
	await := func(texts ...string) {
		t.Helper()
		for _, text := range texts {
			for found := false; !found; found = strings.Contains(lines.Text(), text) {
				if !lines.Scan() {
					t.Fatalf("%q was never printed", text)
				}
			}
		}
	}

	fmt.Fprint(keyboard, "/character add name:Pat\n/damage character:Pat amount:2 type:bashing\n/time run span:15m every:1h\n")
	await("The clock runs")
	table.Jump(time.Hour)
	await("(posted in #table)", "Pat", "[1 Status]")
	fmt.Fprintln(keyboard, "/campaign board")
	await("(posted in #table)", "Pat")
	keyboard.Close()
	if _, err := io.Copy(io.Discard, screen); err != nil || <-ended != nil {
		t.Errorf("the console did not end well: %v", err)
	}
	if state := elsewhere.Campaign(); state.Clock != 0 || state.Board.Message != 0 {
		t.Errorf("another server's campaign became %+v", state)
	}
}
