package dbfile

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"go.etcd.io/bbolt"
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
	if f.opened.Torn != nil {
		log.Warn(f.opened.Torn.Error())
	}
	mounted := CheckMount(f.path)
	if mounted != nil {
		log.Error(mounted.Error())
	}
	fatal := f.FinishCheck(ctx)
	// failed logs a failure, and checks the database, since the fault may lie there.
	failed := func(message string, err error) {
		if err != nil && ctx.Err() == nil {
			log.Error(message, "error", err)
			fatal = f.findDamage(ctx)
		}
	}
	var compacted time.Time
	for fatal == nil && ctx.Err() == nil {
		// Even an unchanged database is backed up daily, so that erased data ages out of the backups.
		if !exists(todaysBackup(f.path, f.opened.Version, "")) {
			failed("the backup failed and will be tried again", f.BackUpIfUsed(ctx, log))
		}
		if mounted == nil && time.Since(compacted) >= compactEvery {
			done, err := f.Compact(ctx)
			failed("deleted data could not be cleared from the database, and will be tried again", err)
			if done {
				log.Info("rewrote the database without its deleted data")
				compacted = time.Now()
			}
		}
		if fatal != nil {
			break
		}
		select {
		case <-ctx.Done():
		case <-time.After(lookEvery):
		case <-f.checkRequests:
			fatal = f.findDamage(ctx)
		}
	}
	return fatal
}

// RequestCheck has [File.Maintain] check the whole database now. It never blocks.
func (f *File) RequestCheck() {
	select {
	case f.checkRequests <- struct{}{}:
	default:
	}
}

// Troubles says what the host should see to: a commit record that was unreadable at the start, or a backup that failed.
func (f *File) Troubles() error {
	if failure := f.backupFailure.Load(); failure != nil && *failure != nil {
		return errors.Join(f.opened.Torn, fmt.Errorf("the last backup failed (%w). See that the disk has room, and run bedside backup", *failure))
	}
	return f.opened.Torn
}

// BackUpIfUsed renews today's backup, unless nothing was ever written to the database.
func (f *File) BackUpIfUsed(ctx context.Context, log *slog.Logger) error {
	if f.Holds(func(tx *bbolt.Tx) bool { return tx.ID() == creationTx }) {
		return nil
	}
	today, err := f.BackUp(ctx, "")
	if err == nil {
		log.Info("backed up", "file", today)
	}
	return err
}
