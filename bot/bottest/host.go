package bottest

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"bedside/bot"
	"bedside/bot/command"
	"bedside/store"
	"bedside/store/migrate"
)

// A host is the machine that a bot runs on: its database, and a clock that the test can move.
type host struct {
	Store *store.Store
	Bot   *bot.Bot

	tester Tester
	// base is the time before any jump, and ahead the sum of the jumps, as a [time.Duration].
	base  func() time.Time
	ahead atomic.Int64
}

func (h *host) open(path string, log *slog.Logger, options []bot.Option) {
	h.tester.Helper()
	var err error
	h.Store, err = store.Open(path, migrate.Upgrade)
	h.must(err)
	h.Bot = bot.New(h.Store, log, append([]bot.Option{bot.WithClock(h.Now)}, options...)...)
}

func (h *host) must(err error) {
	h.tester.Helper()
	if err != nil {
		h.tester.Fatalf("%v", err)
	}
}

// Serve has the bot tick its clocks and send its posts until stop is called.
func (h *host) Serve(poster command.Poster) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { h.Bot.Run(ctx, poster) })
	return func() {
		cancel()
		running.Wait()
	}
}
