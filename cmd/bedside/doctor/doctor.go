// Package doctor checks an installation and says how to mend what is wrong. It changes no
// data, and may run beside the bot.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"bedside/cmd/bedside/settings"
	"bedside/rules/core"
	"bedside/store/dbfile"
)

// ErrUnwell says that the report holds something to mend.
var ErrUnwell = errors.New("mend the lines marked FIX, and run bedside doctor again")

// Run writes a line to out for each check.
func Run(ctx context.Context, out io.Writer, format dbfile.Format) error {
	r := &report{out: out}
	s, err := settings.Load()
	if err != nil {
		r.fix("settings", err.Error())
	} else {
		r.ok("settings", "readable")
		r.private("settings", ".env")
		r.game(s.Game)
		r.discord(ctx, s)
		r.data(ctx, s, format)
	}
	if r.unwell {
		return ErrUnwell
	}
	return nil
}

type report struct {
	out    io.Writer
	unwell bool
}

func (r *report) line(mark, topic, text string) {
	const hang = "\n                " // Lines a longer message up under its start.
	fmt.Fprintf(r.out, "%-4s %-10s %s\n", mark, topic, strings.ReplaceAll(text, "\n", hang))
}

func (r *report) ok(topic, text string) { r.line("ok", topic, text) }

// note is for advice that the bot can run without.
func (r *report) note(topic, text string) { r.line("note", topic, text) }

func (r *report) fix(topic, text string) {
	r.unwell = true
	r.line("FIX", topic, text)
}

func (r *report) game(host core.Game) {
	if host == core.BothGames {
		r.ok("game", "both. If your table plays one, set BEDSIDE_GAME to nwod or sohl for a shorter list of commands")
		return
	}
	r.ok("game", host.String()+" alone, as BEDSIDE_GAME says")
}

// private notes a file that other users can read. On Windows the mode says nothing of that.
func (r *report) private(topic, path string) {
	const others fs.FileMode = 0o077
	if info, err := os.Stat(path); err == nil && info.Mode()&others != 0 && runtime.GOOS != "windows" {
		r.note(topic, "other users can read "+path+". Run: chmod go= "+path)
	}
}
