package dbfile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"bedside/store/dbfile/internal/pages"
)

// The reasons for refusing a file, worded to follow its name.
var (
	ErrCorrupt   = pages.ErrCorrupt
	ErrTruncated = pages.ErrTruncated
	ErrForeign   = pages.ErrForeign
	ErrLocked    = errors.New("is in use by another copy of Bedside")
	ErrNewer     = errors.New("was written by a newer Bedside")
	ErrMissing   = errors.New("is missing or empty, but it has backups")
	ErrMounted   = errors.New("is mounted as a single file, so it cannot be rid of deleted data, upgraded or restored")
	ErrUpgrade   = errors.New("could not be upgraded")
)

// explain turns a fault of the database at path into a message with the way out.
func (f Format) explain(path string, err error) error {
	var advice string
	switch {
	case err == nil:
		return nil
	case errors.Is(err, ErrUpgrade):
		advice = "It is unchanged. See that the disk has room, or go back to the release that you had"
	case errors.Is(err, ErrLocked):
		advice = "Stop that copy first. To run two bots, give each its own file with BEDSIDE_DB"
	case errors.Is(err, ErrNewer):
		advice = "Run that release again, or restore a backup from before the upgrade"
	case errors.Is(err, ErrMissing):
		advice = f.restoreAdvice(path) + ". To start afresh instead, move them out of " + backupFolder(path)
	case errors.Is(err, ErrForeign):
		advice = "If BEDSIDE_DB names the right file, it has been overwritten. " + f.restoreAdvice(path)
	case isDamage(err):
		advice = f.restoreAdvice(path)
	case errors.Is(err, ErrMounted):
		advice = mountAdvice
	case mountedAlone(path):
		return fmt.Errorf("the database %s cannot be used (%w), and is mounted as a single file. %s", path, err, mountAdvice)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("the database %s cannot be used (%w). Give it and its folder to the user that runs Bedside", path, err)
	default:
		return fmt.Errorf("the database %s cannot be used (%w). Check BEDSIDE_DB and the disk", path, err)
	}
	return fmt.Errorf("the database %s %w. %s", path, err, advice)
}

func isDamage(err error) bool {
	return errors.Is(err, ErrCorrupt) || errors.Is(err, ErrTruncated) || errors.Is(err, ErrForeign)
}

func (f Format) restoreAdvice(path string) string {
	backups, _ := Backups(path) // A folder that cannot be read has none to offer.
	for _, b := range backups {
		if _, err := CheckBackup(context.Background(), b.Path, f); err == nil {
			return fmt.Sprintf("Put back the newest sound backup with `bedside restore %s`", b.Path)
		}
	}
	return "No backup was found that is sound: put back a copy of your own with `bedside restore FILE`, or move the file away to start afresh"
}
