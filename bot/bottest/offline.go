package bottest

import (
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"bedside/bot"
	"bedside/bot/command"
	"bedside/bot/console"
	"bedside/store"
)

// OfflineStart is the real time at which every [Offline] bot opens.
var OfflineStart = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)

// An Offline bot has a real database and no Discord. Its real time stands still, and its clocks tick only
// when the test says, so that the database can be read at any step.
type Offline struct {
	host
	requests atomic.Int64
}

// OpenOffline starts a bot whose database is closed when the test ends.
func OpenOffline(t Tester, path string, options ...bot.Option) *Offline {
	t.Helper()
	o := &Offline{host: host{tester: t, base: func() time.Time { return OfflineStart }}}
	o.open(path, slog.Default(), options)
	t.Cleanup(func() { o.must(o.Store.Close()) })
	return o
}

// Pass moves real time on and has the clocks tick. Their posts stay in the outbox.
func (o *Offline) Pass(by time.Duration) {
	o.tester.Helper()
	o.Jump(by)
	defer o.Serve(PosterFunc(func(command.Snowflake) error { return command.RateLimited{After: time.Hour} }))()
	o.AwaitTicks()
}

// A PosterFunc stands in for Discord. It gets each post's nonce, and its error is the post's. It shows no boards.
type PosterFunc func(nonce command.Snowflake) error

// Reaches is true of every server.
func (PosterFunc) Reaches(command.Snowflake) bool { return true }

// Post gives the nonce as the message's id.
func (p PosterFunc) Post(_ context.Context, _, nonce command.Snowflake, _ command.Message) (command.Snowflake, error) {
	return nonce, p(nonce)
}

// Edit fails, and so leaves the board in the outbox.
func (PosterFunc) Edit(context.Context, command.Snowflake, command.Snowflake, command.Message) error {
	return command.RateLimited{After: time.Hour}
}

// Pin does nothing.
func (PosterFunc) Pin(context.Context, command.Snowflake, command.Snowflake) error { return nil }

// Delete does nothing.
func (PosterFunc) Delete(context.Context, command.Snowflake, command.Snowflake) error { return nil }

// An OfflineGM has Manage Server on one server, and types in one channel.
type OfflineGM struct {
	*Offline
	Server  store.ServerID
	Channel store.ChannelID
}

// GM seats a server's GM, in the channel that has the server's id.
func (o *Offline) GM(server store.ServerID) OfflineGM {
	return OfflineGM{o, server, store.ChannelID(server)}
}

// Type sends a command, which may be refused.
func (g OfflineGM) Type(format string, args ...any) command.Reply {
	g.tester.Helper()
	spec, options, err := console.Parse(specs, fmt.Sprintf(format, args...))
	g.must(err)
	return g.send(command.Request{Path: spec.Path, Args: options})
}

// Does sends a command, and fails the test unless it is carried out.
func (g OfflineGM) Does(format string, args ...any) command.Reply {
	g.tester.Helper()
	reply := g.Type(format, args...)
	if reply.Verdict != command.Answered {
		g.tester.Fatalf("%s gave %+v", format, reply)
	}
	return reply
}

// Press presses a button by its id.
func (g OfflineGM) Press(id string) command.Reply { return g.send(command.Request{Button: id}) }

func (g OfflineGM) send(r command.Request) command.Reply {
	g.tester.Helper()
	r.ID = command.SnowflakeAt(g.Now()) + command.Snowflake(g.requests.Add(1))
	r.Server = command.Snowflake(g.Server)
	r.Channel = command.Snowflake(g.Channel)
	r.Invite = func() string { return "" }
	r.Caller = command.Caller{User: 1, Name: "gm", Manager: true}
	reply := g.Bot.Handle(context.Background(), r)
	if reply.Verdict == command.Faulted {
		g.tester.Fatalf("a command failed: %s", reply.Path)
	}
	return reply
}

// Campaign reads the first campaign of the GM's server.
func (g OfflineGM) Campaign() (campaign store.Campaign) {
	g.must(g.Store.View(g.Server, func(v *store.View) error {
		campaign = v.Campaign(store.FirstCampaign)
		return nil
	}))
	return campaign
}
