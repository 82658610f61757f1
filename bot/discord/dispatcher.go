package discord

import (
	"context"
	"runtime"
	"sync"
	"time"

	"bedside/bot/command"
)

// maxWork is how many interactions are handled at once. As many again can be in the middle of being told that the bot is
// busy. Any beyond that get no answer, since Discord is then not taking answers anyway.
const maxWork = 512

const (
	// reserved is the part of maxWork that is kept for servers with fewer than fewAtOnce under way.
	reserved  = 128
	fewAtOnce = 4
	// mostTransfers is how many imports, exports and long logs one server may have under way. Each holds its file in memory until it
	// is sent, which on a slow line outlasts the store's bound on heavy work.
	mostTransfers = 2
)

// A dispatcher takes in interactions from every shard, and starts an exchange for each one it admits.
type dispatcher struct {
	*Gateway
	work sync.WaitGroup

	mu sync.Mutex
	// seen holds each interaction until its last message is sent. One whose user was told that nothing changed stays 3
	// seconds more, so that a second delivery cannot succeed unseen. After that Discord refuses to defer it, so it is not run.
	seen map[snowflake]bool
	// handling and toldBusy count the exchanges under way. Of the former, shares counts each server's, and transfers those of
	// each server that transfer a file.
	handling, toldBusy int
	shares, transfers  map[snowflake]int
	closed             bool
}

func newDispatcher(g *Gateway) *dispatcher {
	return &dispatcher{Gateway: g, seen: map[snowflake]bool{}, shares: map[snowflake]int{}, transfers: map[snowflake]int{}}
}

// receive admits an interaction, and handles it in a goroutine. It runs on a shard's reader, so it never blocks.
func (d *dispatcher) receive(ctx context.Context, in *interaction) {
	x := &exchange{rest: d.rest, in: in, request: in.request(d.rest), made: time.Now().Add(-d.rest.clock.age(in.ID.Time()))}
	transfer := d.config.TransfersFile(&x.request)

	d.mu.Lock()
	defer d.mu.Unlock()
	hasRoom := d.handling < maxWork-reserved || d.handling < maxWork && d.shares[in.Server] < fewAtOnce
	transferFits := !transfer || d.transfers[in.Server] < mostTransfers
	switch {
	case d.closed || d.seen[in.ID]:
	case hasRoom && transferFits:
		d.handling++
		d.shares[in.Server]++
		if transfer {
			d.transfers[in.Server]++
		}
		d.start(ctx, x, func(ctx context.Context, request command.Request) command.Reply {
			reply := d.config.Handle(ctx, request)
			// With no large file to send, the transfer is over before the user has the reply.
			if transfer && !hasLargeFile(reply) {
				transfer = false
				d.locked(func() { d.transfers[in.Server]-- })
			}
			return reply
		}, func() {
			d.handling--
			d.shares[in.Server]--
			if transfer {
				d.transfers[in.Server]--
			}
		})
	case d.toldBusy < maxWork:
		d.toldBusy++
		d.start(ctx, x, busy, func() { d.toldBusy-- })
	}
}

// start runs an exchange in a goroutine, and then calls release. The lock must be held, and is held for release too.
func (d *dispatcher) start(ctx context.Context, x *exchange, handle command.Handler, release func()) {
	id := x.in.ID
	d.seen[id] = true
	d.work.Go(func() {
		growStack()
		if err := x.run(ctx, handle, d.config.Timing.Defer); err != nil {
			d.config.Log.Warn("answer not delivered", "interaction", id, "command", x.in.Data.Name, "outcome", x.verdict, "error", err)
		}
		d.locked(release)
		forget := func() { d.locked(func() { delete(d.seen, id) }) }
		if x.verdict == command.Refused || x.verdict == command.Faulted {
			time.AfterFunc(firstResponseLimit, forget)
		} else {
			forget()
		}
	})
}

func (d *dispatcher) locked(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
}

func busy(context.Context, command.Request) command.Reply {
	return command.Reply{Verdict: command.Refused, Messages: []command.Message{{Private: true, Content: string(command.ErrBusy)}}}
}

// growStack grows the goroutine's stack in one step to the size that a command needs. Left to double by itself deep in the
// handler, the stack is copied three times, which costs a tenth of the bot's time.
//
//go:noinline
func growStack() {
	var room [20 << 10]byte
	runtime.KeepAlive(&room)
}

// close stops admitting interactions, and waits for those under way.
func (d *dispatcher) close() {
	d.locked(func() { d.closed = true })
	d.work.Wait()
}
