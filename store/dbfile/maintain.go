package dbfile

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"time"

	"go.etcd.io/bbolt"
)

// lookEvery is how often Maintain sees whether today has its backup.
const lookEvery = 10 * time.Minute

// Maintain finishes the check that [Open] began, and then makes a backup each day until
// ctx ends. It returns an error only if the database is damaged, and the program should
// then stop. A backup that fails is logged and tried again.
func (f *File) Maintain(ctx context.Context, log *slog.Logger) error {
	if f.opened.torn {
		log.Warn("one of the database's two commit records was unreadable, as after a power cut; the very last change may be missing")
	}
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	if err := f.FinishCheck(ctx); err != nil {
		return err
	}
	for ctx.Err() == nil {
		if err := f.backUpIfDue(ctx, log); err != nil && ctx.Err() == nil {
			// The fault may lie in the copy alone.
			if err := f.damage(ctx); err != nil {
				return err
			}
			log.Error("the backup failed and will be tried again", "folder", backupFolder(f.path), "error", err)
		}
		select {
		case <-ticker.C:
		case <-f.doubts:
			if err := f.damage(ctx); err != nil {
				return err
			}
		case <-ctx.Done():
		}
	}
	return nil
}

// damage checks the whole database, and explains a fault only if it lies in the file itself.
func (f *File) damage(ctx context.Context) error {
	if err := f.check(ctx); isDamage(err) {
		return f.format.explain(f.path, err)
	}
	return nil
}

// Doubt has [File.Maintain] check the whole database now. It never blocks.
func (f *File) Doubt() {
	select {
	case f.doubts <- struct{}{}:
	default:
	}
}

// backUpIfDue copies even an unchanged database, so that erased data ages out of the backups.
func (f *File) backUpIfDue(ctx context.Context, log *slog.Logger) error {
	today := todaysBackup(f.path, f.format.Version)
	if _, err := os.Stat(today); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	var unused bool
	err := f.View(func(tx *bbolt.Tx) error {
		unused = tx.ID() == creationTx
		return nil
	})
	if err != nil || unused {
		return err
	}
	if err := f.backUp(ctx, today); err != nil {
		return err
	}
	log.Info("backed up", "file", today)
	return f.rotate()
}
