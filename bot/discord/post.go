package discord

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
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
	channel snowflake
}

// everything stands for the limit on all of the bot's calls.
var everything bucket

// A poster sends messages that answer no interaction, within Discord's rate limits. It has its own connections, so that no
// answer waits behind a post.
type poster struct {
	Config
	rest    *rest
	overall *rate.Limiter
	mutex   sync.Mutex
	// empty gives the time at which each bucket that has run out will be filled.
	empty map[bucket]time.Time
}

// Poster gives the sender of posts and boards.
func (g *Gateway) Poster() command.Poster { return g.poster }

func (p *poster) Reaches(snowflake) bool { return true }

func (p *poster) Post(ctx context.Context, channel, nonce snowflake, m command.Message) (snowflake, error) {
	post := replacement(m)
	post.Nonce = fmt.Sprint(nonce)
	post.EnforceNonce = true
	var made struct {
		ID snowflake `json:"id"`
	}
	err := p.send(ctx, channel, call{method: http.MethodPost, path: "/messages", payload: post, files: m.Files, result: &made})
	if errors.Is(err, command.ErrIdle) {
		// Not even a post reopens this thread, so there is nothing to wait for.
		err = command.ErrForbidden
	}
	return made.ID, err
}

func (p *poster) Edit(ctx context.Context, channel, message snowflake, m command.Message) error {
	return p.send(ctx, channel, call{method: http.MethodPatch, path: fmt.Sprint("/messages/", message), payload: replacement(m), files: m.Files})
}

func (p *poster) Pin(ctx context.Context, channel, message snowflake) error {
	return p.send(ctx, channel, call{method: http.MethodPut, path: fmt.Sprint("/messages/pins/", message)})
}

func (p *poster) Delete(ctx context.Context, channel, message snowflake) error {
	return p.send(ctx, channel, call{method: http.MethodDelete, path: fmt.Sprint("/messages/", message)})
}

// send makes a call whose path is below the channel. If that is an idle thread, it reopens it and calls again. Reopening
// takes Send Messages, which the bot may lack where it can post. A refusal is remembered, since many get the host banned.
func (p *poster) send(ctx context.Context, channel snowflake, c call) error {
	route := bucket{c.method, channel}
	err := p.sendOnce(ctx, route, c)
	if refusalIn(err).Code != codeThreadIdle {
		return err
	}
	refused := bucket{"refused reopening", channel}
	if p.heldFor(refused) > 0 {
		return command.ErrIdle
	}
	err = p.sendOnce(ctx, bucket{"reopen", channel}, call{method: http.MethodPatch, payload: object{"archived": false}})
	if refusalIn(err).Code == discordgo.ErrCodeMissingPermissions {
		_ = p.hold(refused, pauseWhenRefused)
		return command.ErrIdle
	}
	if err != nil {
		return err
	}
	return p.sendOnce(ctx, route, c)
}

// sendOnce waits until the overall rate allows a call, and makes it. If the call's bucket is empty it returns
// [command.RateLimited] at once, since waiting would hold up other channels.
func (p *poster) sendOnce(ctx context.Context, route bucket, c call) error {
	if p.heldFor(route, everything) == 0 {
		if err := p.overall.Wait(ctx); err != nil {
			return err
		}
	}
	if wait := p.heldFor(route, everything); wait > 0 {
		return command.RateLimited{After: wait}
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	c.path = fmt.Sprint("/channels/", route.channel, c.path)
	header, err := p.rest.do(ctx, c)
	if header.Get("X-RateLimit-Remaining") == "0" {
		resetAfter, _ := strconv.ParseFloat(header.Get("X-RateLimit-Reset-After"), 64) // hold raises a bad number's 0 to its minimum.
		_ = p.hold(route, seconds(resetAfter))
	}
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return p.classify(route, refusal)
	}
	return err
}

// classify turns Discord's refusal into one of the errors of a [command.Poster].
func (p *poster) classify(route bucket, e *apiError) error {
	switch {
	case e.status == http.StatusTooManyRequests && !e.Global:
		return p.hold(route, seconds(e.RetryAfter))
	case e.status == http.StatusTooManyRequests:
		return p.hold(everything, seconds(e.RetryAfter))
	case e.status == http.StatusUnauthorized, e.blocked():
		// The bot itself is refused, so no other channel would fare better.
		p.Log.Warn("Discord refused the bot itself, so all posts will wait", "error", e, "retry_in", pauseWhenRefused)
		return errors.Join(e, p.hold(everything, pauseWhenRefused))
	case temporary(e):
		return e
	case e.Code == discordgo.ErrCodeUnknownMessage:
		return command.ErrDeleted
	case e.status == http.StatusNotFound && route.method == http.MethodDelete:
		// The message went with its channel.
		return command.ErrDeleted
	case e.status == http.StatusForbidden, e.status == http.StatusNotFound, e.Code == codeThreadLocked, e.Code == codeThreadIdle:
		return fmt.Errorf("%w: %w", command.ErrForbidden, e)
	}
	return fmt.Errorf("%w: %w", command.ErrRejected, e)
}

// heldFor gives the time until none of the buckets is empty, or 0.
func (p *poster) heldFor(buckets ...bucket) (wait time.Duration) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, b := range buckets {
		wait = max(wait, p.empty[b].Sub(p.Now()))
	}
	return wait
}

// hold empties a bucket for a while, and gives the error that says so.
func (p *poster) hold(b bucket, wait time.Duration) error {
	const shortest = 100 * time.Millisecond
	wait = max(wait, shortest)
	p.mutex.Lock()
	defer p.mutex.Unlock()
	now := p.Now()
	maps.DeleteFunc(p.empty, func(_ bucket, until time.Time) bool { return !until.After(now) })
	p.empty[b] = now.Add(max(wait, p.empty[b].Sub(now)))
	return command.RateLimited{After: wait}
}
