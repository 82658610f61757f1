package store

import (
	"errors"
	"fmt"
	"math"
	"time"

	"go.etcd.io/bbolt"
)

const (
	// largestGroup bounds how long the first update of a commit waits for the last.
	largestGroup = 256
	sweepEvery   = time.Minute
)

// The two ways in which a commit fails, as on a full or failing disk.
var (
	// ErrNotSaved means that nothing was changed.
	ErrNotSaved = errors.New("the change could not be saved")
	// ErrUnsure means that only the last sync failed: the change shows, but may not be on the disk.
	ErrUnsure = errors.New("the change was made, but the disk did not confirm it")
)

type job struct {
	server ServerID
	decide func(*View) (*Change, error)
	err    error
	done   chan struct{}
}

// write is the one writer. Between commits it sweeps, a small step at a time.
func (s *Store) write() {
	defer close(s.stopped)
	sweep := time.NewTimer(0)
	defer sweep.Stop()
	for {
		select {
		case first, open := <-s.jobs:
			if !open {
				return
			}
			if untidy := s.commitGroup(first); untidy {
				sweep.Reset(0)
			}
		case now := <-sweep.C:
			if sweep.Reset(sweepEvery); s.sweep(now) {
				sweep.Reset(0)
			}
		}
	}
}

// commitGroup commits one job with all that are queued behind it, and waits for no more.
// It reports whether they left something to sweep.
func (s *Store) commitGroup(first *job) (untidy bool) {
	group := []*job{first}
	err := s.commit(func(b buckets) (wrote bool, err error) {
		for i := 0; i < len(group); i++ {
			view := &View{buckets: b, server: group[i].server}
			var change *Change
			group[i].err = s.guard(view, func() (err error) {
				change, err = group[i].decide(view)
				return err
			})
			if group[i].err == nil && change != nil {
				// bbolt has no savepoints, so half a change dooms the whole group.
				if view.apply(change); view.fault != nil {
					return false, view.fault
				}
				wrote, untidy = true, untidy || change.deletes != nil
			}
			if len(group) < largestGroup && len(s.jobs) > 0 {
				group = append(group, <-s.jobs)
			}
		}
		return wrote, nil
	})
	for _, j := range group {
		// Even a refusal may rest on a change that has now been lost.
		if errors.Is(err, ErrNotSaved) || j.err == nil {
			j.err = err
		}
		close(j.done)
	}
	return untidy
}

// commit runs one write transaction, and spares the disk its syncs if nothing was written.
func (s *Store) commit(work func(buckets) (wrote bool, err error)) error {
	unwritten := errors.New("nothing to commit")
	attempt := math.MaxInt
	err := contain(func() error {
		return s.file.Update(func(tx *bbolt.Tx) error {
			attempt = tx.ID()
			wrote, err := work(openBuckets(tx))
			if err == nil && !wrote {
				return unwritten
			}
			return err
		})
	})
	if errors.Is(err, unwritten) {
		return nil
	}
	if err != nil {
		err = fmt.Errorf("%w: %w", s.fateOf(attempt), err)
	}
	s.failure.Store(&err)
	return err
}

// fateOf says what became of a transaction whose commit failed.
func (s *Store) fateOf(attempt int) error {
	fate := ErrNotSaved
	_ = s.file.View(func(tx *bbolt.Tx) error { // If nothing can be read, nothing shows.
		if tx.ID() >= attempt {
			fate = ErrUnsure
		}
		return nil
	})
	return fate
}
