package clock

import (
	"context"
	"log/slog"
	"sync"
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

	ticking errgroup.Group
	// busy holds each server with a tick under way, so that none can take all the slots, and the address of each
	// clock whose last tick failed, until it is tried again.
	busy sync.Map
	// freed receives a value when a clock that was passed over may be free.
	freed chan struct{}
}

// Run ticks the running clocks until ctx ends. No tick waits for another server's to finish.
func (s *Schedule) Run(ctx context.Context) {
	s.freed = make(chan struct{}, 1)
	s.ticking.SetLimit(ticksAtOnce)
	defer s.ticking.Wait() //nolint:errcheck // Each tick logs its own failure.
	for ctx.Err() == nil {
		wait, err := s.startDue(ctx)
		if err != nil && ctx.Err() == nil {
			s.Log.Error("the running clocks could not be read, and will be tried again", "error", err)
			wait = afterAFault
		}
		select {
		case <-time.After(wait):
		case <-s.Store.Scheduled():
		case <-s.freed:
		case <-s.Jumped:
		case <-ctx.Done():
		}
	}
}

// startDue starts the ticks that are due and free to run, and gives the time until the next falls due.
func (s *Schedule) startDue(ctx context.Context) (wait time.Duration, err error) {
	now := store.InstantOf(s.Now())
	var last store.DueTick
	for ctx.Err() == nil {
		ticks, err := s.Store.NextTicks(last, ticksPerRead)
		if len(ticks) == 0 {
			return longestSleep, err
		}
		for _, last = range ticks {
			if last.At > now {
				return min(last.At.Time().Sub(s.Now()), longestSleep), nil
			}
			s.start(ctx, last.Address)
		}
	}
	return 0, nil
}

// start begins a clock's tick, unless it is another front end's, its server has one under way, or it has just failed.
func (s *Schedule) start(ctx context.Context, clock store.Address) {
	if _, rests := s.busy.Load(clock); rests || !s.Serves(clock.Server) {
		return
	}
	if _, isBusy := s.busy.LoadOrStore(clock.Server, true); isBusy {
		return
	}
	s.ticking.Go(func() error {
		defer s.free(clock.Server)
		if err := s.Tick(ctx, clock); err != nil && ctx.Err() == nil {
			s.Log.Error("a tick failed, and will be tried again", "server", clock.Server, "error", err)
			s.busy.Store(clock, true)
			time.AfterFunc(afterAFault, func() { s.free(clock) })
		}
		return nil
	})
}

// free takes a server or a clock out of busy, and has the schedule look again.
func (s *Schedule) free(key any) {
	s.busy.Delete(key)
	select {
	case s.freed <- struct{}{}:
	default:
	}
}
