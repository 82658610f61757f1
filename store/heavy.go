package store

import (
	"context"

	"bedside/store/dbfile"
)

// Weight measures work, in records read. One is some ten microseconds and a few kilobytes.
type Weight int

// lightWork is the most that is done without a place among the heavy work. No table's evening comes near it.
const lightWork Weight = 1000

// releaseAtWeight keeps a long history, read from end to end, from being in memory all at once.
const releaseAtWeight Weight = 8192

// heavyAtOnce leaves a processor for everyone else even on a small host, and bounds the memory in use.
const heavyAtOnce = 1

// A scale weighs one piece of work, and has it wait for a place once it proves to be heavy.
// Work takes its server's turn first, so no server has more than a read and an update waiting.
type scale struct {
	ctx      context.Context
	heavy    semaphore
	weight   Weight
	admitted bool
	// refusal is why it got no place.
	refusal error
}

// Weigh counts work that is about to be done, and may wait. If that takes too long, it is the view's fault.
// The records that a view reads are counted for it.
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

// WeightOfFile is that of reading a file of some size.
func WeightOfFile(bytes int) Weight { return Weight(bytes / 256) }

// inTurn runs work in one of a server's turns, and afterwards gives up any place that it took among the heavy work.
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
