package dbfile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.etcd.io/bbolt"
)

// BackupsKept is the number of days whose backups are kept.
const BackupsKept = 14

// A Backup is a checked copy of a database, named as in bedside.db.2027-01-31.v1.backup.
// There is one name for each day and format, so no run of restarts can crowd out others.
// Those made before an upgrade are numbered apart: bedside.db.2027-01-31.v1.upgrade1.backup.
type Backup struct {
	Path string
	// Day is the start of the day, in UTC, on which it was made.
	Day time.Time
}

// InFuture reports a backup that was dated by a clock that was ahead, so that its age is unknown.
func (b Backup) InFuture() bool { return b.Day.After(time.Now()) }

var backupName = regexp.MustCompile(`^(.+)\.(\d{4}-\d\d-\d\d)\.v\d+(\.upgrade\d+)?\.backup$`)

func backupFolder(path string) string { return filepath.Join(filepath.Dir(path), "backups") }

// backupStem is the start of the path of each backup of the database at path.
func backupStem(path string) string { return filepath.Join(backupFolder(path), filepath.Base(path)) }

// backupDraft is where a backup for the folder is written. It has no date, so the next draft replaces one that a crash left.
func backupDraft(path string) string { return backupStem(path) + draftSuffix }

// todaysBackup names a backup made today. upgrade is "" for the daily one, and otherwise such as ".upgrade1".
func todaysBackup(path string, version int, upgrade string) string {
	return fmt.Sprintf("%s.%s.v%d%s.backup", backupStem(path), time.Now().UTC().Format(time.DateOnly), version, upgrade)
}

// nextUpgradeBackup gives the first name for today's backup before an upgrade that is free.
func nextUpgradeBackup(path string, version int) string {
	for n := 1; ; n++ {
		if name := todaysBackup(path, version, fmt.Sprint(".upgrade", n)); !exists(name) {
			return name
		}
	}
}

// Backups lists the backups of the database at path, newest first, and those dated in the future last.
func Backups(path string) ([]Backup, error) {
	entries, err := os.ReadDir(backupFolder(path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var past, future []Backup
	for _, entry := range slices.Backward(entries) { // Their names sort by age.
		parts := backupName.FindStringSubmatch(entry.Name())
		if parts == nil || parts[1] != filepath.Base(path) {
			continue
		}
		day, err := time.Parse(time.DateOnly, parts[2])
		b := Backup{filepath.Join(backupFolder(path), entry.Name()), day}
		if b.InFuture() {
			future = append(future, b)
		} else if err == nil {
			past = append(past, b)
		}
	}
	return append(past, future...), err
}

// CheckBackupFolder says why no backup of the database at path could be written, or nil.
func CheckBackupFolder(path string) error { return writable(backupDraft(path)) }

// BackUp is [File.BackUp] for a database that is not open. It only reads it, and so upgrades nothing.
func BackUp(ctx context.Context, path, to string, format Format) (string, error) {
	f, err := claim(path, format)
	if err != nil {
		return "", err
	}
	defer f.lock.Close()
	f.opened, err = format.checkFile(ctx, f.path, 0)
	if err == nil {
		err = f.attach(forReading)
	}
	if err != nil {
		return "", f.explain(err)
	}
	defer f.DB.Close()
	return f.BackUp(ctx, to)
}

// BackUp makes a checked backup now, and returns its path. to is an absolute path with no file yet. If to is "", today's
// backup is replaced, once the new one has been checked.
func (f *File) BackUp(ctx context.Context, to string) (string, error) {
	f.copying.Lock()
	defer f.copying.Unlock()
	if err := f.check(ctx); err != nil {
		return "", f.explain(err)
	}
	switch {
	case to == "":
		to = todaysBackup(f.path, f.opened.Version, "")
		err := f.backUpInFolder(ctx, to)
		f.backupFailure.Store(&err)
		if err != nil {
			return "", err
		}
		return to, f.rotate()
	case strings.HasSuffix(to, draftSuffix):
		return "", fmt.Errorf("a name that ends in %s is for unfinished files. Choose another", draftSuffix)
	case exists(to):
		return "", fmt.Errorf("%s is there already, and is left as it is. Name a new file", to)
	}
	return to, f.writeBackup(ctx, to+draftSuffix, to)
}

// backUpInFolder writes a backup whose path is in the backups' folder.
func (f *File) backUpInFolder(ctx context.Context, to string) error {
	if err := makeFolder(f.path, backupFolder(f.path)); err != nil {
		return err
	}
	return f.writeBackup(ctx, backupDraft(f.path), to)
}

// writeBackup copies the live rows of one commit by way of a draft, and dates the copy by that moment. If there was no file
// at to, one that appears meanwhile is left alone.
func (f *File) writeBackup(ctx context.Context, draftPath, to string) error {
	renewing := exists(to)
	err := f.write(ctx, draft{draftPath, to, func(db *bbolt.DB) error {
		return f.format.copyLive(ctx, f.DB, db, label{Version: f.opened.Version, Made: time.Now().UTC()})
	}, func() error {
		if exists(to) && !renewing {
			return fs.ErrExist
		}
		return nil
	}})
	if err != nil {
		return fmt.Errorf("the backup cannot be written: %w", err)
	}
	return nil
}

// rotate removes the backups of all but the newest [BackupsKept] days. It counts days and not files, so backups made
// before upgrades crowd out no others. Backups dated in the future stay.
func (f *File) rotate() error {
	backups, err := Backups(f.path)
	days := map[time.Time]bool{}
	for _, b := range backups {
		days[b.Day] = true
		if len(days) > BackupsKept && !b.InFuture() {
			err = errors.Join(err, os.Remove(b.Path))
		}
	}
	return err
}
