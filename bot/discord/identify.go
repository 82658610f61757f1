package discord

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// PlentyOfIdentifies is the count of identifies below which the rest are rationed. Discord allows
// 1,000 a day, and resets the token of a bot that uses more.
const PlentyOfIdentifies = 200

// An identifyQueue lets shards start new sessions one at a time, which suits any max_concurrency.
type identifyQueue struct {
	rest *rest
	gap  time.Duration
	log  *slog.Logger

	mu   sync.Mutex // held only through waits that end with their context
	last time.Time
}

// take waits until an identify is safe, and calls identify with the gateway's address.
//
// It goes by Discord's own count, so it holds across restarts: when few are left they are
// spread over the time until the count resets, and no crash loop can reach the last one.
func (q *identifyQueue) take(ctx context.Context, identify func(address string) error) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if err := sleep(ctx, q.gap-time.Since(q.last)); err != nil {
		return err
	}
	info, err := q.rest.gatewayInfo(ctx)
	if err != nil {
		return err
	}
	if left := info.Limit.Remaining; left < PlentyOfIdentifies {
		wait := time.Duration(info.Limit.ResetAfterMs/max(left, 1)) * time.Millisecond
		q.log.Warn("waiting to connect, so that Discord does not reset the token; is something restarting Bedside in a loop?",
			"identifies_left", left, "wait", wait)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
	defer func() { q.last = time.Now() }()
	return identify(info.URL)
}
