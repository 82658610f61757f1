package store

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"bedside/store/dbfile"
)

// ErrBusy is the error of work that waited too long in a queue, and so changed nothing.
var ErrBusy = errors.New("too much of this server's work is waiting")

// longestWait is how long work waits in one queue.
const longestWait = 15 * time.Second

// enter waits for a turn at a semaphore, in the order of arrival.
func enter(ctx context.Context, turns *semaphore.Weighted) error {
	if turns.TryAcquire(1) {
		return nil
	}
	waiting, cancel := context.WithTimeoutCause(ctx, longestWait, ErrBusy)
	defer cancel()
	if turns.Acquire(waiting, 1) != nil {
		return context.Cause(waiting)
	}
	return nil
}

// Weight measures work, in records read. One record costs about ten microseconds and a few kilobytes.
type Weight int

// lightWork is the most that a read or an update may weigh before it counts as heavy. Ordinary play is far below it.
const lightWork Weight = 1000

// releaseAtWeight is how often heavy work releases the file's pages, so that a long history is never all in memory.
const releaseAtWeight Weight = 8192

// heavyAtOnce is how many pieces of heavy work run at once, for all servers. One leaves a processor free even on a small
// host, and bounds the memory in use.
const heavyAtOnce = 1

// errMustWait ends the transaction of heavy work that has to wait for its turn. Nothing may wait inside a transaction:
// a commit that outgrows the file's memory map waits for every open one, and every new one waits for that commit.
var errMustWait = errors.New("other heavy work is under way")

// A scale adds up the weight of one read or update. Past lightWork, the work goes on only if it is admitted as heavy
// work. Work has passed its server's queue by then, so no server has more than a read and an update waiting for that.
type scale struct {
	heavy    *semaphore.Weighted
	weight   Weight
	admitted bool
}

// Weigh counts work that is about to be done, besides reading records, which counts by itself. If the total is heavy
// while other heavy work is under way, the view fails, and the work is run again in its turn.
func (v *rowReader) Weigh(more Weight) error {
	s := v.scale
	if s == nil || v.fault != nil {
		return v.fault
	}
	s.weight += more
	if s.weight%releaseAtWeight == 0 && s.admitted {
		dbfile.ReleasePages(v.bolt)
	}
	if s.weight > lightWork && !s.admitted {
		s.admitted = s.heavy.TryAcquire(1)
		if !s.admitted {
			v.fail(errMustWait)
		}
	}
	return v.fault
}

// inQueue runs work once the server's earlier work in that queue has finished, so that no server can take all the
// processors. It runs the work a second time if that had to wait for other heavy work.
func (s *Store) inQueue(ctx context.Context, queues *sync.Map, server ServerID, work func(*scale) error) error {
	stored, _ := queues.LoadOrStore(server, semaphore.NewWeighted(1))
	queue := stored.(*semaphore.Weighted)
	if err := enter(ctx, queue); err != nil {
		return err
	}
	defer queue.Release(1)
	weighing := &scale{heavy: s.heavy}
	defer func() {
		if weighing.admitted {
			s.file.ReleasePages()
			s.heavy.Release(1)
		}
	}()
	if err := work(weighing); !errors.Is(err, errMustWait) {
		return err
	}
	if err := enter(ctx, s.heavy); err != nil {
		return err
	}
	weighing.admitted = true
	return work(weighing)
}
