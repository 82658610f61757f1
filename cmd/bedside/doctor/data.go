package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"bedside/cmd/bedside/control"
	"bedside/cmd/bedside/monitor"
	"bedside/cmd/bedside/settings"
	"bedside/store/dbfile"
)

// overdue is the age of the newest backup at which a running bot must have missed a whole day's.
const overdue = 48 * time.Hour

const botPatience = 5 * time.Second

func (r *report) data(ctx context.Context, s settings.Settings, format dbfile.Format) {
	named, err := filepath.Abs(s.Database(settings.BotDatabase))
	if err != nil {
		r.fix("database", err.Error())
		return
	}
	path, err := dbfile.Resolve(named)
	if err != nil {
		r.fix("database", err.Error())
		return
	}
	summary, err := dbfile.Check(ctx, path, format)
	running := errors.Is(err, dbfile.ErrLocked)
	switch {
	case running:
		r.ok("database", path+" is in use by a running Bedside, which checks it at each start and backup")
	case err != nil:
		r.fix("database", err.Error())
	case summary.Size == 0:
		r.note("database", path+" will be made at the first start. If you have data already, check BEDSIDE_DB and the working folder")
	default:
		r.ok("database", fmt.Sprintf("%s is sound: format %d, %d KiB in use", path, summary.Version, summary.Size>>10))
	}
	if running {
		summary.Torn = r.runningBot(ctx, path)
	}
	if summary.Torn {
		r.fix("database", "one of its two commit records was unreadable, as after a power cut, so the very last change may be missing. "+
			"Look at /history, and repeat that command if it is. This clears once the bot has saved a change and restarted")
	}
	if err := dbfile.CheckMount(path); err != nil {
		r.fix("database", err.Error())
	}
	r.private("database", path)
	r.leftovers(named, path)
	r.backups(ctx, path, format, running)
	if running && s.HTTP != "" {
		r.health(ctx, s.HTTP)
	} else if running {
		r.note("health", "set BEDSIDE_HTTP, and this can also see late ticks and a stuck outbox")
	}
}

// leftovers reports stray copies of the database, in which deleted data would stay for ever. named is the database's path
// before its links are followed.
func (r *report) leftovers(named, path string) {
	for _, draft := range dbfile.UnfinishedBackups(path) {
		r.note("backups", draft+" is an unfinished backup. Unless one is being made now, delete it")
	}
	// A folder that cannot be read counts as having no backups.
	besideLink, _ := dbfile.Backups(named)
	kept, _ := dbfile.Backups(path)
	for _, b := range besideLink {
		if !slices.ContainsFunc(kept, func(k dbfile.Backup) bool { return sameFile(k.Path, b.Path) }) {
			r.note("backups", b.Path+" lies beside a link to the database, so it is never removed. Delete it once you have newer ones")
		}
	}
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// runningBot asks the running bot whether its last backup failed, and reports that. It returns whether the bot found a
// commit record unreadable.
func (r *report) runningBot(ctx context.Context, path string) (torn bool) {
	ctx, cancel := context.WithTimeout(ctx, botPatience)
	defer cancel()
	answer, err := control.Ask(ctx, path, control.Request{Action: control.Report})
	if err != nil {
		r.note("database", err.Error())
	}
	if answer.BackupFailure != "" {
		r.fix("backups", "the last one failed ("+answer.BackupFailure+"). See that the disk has room, and run bedside backup")
	}
	return answer.Torn
}

func (r *report) health(ctx context.Context, address string) {
	if err := monitor.Ask(ctx, address); err != nil {
		r.fix("health", err.Error())
		return
	}
	r.ok("health", "the bot is connected, its last write succeeded, and its ticks and posts are on time")
}

func (r *report) backups(ctx context.Context, path string, format dbfile.Format, running bool) {
	backups, err := dbfile.Backups(path)
	if err != nil {
		r.fix("backups", err.Error())
		return
	}
	if err := dbfile.CheckBackupFolder(path); err != nil {
		r.fix("backups", "none can be written ("+err.Error()+"). Give their folder to the user that runs Bedside")
	}
	if len(backups) == 0 {
		r.note("backups", "none yet. The running bot makes one within ten minutes of its first change")
		return
	}
	var sound []dbfile.Backup
	for _, b := range backups {
		if _, err := dbfile.CheckBackup(ctx, b.Path, format); err != nil {
			r.fix("backups", err.Error()+". Move it out of that folder, and do not restore it")
			continue
		}
		r.private("backups", b.Path)
		if b.InFuture() {
			r.note("backups", b.Path+" is dated in the future. If the clock is right now, it may be old, and it is never removed: delete it")
			continue
		}
		sound = append(sound, b)
	}
	if len(sound) > 0 {
		r.ok("backups", fmt.Sprintf("%d sound; the newest is %s", len(sound), sound[0].Path))
	}
	if running && time.Since(backups[0].Day) > overdue {
		r.fix("backups", "none since "+backups[0].Day.Format(time.DateOnly)+`. Look for "backup failed" in the log, and see that the disk has room`)
	}
}
