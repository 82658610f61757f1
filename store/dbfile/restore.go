package dbfile

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"go.etcd.io/bbolt"
)

// Restore puts a copy of backup in the place of the database at path. It returns when the backup was made, and the new name
// of the file that it replaced, or "" if there was none.
func Restore(ctx context.Context, path, backup string, format Format) (made time.Time, kept string, err error) {
	if strings.HasSuffix(backup, draftSuffix) {
		return made, "", fmt.Errorf("%s is an unfinished file. Name a backup", backup)
	}
	summary, err := CheckBackup(ctx, backup, format)
	if err != nil {
		return made, "", err
	}
	f, err := claim(path, format)
	if err != nil {
		return made, "", err
	}
	defer f.lock.Close()
	err = f.replace(ctx, func(to *bbolt.DB) error {
		return format.copyBackup(ctx, backup, summary.Version, to)
	}, func() error {
		if !exists(f.path) {
			return nil
		}
		kept = f.path + time.Now().UTC().Format(".2006-01-02T150405.000000.replaced")
		return os.Rename(f.path, kept)
	})
	return summary.Made, kept, f.explain(err)
}

// copyBackup fills an empty database from a backup of some version, and readies it for use.
func (f Format) copyBackup(ctx context.Context, backup string, version int, to *bbolt.DB) error {
	from, err := openBolt(backup, forReading)
	if err != nil {
		return err
	}
	if err := errors.Join(f.copyLive(ctx, from, to, label{Version: version}), from.Close()); err != nil {
		return err
	}
	return to.Update(func(tx *bbolt.Tx) error { return f.Restored(version, tx) })
}
