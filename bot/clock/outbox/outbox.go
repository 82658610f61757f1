// Package outbox sends the messages that answer no command: each campaign's posts in order, and then its board. Together
// these are the campaign's mail. It works from the store alone, so a restart loses nothing.
package outbox

import (
	"context"
	"log/slog"
	"maps"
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

// A loop is the state of [Outbox.Run]. Only Run's goroutine changes it.
type loop struct {
	*Outbox
	// sending holds the campaigns whose visit is under way. Each visit is sent to finished as it ends.
	sending  map[store.Address]bool
	finished chan visit
	// last holds each campaign's latest visit, for as long as it bears on the next.
	last map[store.Address]visit
}

// Run sends mail until ctx ends.
func (o *Outbox) Run(ctx context.Context) {
	r := &loop{o, map[store.Address]bool{}, make(chan visit, sentAtOnce), map[store.Address]visit{}}
	for ctx.Err() == nil {
		select {
		case <-time.After(r.visitAll(ctx)):
		case v := <-r.finished:
			r.finish(v)
		case <-o.Store.Mailed():
		case <-o.Jumped:
		case <-ctx.Done():
		}
	}
	for range r.sending {
		<-r.finished
	}
}

// visitAll starts a visit for each campaign that has mail and is not paused, and returns the time until the first pause ends.
func (r *loop) visitAll(ctx context.Context) (wait time.Duration) {
	boxes, err := r.Store.Mailboxes()
	if err != nil {
		r.Log.Error("the outbox could not be read", "error", err)
		return lastRetry
	}
	wait = idle
	hasMail := map[store.Address]bool{}
	for _, box := range boxes {
		hasMail[box.Address] = true
		last := r.last[box.Address]
		switch pause := last.pausedUntil.Sub(r.Now()); {
		case r.sending[box.Address] || !r.Serves(box.Server) || ctx.Err() != nil:
		case pause > 0:
			wait = min(wait, pause)
		case r.sendingFor(box.Server) < sentForOneServer:
			if len(r.sending) == sentAtOnce {
				r.finish(<-r.finished)
			}
			r.sending[box.Address] = true
			v := visit{Outbox: r.Outbox, address: box.Address, failing: last.failing}
			go func() {
				v.run(ctx)
				r.finished <- v
			}()
		}
	}
	maps.DeleteFunc(r.last, func(address store.Address, last visit) bool {
		return !hasMail[address] && !last.pausedUntil.After(r.Now())
	})
	return wait
}

func (r *loop) sendingFor(server store.ServerID) (visits int) {
	for address := range r.sending {
		if address.Server == server {
			visits++
		}
	}
	return visits
}

func (r *loop) finish(v visit) {
	delete(r.sending, v.address)
	r.last[v.address] = v
}
