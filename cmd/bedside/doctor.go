package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"bedside/bot/discord"
	"bedside/cmd/bedside/settings"
	"bedside/rules/core"
	"bedside/store"
	"bedside/store/dbfile"
)

// overdue is the age of the newest backup at which a running bot must have missed a whole day's.
const overdue = 48 * time.Hour

var errUnwell = errors.New("mend the lines marked FIX, and run bedside doctor again")

// doctor checks an installation, and writes a line to out for each check. It changes no data, and may run beside the bot.
func doctor(ctx context.Context, out io.Writer) error {
	r := &report{out: out, topic: "settings"}
	s, err := settings.Load()
	if r.failed(err) {
		return errUnwell
	}
	r.ok("readable")
	r.private(".env")
	r.topic = "game"
	if s.Game == core.BothGames {
		r.ok("both. If your table plays one, set BEDSIDE_GAME to nwod or sohl for a shorter list of commands")
	} else {
		r.ok("%v alone, as BEDSIDE_GAME says", s.Game)
	}
	r.discord(ctx, s)
	r.database(ctx, s.Database)
	return r.verdict
}

// A report is the doctor's lines, each with a mark and the topic at hand.
type report struct {
	out     io.Writer
	topic   string
	verdict error
}

func (r *report) line(mark, format string, args ...any) {
	const hang = "\n                " // Lines a longer message up under its start.
	fmt.Fprintf(r.out, "%-4s %-10s %s\n", mark, r.topic, strings.ReplaceAll(fmt.Sprintf(format, args...), "\n", hang))
}

func (r *report) ok(format string, args ...any) { r.line("ok", format, args...) }

// note is for advice that the bot can run without.
func (r *report) note(format string, args ...any) { r.line("note", format, args...) }

func (r *report) fix(format string, args ...any) {
	r.verdict = errUnwell
	r.line("FIX", format, args...)
}

// failed reports whether there is an error, and lists it as something to mend.
func (r *report) failed(err error) bool {
	if err != nil {
		r.fix("%v", err)
	}
	return err != nil
}

// private notes a file that other users can read. On Windows the mode says nothing of that.
func (r *report) private(path string) {
	const others = 0o077
	if info, err := os.Stat(path); err == nil && info.Mode()&others != 0 && runtime.GOOS != "windows" {
		r.note("other users can read %s. Run: chmod go= %[1]s", path)
	}
}

// discord checks the token, and the settings in the Developer Portal.
func (r *report) discord(ctx context.Context, s settings.Settings) {
	r.topic = "token"
	token, err := s.Token()
	if r.failed(err) {
		return
	}
	app, err := discord.Inspect(ctx, token, s.APIURL)
	if r.failed(err) {
		return
	}
	r.ok("accepted for %q. Invite it with %s", app.Name, app.InviteURL())

	r.topic = "portal"
	if app.InteractionsURL == "" {
		r.ok("commands come through the gateway")
	} else {
		r.fix("Discord sends every command to %s, so the bot gets none. In the Developer Portal, clear General Information > Interactions Endpoint URL",
			app.InteractionsURL)
	}
	if app.Public {
		r.note("anyone can add the bot to a server of their own, and store data on this machine. Unless you mean that, " +
			"set Installation > Install Link to None, then turn off Bot > Public Bot")
	} else {
		r.ok("only you can add the bot to a server")
	}
	if app.NeedsCodeGrant {
		r.fix("the invite link cannot add the bot. Turn off Bot > Requires OAuth2 Code Grant")
	}
	if app.Installs != nil && app.Installs.Server == nil {
		r.fix("the bot cannot be added to a server. Tick Installation > Guild Install")
	}
	if app.Installs != nil && app.Installs.User != nil {
		r.note("people can add the app to their accounts, where it has no commands. Untick Installation > User Install")
	}
	if app.PrivacyPolicyURL == "" {
		r.note("Discord's terms ask for a privacy policy. Publish docs/privacy.md, and link it at General Information > Privacy Policy URL")
	}

	r.topic = "logins"
	if app.IdentifiesLeft < discord.PlentyOfIdentifies {
		r.fix("%d left today. Something keeps restarting a bot with this token: stop it, and read its log", app.IdentifiesLeft)
	} else {
		r.ok("%d left today", app.IdentifiesLeft)
	}
}

// database checks the database, its backups, and the bot that has it open.
func (r *report) database(ctx context.Context, named string) {
	r.topic = "database"
	named, absErr := filepath.Abs(named)
	path, err := dbfile.Resolve(named)
	if r.failed(cmp.Or(absErr, err)) {
		return
	}
	summary, err := dbfile.Check(ctx, path, store.Format)
	running := errors.Is(err, dbfile.ErrLocked)
	switch {
	case running:
		r.ok("%s is in use by a running Bedside, which checks it at each start and backup", path)
	case r.failed(err):
	case summary.Size == 0:
		r.note("%s will be made at the first start. If you have data already, check BEDSIDE_DB and the working folder", path)
	default:
		r.ok("%s is sound: format %d, %d KiB in use", path, summary.Version, summary.Size>>10)
	}
	r.failed(summary.Torn)
	r.failed(dbfile.CheckMount(path))
	r.private(path)
	r.backups(ctx, path, running)
	if running {
		r.health(ctx, path)
	}
}

// health asks the bot that has the database at path open what is wrong.
func (r *report) health(ctx context.Context, path string) {
	r.topic = "health"
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	_, err := askBot(ctx, path, reportTroubles, "")
	if errors.Is(err, errNoAnswer) {
		r.note("%v", err)
	} else if !r.failed(err) {
		r.ok("the bot is connected, its last write succeeded, and its ticks and posts are on time")
	}
}

func (r *report) backups(ctx context.Context, path string, running bool) {
	r.topic = "backups"
	backups, err := dbfile.Backups(path)
	if r.failed(err) {
		return
	}
	if err := dbfile.CheckBackupFolder(path); err != nil {
		r.fix("none can be written (%v). Give their folder to the user that runs Bedside", err)
	}
	if len(backups) == 0 {
		r.note("none yet. The running bot makes one within ten minutes of its first change")
		return
	}
	var sound []string
	for _, b := range backups {
		r.private(b.Path)
		if _, err := dbfile.CheckBackup(ctx, b.Path, store.Format); err != nil {
			r.fix("%v. Move it out of that folder, and do not restore it", err)
		} else if b.InFuture() {
			r.note("%s is dated in the future. If the clock is right now, it may be old, and it is never removed: delete it", b.Path)
		} else {
			sound = append(sound, b.Path)
		}
	}
	if len(sound) > 0 {
		r.ok("%d sound; the newest is %s", len(sound), sound[0])
	}
	if day := backups[0].Day; running && time.Since(day) > overdue {
		r.fix(`none since %s. Look for "backup failed" in the log, and see that the disk has room`, day.Format(time.DateOnly))
	}
}
