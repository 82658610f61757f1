// Package outbox sends what the bot says unasked: each campaign's posts in order, and then its board.
// It works from the store alone, so a restart loses nothing.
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
	// sentAtOnce is enough to reach Discord's overall limit on a slow line.
	sentAtOnce = 16
	// sentForOneServer leaves room for the others.
	sentForOneServer = 4
	// firstRetry doubles up to lastRetry, which is inside the few minutes for which Discord keeps a nonce.
	firstRetry = time.Second
	lastRetry  = time.Minute
	// patience is how long a campaign's mail must have failed before a GM is told.
	patience = 30 * time.Second
	idle     = time.Hour
)

// An Outbox delivers every campaign's mail.
type Outbox struct {
	Store  *store.Store
	Poster command.Poster
	Log    *slog.Logger
	Now    func() time.Time
	// Serves picks the servers that the Poster can reach. The others' mail is left alone.
	Serves func(store.ServerID) bool
	// DrawPost gives nil for a post that no longer has anything to say.
	DrawPost  func(*store.View, store.Campaign, store.Post) (*command.Message, error)
	DrawBoard func(*store.View, store.Campaign) (command.Message, error)
	// Jumped has a value when Now has been set to another time.
	Jumped <-chan struct{}
}

// A rest keeps a campaign's mail waiting: while some is being sent, and for a time afterwards.
type rest struct {
	sending bool
	until   time.Time
	failing streak
}

// A streak is a run of visits that each left something unsent. The zero value is none.
type streak struct {
	began time.Time
	// retry is the last wait that it caused, not counting rate limits.
	retry time.Duration
	// noted is true once it has been stored for a GM to hear of.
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

// A round is the state of [Outbox.Run]. Only its goroutine touches the rests.
type round struct {
	*Outbox
	rests   map[store.Address]rest
	reports chan report
	sending int
	// sendingFor counts them by server.
	sendingFor map[store.ServerID]int
	senders    sync.WaitGroup
}

// Run goes on until ctx ends.
func (o *Outbox) Run(ctx context.Context) {
	r := &round{Outbox: o, rests: map[store.Address]rest{}, sendingFor: map[store.ServerID]int{}, reports: make(chan report, sentAtOnce)}
	defer r.senders.Wait()
	for ctx.Err() == nil {
		select {
		case <-time.After(r.visitAll(ctx)):
		case done := <-r.reports:
			r.takeIn(ctx, done)
		case <-o.Store.Mailed():
		case <-o.Jumped:
		case <-ctx.Done():
		}
	}
}

// visitAll gives each campaign that has mail one turn, and then the time until one's rest is over.
func (r *round) visitAll(ctx context.Context) (wait time.Duration) {
	boxes, err := r.Store.Mailboxes()
	if err != nil {
		r.Log.Error("the outbox could not be read", "error", err)
		return lastRetry
	}
	wait = idle
	waiting := make(map[store.Address]bool, len(boxes))
	for _, box := range boxes {
		waiting[box.Address] = true
		switch rest := r.rests[box.Address]; {
		case rest.sending || !r.Serves(box.Server) || ctx.Err() != nil:
		case rest.until.After(r.Now()):
			wait = min(wait, rest.until.Sub(r.Now()))
		case r.sendingFor[box.Server] < sentForOneServer:
			r.start(ctx, box.Address)
		}
	}
	for address, rest := range r.rests {
		if !waiting[address] && !rest.sending && !rest.until.After(r.Now()) {
			delete(r.rests, address)
		}
	}
	return wait
}

func (r *round) start(ctx context.Context, address store.Address) {
	if r.sending == sentAtOnce {
		r.takeIn(ctx, <-r.reports)
	}
	r.sending++
	r.sendingFor[address.Server]++
	failing := r.rests[address].failing
	r.rests[address] = rest{sending: true, failing: failing}
	overdue := !failing.began.IsZero() && r.Now().Sub(failing.began) >= patience
	v := &visit{Outbox: r.Outbox, address: address, notesFailures: overdue && !failing.noted}
	r.senders.Go(func() { r.reports <- v.run(ctx) })
}

func (r *round) takeIn(ctx context.Context, done report) {
	r.sending--
	r.sendingFor[done.Server]--
	if r.sendingFor[done.Server] == 0 {
		delete(r.sendingFor, done.Server)
	}
	r.rests[done.Address] = r.restAfter(ctx, done)
}

// restAfter gives the longest of the waits that a visit calls for.
func (r *round) restAfter(ctx context.Context, done report) rest {
	if done.failures == nil || ctx.Err() != nil {
		return rest{until: r.Now().Add(done.wait)}
	}
	was := r.rests[done.Address].failing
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
	return rest{until: r.Now().Add(max(wait, failing.retry)), failing: failing}
}
