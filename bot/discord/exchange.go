package discord

import (
	"context"
	"fmt"
	"net/http"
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
	rest    *rest
	in      *interaction
	request command.Request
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
	if x.in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		// Autocomplete cannot be deferred. It changes nothing, so a late one does no harm.
		found := object{"choices": choices(handle(ctx, x.request).Choices)}
		return x.respond(ctx, discordgo.InteractionApplicationCommandAutocompleteResult, found)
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
	reply := handle(ctx, x.request)
	late.Stop()
	x.verdict = reply.Verdict
	return x.answer(ctx, reply)
}

// sendDeferral defers privately: the first response fixes who sees the message, and a
// private one can still be followed by a public one.
func (x *exchange) sendDeferral(ctx context.Context) error {
	x.first.Do(func() {
		x.deferred = true
		x.deferErr = x.respond(ctx, discordgo.InteractionResponseDeferredChannelMessageWithSource,
			object{"flags": discordgo.MessageFlagsEphemeral})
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
		return x.sendMessages(ctx, reply.Messages...)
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
		return x.sendMessages(ctx, tooLong)
	case tooLate && len(reply.Messages) > 0:
		return x.sendMessages(ctx, reply.Messages...)
	case tooLate:
		return x.sendMessages(ctx, tryAgain)
	}
	return x.respond(ctx, discordgo.InteractionResponseModal, newModal(reply.Form))
}

// tidyAndSend edits the pressed card and has the answer follow. If the edit fails, the answer is sent as usual.
func (x *exchange) tidyAndSend(ctx context.Context, reply command.Reply) error {
	// The edit gets one try and half of the time, so that the answer can still be the first response.
	editing, cancel := context.WithTimeout(ctx, (firstResponseLimit-time.Since(x.made))/2)
	defer cancel()
	_, err := x.rest.do(editing, x.firstResponse(discordgo.InteractionResponseUpdateMessage, object{"components": rowsOf(reply.Kept)}))
	switch {
	case err == nil:
		return x.followUps(ctx, reply.Messages)
	case refusalIn(err).Code == codeAcknowledged: // An earlier delivery of the interaction has had its answer.
		return err
	}
	x.editInDoubt = temporary(err)
	return x.sendMessages(ctx, reply.Messages...)
}

// sendMessages sends the first message as the first response, or in place of the deferral, and has the rest follow.
func (x *exchange) sendMessages(ctx context.Context, messages ...command.Message) error {
	followUps := messages[1:]
	var err error
	first := messages[0]
	// A replacement is as visible as what it replaces, so the two must be for the same people.
	replaces := first.Replaces && x.request.Pressed != nil && x.request.Pressed.Private == first.Private
	switch {
	case !x.deferred && replaces:
		err = x.respond(ctx, discordgo.InteractionResponseUpdateMessage, replacement(first), first.Files...)
	case !x.deferred:
		err = x.respond(ctx, discordgo.InteractionResponseChannelMessageWithSource, newMessage(first), first.Files...)
	case first.Private:
		err = x.fillPlaceholder(ctx, first)
	default:
		err = x.fillPlaceholder(ctx, seeBelow)
		followUps = messages
	}
	switch {
	case x.editInDoubt && refusalIn(err).Code == codeAcknowledged:
		followUps = messages
	case err != nil:
		return err
	}
	return x.followUps(ctx, followUps)
}

func (x *exchange) followUps(ctx context.Context, messages []command.Message) error {
	for _, m := range messages {
		if err := x.deliver(ctx, call{method: http.MethodPost, path: x.webhook(), payload: newMessage(m), files: m.Files}, exchangeLimit); err != nil {
			return err
		}
	}
	return nil
}

// fillPlaceholder puts a message in place of the one that the deferral left.
func (x *exchange) fillPlaceholder(ctx context.Context, m command.Message) error {
	return x.deliver(ctx, call{method: http.MethodPatch, path: x.webhook() + "/messages/@original", payload: replacement(m), files: m.Files}, exchangeLimit)
}

// respond sends the first response.
func (x *exchange) respond(ctx context.Context, kind discordgo.InteractionResponseType, data any, files ...command.File) error {
	c := x.firstResponse(kind, data)
	c.files = files
	return x.deliver(ctx, c, firstResponseLimit)
}

func (x *exchange) firstResponse(kind discordgo.InteractionResponseType, data any) call {
	type callback struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data"`
	}
	path := fmt.Sprintf("/interactions/%d/%s/callback", x.in.ID, x.in.Token)
	return call{method: http.MethodPost, path: path, token: x.in.Token, payload: &callback{kind, data}}
}

func (x *exchange) webhook() string { return "/webhooks/" + x.in.Application + "/" + x.in.Token }

// deliver sends c until Discord takes it or refuses it for good, or until the interaction would be older than maxAge.
func (x *exchange) deliver(ctx context.Context, c call, maxAge time.Duration) error {
	c.token = x.in.Token
	retry := backoff{timing: Timing{Backoff: 50 * time.Millisecond, MaxBackoff: 5 * time.Second}}
	for again := false; ; again = true {
		_, err := x.rest.do(ctx, c)
		// After an edit in doubt, "already acknowledged" does not show that it was this call that arrived.
		if err == nil || again && !x.editInDoubt && refusalIn(err).Code == codeAcknowledged {
			return nil
		}
		wait := retry.after(err)
		if !temporary(err) || time.Since(x.made)+wait > maxAge || sleep(ctx, wait) != nil {
			return err
		}
	}
}
