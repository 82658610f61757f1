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

// Backups lists the backups of the database at path, newest first.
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
	return backups, nil
}

func (f *File) backUp(ctx context.Context, to string) error {
	if err := f.draftBackup(ctx, f.DB); err != nil {
		return err
	}
	return rename(backupDraft(f.path), to)
}

// backupDraft has no date, so that a draft left by a crash is cleared by the next.
func backupDraft(path string) string {
	return filepath.Join(backupFolder(path), filepath.Base(path)+draftSuffix)
}

// draftBackup copies one commit. WriteTo reads the file, not the map, so memory stays flat.
func (f *File) draftBackup(ctx context.Context, db *bbolt.DB) error {
	if err := os.MkdirAll(backupFolder(f.path), folderMode); err != nil {
		return err
	}
	return f.format.draft(ctx, backupDraft(f.path), func(draft string) error {
		return writeSynced(draft, func(file *os.File) error {
			return db.View(func(tx *bbolt.Tx) error {
				_, err := tx.WriteTo(cancellable{ctx, file})
				return err
			})
		})
	})
}

// rotate removes the backups of the oldest days. It counts days, so that those made before
// upgrades age out with the rest and crowd out none. Any that a wrong clock dated in the
// future are left out of the count, or they would crowd out today's.
func (f *File) rotate() error {
	backups, err := Backups(f.path)
	backups = slices.DeleteFunc(backups, func(b Backup) bool { return b.Day.After(time.Now()) })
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
