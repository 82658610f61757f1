package bot

import (
	"context"
	"slices"

	"bedside/bot/card"
	"bedside/bot/turn"
	"bedside/store"
)

// upkeep makes a change that a command has shown to be due. The answer stands without it, and the
// store's health reports a failure.
func (h *handling) upkeep(ctx context.Context, change func(*store.Tx)) {
	_ = h.update(ctx, func(tx *store.Tx) error {
		change(tx)
		return nil
	})
}

// noteShut follows a command in a campaign whose posts have been refused. A GM hears of it once, and
// posting starts again in a channel where the bot is seen to have the right.
func (h *handling) noteShut(ctx context.Context, t *turn.Turn) {
	var open store.ChannelID
	if here := t.Here(); slices.Contains(t.Campaign.Shut, here) && h.call.Lacks == nil {
		open = here
	}
	tells := t.IsGM && t.Campaign.Untold != 0
	if open == 0 && !tells {
		return
	}
	if tells {
		h.reply.Messages = append(h.reply.Messages, card.ShutOut(t.Campaign.Untold, open == t.Campaign.Untold, h.call.Invite()))
	}
	h.upkeep(ctx, func(tx *store.Tx) {
		tx.Reopen(new(tx.Campaign(t.Campaign.ID)), open, tells)
	})
}

// rescueClock follows a command. A stranded clock starts a fresh interval, which repeats no time.
func (h *handling) rescueClock(ctx context.Context, played *store.Campaign) {
	now := store.InstantOf(h.call.Now)
	if !played.Pace.Stranded(now) {
		return
	}
	h.upkeep(ctx, func(tx *store.Tx) {
		campaign := tx.Campaign(played.ID)
		if pace := campaign.Pace; pace.Stranded(now) {
			pace.Next = store.InstantOf(h.call.Now.Add(pace.Every))
			pace.Vouched = 0
			tx.SetPace(&campaign, pace)
		}
	})
}
