package gateway

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"bedside/bot/command"
)

const (
	firstResponseLimit = 3 * time.Second
	// exchangeLimit is well within a token's 15 minutes: nobody waits that long for a roll.
	exchangeLimit = 3 * time.Minute
	// slowUpload is a size of file that a home connection may not send within the first limit.
	slowUpload = 512 << 10
)

// What stands in a private placeholder that cannot hold the answer.
var (
	seeBelow    = command.Message{Body: "Done. The result follows, for everyone to see."}
	alreadyDone = command.Message{Body: "That was already done, so it was not done again."}
)

// An exchange answers one interaction within Discord's deadlines.
type exchange struct {
	rest *rest
	in   *interaction
	// made is when Discord made the interaction, by our own clock.
	made time.Time
	// outcome is the handler's, once it has run.
	outcome command.Outcome

	// first settles whether the first response is a deferral.
	first    sync.Once
	deferred bool
	deferErr error
}

func (x *exchange) run(ctx context.Context, handle command.Handler, deferAt time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, exchangeLimit)
	defer cancel()
	request := x.in.request(x.rest)
	if x.in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		// It has no deferred form, and it changes nothing.
		found := suggestions{choices(handle(ctx, request).Choices)}
		return respond(ctx, x, discordgo.InteractionApplicationCommandAutocompleteResult, found, nil)
	}

	// The user of an old interaction may have been told that it failed. Only Discord knows.
	left := deferAt - time.Since(x.made)
	if left <= 0 && x.postpone(ctx) != nil {
		return fmt.Errorf("it arrived late, and was not run: %w", x.deferErr)
	}
	late := time.AfterFunc(left, func() {
		if x.postpone(ctx) != nil {
			cancel() // Nobody would hear of a change, so let none be made that can still be stopped.
		}
	})
	reply := handle(ctx, request)
	late.Stop()
	x.outcome = reply.Outcome
	return x.answer(ctx, reply)
}

// postpone defers privately: the first response fixes who sees the message, and a
// private one can still be followed by a public one.
func (x *exchange) postpone(ctx context.Context) error {
	x.first.Do(func() {
		x.deferred = true
		x.deferErr = respond(ctx, x, discordgo.InteractionResponseDeferredChannelMessageWithSource,
			deferral{discordgo.MessageFlagsEphemeral}, nil)
	})
	return x.deferErr
}

func (x *exchange) answer(ctx context.Context, reply command.Reply) error {
	messages := reply.Messages
	repeated := reply.Outcome == command.Repeated || len(messages) == 0
	if !repeated && slices.ContainsFunc(messages[0].Files, func(f command.File) bool { return len(f.Data) > slowUpload }) {
		_ = x.postpone(ctx)
	}
	x.first.Do(func() {}) // Waits for a deferral that is under way, and rules out a later one.

	var err error
	switch {
	case x.deferErr != nil:
		return x.deferErr
	case repeated && x.deferred:
		return x.fillPlaceholder(ctx, alreadyDone)
	case repeated:
		return nil
	case !x.deferred:
		err, messages = x.respondWith(ctx, messages[0]), messages[1:]
	case messages[0].Private:
		err, messages = x.fillPlaceholder(ctx, messages[0]), messages[1:]
	default:
		err = x.fillPlaceholder(ctx, seeBelow)
	}
	for _, m := range messages {
		if err == nil {
			err = x.followUp(ctx, m)
		}
	}
	return err
}

func (x *exchange) respondWith(ctx context.Context, m command.Message) error {
	// A replacement is as visible as what it replaces, so a private one cannot replace a public one.
	exposed := m.Private && x.in.Message.Flags&discordgo.MessageFlagsEphemeral == 0
	if m.Replaces && x.in.Type == discordgo.InteractionMessageComponent && !exposed {
		return respond(ctx, x, discordgo.InteractionResponseUpdateMessage, replacement(m), m.Files)
	}
	return respond(ctx, x, discordgo.InteractionResponseChannelMessageWithSource, newMessage(m), m.Files)
}
