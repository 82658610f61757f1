package store

import (
	"context"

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

// A scale adds up the weight of one read or update. Once that passes lightWork, the work waits until it is admitted as
// heavy work. Work has passed its server's queue by then, so no server has more than a read and an update waiting here.
type scale struct {
	ctx      context.Context
	heavy    semaphore
	weight   Weight
	admitted bool
	// refusal is why the work was not admitted.
	refusal error
}

// Weigh counts work that is about to be done, besides reading records, which counts by itself. If the total is heavy it
// waits for other heavy work to end. If that takes too long it returns [ErrBusy], and the view fails with it.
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
		s.refusal = s.heavy.enter(s.ctx)
		s.admitted = s.refusal == nil
		v.fail(s.refusal)
	}
	return v.fault
}

// inQueue waits in a server's queue and runs work. If the work proved heavy, it then lets the next heavy work in.
func (s *Store) inQueue(ctx context.Context, queues *serverQueues, server ServerID, work func(*scale) error) error {
	return queues.with(ctx, server, func() error {
		weighing := &scale{ctx: ctx, heavy: s.heavy}
		defer s.release(weighing)
		return work(weighing)
	})
}

func (s *Store) release(weighing *scale) {
	if weighing.admitted {
		s.file.ReleasePages()
		s.heavy.leave()
	}
}
