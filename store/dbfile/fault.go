package dbfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
)

// A refusal is a reason for not using a file, worded to follow its name.
type refusal string

func (r refusal) Error() string { return string(r) }

// The reasons for refusing a file.
const (
	ErrCorrupt   refusal = "is damaged"
	ErrTruncated refusal = "is cut short"
	ErrForeign   refusal = "is not a Bedside database"
	ErrLocked    refusal = "is in use by another copy of Bedside. Stop that copy first. To run two bots, give each its own file with BEDSIDE_DB"
	ErrNewer     refusal = "was written by a newer Bedside"
	ErrMissing   refusal = "is missing or empty, but it has backups"
	ErrUpgrade   refusal = "could not be upgraded"
	ErrMounted   refusal = "is mounted as a single file, so it cannot be made, rid of deleted data, upgraded or restored. " +
		"Stop the bot, move the file into a folder of its own, and mount the folder instead"
)

// reasonOf gives the outermost refusal in an error, or "".
func reasonOf(err error) refusal {
	reason, _ := errors.AsType[refusal](err)
	return reason
}

// recoverDamage, when deferred, turns a panic at a damaged page into [ErrCorrupt], or into the error of a ctx that has ended.
func recoverDamage(ctx context.Context, err *error) {
	if cause := recover(); cause != nil {
		*err = cmp.Or(ctx.Err(), fmt.Errorf("%w (%v)", ErrCorrupt, cause))
	}
}

// asRefusal words any error to follow a file's name.
func asRefusal(err error) error {
	switch {
	case reasonOf(err) != "":
		return err
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("cannot be used (%w). Give it and its folder to the user that runs Bedside", err)
	}
	return fmt.Errorf("cannot be used (%w). Check its path and the disk", err)
}

// explain turns a fault of the database at path into a message with the way out.
func (f Format) explain(path string, err error) error {
	if err == nil {
		return nil
	}
	var advice string
	switch reasonOf(err) {
	case ErrMissing:
		advice = f.restoreAdvice(path) + ". To start afresh instead, move them out of " + backupFolder(path)
	case ErrForeign:
		advice = ". If BEDSIDE_DB names the right file, it has been overwritten" + f.restoreAdvice(path)
	case ErrCorrupt, ErrTruncated:
		advice = f.restoreAdvice(path)
	}
	return fmt.Errorf("the database %s %w%s", path, asRefusal(err), advice)
}

// explain is [Format.explain] for this database.
func (f *File) explain(err error) error { return f.format.explain(f.path, err) }

// restoreAdvice is a sentence, to follow another, that names the newest sound backup of the database at path.
func (f Format) restoreAdvice(path string) string {
	backups, _ := Backups(path) // A folder that cannot be read has none to offer.
	for _, b := range backups {
		if _, err := f.checkFile(context.Background(), b.Path, anySize); err == nil {
			return fmt.Sprintf(". Put back the newest sound backup with `bedside restore %s`", b.Path)
		}
	}
	return ". No backup was found that is sound: put back a copy of your own with `bedside restore FILE`, or move the file away to start afresh"
}
