package dbfile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	"go.etcd.io/bbolt"
)

// A Restoration says what [Restore] did.
type Restoration struct {
	// Made is when the backup was made.
	Made time.Time
	// Kept is the new name of the file that it replaced, or "" if there was none.
	Kept string
}

// Restore puts a copy of backup in the place of the database at path.
func Restore(ctx context.Context, path, backup string, format Format) (Restoration, error) {
	if strings.HasSuffix(backup, draftSuffix) {
		return Restoration{}, fmt.Errorf("%s is an unfinished file. Name a backup", backup)
	}
	summary, err := CheckBackup(ctx, backup, format)
	if err != nil {
		return Restoration{}, err
	}
	path, err = Resolve(path)
	if err != nil {
		return Restoration{}, err
	}
	if err := CheckMount(path); err != nil {
		return Restoration{}, err
	}
	held, err := claim(path)
	if err != nil {
		return Restoration{}, format.explain(path, err)
	}
	defer held.Close()

	draft := path + draftSuffix
	err = format.draft(ctx, draft, OwnerOf(path), func(draft string) error {
		err := copyFile(backup, draft)
		if err == nil {
			err = updateFile(draft, label{Version: summary.Version}.write) // It is a backup no longer.
		}
		if err != nil || format.Restored == nil {
			return err
		}
		return updateFile(draft, func(tx *bbolt.Tx) error { return format.Restored(summary.Version, tx) })
	})
	if err != nil {
		return Restoration{}, fmt.Errorf("the backup could not be copied: %w", err)
	}
	kept := fmt.Sprintf("%s.%s.replaced", path, time.Now().UTC().Format("2006-01-02T150405.000000"))
	err = os.Rename(path, kept)
	if errors.Is(err, fs.ErrNotExist) {
		kept = ""
	} else if err != nil {
		return Restoration{}, errors.Join(err, os.Remove(draft))
	}
	return Restoration{Made: summary.Made, Kept: kept}, rename(draft, path)
}

// updateFile makes one commit to a database that is not open.
func updateFile(path string, change func(*bbolt.Tx) error) error {
	db, err := bbolt.Open(path, fileMode, nil)
	if err != nil {
		return err
	}
	return errors.Join(db.Update(change), db.Close())
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	return fillSynced(to, source)
}
