package discordtest

import (
	"fmt"
	"net/http"
	"strconv"
	"time"
)

// A route takes 5 calls in 5 seconds in each channel, and all routes together 50 a second.
const (
	bucketSize  = 5
	bucketSpan  = 5 * time.Second
	overallSize = 50
)

// A bucket counts the calls in a span that starts with the first of them.
type bucket struct {
	used  int
	until time.Time
}

func (b bucket) take(now time.Time, span time.Duration) bucket {
	if !now.Before(b.until) || b.until.Sub(now) > span {
		b = bucket{until: now.Add(span)}
	}
	b.used++
	return b
}

// limit counts a call and writes its bucket's headers. It gives a 429 for one call too many.
func (a *channelAPI) limit(header http.Header, c *channel, req channelCall) Fault {
	a.overall = a.overall.take(req.at, time.Second)
	if a.overall.used > overallSize {
		return GloballyLimited(a.overall.until.Sub(req.at))
	}
	b := c.buckets[req.route].take(req.at, bucketSpan)
	c.buckets[req.route] = b
	left := b.until.Sub(req.at)
	header.Set("X-RateLimit-Bucket", fmt.Sprintf("%x", req.route))
	header.Set("X-RateLimit-Limit", strconv.Itoa(bucketSize))
	header.Set("X-RateLimit-Remaining", strconv.Itoa(max(0, bucketSize-b.used)))
	header.Set("X-RateLimit-Reset", fmt.Sprintf("%.3f", float64(b.until.UnixMilli())/1000))
	header.Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", (left+time.Millisecond-1).Truncate(time.Millisecond).Seconds()))
	if b.used > bucketSize {
		return RateLimited(left)
	}
	return Fault{}
}
