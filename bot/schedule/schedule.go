// Package schedule wakes when a running clock's tick falls due, and sleeps in between.
package schedule

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"bedside/store"
)

const (
	// longestSleep bounds each sleep, so that a jump of the host's clock, or a night's suspension, is noticed soon.
	longestSleep = time.Minute
	afterAFault  = 10 * time.Second
	// ticksAtOnce is how many ticks run together. They can share a commit, and a command never waits behind more.
	ticksAtOnce  = 16
	ticksPerRead = 256
)

// A Schedule runs every campaign's clock.
type Schedule struct {
	Store *store.Store
	Log   *slog.Logger
	Now   func() time.Time
	// Serves picks the servers whose clocks it runs.
	Serves func(store.ServerID) bool
	// Tick deals with whatever is due for one campaign.
	Tick func(context.Context, store.Address) error
	// Jumped receives a value when the clock behind Now is set to another time.
	Jumped <-chan struct{}
}

// Run ticks the running clocks until ctx ends.
func (s *Schedule) Run(ctx context.Context) {
	for ctx.Err() == nil {
		wait, faulted := s.tickAllDue(ctx)
		scheduled := s.Store.Scheduled()
		if faulted {
			// The failed tick is still due. Wait, and ignore newly scheduled ticks, or it would be retried at once.
			wait = min(max(wait, time.Second), afterAFault)
			scheduled = nil
		}
		select {
		case <-time.After(wait):
		case <-scheduled:
		case <-s.Jumped:
		case <-ctx.Done():
		}
	}
}

// tickAllDue runs the ticks that are due. It returns the time until the next, and whether any failed.
func (s *Schedule) tickAllDue(ctx context.Context) (wait time.Duration, faulted bool) {
	var ticking errgroup.Group
	ticking.SetLimit(ticksAtOnce)
	var failed atomic.Bool
	fail := func(err error, where store.Address) {
		if err != nil && ctx.Err() == nil {
			failed.Store(true)
			s.Log.Error("a tick failed, and will be tried again", "server", where.Server, "error", err)
		}
	}
	next, err := s.eachDue(ctx, func(where store.Address) {
		ticking.Go(func() error {
			fail(s.Tick(ctx, where), where)
			return nil
		})
	})
	fail(err, store.Address{})
	_ = ticking.Wait() // Each has reported its own error.
	return min(next.Sub(s.Now()), longestSleep), failed.Load()
}

// eachDue visits the clocks that are due now, and returns when to look again. It visits one clock for each server, so that
// a server with many cannot keep other servers waiting.
func (s *Schedule) eachDue(ctx context.Context, visit func(store.Address)) (next time.Time, err error) {
	now := s.Now()
	var last store.DueTick
	visited := map[store.ServerID]bool{}
	next = now.Add(longestSleep)
	for ctx.Err() == nil {
		ticks, err := s.Store.NextTicks(last, ticksPerRead)
		if len(ticks) == 0 {
			return next, err
		}
		for _, last = range ticks {
			switch {
			case last.At > store.InstantOf(now):
				return min(last.At, store.InstantOf(next)).Time(), nil
			case visited[last.Server]:
				next = now
			case s.Serves(last.Server):
				visited[last.Server] = true
				visit(last.Address)
			}
		}
	}
	return now, nil
}
