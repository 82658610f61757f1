package doctor

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"bedside/cmd/bedside/monitor"
	"bedside/cmd/bedside/settings"
	"bedside/store/dbfile"
)

// overdue is the age at which a running bot has missed a whole day's backup.
const overdue = 48 * time.Hour

func (r *report) data(ctx context.Context, s settings.Settings, format dbfile.Format) {
	path, err := filepath.Abs(s.Database(settings.BotDatabase))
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
	r.private("database", path)
	r.backups(ctx, path, format, running)
	if running && s.HTTP != "" {
		r.health(ctx, s.HTTP)
	} else if running {
		r.note("health", "set BEDSIDE_HTTP, and this can also see late ticks and a stuck outbox")
	}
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
		sound = append(sound, b)
	}
	if len(sound) > 0 {
		r.ok("backups", fmt.Sprintf("%d sound; the newest is %s", len(sound), sound[0].Path))
	}
	if running && time.Since(backups[0].Day) > overdue {
		r.fix("backups", "none since "+backups[0].Day.Format(time.DateOnly)+`. Look for "backup failed" in the log, and see that the disk has room`)
	}
}
