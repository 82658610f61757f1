package discord

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/go-json-experiment/json"

	"bedside/bot/command"
)

// maxWork is how many interactions are handled at once. As many again can be in the middle of being told that the bot is
// busy. Any beyond that get no answer, since Discord is then not taking answers anyway.
const maxWork = 512

const (
	// reserved is the part of maxWork that is kept for servers with fewer than fewAtOnce under way.
	reserved  = 128
	fewAtOnce = 4
	// mostTransfers is how many imports and exports one server may have under way. Each holds its file in memory until it
	// is sent, which on a slow line outlasts the store's bound on heavy work.
	mostTransfers = 2
)

// A share counts one server's interactions under way, and those among them that transfer a file.
type share struct{ all, transfers int }

// A dispatcher takes in interactions from every shard, and starts an exchange for each one it admits.
type dispatcher struct {
	config Config
	rest   *rest
	work   sync.WaitGroup
	// transfersFile is true for the path of each command that takes or gives a large file.
	transfersFile map[string]bool

	mu sync.Mutex
	// An interaction is in handling or in toldBusy until its last message is sent.
	handling, toldBusy map[snowflake]bool
	// declined holds the interactions whose users were just told that nothing changed, so that a second delivery cannot
	// succeed unseen. After 3 seconds it needs no entry: Discord refuses to defer it, so it is not run.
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

// receive admits an interaction, and handles it in a goroutine. It runs on a shard's reader, so it never blocks.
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
	redelivered := d.handling[in.ID] || d.toldBusy[in.ID] || d.declined[in.ID]
	if d.closed || redelivered || len(group) >= maxWork {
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

// serve runs an exchange. If the reply has no large file, it stops counting as a transfer before the reply is sent.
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
	mayUseRoom := room > reserved || held.all < fewAtOnce
	transfersFit := held.transfers+wanted.transfers <= mostTransfers
	return room > 0 && mayUseRoom && transfersFit
}

// count adds to a server's share, or with a sign of -1 takes from it.
func (d *dispatcher) count(server snowflake, change share, sign int) {
	held := d.shares[server]
	d.shares[server] = share{held.all + sign*change.all, held.transfers + sign*change.transfers}
	if d.shares[server] == (share{}) {
		delete(d.shares, server)
	}
}

// growStack grows the goroutine's stack in one step to the size that a command needs. Left to double by itself deep in the
// handler, the stack is copied three times, which costs a tenth of the bot's time.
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

// close stops admitting interactions, and waits for those under way.
func (d *dispatcher) close() {
	d.mu.Lock()
	d.closed = true
	d.mu.Unlock()
	d.work.Wait()
}

// handle calls the handler, and turns a panic into a reply, so that it ends only its own interaction.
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
