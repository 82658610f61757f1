package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
	"bedside/cmd/bedside/settings"
	"bedside/store/dbfile"
)

func (h host) holds(path, text string) bool {
	h.Helper()
	data, err := os.ReadFile(path)
	must(h.T, err)
	return bytes.Contains(data, []byte(text))
}

func (h host) startWith(name string) running {
	bot := h.start()
	bot.await("msg=connected")
	h.discord.AwaitReady()
	h.discord.Command(gm, "character add", command.Args{"name": name})
	return bot
}

func (h host) answer(typed string, code int, says string, args ...string) {
	h.Helper()
	cmd := h.command(args...)
	cmd.Stdin = strings.NewReader(typed)
	h.expect(cmd, code, says)
}

func TestBackupWorksRunningOrStoppedAndOverwritesNothing(t *testing.T) {
	for name, folder := range map[string]string{"short path": ".", "path too long for a socket": strings.Repeat("deep", 40)} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			path := filepath.Join(folder, "table.db")
			t.Setenv("BEDSIDE_DB", path)
			h.expect(h.command("backup"), 1, "no database")
			bot := h.startWith("Pat")
			for _, file := range []string{"running", "stopped"} {
				h.expect(h.command("backup"), 0, "backups")
				h.expect(h.command("backup", file), 0, file)
				for _, taken := range []string{file, path, ".env", folder} {
					h.expect(h.command("backup", taken), 1, "there already")
				}
				h.expect(h.command("backup", path+".partial"), 1, "Choose another")
				h.expect(h.command("backup", "no/such"), 1, "cannot be written")
				if file == "running" {
					bot.stop()
				}
			}
			for _, file := range []string{"running", "stopped"} {
				t.Setenv("BEDSIDE_DB", file+".db")
				h.expect(h.command("restore", file), 0, "0d 0h 0m old")
				bot = h.start()
				bot.await("msg=connected")
				if list := h.characters(); !strings.Contains(list, "Pat") {
					t.Errorf("Pat is not in %s", list)
				}
				bot.stop()
			}
		})
	}
}

func TestAStopBacksUpWhatChangedEvenBeforeAKill(t *testing.T) {
	h := newHost(t)
	bot := h.startWith("Pat")
	h.expect(h.command("backup"), 0)
	h.discord.Command(gm, "character add", command.Args{"name": "Kay"})
	bot.stop()
	backups, err := dbfile.Backups(settings.BotDatabase)
	must(t, err)
	today := backups[0].Path
	if !h.holds(today, "Kay") {
		t.Error("the backup lacks the last change")
	}

	bot = h.startWith("Ulf")
	must(t, bot.cmd.Process.Kill())
	_ = bot.cmd.Wait()
	bot = h.start()
	bot.await("msg=connected")
	bot.stop()
	if !h.holds(today, "Ulf") {
		t.Error("the first stop after the kill should back up")
	}
}

func TestRestoreGivesTheAge(t *testing.T) {
	now := time.Now()
	for span, want := range map[time.Duration]string{
		45 * time.Minute: "0d 0h 45m old, from ", 23 * time.Hour: "0d 23h 0m old", 100 * time.Hour: "4d 4h 0m old", -time.Hour: "in the future",
	} {
		if got := age(now.Add(-span)); !strings.Contains(got, want) {
			t.Errorf("%q does not say %q", got, want)
		}
	}
}

func TestServersAndForget(t *testing.T) {
	for _, state := range []string{"running", "stopped"} {
		t.Run(state, func(t *testing.T) {
			h := newHost(t)
			bot := h.startWith("Pat")
			other := discordtest.Seat{Server: 11, Channel: 12, User: 13, Permissions: discordtest.ManageServer}
			h.discord.Command(other, "character add", command.Args{"name": "Zebedee"})
			if state == "stopped" {
				bot.stop()
			}
			h.discord.Set(func(c *discordtest.Conditions) { c.Servers = []command.Snowflake{gm.Server} })
			list := h.expect(h.command("servers"), 0)
			if !regexp.MustCompile(`(?m)^11 +1 +1 KiB +\d{4}-\d\d-\d\d +no$`).MatchString(list) || !regexp.MustCompile(`(?m)^1 .* yes$`).MatchString(list) {
				t.Errorf("the list is\n%s", list)
			}
			if state == "stopped" { // A running bot asks with its own token.
				t.Setenv("DISCORD_TOKEN", "wrong")
				h.expect(h.command("servers"), 0, "unknown")
			}

			h.answer("yes", 1, "forget server ID", "forget", "server", "0")
			h.answer("yes", 1, "nothing is stored", "forget", "server", "12")
			h.answer("", 1, "nothing was deleted", "forget", "server", "11")
			h.answer("no", 1, "nothing was deleted", "forget", "user", "3")
			h.answer("yes", 0, "Forgotten", "forget", "server", "11")
			h.answer("yes", 0, "Forgotten", "forget", "user", "3")
			h.answer("yes", 1, "nothing is stored", "forget", "user", "3")
			if h.holds(settings.BotDatabase, "Zebedee") || !h.holds(settings.BotDatabase, "Pat") {
				t.Error("the database should hold Pat and not Zebedee")
			}
		})
	}
}

func TestDoctorHearsOfFailingBackupsAndALostCommitRecord(t *testing.T) {
	h := newHost(t)
	t.Setenv("BEDSIDE_DB", "table.db")
	h.play("/character add name:Pat\n/character add name:Kay")
	file, err := os.OpenFile("table.db", os.O_WRONLY, 0)
	must(t, err)
	_, err = file.Write(make([]byte, 512))
	must(t, err)
	must(t, file.Close())
	h.expect(h.command("doctor"), 1, "commit records")

	must(t, os.MkdirAll("backups/table.db.partial/in-the-way", 0o700))
	h.start().await("backup failed")
	h.expect(h.command("doctor"), 1, "commit records", "the last backup failed")
}
