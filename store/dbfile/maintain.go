package dbfile

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	// lookEvery is how often Maintain sees whether a backup or a compaction is due.
	lookEvery = 10 * time.Minute
	// compactEvery keeps a run of deletions from having the whole file rewritten for each.
	compactEvery = 6 * time.Hour
)

// Maintain finishes the check that [Open] began. Then, until ctx ends, it makes a backup each day and
// rids the file of deleted data. It returns an error only if the database is damaged or out of reach,
// and the program should then stop. Other failures are logged, and the work is tried again.
func (f *File) Maintain(ctx context.Context, log *slog.Logger) error {
	if f.opened.Torn {
		log.Warn("one of the database's two commit records was unreadable, as after a power cut; the very last change may be missing")
	}
	mounted := CheckMount(f.path)
	if mounted != nil {
		log.Error(mounted.Error())
	}
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	if err := f.FinishCheck(ctx); err != nil {
		return err
	}
	var compacted time.Time
	for ctx.Err() == nil {
		if err := f.backUpIfDue(ctx, log); err != nil && ctx.Err() == nil {
			// The fault may lie in the backup alone, so the bot stops only if the database itself is damaged.
			if err := f.findDamage(ctx); err != nil {
				return err
			}
			log.Error("the backup failed and will be tried again", "folder", backupFolder(f.path), "error", err)
		}
		if mounted == nil && time.Since(compacted) >= compactEvery {
			done, err := f.compactAndLog(ctx, log)
			if err != nil {
				return err
			}
			if done {
				compacted = time.Now()
			}
		}
		select {
		case <-ticker.C:
		case <-f.checkRequests:
			if err := f.findDamage(ctx); err != nil {
				return err
			}
		case <-ctx.Done():
		}
	}
	return nil
}

// compactAndLog runs a compaction and logs its result. It returns an error only if the program cannot go on.
func (f *File) compactAndLog(ctx context.Context, log *slog.Logger) (done bool, err error) {
	done, err = f.Compact(ctx)
	switch {
	case done:
		log.Info("rewrote the database without its deleted data")
	case errors.Is(err, errNotReopened) || errors.Is(err, bolterrors.ErrDatabaseNotOpen):
		return false, f.format.explain(f.path, err)
	case err != nil && ctx.Err() == nil:
		log.Error("deleted data could not be cleared from the database, and will be tried again", "error", err)
		return false, f.findDamage(ctx)
	}
	return done, nil
}

// Torn reports whether a commit record was unreadable when the file was opened.
func (f *File) Torn() bool { return f.opened.Torn }

// BackupFailure is why the last try at today's backup failed, or nil.
func (f *File) BackupFailure() error {
	if err := f.backupFailure.Load(); err != nil {
		return *err
	}
	return nil
}

// findDamage checks the whole database. It returns an error, with advice, only if the file itself is damaged.
func (f *File) findDamage(ctx context.Context) error {
	if err := f.check(ctx); isDamage(err) {
		return f.format.explain(f.path, err)
	}
	return nil
}

// RequestCheck has [File.Maintain] check the whole database now. It never blocks.
func (f *File) RequestCheck() {
	select {
	case f.checkRequests <- struct{}{}:
	default:
	}
}

// backUpIfDue makes today's backup, even of an unchanged database, so that erased data ages out of the backups.
func (f *File) backUpIfDue(ctx context.Context, log *slog.Logger) error {
	if f.unused() {
		return nil
	}
	if _, err := os.Stat(todaysBackup(f.path, f.version)); err == nil {
		return nil
	}
	today, err := f.backUpToday(ctx)
	if err == nil {
		log.Info("backed up", "file", today)
	}
	return err
}

// unused reports a database that nothing was ever written to.
func (f *File) unused() (unused bool) {
	_ = f.View(func(tx *bbolt.Tx) error { // A file that cannot be read fails its backup.
		unused = tx.ID() == creationTx
		return nil
	})
	return unused
}
