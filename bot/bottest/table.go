// Package bottest seats people at a whole bot: real discordgo, the loopback Discord and a real
// database. Tests then read "type this, expect that".
package bottest

import (
	"context"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"bedside/bot"
	"bedside/bot/command"
	"bedside/bot/discord"
	"bedside/bot/discord/discordtest"
)

// A Table is one running bot, connected to a loopback Discord.
type Table struct {
	*discordtest.Discord
	host
	// Path is the database file.
	Path string

	tb      testing.TB
	options []bot.Option
	stop    func()
	servers atomic.Uint64
	// replies holds the bot's last reply to each seat, which says how many messages to await.
	replies sync.Map
}

type place struct{ server, user command.Snowflake }

// New starts a bot that lasts as long as the test.
func New(tb testing.TB, options ...bot.Option) *Table {
	tb.Helper()
	return Open(tb, filepath.Join(tb.TempDir(), "bedside.db"), options...)
}

// Open starts a bot on a database that may already exist.
func Open(tb testing.TB, path string, options ...bot.Option) *Table {
	tb.Helper()
	t := &Table{Discord: discordtest.New(tb), host: host{tester: tb, base: time.Now}, Path: path, tb: tb, options: options}
	t.Set(func(c *discordtest.Conditions) { c.Now = t.Now })
	t.start()
	tb.Cleanup(func() { t.stop() })
	return t
}

func (t *Table) start() {
	t.tb.Helper()
	log := slog.New(slog.NewTextHandler(t.tb.Output(), &slog.HandlerOptions{Level: slog.LevelError}))
	t.open(t.Path, log, t.options)
	b := t.Bot
	g, err := discord.New(discord.Config{
		Token: discordtest.Token, APIURL: t.APIURL(), Commands: b.Specs(), TransfersFile: b.TransfersFile, Log: log, Now: t.Now,
		// Shutdown does not wait out discordgo's one-second sleep.
		Timing: discord.Timing{Shutdown: time.Millisecond, Identify: time.Millisecond, Backoff: time.Millisecond},
		Handle: func(ctx context.Context, r command.Request) command.Reply {
			reply := b.Handle(ctx, r)
			t.replies.Store(place{r.Server, r.Caller.User}, reply)
			return reply
		},
	})
	t.must(err)
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- g.Run(ctx) }()
	stopServing := t.Serve(g.Poster())
	t.stop = func() {
		cancel()
		stopServing()
		t.must(<-ended)
		t.must(t.Store.Close())
	}
	t.AwaitReady()
}

// Restart stops the bot and starts another on the same database.
func (t *Table) Restart() {
	t.tb.Helper()
	t.RestartAfter(0)
}

// RestartAfter stops the bot, moves the host's clock on, and starts another bot on the same database.
func (t *Table) RestartAfter(downtime time.Duration) {
	t.tb.Helper()
	t.stop()
	t.ahead.Add(int64(downtime))
	t.Drop()
	t.start()
}

// Commits counts the database's commits.
func (t *Table) Commits() (n int) {
	t.must(t.Store.File().View(func(tx *bbolt.Tx) error {
		n = tx.ID()
		return nil
	}))
	return n
}

// The users whom [Table.Server] seats.
const (
	GM command.Snowflake = 500_000_000_000_000_001 + iota
	Ana
	Bob
)

// Server opens a fresh server, and seats a GM with Manage Server and two players in one channel.
func (t *Table) Server() (gm, ana, bob Seat) {
	server := command.Snowflake(600_000_000_000_000_000 + t.servers.Add(1)*1000)
	seat := func(user command.Snowflake, name string, permissions int64) Seat {
		seat := discordtest.Seat{Server: server, Channel: server + 1, User: user, Name: name, Permissions: permissions}
		t.Join(seat)
		return Seat{Seat: seat, Table: t, T: t.tb}
	}
	return seat(GM, "gm", discordtest.ManageServer), seat(Ana, "ana", 0), seat(Bob, "bob", 0)
}

// Server starts a bot with one server.
func Server(tb testing.TB) (gm, ana, bob Seat) {
	tb.Helper()
	return New(tb).Server()
}
