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
	// fewCommits is how far behind the draft may be when the writer is stopped for it to finish catching up.
	fewCommits = 16
	// To replace the file, a compaction needs a lull: a moment with no reader. It looks for one lullTries times, lullPause
	// apart, and then lets the writer run for lullRetry.
	lullTries = 20
	lullPause = time.Millisecond
	lullRetry = 100 * time.Millisecond
)

var (
	errUnrepeatable = errors.New("a commit that cannot be repeated was made meanwhile")
	errNoLull       = errors.New("the database is too busy to be replaced")
	// errNotReopened means that the database is whole on the disk, but closed.
	errNotReopened = errors.New("it could not be reopened after it was rewritten")
)

// A journal holds the commits made during a compaction that have yet to be repeated on its draft.
type journal struct {
	commits    []Change
	incomplete bool
}

// Compact rewrites the database without what has been deleted, if anything has, and reports whether it did.
//
// Readers and writers carry on while one commit is copied to a draft and the later ones are repeated on it.
// They wait only while one rename puts the draft in place, so a kill leaves either file with every commit.
func (f *File) Compact(ctx context.Context) (done bool, err error) {
	f.copying.Lock()
	defer f.copying.Unlock()
	var holdsDeleted bool
	err = f.View(func(tx *bbolt.Tx) error {
		holdsDeleted = f.format.HoldsDeleted != nil && f.format.HoldsDeleted(tx)
		return nil
	})
	if err != nil || !holdsDeleted {
		return false, err
	}
	if err := CheckMount(f.path); err != nil {
		return false, err
	}
	// The database is checked first, since a copy of one that has lost a page would look sound.
	if err := f.check(ctx); err != nil {
		return false, err
	}
	if err := startDraft(f.path+draftSuffix, f.owner); err != nil {
		return false, err
	}
	draft, err := openDraft(f.path + draftSuffix)
	if err == nil {
		err = errors.Join(compaction{f, draft}.rewrite(ctx), draft.Close())
	}
	return err == nil, errors.Join(err, removeIfThere(f.path+draftSuffix))
}

// A compaction is one rewriting of a database into a draft, which then takes its place.
type compaction struct {
	*File
	draft *bbolt.DB
}

func (c compaction) rewrite(ctx context.Context) error {
	c.writing.Lock()
	snapshot, err := c.Begin(false)
	c.journal = &journal{}
	c.writing.Unlock()
	defer func() {
		c.writing.Lock()
		defer c.writing.Unlock()
		c.journal = nil
	}()
	if err != nil {
		return err
	}
	if err := errors.Join(c.format.copyLive(ctx, c.version, snapshot, c.draft), snapshot.Rollback()); err != nil {
		return err
	}
	if _, err := c.format.checkFile(ctx, c.draft.Path(), anySize); err != nil {
		return err
	}
	for ctx.Err() == nil {
		if err := c.catchUp(ctx); err != nil {
			return err
		}
		if err := c.changeOver(); !errors.Is(err, errNoLull) {
			return err
		}
		time.Sleep(lullRetry)
	}
	return ctx.Err()
}

// catchUp repeats the journal's commits on the draft, until few arrive meanwhile or their number stops falling.
func (c compaction) catchUp(ctx context.Context) error {
	for last := -1; ctx.Err() == nil; {
		c.writing.Lock()
		behind := *c.journal
		c.journal.commits = nil
		c.writing.Unlock()
		if err := behind.repeatOn(c.draft); err != nil {
			return err
		}
		count := len(behind.commits)
		notGaining := last >= 0 && count >= last
		if count <= fewCommits || notGaining {
			return nil
		}
		last = count
	}
	return ctx.Err()
}

// repeatOn makes the journal's commits on the draft, and syncs it.
func (j *journal) repeatOn(draft *bbolt.DB) error {
	if j.incomplete {
		return errUnrepeatable
	}
	for _, commit := range j.commits {
		if err := draft.Update(commit); err != nil {
			return err
		}
	}
	return draft.Sync()
}

// changeOver puts the draft in the database's place. Both are closed first, since Windows cannot rename an open file.
func (c compaction) changeOver() error {
	c.writing.Lock()
	defer c.writing.Unlock()
	if !c.awaitLull() {
		return errNoLull
	}
	defer c.inUse.Unlock()
	if err := errors.Join(c.journal.repeatOn(c.draft), c.draft.Close()); err != nil {
		return err
	}
	summary, err := c.format.checkFile(context.Background(), c.path+draftSuffix, 0)
	if err != nil {
		return err
	}
	err = c.DB.Close()
	if err == nil {
		err = os.Rename(c.path+draftSuffix, c.path)
	}
	// The rename is synced before any further commit, or a power cut could undo it and lose that commit.
	if err := syncFolderOf(c.path); err != nil {
		return fmt.Errorf("%w: %w", errNotReopened, err)
	}
	if err := c.openBolt(summary.Size); err != nil {
		return fmt.Errorf("%w: %w", errNotReopened, err)
	}
	return err
}

// awaitLull locks the database at a moment when nothing reads it, and reports whether it could. It polls, since a blocking
// lock would keep every new reader waiting behind the longest read.
func (c compaction) awaitLull() bool {
	for range lullTries {
		if c.inUse.TryLock() {
			return true
		}
		time.Sleep(lullPause)
	}
	return false
}
