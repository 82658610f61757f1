package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
	"bedside/cmd/bedside/settings"
)

var gm = discordtest.Seat{Server: 1, Channel: 2, User: 3, Permissions: discordtest.ManageServer}

func (h host) play(lines string, says ...string) string {
	h.Helper()
	cmd := h.command("play")
	cmd.Stdin = strings.NewReader(lines)
	return h.expect(cmd, 0, says...)
}

func (h host) characters() string {
	return fmt.Sprint(h.discord.Command(gm, "character list", nil).Messages)
}

func TestHelpAndMistakes(t *testing.T) {
	h := newHost(t)
	h.expect(h.command("help"), 0, "bedside restore FILE")
	h.expect(h.command("version"), 0, runtime.GOOS+"/"+runtime.GOARCH)
	h.expect(h.command(discordtest.Token), 1, "Usage")
	h.expect(h.command("restore"), 1, "bedside restore FILE")
	h.expect(h.command("health"), 1, "BEDSIDE_HTTP is not set")
}

func TestWithNoTokenItGivesTheStepsAndMakesNothing(t *testing.T) {
	h := newHost(t)
	must(t, os.Remove(".env"))
	h.expect(h.command(), 1, "Reset Token", "bedside play")
	if files, err := os.ReadDir("."); len(files) > 0 || err != nil {
		t.Errorf("it left %v (%v)", files, err)
	}
}

func TestARefusedTokenEndsTheProgram(t *testing.T) {
	h := newHost(t)
	t.Setenv("DISCORD_TOKEN", "wrong")
	h.expect(h.command(), 1, "Reset Token")
}

func TestPlayNeedsNoTokenAndKeepsItsDataApart(t *testing.T) {
	h := newHost(t)
	must(t, os.Remove(".env"))
	h.play("/character add name:Pat")
	h.play("/character list", "Pat")
	t.Setenv("BEDSIDE_DB", settings.BotDatabase)
	list := h.play("/character list")
	if strings.Contains(list, "Pat") {
		t.Errorf("Pat is in the bot's database:\n%s", list)
	}
}

func TestTheHostsCommandsBesideARunningBot(t *testing.T) {
	h := newHost(t)
	t.Setenv("BEDSIDE_HTTP", "127.0.0.1:0")
	bot := h.start()
	t.Setenv("BEDSIDE_HTTP", bot.await("address="))
	bot.await("msg=connected")
	h.discord.AwaitReady()

	h.expect(h.command("health"), 0, "ok")
	h.expect(h.command("doctor"), 0, "running Bedside", "is connected")
	h.expect(h.command(), 1, "in use by another copy")
	t.Setenv("BEDSIDE_DB", "second.db")
	h.expect(h.command(), 1, "Choose another address")
	bot.stop()
	h.expect(h.command("health"), 1, "no bot answers")
}

func TestALostDatabaseIsRestoredAsTheMessageSays(t *testing.T) {
	h := newHost(t)
	t.Setenv("BEDSIDE_DB", "table.db")
	h.play("/character add name:Pat")
	bot := h.start()
	backup := bot.await("file=")
	h.expect(h.command("restore", backup), 1, "Stop that copy")
	bot.stop()

	must(t, os.Truncate("table.db", 0))
	h.expect(h.command(), 1, "bedside restore "+backup)
	h.expect(h.command("restore", backup), 0, ".replaced")
	h.play("/character list", "Pat")
}

func TestAChangeSurvivesARestart(t *testing.T) {
	h := newHost(t)
	bot := h.start()
	h.discord.AwaitReady()
	h.discord.Command(gm, "character add", command.Args{"name": "Pat"})
	bot.stop()

	h.start().await("msg=connected")
	list := h.characters()
	if !strings.Contains(list, "Pat") {
		t.Errorf("Pat is not in %s", list)
	}
}
