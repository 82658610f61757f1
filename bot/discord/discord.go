// Package discord joins a [command.Handler] to Discord: it registers the commands, keeps
// every shard connected, and sends each interaction's answer in time.
//
// discordgo carries the gateway connection. REST goes through net/http, because discordgo's
// client keeps a bucket for every interaction for ever, queues all edits behind one lock,
// sleeps through deadlines, and puts tokens in its errors.
package discord

import (
	"cmp"
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"bedside/bot/command"
)

// Config is what a [Gateway] needs. Log, Timing and Now are optional.
type Config struct {
	Token string
	// APIURL is Discord's REST base, without the version.
	APIURL   string
	Commands []command.Spec
	Handle   command.Handler
	Log      *slog.Logger
	Timing   Timing
	// Now is the clock by which a rate limit on posts runs out.
	Now func() time.Time
}

// A Gateway is the bot's presence on Discord.
type Gateway struct {
	config Config
	rest   *rest
	poster *poster
	// shards is how many Discord asked for, and up how many of those are connected.
	shards, up atomic.Int64
}

// New checks the configuration. Nothing is sent until [Gateway.Run].
func New(config Config) (*Gateway, error) {
	config.Log = cmp.Or(config.Log, slog.Default())
	config.Timing = config.Timing.withDefaults()
	if config.Now == nil {
		config.Now = time.Now
	}
	rest, err := newREST(config.Token, config.APIURL)
	if err != nil {
		return nil, err
	}
	return &Gateway{config: config, rest: rest, poster: &poster{rest.withOwnConnections(), newLimits(config.Now), config.Log}}, nil
}

// Connected reports whether every shard is up. It never blocks.
func (g *Gateway) Connected() bool {
	shards := g.shards.Load()
	return shards > 0 && g.up.Load() == shards
}

// Run serves until ctx ends, finishes the interactions that it has accepted, and returns nil. It retries after any
// temporary fault. For a lasting one it returns an error that says what to do.
func (g *Gateway) Run(ctx context.Context) error {
	defer g.rest.transport.CloseIdleConnections()
	defer g.poster.rest.transport.CloseIdleConnections()
	group, serving := errgroup.WithContext(ctx)
	finishing, abandon := WithGrace(serving, g.config.Timing.Shutdown)
	defer abandon()
	dispatcher := newDispatcher(g.config, g.rest)

	group.Go(func() error {
		app, shards, err := g.prepare(serving)
		if err != nil {
			return err
		}
		g.introduce(app)
		group.Go(func() error { return g.register(serving, app.ID) })
		g.shards.Store(int64(shards))
		identifies := &identifyQueue{rest: g.rest, gap: g.config.Timing.Identify, log: g.config.Log}
		for id := range shards {
			s := &shard{
				id: id, of: shards, token: g.config.Token, timing: g.config.Timing, log: g.config.Log.With("shard", id),
				identifies: identifies, up: &g.up, abandoned: finishing.Done(),
				receive: func(payload []byte) { dispatcher.receive(finishing, payload) },
			}
			group.Go(func() error { return s.run(serving) })
		}
		return nil
	})
	err := group.Wait()
	dispatcher.close()
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// prepare asks Discord about the bot and how many shards it needs, and retries for as long as Discord is out of reach.
func (g *Gateway) prepare(ctx context.Context) (app Application, shards int, err error) {
	retry := backoff{timing: g.config.Timing}
	for {
		app, info, err := g.rest.inspect(ctx)
		if err == nil || !worthRetrying(err) || ctx.Err() != nil {
			return app, max(info.Shards, 1), err
		}
		wait := retry.after(err)
		g.config.Log.Warn("Discord is out of reach", "error", err, "retry_in", wait)
		if err := sleep(ctx, wait); err != nil {
			return app, 0, err
		}
	}
}

func (g *Gateway) introduce(app Application) {
	g.config.Log.Info("open the link to add the bot to a server", "bot", app.Name, "invite", app.InviteURL())
	if app.InteractionsURL != "" {
		g.config.Log.Warn("no command will arrive until you clear Interactions Endpoint URL in the Developer Portal, under General Information")
	}
}

// WithGrace returns a context that ends a while after ctx does.
func WithGrace(ctx context.Context, grace time.Duration) (context.Context, context.CancelFunc) {
	longer, cancel := context.WithCancel(context.WithoutCancel(ctx))
	context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })
	return longer, cancel
}
