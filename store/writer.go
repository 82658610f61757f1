package store

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"time"

	"go.etcd.io/bbolt"
)

const (
	// largestGroup is the most updates that share a commit. It bounds how long the first of them waits for the last.
	largestGroup = 256
	sweepEvery   = time.Minute
	// releaseEvery is how many commits pass between releases of the file's pages, or a megabyte or two of reading.
	releaseEvery = 128
)

// The two ways in which a commit fails, as on a full or failing disk.
var (
	// ErrNotSaved means that nothing was changed.
	ErrNotSaved = errors.New("the change could not be saved")
	// ErrUnsure means that only the last sync failed: the change shows, but may not be on the disk.
	ErrUnsure = errors.New("the change was made, but the disk did not confirm it")
)

// A job is the writes of one update.
type job struct {
	writes     []write
	needsSweep bool
	done       chan error
}

// write is the only goroutine that commits. Between commits it sweeps, a small step at a time.
func (s *Store) write() {
	defer close(s.stopped)
	sweep := time.NewTimer(0)
	defer sweep.Stop()
	for commits := 1; ; commits++ {
		if commits%releaseEvery == 0 {
			s.file.ReleasePages()
		}
		select {
		case first, open := <-s.jobs:
			if !open {
				return
			}
			needsSweep := s.commitGroup(first)
			if needsSweep {
				sweep.Reset(0)
			}
		case now := <-sweep.C:
			sweep.Reset(sweepEvery)
			more := s.sweep(now)
			if more {
				sweep.Reset(0)
			}
		}
	}
}

// commitGroup commits one job with all that are queued behind it, and waits for no more.
// It reports whether they left something to sweep.
func (s *Store) commitGroup(first *job) (needsSweep bool) {
	group := []*job{first}
	err := s.commit(func(bolt *bbolt.Tx) error {
		b := buckets{bolt: bolt}
		for i := 0; i < len(group); i++ {
			if err := b.apply(group[i].writes); err != nil {
				return err
			}
			// Under load, letting the handlers run first makes for fewer, larger commits. Otherwise it costs nothing.
			if len(s.jobs) == 0 {
				runtime.Gosched()
			}
			if len(group) < largestGroup && len(s.jobs) > 0 {
				group = append(group, <-s.jobs)
			}
		}
		return nil
	})
	for _, j := range group {
		needsSweep = needsSweep || j.needsSweep
		j.done <- err
	}
	return needsSweep
}

// commit runs one write transaction. Its error is [ErrUnsure] if the commit shows in the database anyway, and otherwise [ErrNotSaved].
func (s *Store) commit(work func(*bbolt.Tx) error) error {
	attempt := math.MaxInt
	err := catchPanic(func() error {
		return s.file.Update(func(bolt *bbolt.Tx) error {
			attempt = bolt.ID()
			return work(bolt)
		})
	})
	if errors.Is(err, errPanic) {
		s.file.RequestCheck()
	}
	if err != nil {
		kind := ErrNotSaved
		if s.file.Holds(func(tx *bbolt.Tx) bool { return tx.ID() >= attempt }) {
			kind = ErrUnsure
		}
		err = fmt.Errorf("%w: %w", kind, err)
	}
	s.failure.Store(&err)
	return err
}
