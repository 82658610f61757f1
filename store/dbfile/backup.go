package dbfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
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

	version int
	// upgrade counts the day's backups before upgrades from 1. It is 0 for the daily one.
	upgrade int
}

// InFuture reports a backup that was dated by a clock that was ahead, so that its age is unknown.
func (b Backup) InFuture() bool { return b.Day.After(time.Now()) }

var backupName = regexp.MustCompile(`^(.+)\.(\d{4}-\d\d-\d\d)\.v(\d+)(?:\.upgrade(\d+))?\.backup$`)

func backupFolder(path string) string {
	return filepath.Join(filepath.Dir(path), "backups")
}

func todaysBackup(path string, version int) string {
	return todaysStem(path, version) + ".backup"
}

func todaysStem(path string, version int) string {
	day := time.Now().UTC().Format(time.DateOnly)
	return filepath.Join(backupFolder(path), fmt.Sprintf("%s.%s.v%d", filepath.Base(path), day, version))
}

// nextUpgradeBackup gives a name that no backup has, and that sorts as the newest of its format.
func nextUpgradeBackup(path string, version int) (string, error) {
	backups, err := Backups(path)
	stem := todaysStem(path, version) + ".upgrade"
	last := 0
	for _, b := range backups {
		if strings.HasPrefix(b.Path, stem) {
			last = max(last, b.upgrade)
		}
	}
	return fmt.Sprintf("%s%d.backup", stem, last+1), err
}

// Backups lists the backups of the database at path, newest first, and those dated in the future last.
func Backups(path string) ([]Backup, error) {
	entries, err := os.ReadDir(backupFolder(path))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var backups []Backup
	for _, entry := range entries {
		parts := backupName.FindStringSubmatch(entry.Name())
		if parts == nil || parts[1] != filepath.Base(path) {
			continue
		}
		day, dayErr := time.Parse(time.DateOnly, parts[2])
		version, versionErr := strconv.Atoi(parts[3])
		upgrade, upgradeErr := strconv.Atoi(cmp.Or(parts[4], "0"))
		if cmp.Or(dayErr, versionErr, upgradeErr) == nil {
			backups = append(backups, Backup{filepath.Join(backupFolder(path), entry.Name()), day, version, upgrade})
		}
	}
	slices.SortFunc(backups, func(a, b Backup) int {
		return cmp.Or(b.Day.Compare(a.Day), b.version-a.version, b.upgrade-a.upgrade)
	})
	future := 0
	for future < len(backups) && backups[future].InFuture() {
		future++
	}
	return slices.Concat(backups[future:], backups[:future]), nil
}

// backUpToday makes today's backup. An earlier one of that name stays until this one has been checked.
func (f *File) backUpToday(ctx context.Context) (string, error) {
	f.copying.Lock()
	defer f.copying.Unlock()
	today := todaysBackup(f.path, f.version)
	f.needsBackup.Store(false)
	err := f.check(ctx) // A copy of a database that has lost a page would look sound.
	if err == nil {
		err = f.draftInFolder(ctx, f.DB)
	}
	if err == nil {
		err = rename(backupDraft(f.path), today)
	}
	if err != nil {
		f.needsBackup.Store(true)
		f.backupFailure.Store(&err)
		return "", err
	}
	f.backupFailure.Store(nil)
	return today, f.rotate()
}

// backupDraft is the path at which the daily backup is written before it is renamed. It has no date, so the next draft
// replaces one that a crash left.
func backupDraft(path string) string {
	return filepath.Join(backupFolder(path), filepath.Base(path)+draftSuffix)
}

func (f *File) draftInFolder(ctx context.Context, db *bbolt.DB) error {
	if err := f.owner.makeFolder(backupFolder(f.path)); err != nil {
		return err
	}
	return f.draftBackup(ctx, db, backupDraft(f.path))
}

// draftBackup copies the live rows of one commit, and dates the copy by that moment.
func (f *File) draftBackup(ctx context.Context, db *bbolt.DB, path string) error {
	return f.format.draft(ctx, path, f.owner, func(path string) error {
		draft, err := openDraft(path)
		if err != nil {
			return err
		}
		made := time.Now()
		err = db.View(func(from *bbolt.Tx) error { return f.format.copyLive(ctx, f.version, from, draft) })
		if err == nil {
			err = draft.Update(label{Version: f.version, Made: made.UTC()}.write)
		}
		if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
			return err
		}
		// bbolt grows a file ahead of its data.
		summary, err := f.format.checkFile(ctx, path, 0)
		if err != nil {
			return err
		}
		return errors.Join(os.Truncate(path, summary.Size), os.Chtimes(path, made, made))
	})
}

// rotate removes the backups of all but the newest [BackupsKept] days. It counts days and not files, so backups made
// before upgrades crowd out no others. Backups dated in the future are not counted, or they would crowd out today's.
func (f *File) rotate() error {
	backups, err := Backups(f.path)
	backups = slices.DeleteFunc(backups, Backup.InFuture)
	days := 0
	for i, b := range backups {
		if i == 0 || !b.Day.Equal(backups[i-1].Day) {
			days++
		}
		if days > BackupsKept {
			err = errors.Join(err, os.Remove(b.Path))
		}
	}
	return err
}
