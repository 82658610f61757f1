package discord

import (
	"sync"
	"time"
)

// started is the zero of the host's monotonic clock.
var started = time.Now()

// A clock tells Discord's time, so that an interaction's age does not depend on the host's
// wall clock: a Raspberry Pi has none until it finds a time server.
type clock struct {
	mu sync.Mutex
	// atStart is the least that Discord's clock can have read when the program started.
	atStart time.Time
}

// age returns how long ago Discord made something. If that seems to be in the future, the clock is set forward.
func (c *clock) age(made time.Time) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	if ifJustMade := made.Add(-time.Since(started)); ifJustMade.After(c.atStart) {
		c.atStart = ifJustMade
	}
	return c.atStart.Add(time.Since(started)).Sub(made)
}

// correct adjusts the clock by a response's Date header. That names only the second, and was written at some point in the
// call's round trip. A slow response must not set the clock back, or expired interactions would look fresh.
func (c *clock) correct(date time.Time, roundTrip time.Duration) {
	if c.age(date) > time.Second+roundTrip {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.atStart = date.Add(roundTrip - time.Since(started))
	}
}
