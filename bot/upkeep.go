package bot

import (
	"context"
	"slices"

	"bedside/bot/card"
	"bedside/bot/turn"
	"bedside/store"
)

// upkeep stores some housekeeping after a command has been answered. If that fails the answer still
// stands, and the store's health check reports the failure.
func (h *handling) upkeep(ctx context.Context, change func(*store.Tx)) {
	_ = h.update(ctx, func(tx *store.Tx) error {
		change(tx)
		return nil
	})
}

// advisePrivateThread tells a GM who has asked for posts in a private thread to mention the bot there.
func (h *handling) advisePrivateThread(t *turn.Turn) {
	board := t.Campaign.Board
	placedBoard := board.ID == store.EntryID(h.call.ID) && board.Channel == t.Here
	startedClock := h.call.Path == store.TickCommand
	if h.call.InPrivateThread && (placedBoard || startedClock) {
		h.reply.Messages = append(h.reply.Messages, card.PrivateThread)
	}
}

// reportPostFailures tells a GM, once, what has gone wrong with the campaign's posts.
func (h *handling) reportPostFailures(ctx context.Context, t *turn.Turn) {
	if !t.IsGM || !t.Campaign.HasFailures() {
		return
	}
	h.reply.Messages = append(h.reply.Messages, card.PostFailures(&t.Campaign, h.mayPostIn(t), h.call.Invite))
	h.upkeep(ctx, func(tx *store.Tx) {
		tx.Outbox().FailuresReported(new(tx.Campaign(t.Campaign.ID)), t.Campaign.PostFailures)
	})
}

// resumePosts starts posting again in a forbidden channel, once a command there shows that the bot has its permissions.
func (h *handling) resumePosts(ctx context.Context, t *turn.Turn) {
	if channel := h.mayPostIn(t); slices.Contains(t.Campaign.Forbidden, channel) {
		h.upkeep(ctx, func(tx *store.Tx) { tx.Outbox().Allow(new(tx.Campaign(t.Campaign.ID)), channel) })
	}
}

// resumeThread sends what was waiting for a thread to reopen, since a command there has reopened it.
func (h *handling) resumeThread(ctx context.Context) {
	thread := store.ChannelID(h.call.Thread)
	if thread == 0 {
		return
	}
	var waits bool
	err := h.store.View(store.ServerID(h.call.Server), func(view *store.View) error {
		waits = view.Outbox().WaitsFor(thread)
		return nil
	})
	if err == nil && waits {
		h.upkeep(ctx, func(tx *store.Tx) { tx.Outbox().Reopened(thread) })
	}
}

// mayPostIn is the command's channel, or 0 if the bot lacks a permission there.
func (h *handling) mayPostIn(t *turn.Turn) store.ChannelID {
	if h.call.Lacks != nil {
		return 0
	}
	return t.Here
}

// rescueClock starts a fresh interval for a running clock whose next tick was set while the host's clock
// was days ahead. It follows any command, since no tick would come to do it.
func (h *handling) rescueClock(ctx context.Context, played *store.Campaign) {
	now := store.InstantOf(h.call.Now)
	if !played.Pace.ScheduledTooFarAhead(now) {
		return
	}
	h.upkeep(ctx, func(tx *store.Tx) {
		campaign := tx.Campaign(played.ID)
		if pace := campaign.Pace; pace.ScheduledTooFarAhead(now) {
			pace.Next = store.InstantOf(h.call.Now.Add(pace.Every))
			pace.HostClockConfirmed = 0
			tx.SetPace(&campaign, pace)
		}
	})
}
