package outbox

import (
	"context"
	"errors"

	"bedside/bot/command"
	"bedside/store"
)

// A visit is one attempt to send a campaign's oldest post and to update its board. A campaign has one at a time.
type visit struct {
	*Outbox
	address store.Address
	// notesFailures is true if the mail has failed for long enough that a GM should hear of it.
	notesFailures bool
}

// run sends the oldest post and updates the board. Each is tried even if the other fails.
func (v *visit) run(ctx context.Context) report {
	done := report{Address: v.address}
	var failedIn []store.ChannelID
	if channel, err := v.sendOldest(ctx); err != nil {
		done.failures = append(done.failures, err)
		failedIn = append(failedIn, channel)
	}
	channel, wait, err := v.updateBoard(ctx)
	if err != nil {
		done.failures = append(done.failures, err)
		failedIn = append(failedIn, channel)
	}
	done.wait = wait
	if v.notesFailures && failedIn != nil && ctx.Err() == nil {
		done.noted = v.noteFailures(ctx, failedIn) == nil
	}
	return done
}

// noteFailures stores the channels in which sending failed, in one commit so that a GM hears of them together.
func (v *visit) noteFailures(ctx context.Context, channels []store.ChannelID) error {
	return v.update(ctx, func(tx *store.Tx, campaign store.Campaign) error {
		tx.Outbox().NoteFailure(campaign.ID, channels...)
		return nil
	})
}

// giveUp logs a call that Discord refused for good, and stores it for a GM to be told of.
func (v *visit) giveUp(tx *store.Tx, campaign *store.Campaign, channel store.ChannelID, refusal error) {
	v.logRefusal(channel, refusal)
	if errors.Is(refusal, command.ErrForbidden) {
		tx.Outbox().Forbid(campaign, channel)
	} else {
		tx.Outbox().NoteFailure(campaign.ID, channel)
	}
}

func (v *visit) logRefusal(channel store.ChannelID, refusal error) {
	v.Log.Warn("a post was given up", "server", v.address.Server, "channel", channel, "error", refusal)
}

// view calls read with the campaign as it now stands. A deleted campaign is read as an empty one.
func (v *visit) view(ctx context.Context, read func(*store.View, store.Campaign) error) error {
	return v.Store.Read(ctx, v.address.Server, func(view *store.View) error {
		return read(view, view.Campaign(v.address.Campaign))
	})
}

// update changes the campaign. It goes on after ctx ends, so that a sent post is not sent again after a stop.
func (v *visit) update(ctx context.Context, change func(*store.Tx, store.Campaign) error) error {
	return v.Store.Update(context.WithoutCancel(ctx), v.address.Server, func(tx *store.Tx) error {
		return change(tx, tx.Campaign(v.address.Campaign))
	})
}

// isFinal reports whether a call succeeded, or failed in a way that another try would not change.
func isFinal(err error) bool {
	return err == nil || errors.Is(err, command.ErrForbidden) || errors.Is(err, command.ErrIdle) ||
		errors.Is(err, command.ErrDeleted) || errors.Is(err, command.ErrRejected)
}
