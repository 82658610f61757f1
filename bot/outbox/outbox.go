// Package outbox sends what the bot says unasked: each campaign's posts in order, and then its board.
// It works from the store alone, so a restart loses nothing.
package outbox

import (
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
	idle       = time.Hour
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
	// retry is the wait that followed the last of a run of failures.
	retry time.Duration
}

// A report is how one visit to a mailbox ended.
type report struct {
	store.Address
	wait time.Duration
	err  error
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
	r.rests[address] = rest{sending: true, retry: r.rests[address].retry}
	r.senders.Go(func() {
		wait, err := r.visit(ctx, address)
		r.reports <- report{address, wait, err}
	})
}

func (r *round) takeIn(ctx context.Context, done report) {
	r.sending--
	r.sendingFor[done.Server]--
	if r.sendingFor[done.Server] == 0 {
		delete(r.sendingFor, done.Server)
	}
	next := rest{until: r.Now().Add(done.wait)}
	later, limited := errors.AsType[command.Later](done.err)
	switch {
	case limited:
		next.until = r.Now().Add(max(later.After, done.wait))
	case done.err != nil && ctx.Err() == nil:
		next.retry = min(max(2*r.rests[done.Address].retry, firstRetry), lastRetry)
		next.until = r.Now().Add(next.retry)
		r.Log.Warn("a post will be tried again", "server", done.Server, "error", done.err, "retry_in", next.retry)
	}
	r.rests[done.Address] = next
}

// visit sends a campaign's oldest post and sees to its board, and gives the rest that should follow.
func (o *Outbox) visit(ctx context.Context, address store.Address) (time.Duration, error) {
	// A post that must wait for its own limit does not hold the board back.
	postErr := o.sendOldest(ctx, address)
	if postErr != nil && !errors.As(postErr, new(command.Later)) {
		return 0, postErr
	}
	wait, err := o.keepBoard(ctx, address)
	return wait, errors.Join(err, postErr)
}

// view and update give a campaign as it stands. One that has been deleted is blank.
func (o *Outbox) view(ctx context.Context, address store.Address, read func(*store.View, store.Campaign) error) error {
	return o.Store.Read(ctx, address.Server, func(view *store.View) error { return read(view, view.Campaign(address.Campaign)) })
}

// update outlasts ctx, so that what has been sent is not sent again after a stop.
func (o *Outbox) update(ctx context.Context, address store.Address, change func(*store.Tx, store.Campaign) error) error {
	return o.Store.Update(context.WithoutCancel(ctx), address.Server, func(tx *store.Tx) error { return change(tx, tx.Campaign(address.Campaign)) })
}

// isFinal reports an end to a call, good or bad, that another try would not change.
func isFinal(err error) bool {
	return err == nil || errors.Is(err, command.ErrShut) || errors.Is(err, command.ErrDeleted) || errors.Is(err, command.ErrRejected)
}
