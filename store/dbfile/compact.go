package dbfile

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"go.etcd.io/bbolt"
)

const (
	// fewCommits is as many as are repeated on the draft while the writer waits.
	fewCommits = 16
	// The writer waits for lullTries pauses at most for the reads to end, and then goes on for a while.
	lullTries = 20
	lullPause = time.Millisecond
	lullRetry = 100 * time.Millisecond
)

var (
	errSpoilt = errors.New("a commit that cannot be repeated was made meanwhile")
	errNoLull = errors.New("the database is too busy to be replaced")
	// errStranded leaves the database whole on the disk, but closed.
	errStranded = errors.New("it could not be reopened after it was rewritten")
)

// A journal holds the commits that a draft has yet to be given.
type journal struct {
	commits []Change
	spoilt  bool
}

// Compact rewrites the database without what has been deleted, if anything has, and reports whether it did.
//
// Readers and writers carry on while one commit is copied to a draft and the later ones are repeated on it.
// They wait only while one rename puts the draft in place, so a kill leaves either file with every commit.
func (f *File) Compact(ctx context.Context) (done bool, err error) {
	f.chore.Lock()
	defer f.chore.Unlock()
	var untidy bool
	err = f.View(func(tx *bbolt.Tx) error {
		untidy = f.format.HoldsDeleted != nil && f.format.HoldsDeleted(tx)
		return nil
	})
	if err != nil || !untidy {
		return false, err
	}
	if err := CheckMount(f.path); err != nil {
		return false, err
	}
	// A copy would hide the loss of a page.
	if err := f.check(ctx); err != nil {
		return false, err
	}
	if err := startDraft(f.path+draftSuffix, f.owner); err != nil {
		return false, err
	}
	draft, err := openDraft(f.path + draftSuffix)
	if err == nil {
		err = errors.Join(f.rewrite(ctx, draft), draft.Close())
	}
	return err == nil, errors.Join(err, removeIfThere(f.path+draftSuffix))
}

func (f *File) rewrite(ctx context.Context, draft *bbolt.DB) error {
	f.writing.Lock()
	snapshot, err := f.Begin(false)
	f.journal = &journal{}
	f.writing.Unlock()
	defer func() {
		f.writing.Lock()
		defer f.writing.Unlock()
		f.journal = nil
	}()
	if err != nil {
		return err
	}
	if err := errors.Join(f.format.copyLive(ctx, f.version, snapshot, draft), snapshot.Rollback()); err != nil {
		return err
	}
	if _, err := f.format.checkFile(ctx, draft.Path(), anySize); err != nil {
		return err
	}
	for ctx.Err() == nil {
		if err := f.catchUp(ctx, draft); err != nil {
			return err
		}
		if err := f.changeOver(draft); !errors.Is(err, errNoLull) {
			return err
		}
		time.Sleep(lullRetry)
	}
	return ctx.Err()
}

// catchUp repeats commits on the draft until few come meanwhile, or it gains no more on the writer.
func (f *File) catchUp(ctx context.Context, draft *bbolt.DB) error {
	for last := -1; ctx.Err() == nil; {
		f.writing.Lock()
		behind := *f.journal
		f.journal.commits = nil
		f.writing.Unlock()
		if err := behind.repeatOn(draft); err != nil {
			return err
		}
		count := len(behind.commits)
		if count <= fewCommits || last >= 0 && count >= last {
			return nil
		}
		last = count
	}
	return ctx.Err()
}

// repeatOn also syncs the draft.
func (j *journal) repeatOn(draft *bbolt.DB) error {
	if j.spoilt {
		return errSpoilt
	}
	for _, commit := range j.commits {
		if err := draft.Update(commit); err != nil {
			return err
		}
	}
	return draft.Sync()
}

// changeOver puts the draft in the database's place. Both are closed first, since Windows cannot rename an open file.
func (f *File) changeOver(draft *bbolt.DB) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	if !f.awaitLull() {
		return errNoLull
	}
	defer f.inUse.Unlock()
	if err := errors.Join(f.journal.repeatOn(draft), draft.Close()); err != nil {
		return err
	}
	summary, err := f.format.checkFile(context.Background(), f.path+draftSuffix, 0)
	if err != nil {
		return err
	}
	err = f.DB.Close()
	if err == nil {
		err = os.Rename(f.path+draftSuffix, f.path)
	}
	// No commit may follow a rename that a power cut could take back.
	if err := syncName(f.path); err != nil {
		return fmt.Errorf("%w: %w", errStranded, err)
	}
	if err := f.openBolt(summary.Size); err != nil {
		return fmt.Errorf("%w: %w", errStranded, err)
	}
	return err
}

// awaitLull takes the database at a moment when nothing reads it. Queueing for it would keep every
// new reader waiting behind the longest read.
func (f *File) awaitLull() bool {
	for range lullTries {
		if f.inUse.TryLock() {
			return true
		}
		time.Sleep(lullPause)
	}
	return false
}
