package discord

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"
)

// Timing lets a test shorten the waits. Each zero field takes its production value.
type Timing struct {
	// Defer is the age at which an interaction with no answer yet is deferred.
	Defer time.Duration
	// Patience is how long the gateway may take to open, or to acknowledge a heartbeat.
	Patience time.Duration
	// Backoff is the first wait after a failure, or before a new session. It doubles up to MaxBackoff, and
	// starts over only when a connection has lasted for Stable.
	Backoff, MaxBackoff, Stable time.Duration
	// Identify is the gap between one identify and the next.
	Identify time.Duration
	// Shutdown bounds the wait for accepted work.
	Shutdown time.Duration
}

func (t Timing) withDefaults() Timing {
	return Timing{
		Defer:      cmp.Or(t.Defer, 2*time.Second),
		Patience:   cmp.Or(t.Patience, 20*time.Second),
		Backoff:    cmp.Or(t.Backoff, 500*time.Millisecond),
		MaxBackoff: cmp.Or(t.MaxBackoff, 2*time.Minute),
		Stable:     cmp.Or(t.Stable, time.Minute),
		Identify:   cmp.Or(t.Identify, 5*time.Second),
		Shutdown:   cmp.Or(t.Shutdown, 8*time.Second), // Docker kills at 10.
	}
}

// A backoff gives ever longer waits.
type backoff struct {
	timing Timing
	last   time.Duration
}

// after returns the wait that follows err. Jitter keeps shards from returning all at once.
func (b *backoff) after(err error) time.Duration {
	b.last = min(max(2*b.last, b.timing.Backoff), b.timing.MaxBackoff)
	return max(b.last+rand.N(b.last/4+1), seconds(refusalIn(err).RetryAfter))
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
