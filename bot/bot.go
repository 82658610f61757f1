// Package bot is the one way through: a request finds its command, the handler decides
// inside one transaction, the change is committed, and only then is the card drawn.
package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/scene"
	"bedside/rules/dice"
	"bedside/store"
)

// A Bot answers requests from any front end.
type Bot struct {
	store *store.Store
	log   *slog.Logger
	dice  dice.Source
}

// An Option changes a new Bot.
type Option func(*Bot)

// WithDice replaces the random dice, as a test may want. They must be safe for concurrent use
// if the bot is used so.
func WithDice(source dice.Source) Option { return func(b *Bot) { b.dice = source } }

// systemBits is the runtime's ChaCha8, which the operating system seeds.
type systemBits struct{}

func (systemBits) Uint64() uint64 { return rand.Uint64() }

// New makes a bot that keeps its records in the store.
func New(records *store.Store, log *slog.Logger, options ...Option) *Bot {
	b := &Bot{store: records, log: log, dice: dice.Random(systemBits{})}
	for _, option := range options {
		option(b)
	}
	return b
}

// A passage is one request on its way through.
type passage struct {
	*Bot
	call  scene.Call
	reply command.Reply
	// stored is true once a change is on disk.
	stored bool
}

// Handle is the bot's [command.Handler].
func (b *Bot) Handle(ctx context.Context, request command.Request) (reply command.Reply) {
	p := &passage{Bot: b, call: scene.Call{Request: request, Dice: b.dice}, reply: command.Reply{Outcome: command.Answered}}
	defer func() {
		if cause := recover(); cause != nil {
			reply = p.failed(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	if err := p.run(ctx); err != nil {
		return p.failed(err)
	}
	return p.reply
}

// failed answers a request that ended in an error: a refusal is shown, and anything else logged.
func (p *passage) failed(err error) command.Reply {
	reply := command.Reply{Path: p.reply.Path, Outcome: command.Faulted}
	refusal, refused := errors.AsType[command.Refusal](err)
	var m command.Message
	switch {
	case errors.Is(err, scene.ErrRepeated):
		reply.Outcome = command.Repeated
		return reply
	case refused:
		reply.Outcome, m = command.Refused, card.Refusal(string(refusal))
	case p.stored:
		m = card.Fault("That was done and saved, but its card could not be drawn. `/history` shows what happened.")
	case errors.Is(err, store.ErrUnsure):
		m = card.Fault("Bedside's disk failed while saving that, so it may or may not have been kept. Look at `/history` before you try again, and tell whoever hosts Bedside.")
	case errors.Is(err, store.ErrNotSaved):
		m = card.Fault("Nothing was changed: Bedside could not write to its disk, which may be full. Tell whoever hosts it, then try again.")
	default:
		m = card.Fault("Nothing was changed. Try again, and if it keeps happening, tell whoever hosts Bedside: the cause is in its log.")
	}
	if !refused {
		p.log.Error("a command failed", "command", reply.Path, "saved", p.stored, "error", err)
	}
	if p.call.Focus == "" {
		reply.Messages = []command.Message{card.Fit(m)}
	}
	return reply
}
