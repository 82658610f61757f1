package gateway

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/go-json-experiment/json"

	"bedside/bot/command"
)

// maxWork bounds the interactions being handled. As many again can be told that the bot is
// busy. Beyond that Discord is not taking our answers either, and the rest get none.
const maxWork = 512

const (
	// reserved is the part of maxWork that is kept for servers with fewer than fewAtOnce under way.
	reserved  = 128
	fewAtOnce = 4
	// mostTransfers bounds one server's files in memory, which a slow line keeps there.
	mostTransfers = 2
)

// A share is what one server has under way.
type share struct{ all, transfers int }

// A dispatcher takes in interactions from every shard, and starts an exchange for each one it admits.
type dispatcher struct {
	config Config
	rest   *rest
	work   sync.WaitGroup
	// transfers holds the paths of the commands that are.
	transfersFile map[string]bool

	mu sync.Mutex
	// An interaction is in one of these until its last message is sent.
	handling, toldBusy map[snowflake]bool
	// declined holds those whose users were told that nothing changed. A second delivery must
	// not succeed unseen, and once they are old Discord's refusal to defer sees to that.
	declined map[snowflake]bool
	shares   map[snowflake]share
	closed   bool
}

func newDispatcher(config Config, rest *rest) *dispatcher {
	d := &dispatcher{
		config: config, rest: rest, transfersFile: map[string]bool{}, shares: map[snowflake]share{},
		handling: map[snowflake]bool{}, toldBusy: map[snowflake]bool{}, declined: map[snowflake]bool{},
	}
	for _, spec := range config.Commands {
		d.transfersFile[spec.Path] = spec.TransfersFile
	}
	return d
}

// receive never blocks: it runs on a shard's reader.
func (d *dispatcher) receive(ctx context.Context, payload []byte) {
	in := new(interaction)
	if err := json.Unmarshal(payload, in, lenient); err != nil {
		d.config.Log.Error("unreadable interaction", "error", err)
		return
	}
	x := &exchange{rest: d.rest, in: in, made: time.Now().Add(-d.rest.clock.age(command.Snowflake(in.ID).Time()))}

	path, _ := in.command()
	wanted := share{all: 1}
	if d.transfersFile[path] {
		wanted.transfers = 1
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	group := d.handling
	handle := command.Handler(d.handle)
	if !d.hasRoom(in.Server, wanted) {
		wanted = share{}
		group = d.toldBusy
		handle = busy
	}
	if d.closed || d.handling[in.ID] || d.toldBusy[in.ID] || d.declined[in.ID] || len(group) >= maxWork {
		return
	}
	group[in.ID] = true
	d.count(in.Server, wanted, 1)
	d.work.Go(func() {
		growStack()
		d.serve(ctx, x, handle, &wanted)
		d.mu.Lock()
		defer d.mu.Unlock()
		delete(group, in.ID)
		d.count(in.Server, wanted, -1)
		if x.verdict == command.Refused || x.verdict == command.Faulted {
			d.declined[in.ID] = true
			time.AfterFunc(firstResponseLimit, func() { d.forget(in.ID) })
		}
	})
}

// serve runs an exchange. Its transfers share is given back early if there is no large file to send.
func (d *dispatcher) serve(ctx context.Context, x *exchange, handle command.Handler, held *share) {
	answer := func(ctx context.Context, request command.Request) command.Reply {
		reply := handle(ctx, request)
		if held.transfers > 0 && !hasLargeFile(reply) {
			d.mu.Lock()
			defer d.mu.Unlock()
			d.count(x.in.Server, share{transfers: held.transfers}, -1)
			held.transfers = 0
		}
		return reply
	}
	if err := x.run(ctx, answer, d.config.Timing.Defer); err != nil {
		d.config.Log.Warn("answer not delivered", "interaction", x.in.ID, "command", x.in.Data.Name, "outcome", x.verdict, "error", err)
	}
}

func (d *dispatcher) hasRoom(server snowflake, wanted share) bool {
	held := d.shares[server]
	room := maxWork - len(d.handling)
	return room > 0 && (room > reserved || held.all < fewAtOnce) && held.transfers+wanted.transfers <= mostTransfers
}

// count adds to a server's share, or with a sign of -1 takes from it.
func (d *dispatcher) count(server snowflake, change share, sign int) {
	held := d.shares[server]
	d.shares[server] = share{held.all + sign*change.all, held.transfers + sign*change.transfers}
	if d.shares[server] == (share{}) {
		delete(d.shares, server)
	}
}

// growStack takes at once the stack that a command will need. Left to grow by doubling, deep in
// the handler, it is copied three times, which costs a tenth of the bot's time.
//
//go:noinline
func growStack() {
	var room [20 << 10]byte
	runtime.KeepAlive(&room)
}

func (d *dispatcher) forget(id snowflake) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.declined, id)
}

// close admits no more, and waits for what was admitted.
func (d *dispatcher) close() {
	d.mu.Lock()
	d.closed = true
	d.mu.Unlock()
	d.work.Wait()
}

// handle keeps a panic from ending more than its own interaction.
func (d *dispatcher) handle(ctx context.Context, request command.Request) (reply command.Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			d.config.Log.Error("handler panicked", "command", request.Path, "panic", cause, "stack", string(debug.Stack()))
			reply = notice(command.Faulted, "Something went wrong. Whoever hosts the bot can find the cause in its log.")
		}
	}()
	return d.config.Handle(ctx, request)
}

func busy(context.Context, command.Request) command.Reply {
	return notice(command.Refused, string(command.ErrBusy))
}

func notice(verdict command.Verdict, text string) command.Reply {
	return command.Reply{Verdict: verdict, Messages: []command.Message{{Private: true, Content: text}}}
}
