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
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"bedside/bot/command"
)

// Config is what a [Gateway] needs. Log, Timing and Now are optional.
type Config struct {
	Token string
	// APIURL is Discord's REST base, without the version.
	APIURL   string
	Commands []command.Spec
	Handle   command.Handler
	// TransfersFile reports a request that takes or gives a file which can be large.
	TransfersFile func(*command.Request) bool

	Log    *slog.Logger
	Timing Timing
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
	// identifying lets one shard at a time start a session, and guards lastIdentify. It is held only through waits that end
	// with their context.
	identifying  sync.Mutex
	lastIdentify time.Time
}

// New checks the configuration. Nothing is sent until [Gateway.Run].
func New(config Config) (*Gateway, error) {
	config.Log = cmp.Or(config.Log, slog.Default())
	config.Timing = config.Timing.withDefaults()
	if config.Now == nil {
		config.Now = time.Now
	}
	answers, err := newREST(config.Token, config.APIURL)
	if err != nil {
		return nil, err
	}
	return &Gateway{config: config, rest: answers, poster: &poster{
		Config:  config,
		rest:    &rest{token: config.Token, base: answers.base, transport: answers.transport.Clone()},
		overall: rate.NewLimiter(callsPerSecond, callBurst),
		empty:   map[bucket]time.Time{},
	}}, nil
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
	if err := g.serve(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}

// serve asks Discord about the bot, and then registers the commands and runs the shards.
func (g *Gateway) serve(ctx context.Context) error {
	var app Application
	var info gatewayInfo
	err := g.persist(ctx, "Discord is out of reach", func() (err error) {
		app, info, err = g.rest.inspect(ctx)
		return err
	})
	if err != nil {
		return err
	}
	g.config.Log.Info("open the link to add the bot to a server", "bot", app.Name, "invite", app.InviteURL())
	if app.InteractionsURL != "" {
		g.config.Log.Warn("no command will arrive until you clear Interactions Endpoint URL in the Developer Portal, under General Information")
	}

	group, ctx := errgroup.WithContext(ctx)
	finishing, abandon := WithGrace(ctx, g.config.Timing.Shutdown)
	defer abandon()
	dispatcher := newDispatcher(g)
	defer dispatcher.close()
	group.Go(func() error { return g.register(ctx, app.ID) })
	shards := max(info.Shards, 1)
	g.shards.Store(int64(shards))
	for id := range shards {
		s := &shard{Gateway: g, id: id, receive: func(in *interaction) { dispatcher.receive(finishing, in) }}
		group.Go(func() error { return s.run(ctx) })
	}
	return group.Wait()
}

// register tries until the commands are registered, or until trying cannot help. The commands of the last registration
// keep working meanwhile, so only a bad token is an error.
func (g *Gateway) register(ctx context.Context, application string) error {
	const failed = "the commands could not be registered; any that were registered before still work"
	switch err := g.persist(ctx, failed, func() error { return g.rest.register(ctx, application, g.config.Commands) }); {
	case err == nil:
		g.config.Log.Info("commands registered")
	case ctx.Err() != nil || errors.Is(err, ErrBadToken):
		return err
	default:
		g.config.Log.Error(failed, "error", err, "retry_in", "the next start")
	}
	return nil
}

// persist calls try for as long as its error is worth retrying, and logs a warning before each wait.
func (g *Gateway) persist(ctx context.Context, warning string, try func() error) error {
	retry := backoff{timing: g.config.Timing}
	for {
		err := try()
		if err == nil || !worthRetrying(err) || ctx.Err() != nil {
			return err
		}
		wait := retry.after(err)
		g.config.Log.Warn(warning, "error", err, "retry_in", wait)
		_ = sleep(ctx, wait) // If ctx has ended, the next try fails at once.
	}
}

// WithGrace returns a context that ends a while after ctx does.
func WithGrace(ctx context.Context, grace time.Duration) (context.Context, context.CancelFunc) {
	longer, cancel := context.WithCancel(context.WithoutCancel(ctx))
	context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })
	return longer, cancel
}
