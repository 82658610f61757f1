package clock

import (
	"context"
	"log/slog"
	"sync"
	"time"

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

// A run is a schedule at work.
type run struct {
	*Schedule
	ticking sync.WaitGroup
	// slots holds a value for each tick under way. freed receives one when a clock that was passed over may be free.
	slots, freed chan struct{}

	mutex sync.Mutex
	// busy holds the servers with a tick under way. Each has one at a time, so none can take all the slots.
	busy map[store.ServerID]bool
	// resting holds the clocks whose last tick failed, until they are tried again.
	resting map[store.Address]bool
}

// Run ticks the running clocks until ctx ends. No tick waits for another server's to finish.
func (s *Schedule) Run(ctx context.Context) {
	r := &run{
		Schedule: s, slots: make(chan struct{}, ticksAtOnce), freed: make(chan struct{}, 1),
		busy: map[store.ServerID]bool{}, resting: map[store.Address]bool{},
	}
	defer r.ticking.Wait()
	for ctx.Err() == nil {
		wait, err := r.startDue(ctx)
		if err != nil && ctx.Err() == nil {
			s.Log.Error("the running clocks could not be read, and will be tried again", "error", err)
			wait = afterAFault
		}
		select {
		case <-time.After(wait):
		case <-s.Store.Scheduled():
		case <-r.freed:
		case <-s.Jumped:
		case <-ctx.Done():
		}
	}
}

// startDue starts the ticks that are due and free to run, and gives the time until the next falls due.
func (r *run) startDue(ctx context.Context) (wait time.Duration, err error) {
	now := store.InstantOf(r.Now())
	var last store.DueTick
	for ctx.Err() == nil {
		ticks, err := r.Store.NextTicks(last, ticksPerRead)
		if len(ticks) == 0 {
			return longestSleep, err
		}
		for _, last = range ticks {
			if last.At > now {
				return min(last.At.Time().Sub(r.Now()), longestSleep), nil
			}
			if r.Serves(last.Server) && r.claim(last.Address) {
				r.start(ctx, last.Address)
			}
		}
	}
	return 0, nil
}

func (r *run) claim(clock store.Address) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.busy[clock.Server] || r.resting[clock] {
		return false
	}
	r.busy[clock.Server] = true
	return true
}

func (r *run) start(ctx context.Context, clock store.Address) {
	r.slots <- struct{}{}
	r.ticking.Go(func() {
		err := r.Tick(ctx, clock)
		<-r.slots
		if err != nil && ctx.Err() == nil {
			r.Log.Error("a tick failed, and will be tried again", "server", clock.Server, "error", err)
			r.change(func() { r.resting[clock] = true })
			time.AfterFunc(afterAFault, func() { r.change(func() { delete(r.resting, clock) }) })
		}
		r.change(func() { delete(r.busy, clock.Server) })
	})
}

// change alters which clocks are free, and has the schedule look at them again.
func (r *run) change(alter func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	alter()
	select {
	case r.freed <- struct{}{}:
	default:
	}
}
