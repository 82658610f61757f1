package discord

import (
	"context"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"bedside/bot/command"
)

const (
	// callsPerSecond and callBurst together keep the calls in any one second under Discord's limit of 50.
	callsPerSecond = 40
	callBurst      = 5
	// pauseWhenRefused is how long posts wait after Discord refuses the bot itself. Many refusals get the host banned.
	pauseWhenRefused = 10 * time.Minute
)

// A bucket is what Discord limits: a route, in one channel.
type bucket struct {
	method  string
	channel command.Snowflake
}

// everything stands for the limit on all of the bot's calls.
var everything bucket

// limits keeps the bot's own calls within Discord's rate limits.
type limits struct {
	overall *rate.Limiter
	now     func() time.Time
	mutex   sync.Mutex
	// empty gives the time at which each bucket that has run out will be filled.
	empty map[bucket]time.Time
}

func newLimits(now func() time.Time) *limits {
	return &limits{overall: rate.NewLimiter(callsPerSecond, callBurst), now: now, empty: map[bucket]time.Time{}}
}

// admit waits until the overall rate allows a call. If the call's bucket is empty it returns [command.RateLimited] at
// once, since waiting would hold up other channels.
func (l *limits) admit(ctx context.Context, b bucket) error {
	if err := l.check(b); err != nil {
		return err
	}
	if err := l.overall.Wait(ctx); err != nil {
		return err
	}
	return l.check(b)
}

func (l *limits) check(b bucket) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	now := l.now()
	if wait := max(l.empty[b].Sub(now), l.empty[everything].Sub(now)); wait > 0 {
		return command.RateLimited{After: wait}
	}
	return nil
}

// isHeld reports whether a bucket is empty, whatever the overall limit.
func (l *limits) isHeld(b bucket) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.empty[b].After(l.now())
}

// noteHeaders marks a bucket as empty if a response's headers say that it has no calls left.
func (l *limits) noteHeaders(b bucket, header http.Header) {
	if header.Get("X-RateLimit-Remaining") == "0" {
		seconds, _ := strconv.ParseFloat(header.Get("X-RateLimit-Reset-After"), 64) // A bad number gives 0, which hold raises to its minimum.
		_ = l.hold(b, time.Duration(seconds*float64(time.Second)))
	}
}

// hold empties a bucket for a while, and gives the error that says so.
func (l *limits) hold(b bucket, wait time.Duration) error {
	const shortest = 100 * time.Millisecond
	wait = max(wait, shortest)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	now := l.now()
	maps.DeleteFunc(l.empty, func(_ bucket, until time.Time) bool { return !until.After(now) })
	l.empty[b] = now.Add(max(wait, l.empty[b].Sub(now)))
	return command.RateLimited{After: wait}
}
