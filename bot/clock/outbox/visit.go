package outbox

import (
	"cmp"
	"context"
	"errors"
	"time"

	"bedside/bot/command"
	"bedside/store"
)

// A visit is one attempt to send a campaign's oldest post and to update its board. A campaign has one at a time.
type visit struct {
	*Outbox
	address store.Address
	// failing is handed on from the visit before, and pausedUntil is when the next may start.
	failing     streak
	pausedUntil time.Time
}

// A streak is a run of visits that each left something unsent. The zero value is none.
type streak struct {
	began time.Time
	// retry is the last wait that the failures caused, not counting rate limits.
	retry time.Duration
	// noted is true once the failure has been stored, for a GM to be told of.
	noted bool
}

// run sends the oldest post and updates the board. Each is tried even if the other fails. The pause that follows is the
// longest of the gap between edits, a rate limit and a retry's wait.
func (v *visit) run(ctx context.Context) {
	was := v.failing
	v.failing = streak{}
	overdue := !was.began.IsZero() && v.Now().Sub(was.began) >= tellGMAfter
	postChannel, postErr := v.sendOldest(ctx)
	boardChannel, wait, boardErr := v.updateBoard(ctx)

	var failedIn []store.ChannelID
	check := func(channel store.ChannelID, err error) {
		if err == nil || ctx.Err() != nil {
			return
		}
		failedIn = append(failedIn, channel)
		v.failing.began = cmp.Or(was.began, v.Now())
		v.failing.noted = was.noted
		if limit, limited := errors.AsType[command.RateLimited](err); limited {
			wait = max(wait, limit.After)
			return
		}
		v.failing.retry = min(max(2*was.retry, firstRetry), lastRetry)
		v.Log.Warn("a post will be tried again", "server", v.address.Server, "error", err, "retry_in", v.failing.retry)
	}
	check(postChannel, postErr)
	check(boardChannel, boardErr)
	if failedIn != nil && overdue && !was.noted {
		// One commit holds both channels, so that a GM hears of them together.
		v.failing.noted = v.update(ctx, func(tx *store.Tx, campaign store.Campaign) error {
			tx.Outbox().NoteFailure(campaign.ID, failedIn...)
			return nil
		}) == nil
	}
	v.pausedUntil = v.Now().Add(max(wait, v.failing.retry))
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

// update changes the campaign, which is empty if it has been deleted.
// It goes on after ctx ends, so that a sent post is not sent again after a stop.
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
