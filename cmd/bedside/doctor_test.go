package main

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.etcd.io/bbolt"

	"bedside/bot"
	"bedside/bot/discord/discordtest"
	"bedside/cmd/bedside/settings"
	"bedside/store"
	"bedside/store/dbfile"
)

// backup is named for the day on which synctest's clock starts.
const backup = "backups/bedside.db.2000-01-01.v4.backup"

func open(t *testing.T) *dbfile.File {
	f, err := dbfile.Open(settings.BotDatabase, store.Format)
	must(t, err)
	t.Cleanup(func() { must(t, f.Close()) })
	return f
}

// install makes a sound installation, long stopped, in a new working folder.
func install(t *testing.T) *discordtest.Discord {
	discord := discordtest.New(t)
	t.Chdir(t.TempDir())
	t.Setenv("DISCORD_API_URL", discord.APIURL())
	t.Setenv("DISCORD_TOKEN", discordtest.Token)
	t.Setenv("BEDSIDE_DB", "")
	t.Setenv("BEDSIDE_HTTP", "")
	t.Setenv("BEDSIDE_GAME", "")
	synctest.Test(t, func(t *testing.T) {
		f := open(t)
		must(t, f.Update(func(*bbolt.Tx) error { return nil }))
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		must(t, f.Maintain(ctx, slog.New(slog.DiscardHandler)))
	})
	return discord
}

// runBehind stands in for a running bot that has a backlog.
func runBehind(t *testing.T, backlog bot.Backlog) {
	open(t)
	signs := well(true, nil)
	signs.Backlog = func() (bot.Backlog, error) { return backlog, nil }
	ended := make(chan error)
	go func() {
		ended <- serveSocket(t.Context(), settings.BotDatabase, textPage(func(*http.Request) (string, error) { return "", signs.fault() }))
	}()
	t.Cleanup(func() { must(t, <-ended) })
	for {
		if _, err := askBot(t.Context(), settings.BotDatabase, reportTroubles, ""); !errors.Is(err, errNoAnswer) {
			return
		}
		time.Sleep(time.Millisecond)
	}
}

func TestReport(t *testing.T) {
	type discord = *discordtest.Discord
	for name, c := range map[string]struct {
		change func(*testing.T, discord)
		want   string
	}{
		"sound": {func(*testing.T, discord) {}, `ok +database .* is sound.*\nok +backups +1 sound`},
		"new": {func(t *testing.T, _ discord) {
			t.Chdir(t.TempDir())
		}, `note database .* first start.*\nnote backups +none yet`},
		"broken .env": {func(t *testing.T, _ discord) {
			must(t, os.WriteFile(".env", []byte(discordtest.Token), 0o600))
		}, `FIX +settings +line 1`},
		"no token": {func(t *testing.T, _ discord) {
			t.Setenv("DISCORD_TOKEN", "")
		}, `(?s)FIX +token +DISCORD_TOKEN is not set.*ok +database`},
		"wrong token": {func(t *testing.T, _ discord) {
			t.Setenv("DISCORD_TOKEN", "wrong")
		}, `FIX +token .*Reset Token`},
		"interactions URL": {func(_ *testing.T, d discord) {
			d.Set(func(c *discordtest.Conditions) { c.InteractionsURL = "https://old.example" })
		}, `FIX +portal .*old.example.* clear `},
		"few logins": {func(_ *testing.T, d discord) {
			d.Set(func(c *discordtest.Conditions) { c.IdentifiesLeft = 3 })
		}, `FIX +logins +3 left`},
		"unwritable folder": {func(t *testing.T, _ discord) {
			if os.Geteuid() <= 0 {
				t.Skip("file modes bind neither root nor Windows")
			}
			must(t, os.Mkdir("closed", 0o500))
			t.Setenv("BEDSIDE_DB", "closed/new/bedside.db")
		}, `FIX +database .* Give it and its folder`},
		"truncated database": {func(t *testing.T, _ discord) {
			must(t, os.Truncate(settings.BotDatabase, 9000))
		}, `FIX +database .* cut short.*bedside restore`},
		"truncated backup": {func(t *testing.T, _ discord) {
			must(t, os.Truncate(backup, 9000))
		}, `FIX +backups .* cut short`},
		"backup from the future": {func(t *testing.T, _ discord) {
			must(t, os.Link(backup, "backups/bedside.db.3000-01-01.v4.backup"))
		}, `note backups .*3000.* future.*\nok +backups +1 sound; the newest is .*2000-01-01`},
		"running, backups stopped": {func(t *testing.T, _ discord) {
			open(t)
		}, `(?s)ok +database [^\n]* running.*FIX +backups +none since 2000-01-01`},
		"running, out of reach": {func(t *testing.T, _ discord) {
			open(t)
		}, `(?s)FIX +backups.*note health .*no bot answers`},
		"late tick": {func(t *testing.T, _ discord) {
			runBehind(t, bot.Backlog{TickLate: time.Hour})
		}, `FIX +health .*a tick is late by 1h`},
		"stuck outbox": {func(t *testing.T, _ discord) {
			runBehind(t, bot.Backlog{Posts: 3, PostWaited: time.Hour})
		}, `FIX +health .*outbox is stuck: 3 waiting`},
		"readable by others": {func(t *testing.T, _ discord) {
			if runtime.GOOS == "windows" {
				t.Skip("Windows has no file modes")
			}
			must(t, os.Chmod(settings.BotDatabase, 0o644))
		}, `note database .*chmod`},
	} {
		t.Run(name, func(t *testing.T) {
			c.change(t, install(t))
			var out strings.Builder
			err := doctor(t.Context(), &out)
			if !regexp.MustCompile(c.want).MatchString(out.String()) || strings.Contains(out.String(), discordtest.Token) {
				t.Errorf("want %s and no token in:\n%s", c.want, &out)
			}
			if errors.Is(err, errUnwell) != strings.Contains(c.want, "FIX") {
				t.Errorf("got %v for:\n%s", err, &out)
			}
		})
	}
}
func TestPortalSettings(t *testing.T) {
	type conditions = *discordtest.Conditions
	for name, c := range map[string]struct {
		change func(conditions)
		// want is all that is marked note or FIX.
		want string
	}{
		"as the README says": {func(conditions) {}, ``},
		"public":             {func(c conditions) { c.Public = true }, `note portal .*Install Link to None.*Public Bot`},
		"code grant":         {func(c conditions) { c.NeedsCodeGrant = true }, `FIX +portal .*Code Grant`},
		"no server install":  {func(c conditions) { c.ServerInstall = false }, `FIX +portal .*Guild Install`},
		"user install":       {func(c conditions) { c.UserInstall = true }, `note portal .*User Install`},
		"no privacy policy":  {func(c conditions) { c.PrivacyPolicyURL = "" }, `note portal .*Privacy Policy URL`},
	} {
		t.Run(name, func(t *testing.T) {
			discord := discordtest.New(t)
			discord.Set(c.change)
			t.Chdir(t.TempDir())
			t.Setenv("DISCORD_API_URL", discord.APIURL())
			t.Setenv("DISCORD_TOKEN", discordtest.Token)
			s, err := settings.Load()
			must(t, err)
			var out strings.Builder
			(&report{out: &out}).discord(t.Context(), s)
			marked := regexp.MustCompile(`(?m)^(note|FIX).*`).FindAllString(out.String(), -1)
			if !regexp.MustCompile("^" + c.want + "$").MatchString(strings.Join(marked, "\n")) {
				t.Errorf("want only %q to be marked in:\n%s", c.want, &out)
			}
		})
	}
}
