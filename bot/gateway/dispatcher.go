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

// A dispatcher takes in interactions from every shard, and starts an exchange for each one it admits.
type dispatcher struct {
	config Config
	rest   *rest
	work   sync.WaitGroup

	mu sync.Mutex
	// An interaction is in one of these until its last message is sent.
	handling, toldBusy map[snowflake]bool
	// declined holds those whose users were told that nothing changed. A second delivery must
	// not succeed unseen, and once they are old Discord's refusal to defer sees to that.
	declined map[snowflake]bool
	closed   bool
}

func newDispatcher(config Config, rest *rest) *dispatcher {
	return &dispatcher{config: config, rest: rest, handling: map[snowflake]bool{}, toldBusy: map[snowflake]bool{}, declined: map[snowflake]bool{}}
}

// receive never blocks: it runs on a shard's reader.
func (d *dispatcher) receive(ctx context.Context, payload []byte) {
	in := new(interaction)
	if err := json.Unmarshal(payload, in, lenient); err != nil {
		d.config.Log.Error("unreadable interaction", "error", err)
		return
	}
	x := &exchange{rest: d.rest, in: in, made: time.Now().Add(-d.rest.clock.age(command.Snowflake(in.ID).Time()))}

	d.mu.Lock()
	defer d.mu.Unlock()
	group := d.handling
	handle := command.Handler(d.handle)
	if len(group) >= maxWork {
		group = d.toldBusy
		handle = busy
	}
	if d.closed || d.handling[in.ID] || d.toldBusy[in.ID] || d.declined[in.ID] || len(group) >= maxWork {
		return
	}
	group[in.ID] = true
	d.work.Go(func() {
		growStack()
		if err := x.run(ctx, handle, d.config.Timing.Defer); err != nil {
			d.config.Log.Warn("answer not delivered", "interaction", in.ID, "command", in.Data.Name, "outcome", x.verdict, "error", err)
		}
		d.mu.Lock()
		defer d.mu.Unlock()
		delete(group, in.ID)
		if x.verdict == command.Refused || x.verdict == command.Faulted {
			d.declined[in.ID] = true
			time.AfterFunc(firstResponseLimit, func() { d.forget(in.ID) })
		}
	})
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
	return notice(command.Refused, "The bot is busy, and nothing was changed. Try again in a moment.")
}

func notice(verdict command.Verdict, text string) command.Reply {
	return command.Reply{Verdict: verdict, Messages: []command.Message{{Private: true, Content: text}}}
}
