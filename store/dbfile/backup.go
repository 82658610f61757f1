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
	"time"

	"go.etcd.io/bbolt"
)

// BackupsKept is how many backups of a database are kept.
const BackupsKept = 14

// A Backup is a checked copy of a database, named as in bedside.db.2027-01-31.v1.backup.
// There is one name for each day and format, so no run of restarts can crowd out others.
type Backup struct {
	Path string
	// Day is the start of the day, in UTC, on which it was made.
	Day time.Time

	version int
}

var backupName = regexp.MustCompile(`^(.+)\.(\d{4}-\d\d-\d\d)\.v(\d+)\.backup$`)

func backupFolder(path string) string {
	return filepath.Join(filepath.Dir(path), "backups")
}

func todaysBackup(path string, version int) string {
	day := time.Now().UTC().Format(time.DateOnly)
	return filepath.Join(backupFolder(path), fmt.Sprintf("%s.%s.v%d.backup", filepath.Base(path), day, version))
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
		if dayErr == nil && versionErr == nil {
			backups = append(backups, Backup{filepath.Join(backupFolder(path), entry.Name()), day, version})
		}
	}
	slices.SortFunc(backups, func(a, b Backup) int { return cmp.Or(b.Day.Compare(a.Day), b.version-a.version) })
	return backups, nil
}

// backUp copies one commit. WriteTo reads the file, not the map, so memory stays flat.
func (f *File) backUp(ctx context.Context, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), folderMode); err != nil {
		return err
	}
	// The draft's name has no date, so that one left by a crash is cleared by the next.
	draft := filepath.Join(filepath.Dir(to), filepath.Base(f.path)+draftSuffix)
	err := f.format.draft(ctx, draft, func(draft string) error {
		return writeSynced(draft, func(file *os.File) error {
			return f.View(func(tx *bbolt.Tx) error {
				_, err := tx.WriteTo(cancellable{ctx, file})
				return err
			})
		})
	})
	if err != nil {
		return err
	}
	return rename(draft, to)
}

// rotate removes the oldest backups. Any that a wrong clock dated in the future are left
// out of the count, or they would crowd out today's.
func (f *File) rotate() error {
	backups, err := Backups(f.path)
	backups = slices.DeleteFunc(backups, func(b Backup) bool { return b.Day.After(time.Now()) })
	for _, old := range backups[min(len(backups), BackupsKept):] {
		err = errors.Join(err, os.Remove(old.Path))
	}
	return err
}
