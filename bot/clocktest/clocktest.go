// Package clocktest runs a bot on a real database with no front end. Its real time stands still, and
// its clocks tick only when the test says, so that the database can be read at any step.
package clocktest

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"bedside/bot"
	"bedside/bot/command"
	"bedside/bot/console"
	"bedside/store"
)

// Start is the real time at which every table opens.
var Start = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)

// A Tester is a test, or one run of a property.
type Tester interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// A Table is a bot and its time.
type Table struct {
	*bot.Bot
	Store *store.Store

	t                 Tester
	elapsed, requests atomic.Int64
}

// Open starts a bot, whose database is closed when the test ends.
func Open(t Tester, path string, options ...bot.Option) *Table {
	t.Helper()
	records, err := store.Open(path)
	table := &Table{Store: records, t: t}
	table.must(err)
	t.Cleanup(func() { table.must(records.Close()) })
	table.Bot = bot.New(records, slog.Default(), append(options, bot.WithClock(table.Now))...)
	return table
}

func (t *Table) must(err error) {
	t.t.Helper()
	if err != nil {
		t.t.Fatalf("%v", err)
	}
}

// Now is the table's real time.
func (t *Table) Now() time.Time { return Start.Add(time.Duration(t.elapsed.Load())) }

// Jump moves that on.
func (t *Table) Jump(by time.Duration) {
	t.elapsed.Add(int64(by))
	t.ClockJumped()
}

// Serve ticks the clocks and sends the posts until stop is called.
func (t *Table) Serve(poster command.Poster) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { t.Run(ctx, poster) })
	return func() {
		cancel()
		running.Wait()
	}
}

// AwaitTicks returns once no tick is due.
func (t *Table) AwaitTicks() {
	t.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		next, err := t.Store.NextTicks(store.DueTick{}, 1)
		t.must(err)
		if next == nil || next[0].At.Time().After(t.Now()) {
			return
		}
	}
	t.t.Fatalf("a tick is still due")
}

// Pass moves real time on and has the clocks tick. Their posts stay in the outbox.
func (t *Table) Pass(by time.Duration) {
	t.t.Helper()
	t.Jump(by)
	defer t.Serve(Poster(func(command.Snowflake) error { return command.RateLimited{After: time.Hour} }))()
	t.AwaitTicks()
}

// A Poster is told each post's nonce, and says what became of it. It keeps no boards.
type Poster func(nonce command.Snowflake) error

// Reaches is true of every server.
func (Poster) Reaches(command.Snowflake) bool { return true }

// Post gives the nonce as the message's id.
func (p Poster) Post(_ context.Context, _, nonce command.Snowflake, _ command.Message) (command.Snowflake, error) {
	return nonce, p(nonce)
}

// Edit fails, and so leaves the board in the outbox.
func (Poster) Edit(context.Context, command.Snowflake, command.Snowflake, command.Message) error {
	return command.RateLimited{After: time.Hour}
}

// Pin does nothing.
func (Poster) Pin(context.Context, command.Snowflake, command.Snowflake) error { return nil }

// Delete does nothing.
func (Poster) Delete(context.Context, command.Snowflake, command.Snowflake) error { return nil }

// A GM has Manage Server on one server, and types in one channel.
type GM struct {
	*Table
	Server  store.ServerID
	Channel store.ChannelID
}

// GM seats one, in the channel that has the server's id.
func (t *Table) GM(server store.ServerID) GM { return GM{t, server, store.ChannelID(server)} }

var specs = bot.Specs()

// Type sends a command, which may be refused.
func (g GM) Type(format string, args ...any) command.Reply {
	g.t.Helper()
	path, options, err := console.Parse(specs, fmt.Sprintf(format, args...))
	g.must(err)
	return g.send(command.Request{Path: path, Args: options})
}

// Does is Type for a command that must be carried out.
func (g GM) Does(format string, args ...any) command.Reply {
	g.t.Helper()
	reply := g.Type(format, args...)
	if reply.Verdict != command.Answered {
		g.t.Fatalf("%s gave %+v", format, reply)
	}
	return reply
}

// Press presses a button by its id.
func (g GM) Press(id string) command.Reply { return g.send(command.Request{Button: id}) }

func (g GM) send(r command.Request) command.Reply {
	g.t.Helper()
	r.ID = command.SnowflakeAt(g.Now()) + command.Snowflake(g.requests.Add(1))
	r.Server = command.Snowflake(g.Server)
	r.Channel = command.Snowflake(g.Channel)
	r.Invite = func() string { return "" }
	r.Caller = command.Caller{User: 1, Name: "gm", Manager: true}
	reply := g.Handle(context.Background(), r)
	if reply.Verdict == command.Faulted {
		g.must(errors.New("a command failed: " + reply.Path))
	}
	return reply
}

// A State is a server's first campaign as it is stored.
type State struct {
	store.Campaign
	Characters []store.Character
	Posts      []store.Post
	// Ticks are the entries that ticks made, newest first.
	Ticks []store.EntryID
}

// State reads it.
func (g GM) State() (s State) {
	g.t.Helper()
	g.must(g.Store.View(g.Server, func(v *store.View) error {
		s.Campaign = v.Campaign(store.FirstCampaign)
		s.Characters = v.Characters(&s.Campaign)
		s.Posts = v.Posts(s.ID)
		for o := range v.History(&s.Campaign, store.HistoryQuery{}) {
			if o.Tick {
				s.Ticks = append(s.Ticks, o.ID)
			}
		}
		return nil
	}))
	return s
}
