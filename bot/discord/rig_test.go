package discord

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"log"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
)

// libraryLog gets whatever discordgo prints.
var libraryLog logBuffer

func TestMain(m *testing.M) {
	// These tests mostly wait, so the count of CPUs is no bound.
	_ = flag.Set("test.parallel", "16")
	log.SetOutput(&libraryLog)
	// Nothing waits for the second that discordgo sleeps as it closes.
	goleak.VerifyTestMain(m,
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).CloseWithCode"),
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).heartbeat"))
}

var (
	seat = discordtest.Seat{Server: 10, Channel: 20, User: 30}

	specs = []command.Spec{
		{Path: "rouse", Help: "Rouse a patient.", Options: []command.Option{
			{Name: "patient", Help: "Who.", Max: 64, Completes: command.Characters},
			{Name: "pool", Help: "Dice.", Kind: command.Integer, Min: -5, Max: 0},
			{Name: "secret", Help: "Hide it.", Kind: command.Boolean},
		}},
		{Path: "campaign gm", Help: "Name a GM.", Options: []command.Option{
			{Name: "who", Help: "Whom.", Kind: command.UserOrRole, Required: true},
			{Name: "player", Help: "For whom.", Kind: command.User},
			{Name: "edition", Help: "Which.", Choices: []string{"first", "second"}},
		}},
		{Path: "campaign import", Help: "Load a file.", Options: []command.Option{{Name: "file", Help: "It.", Kind: command.Upload}}},
	}

	sample = command.Message{Content: "Success"}
	secret = command.Message{Content: "For the GM", Private: true}
)

func answer(messages ...command.Message) command.Reply {
	return command.Reply{Verdict: command.Answered, Messages: messages}
}

func always(reply command.Reply) command.Handler {
	return func(context.Context, command.Request) command.Reply { return reply }
}

// A rig is a gateway and its Discord. Change config or the Discord's conditions, then start it.
type rig struct {
	*discordtest.Discord
	tb      testing.TB
	config  Config
	gateway *Gateway
	handled atomic.Int64
	log     logBuffer
	cancel  context.CancelFunc
	// wait returns what Run did.
	wait func() error
}

func newRig(tb testing.TB, handle command.Handler) *rig {
	tb.Helper()
	if t, ok := tb.(*testing.T); ok {
		t.Parallel()
	}
	r := &rig{Discord: discordtest.New(tb), tb: tb}
	r.config = Config{
		Token: discordtest.Token, APIURL: r.APIURL(), Commands: specs,
		TransfersFile: func(*command.Request) bool { return false },
		Log:           slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Timing:        Timing{Backoff: time.Millisecond, Identify: time.Millisecond},
		Handle: func(ctx context.Context, request command.Request) command.Reply {
			r.handled.Add(1)
			return handle(ctx, request)
		},
	}
	return r
}

// start runs the gateway until the test ends, and then checks that it gave away no token.
func (r *rig) start() {
	r.tb.Helper()
	g, err := New(r.config)
	if err != nil {
		r.tb.Fatal(err)
	}
	ctx, cancel := context.WithCancel(r.tb.Context())
	done := make(chan error, 1)
	go func() { done <- g.Run(ctx) }()
	r.gateway = g
	r.cancel = cancel
	r.wait = sync.OnceValue(func() error { return <-done })
	wait := r.wait
	r.tb.Cleanup(func() {
		said := cmp.Or(wait(), context.Canceled).Error() + r.log.String() + libraryLog.String()
		if strings.Contains(said, r.config.Token) || strings.Contains(said, discordtest.TokenPrefix) {
			r.tb.Errorf("a token was given away:\n%s", said)
		}
	})
}

func (r *rig) connect() *rig {
	r.tb.Helper()
	r.start()
	r.AwaitReady()
	r.eventually("the gateway is connected", r.gateway.Connected)
	return r
}

func (r *rig) stop() {
	r.tb.Helper()
	r.cancel()
	if err := r.wait(); err != nil {
		r.tb.Errorf("Run() = %v", err)
	}
}

func (r *rig) eventually(what string, holds func() bool) {
	r.tb.Helper()
	for deadline := time.Now().Add(15 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.tb.Fatalf("never happened: %s\n%s", what, r.log.String())
		}
	}
}

func (r *rig) awaitLog(text string) {
	r.tb.Helper()
	r.eventually("the log says "+text, func() bool { return strings.Contains(r.log.String(), text) })
}

type fault func(w http.ResponseWriter, r *http.Request, usual http.Handler)

// inject gives the next requests whose path holds part to the faults, one each.
func (r *rig) inject(part string, faults ...fault) {
	var next atomic.Int64
	r.Set(func(c *discordtest.Conditions) {
		c.Intercept = func(w http.ResponseWriter, req *http.Request, usual http.Handler) {
			if strings.Contains(req.URL.Path+"$", part) {
				if i := int(next.Add(1)) - 1; i < len(faults) {
					faults[i](w, req, usual)
					return
				}
			}
			usual.ServeHTTP(w, req)
		}
	})
}

func status(code int, body string) fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { http.Error(w, body, code) }
}

func cut(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
