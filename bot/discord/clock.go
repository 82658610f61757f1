package discord

import (
	"sync"
	"time"
)

// A clock tells Discord's time, so that an interaction's age does not depend on the host's
// wall clock: a Raspberry Pi has none until it finds a time server.
type clock struct {
	mu sync.Mutex
	// Discord's clock read at least discordTime when the host's monotonic clock read localTime.
	discordTime, localTime time.Time
}

// age returns how long ago Discord made something. If that seems to be in the future, the clock is set forward.
func (c *clock) age(made time.Time) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	if age := c.now().Sub(made); age > 0 {
		return age
	}
	c.discordTime = made
	c.localTime = time.Now()
	return 0
}

// correct adjusts the clock by a response's Date header. That names only the second, and was written at some point in the
// call's round trip. A slow response must not set the clock back, or expired interactions would look fresh.
func (c *clock) correct(date time.Time, roundTrip time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if ahead := c.now().Sub(date); ahead < 0 {
		c.discordTime = date
		c.localTime = time.Now()
	} else if ahead > time.Second+roundTrip {
		c.discordTime = date.Add(roundTrip)
		c.localTime = time.Now()
	}
}

func (c *clock) now() time.Time {
	if c.localTime.IsZero() {
		return time.Time{}
	}
	return c.discordTime.Add(time.Since(c.localTime))
}
