package gateway

import (
	"sync"
	"time"
)

// A clock tells Discord's time, so that an interaction's age does not depend on the host's
// wall clock: a Raspberry Pi has none until it finds a time server.
type clock struct {
	mu sync.Mutex
	// Discord's clock had reached theirs when our monotonic one read ours.
	theirs, ours time.Time
}

// age returns how long ago Discord made something. Nothing is made in the future, so each
// fresh interaction also keeps the clock exact.
func (c *clock) age(made time.Time) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	if age := c.now().Sub(made); age > 0 {
		return age
	}
	c.theirs = made
	c.ours = time.Now()
	return 0
}

// correct holds the clock to a response's Date header, which names only the second, and was
// written at some point in the call's round trip. A slow response must not set the clock back,
// or expired interactions would look fresh.
func (c *clock) correct(date time.Time, roundTrip time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if ahead := c.now().Sub(date); ahead < 0 {
		c.theirs = date
		c.ours = time.Now()
	} else if ahead > time.Second+roundTrip {
		c.theirs = date.Add(roundTrip)
		c.ours = time.Now()
	}
}

func (c *clock) now() time.Time {
	if c.ours.IsZero() {
		return time.Time{}
	}
	return c.theirs.Add(time.Since(c.ours))
}
