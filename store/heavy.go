package store

import (
	"context"
	"errors"

	"bedside/store/dbfile"
)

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
	heavy    semaphore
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
		s.admitted = s.heavy.tryEnter()
		if !s.admitted {
			v.fail(errMustWait)
		}
	}
	return v.fault
}

// inQueue waits in a server's queue and runs work, a second time if it had to wait for other heavy work. If the work
// proved heavy, it then lets the next heavy work in.
func (s *Store) inQueue(ctx context.Context, queues *serverQueues, server ServerID, work func(*scale) error) error {
	return queues.with(ctx, server, func() error {
		weighing := &scale{heavy: s.heavy}
		defer s.release(weighing)
		if err := work(weighing); !errors.Is(err, errMustWait) {
			return err
		}
		if err := s.heavy.enter(ctx); err != nil {
			return err
		}
		*weighing = scale{admitted: true}
		return work(weighing)
	})
}

func (s *Store) release(weighing *scale) {
	if weighing.admitted {
		s.file.ReleasePages()
		s.heavy.leave()
	}
}
