package dbfile

import (
	"context"
	"errors"
	"fmt"

	"go.etcd.io/bbolt"
)

// Compact rewrites the database without what has been deleted, if anything has, and reports whether it did.
//
// Writers wait while it is copied, and readers only while one rename puts the copy in place. So a kill leaves either file with
// every commit.
func (f *File) Compact(ctx context.Context) (done bool, err error) {
	f.copying.Lock()
	defer f.copying.Unlock()
	if !f.Holds(f.format.HoldsDeleted) {
		return false, nil
	}
	if err := f.check(ctx); err != nil {
		return false, err
	}
	f.writing.Lock()
	defer f.writing.Unlock()
	closed := false
	err = f.replace(ctx, func(to *bbolt.DB) error {
		return f.format.copyLive(ctx, f.DB, to, label{Version: f.format.Version})
	}, func() error {
		f.inUse.Lock()
		closed = true
		return f.DB.Close()
	})
	if closed {
		defer f.inUse.Unlock()
		if err := f.reopen(); err != nil {
			f.RequestCheck() // The database is whole on the disk but closed, so this stops the bot.
			return false, fmt.Errorf("it could not be opened again: %w", err)
		}
	}
	return err == nil, err
}

// reopen opens whichever file a compaction has left in place. A rename must be on the disk first, or a power cut could undo
// it and lose later commits.
func (f *File) reopen() error {
	summary, err := f.format.checkFile(context.Background(), f.path, 0)
	if err := errors.Join(err, syncFolderOf(f.path)); err != nil {
		return err
	}
	return f.attach(forWriting(summary.Size))
}
