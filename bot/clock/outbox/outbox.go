// Package outbox sends the messages that answer no command: each campaign's posts in order, and then its board. Together
// these are the campaign's mail. It works from the store alone, so a restart loses nothing.
package outbox

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"bedside/bot/command"
	"bedside/store"
)

const (
	// sentAtOnce is how many campaigns' mail is sent at once: enough to reach Discord's overall limit on a slow line.
	sentAtOnce = 16
	// sentForOneServer is how many of those one server may have, so that it cannot crowd out the others.
	sentForOneServer = 4
	// The wait after a failure doubles from firstRetry to lastRetry, which is shorter than a nonce lasts at Discord.
	firstRetry = time.Second
	lastRetry  = time.Minute
	// tellGMAfter is how long a campaign's mail must have failed before a GM is told.
	tellGMAfter = 30 * time.Second
	idle        = time.Hour
)

// An Outbox delivers every campaign's mail.
type Outbox struct {
	Store  *store.Store
	Poster command.Poster
	Log    *slog.Logger
	Now    func() time.Time
	// Serves picks the servers that the Poster can reach. The others' mail is left alone.
	Serves func(store.ServerID) bool
	// DrawPost gives a post's message, or nil if it no longer has anything to say.
	DrawPost  func(*store.View, store.Campaign, store.Post) (*command.Message, error)
	DrawBoard func(*store.View, store.Campaign) (command.Message, error)
	// Jumped receives a value when the clock behind Now is set to another time.
	Jumped <-chan struct{}
}

// A pause keeps a campaign from being visited: while its mail is being sent, and until some time afterwards.
type pause struct {
	sending bool
	until   time.Time
	failing streak
}

// A streak is a run of visits that each left something unsent. The zero value is none.
type streak struct {
	began time.Time
	// retry is the last wait that the failures caused, not counting rate limits.
	retry time.Duration
	// noted is true once the failure has been stored, for a GM to be told of.
	noted bool
}

// A report is how one visit to a mailbox ended.
type report struct {
	store.Address
	wait time.Duration
	// failures are those of the post and the board that are worth another try.
	failures []error
	noted    bool
}

// A loop is the state of [Outbox.Run]. Only Run's goroutine changes it.
type loop struct {
	*Outbox
	pauses  map[store.Address]pause
	reports chan report
	sending int
	// sendingFor counts each server's visits under way.
	sendingFor map[store.ServerID]int
	senders    sync.WaitGroup
}

// Run sends mail until ctx ends.
func (o *Outbox) Run(ctx context.Context) {
	r := &loop{Outbox: o, pauses: map[store.Address]pause{}, sendingFor: map[store.ServerID]int{}, reports: make(chan report, sentAtOnce)}
	defer r.senders.Wait()
	for ctx.Err() == nil {
		select {
		case <-time.After(r.visitAll(ctx)):
		case done := <-r.reports:
			r.finish(ctx, done)
		case <-o.Store.Mailed():
		case <-o.Jumped:
		case <-ctx.Done():
		}
	}
}

// visitAll starts a visit for each unpaused campaign with mail, and returns the time until the first pause ends.
func (r *loop) visitAll(ctx context.Context) (wait time.Duration) {
	boxes, err := r.Store.Mailboxes()
	if err != nil {
		r.Log.Error("the outbox could not be read", "error", err)
		return lastRetry
	}
	wait = idle
	waiting := make(map[store.Address]bool, len(boxes))
	for _, box := range boxes {
		waiting[box.Address] = true
		switch pause := r.pauses[box.Address]; {
		case pause.sending || !r.Serves(box.Server) || ctx.Err() != nil:
		case pause.until.After(r.Now()):
			wait = min(wait, pause.until.Sub(r.Now()))
		case r.sendingFor[box.Server] < sentForOneServer:
			r.start(ctx, box.Address)
		}
	}
	for address, pause := range r.pauses {
		if !waiting[address] && !pause.sending && !pause.until.After(r.Now()) {
			delete(r.pauses, address)
		}
	}
	return wait
}

func (r *loop) start(ctx context.Context, address store.Address) {
	if r.sending == sentAtOnce {
		r.finish(ctx, <-r.reports)
	}
	r.sending++
	r.sendingFor[address.Server]++
	failing := r.pauses[address].failing
	r.pauses[address] = pause{sending: true, failing: failing}
	overdue := !failing.began.IsZero() && r.Now().Sub(failing.began) >= tellGMAfter
	v := &visit{Outbox: r.Outbox, address: address, notesFailures: overdue && !failing.noted}
	r.senders.Go(func() { r.reports <- v.run(ctx) })
}

func (r *loop) finish(ctx context.Context, done report) {
	r.sending--
	r.sendingFor[done.Server]--
	if r.sendingFor[done.Server] == 0 {
		delete(r.sendingFor, done.Server)
	}
	r.pauses[done.Address] = r.pauseAfter(ctx, done)
}

// pauseAfter gives the pause after a visit: the longest of the gap between edits, a rate limit and a retry's wait.
func (r *loop) pauseAfter(ctx context.Context, done report) pause {
	if done.failures == nil || ctx.Err() != nil {
		return pause{until: r.Now().Add(done.wait)}
	}
	was := r.pauses[done.Address].failing
	failing := streak{began: cmp.Or(was.began, r.Now()), noted: was.noted || done.noted}
	wait := done.wait
	for _, err := range done.failures {
		if limit, limited := errors.AsType[command.RateLimited](err); limited {
			wait = max(wait, limit.After)
			continue
		}
		failing.retry = min(max(2*was.retry, firstRetry), lastRetry)
		r.Log.Warn("a post will be tried again", "server", done.Server, "error", err, "retry_in", failing.retry)
	}
	return pause{until: r.Now().Add(max(wait, failing.retry)), failing: failing}
}
