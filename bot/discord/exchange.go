package discord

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
	// exchangeLimit is how long an interaction may take in all. Nobody waits for the 15 minutes that its token lasts.
	exchangeLimit = 3 * time.Minute
	// slowUpload is the size above which a home connection may not send a file within firstResponseLimit.
	slowUpload = 512 << 10
)

// These are sent privately when the real answer cannot be the first response.
var (
	seeBelow    = command.Message{Content: "Done. The result follows, for everyone to see."}
	alreadyDone = command.Message{Content: "That was already done, so it was not done again."}
	tryAgain    = command.Message{Content: "The form could not be opened, and nothing was changed. Try again.", Private: true}
	tooLong     = command.Message{Content: "The form could not be opened, since it holds more than Discord can show. Nothing was changed.", Private: true}
)

// An exchange answers one interaction within Discord's deadlines.
type exchange struct {
	rest *rest
	in   *interaction
	// made is when Discord made the interaction, by our own clock.
	made time.Time
	// verdict is the handler's, once it has run.
	verdict command.Verdict

	// first is run by the deferral or by the answer, whichever comes first, so that only one is the first response.
	first    sync.Once
	deferred bool
	deferErr error
	// editInDoubt is true if the edit of the pressed card failed, but may have arrived.
	editInDoubt bool
}

func (x *exchange) run(ctx context.Context, handle command.Handler, deferAt time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, exchangeLimit)
	defer cancel()
	request := x.in.request(x.rest)
	if x.in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		// Autocomplete cannot be deferred. It changes nothing, so a late one does no harm.
		found := suggestions{choices(handle(ctx, request).Choices)}
		return respond(ctx, x, discordgo.InteractionApplicationCommandAutocompleteResult, found, nil)
	}

	// An old interaction's user may have been told that it failed. It is run only if Discord accepts a deferral.
	left := deferAt - time.Since(x.made)
	if left <= 0 {
		if err := x.sendDeferral(ctx); err != nil {
			return fmt.Errorf("it arrived late, and was not run: %w", err)
		}
	}
	late := time.AfterFunc(left, func() {
		if err := x.sendDeferral(ctx); err != nil {
			cancel() // The user can get no answer now, so stop the command if it has not committed.
		}
	})
	reply := handle(ctx, request)
	late.Stop()
	x.verdict = reply.Verdict
	return x.answer(ctx, reply)
}

// sendDeferral defers privately: the first response fixes who sees the message, and a
// private one can still be followed by a public one.
func (x *exchange) sendDeferral(ctx context.Context) error {
	x.first.Do(func() {
		x.deferred = true
		x.deferErr = respond(ctx, x, discordgo.InteractionResponseDeferredChannelMessageWithSource,
			deferral{discordgo.MessageFlagsEphemeral}, nil)
	})
	return x.deferErr
}

func (x *exchange) answer(ctx context.Context, reply command.Reply) error {
	if hasLargeFile(reply) {
		_ = x.sendDeferral(ctx) // Its error is kept in deferErr.
	}
	x.first.Do(func() {}) // Waits for a deferral that is under way, and rules out a later one.

	switch {
	case x.deferErr != nil:
		return x.deferErr
	case reply.Form != nil:
		return x.openForm(ctx, reply)
	case reply.Kept != nil && !x.deferred:
		return x.tidyAndSend(ctx, reply)
	case reply.Verdict != command.Repeated && len(reply.Messages) > 0:
		return x.sendMessages(ctx, reply.Messages)
	case x.deferred:
		return x.fillPlaceholder(ctx, alreadyDone)
	}
	return nil
}

func hasLargeFile(reply command.Reply) bool {
	return len(reply.Messages) > 0 && slices.ContainsFunc(reply.Messages[0].Files, func(f command.File) bool { return len(f.Data) > slowUpload })
}

// openForm opens a reply's form. Discord takes none after a deferral or another form, so the reply's messages go in its place.
func (x *exchange) openForm(ctx context.Context, reply command.Reply) error {
	tooLate := x.deferred || x.in.Type == discordgo.InteractionModalSubmit
	switch {
	case slices.ContainsFunc(reply.Form.Inputs, overflows):
		return x.sendMessages(ctx, []command.Message{tooLong})
	case tooLate && len(reply.Messages) > 0:
		return x.sendMessages(ctx, reply.Messages)
	case tooLate:
		return x.sendMessages(ctx, []command.Message{tryAgain})
	}
	return respond(ctx, x, discordgo.InteractionResponseModal, newModal(reply.Form), nil)
}

// tidyAndSend edits the pressed card and has the answer follow. If the edit fails, the answer is sent as usual.
func (x *exchange) tidyAndSend(ctx context.Context, reply command.Reply) error {
	err := x.keepButtons(ctx, reply.Kept)
	switch {
	case err == nil:
		return x.followUps(ctx, reply.Messages)
	case refusalIn(err).code == codeAcknowledged: // An earlier delivery of the interaction has had its answer.
		return err
	}
	x.editInDoubt = temporary(err)
	return x.sendMessages(ctx, reply.Messages)
}

func (x *exchange) sendMessages(ctx context.Context, messages []command.Message) error {
	followUps := messages[1:]
	var err error
	switch first := messages[0]; {
	case !x.deferred:
		err = x.respondWith(ctx, first)
	case first.Private:
		err = x.fillPlaceholder(ctx, first)
	default:
		err = x.fillPlaceholder(ctx, seeBelow)
		followUps = messages
	}
	switch {
	case x.editInDoubt && refusalIn(err).code == codeAcknowledged:
		followUps = messages
	case err != nil:
		return err
	}
	return x.followUps(ctx, followUps)
}

func (x *exchange) followUps(ctx context.Context, messages []command.Message) error {
	for _, m := range messages {
		if err := x.followUp(ctx, m); err != nil {
			return err
		}
	}
	return nil
}

func (x *exchange) respondWith(ctx context.Context, m command.Message) error {
	// A replacement is as visible as what it replaces, so the two must be for the same people.
	if pressed := x.in.Message; m.Replaces && pressed != nil && pressed.private() == m.Private {
		return respond(ctx, x, discordgo.InteractionResponseUpdateMessage, replacement(m), m.Files)
	}
	return respond(ctx, x, discordgo.InteractionResponseChannelMessageWithSource, newMessage(m), m.Files)
}
