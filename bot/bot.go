// Package bot is the one way through: a request finds its command, a turn decides its outcome,
// the store records that, the reply is drawn from it, and nothing is answered until it is on disk.
package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"time"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"

	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/store"
)

// A Bot answers requests from any front end.
type Bot struct {
	store   *store.Store
	log     *slog.Logger
	dice    dice.Source
	now     func() time.Time
	started time.Time
	// host is the game that the bot plays, and catalogue its commands.
	host      core.Game
	catalogue *catalogue
	// jumped has one channel for the schedule and one for the outbox, to wake each when the host's clock is set.
	jumped [2]chan struct{}
	// ids guards lastID, the newest id that the bot has made for a tick or a post.
	ids    sync.Mutex
	lastID store.EntryID
}

// An Option changes a new Bot.
type Option func(*Bot)

// WithDice replaces the random dice, as a test may want. They must be safe for concurrent use
// if the bot is used so.
func WithDice(source dice.Source) Option { return func(b *Bot) { b.dice = source } }

// WithGame has the bot play one game, in place of both.
func WithGame(host core.Game) Option { return func(b *Bot) { b.host = host } }

// systemBits is the runtime's ChaCha8, which the operating system seeds.
type systemBits struct{}

func (systemBits) Uint64() uint64 { return rand.Uint64() }

// New makes a bot that keeps its records in the store.
func New(records *store.Store, log *slog.Logger, options ...Option) *Bot {
	b := &Bot{store: records, log: log, dice: dice.Random(systemBits{}), now: time.Now}
	for _, option := range options {
		option(b)
	}
	b.catalogue = newCatalogue(b.host)
	b.started = b.now()
	b.jumped = [...]chan struct{}{make(chan struct{}, 1), make(chan struct{}, 1)}
	return b
}

// A handling is one request on its way through.
type handling struct {
	*Bot
	call turn.Call
	// file is the command's upload.
	file  []byte
	reply command.Reply
	// upkeep, unless nil, is housekeeping to store once the command has been carried out.
	upkeep func(*store.Tx) error
	// caughtUp holds the cards of time that characters had to live before the command.
	caughtUp []command.Message
}

// Handle is the bot's [command.Handler].
func (b *Bot) Handle(ctx context.Context, request command.Request) (reply command.Reply) {
	h := &handling{Bot: b, call: turn.Call{Request: request, Dice: b.dice, Declared: b.catalogue.buttons, Host: b.host, Now: b.now()}, reply: command.Reply{Verdict: command.Answered}}
	defer func() {
		if cause := recover(); cause != nil {
			reply = h.failed(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	err := h.run(ctx)
	if asking, asks := errors.AsType[*turn.Asking](err); asks {
		return h.withCatchUp(h.ask(ctx, asking))
	}
	if err != nil {
		return h.withCatchUp(h.failed(err))
	}
	if h.upkeep != nil {
		_ = h.update(ctx, h.upkeep) // The answer stands, and the store's health check reports a failure.
	}
	return h.tidy(ctx, h.withCatchUp(h.reply))
}

// failed answers a request that ended in an error: a refusal is shown, and anything else logged.
func (h *handling) failed(err error) command.Reply {
	reply := command.Reply{Path: h.reply.Path, Verdict: command.Faulted}
	if errors.Is(err, store.ErrBusy) {
		err = command.ErrBusy
	}
	refusal, refused := errors.AsType[command.Refusal](err)
	var m command.Message
	switch {
	case errors.Is(err, turn.ErrRepeated):
		reply.Verdict = command.Repeated
		return reply
	case refused:
		reply.Verdict = command.Refused
		m = card.Refusal(string(refusal))
	case errors.Is(err, store.ErrUnsure):
		m = card.MayBeSaved
	case errors.Is(err, store.ErrNotSaved):
		m = card.NotSaved
	default:
		m = card.Broken
	}
	if way, offers := errors.AsType[*command.Offer](err); offers {
		m.Buttons = way.Buttons
	}
	// A button never leads to a dead end.
	if refused && h.call.Button != "" && m.Buttons == nil {
		m.Buttons = []command.Button{turn.StatusButton}
	}
	if !refused {
		h.log.Error("a command failed", "command", reply.Path, "error", err)
	}
	if h.call.Focus == "" {
		reply.Messages = []command.Message{card.Fit(m)}
	}
	return reply
}
