package bot

import (
	"context"
	"errors"
	"slices"

	"bedside/bot/clock"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// tick deals with the ticks that are due for one campaign. The time that passes, the next tick
// and the post are one commit.
func (b *Bot) tick(ctx context.Context, address store.Address) error {
	for {
		err := b.tryTick(ctx, address)
		behind, isBehind := errors.AsType[clock.Behind](err)
		if !isBehind {
			return err
		}
		err = b.store.Update(ctx, address.Server, func(tx *store.Tx) error {
			campaign := tx.Campaign(address.Campaign)
			o, err := clock.CatchUp(tx.View, &campaign, behind, b.dice)
			if err == nil && len(o.Parts) > 0 {
				b.recordAndPost(tx, campaign, &o)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
}

func (b *Bot) tryTick(ctx context.Context, address store.Address) error {
	return b.store.Update(ctx, address.Server, func(tx *store.Tx) error {
		campaign := tx.Campaign(address.Campaign)
		now := store.InstantOf(b.now())
		pace := campaign.Pace
		switch {
		case pace.TicksDue(now) == 0 || pace.Hold == store.HeldAfterGap:
		case !tx.HasRoom(&campaign):
			b.holdClock(tx, &campaign, store.Pace{}, store.TellFull)
		case pace.GapNeedsGM(now):
			pace.Hold = store.HeldAfterGap
			b.holdClock(tx, &campaign, pace, store.TellHeld)
		default:
			return b.passTicks(tx, campaign, now)
		}
		return nil
	})
}

// holdClock leaves a running clock paused or waiting, and posts the reason.
func (b *Bot) holdClock(tx *store.Tx, campaign *store.Campaign, pace store.Pace, reason store.PostKind) {
	tx.Outbox().Queue(campaign, store.Post{ID: b.newID(tx.View), Kind: reason, Channel: campaign.Pace.Channel})
	tx.SetPace(campaign, pace)
}

func (b *Bot) passTicks(tx *store.Tx, campaign store.Campaign, now store.Instant) error {
	o, sittingOut, err := clock.Tick(tx.View, &campaign, campaign.Pace.SpanDue(now), b.dice)
	if errors.Is(err, rules.ErrTooMuchHappens) {
		b.holdClock(tx, &campaign, store.Pace{}, store.TellOverrun)
		return nil
	}
	if err != nil {
		return err
	}
	b.announceBleeders(tx, &campaign, sittingOut)
	tx.SetPace(&campaign, campaign.Pace.AfterDueTicks(now))
	b.recordAndPost(tx, campaign, &o)
	return nil
}

func (b *Bot) recordAndPost(tx *store.Tx, campaign store.Campaign, o *store.Outcome) {
	campaign = b.recordUnasked(tx, campaign, o)
	if !o.GMOnly {
		tx.Outbox().Queue(&campaign, store.Post{ID: o.ID, Kind: store.TellTick, Channel: campaign.Pace.Channel, Clock: campaign.Clock})
	}
}

// announceBleeders posts that known characters are sitting ticks out, if any of them did not sit out the last.
func (b *Bot) announceBleeders(tx *store.Tx, campaign *store.Campaign, sittingOut []store.CharacterID) {
	isNew := func(id store.CharacterID) bool { return !slices.Contains(campaign.SittingOut, id) }
	if slices.ContainsFunc(sittingOut, isNew) {
		tx.Outbox().Queue(campaign, store.Post{ID: b.newID(tx.View), Kind: store.TellSittingOut, Channel: campaign.Pace.Channel})
	}
	campaign.SittingOut = sittingOut
}

// ownIDs sets the top of the 22 bits that number the ids within one millisecond. Discord's own ids
// seldom reach so high, so those that the bot makes for its ticks and posts seldom clash with them.
const ownIDs = 0x3F0000

// newID gives an id that no entry has, even after the host's clock has gone back.
func (b *Bot) newID(view *store.View) store.EntryID {
	b.ids.Lock()
	defer b.ids.Unlock()
	b.lastID = max(b.lastID+1, store.EntryID(command.SnowflakeAt(b.now())|ownIDs))
	for view.Applied(b.lastID) {
		b.lastID++
	}
	return b.lastID
}
