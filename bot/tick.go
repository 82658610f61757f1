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

// tick deals with the ticks that are due for one campaign: it passes their time, or holds the clock if there is no room
// or a GM must first agree. The time, the next tick and the post are one commit.
func (b *Bot) tick(ctx context.Context, address store.Address) error {
	return b.store.Update(ctx, address.Server, func(tx *store.Tx) error {
		campaign := tx.Campaign(address.Campaign)
		now := store.InstantOf(b.now())
		pace := campaign.Pace
		switch {
		case pace.TicksDue(now) == 0 || pace.Hold == store.HeldAfterGap:
		case !tx.HasRoom(&campaign):
			b.announce(tx, &campaign, store.TellFull)
			tx.SetPace(&campaign, store.Pace{})
		case pace.GapNeedsGM(now):
			b.announce(tx, &campaign, store.TellHeld)
			pace.Hold = store.HeldAfterGap
			tx.SetPace(&campaign, pace)
		default:
			return b.passTicks(tx, campaign, now)
		}
		return nil
	})
}

// announce posts news of a running clock in its channel.
func (b *Bot) announce(tx *store.Tx, campaign *store.Campaign, news store.PostKind) {
	tx.Outbox().Queue(campaign, store.Post{ID: b.newID(tx.View), Kind: news, Channel: campaign.Pace.Channel})
}

// passTicks records and posts the time of the ticks that are due. If anyone is behind the clock it records their
// catching up instead, and the ticks stay due, so the schedule comes straight back.
func (b *Bot) passTicks(tx *store.Tx, campaign store.Campaign, now store.Instant) error {
	o, sittingOut, err := clock.Tick(tx.View, &campaign, campaign.Pace.SpanDue(now), b.dice)
	switch behind, isBehind := errors.AsType[clock.Behind](err); {
	case isBehind:
		o, err = clock.CatchUp(tx.View, &campaign, behind, b.dice)
	case errors.Is(err, rules.ErrTooMuchHappens):
		b.announce(tx, &campaign, store.TellOverrun)
		tx.SetPace(&campaign, store.Pace{})
		return nil
	case err == nil:
		isNew := func(id store.CharacterID) bool { return !slices.Contains(campaign.SittingOut, id) }
		if slices.ContainsFunc(sittingOut, isNew) {
			b.announce(tx, &campaign, store.TellSittingOut)
		}
		campaign.SittingOut = sittingOut
		tx.SetPace(&campaign, campaign.Pace.AfterDueTicks(now))
	}
	if err != nil {
		return err
	}
	campaign = b.recordUnasked(tx, campaign, &o)
	if !o.GMOnly {
		tx.Outbox().Queue(&campaign, store.Post{ID: o.ID, Kind: store.TellTick, Channel: campaign.Pace.Channel, Clock: campaign.Clock})
	}
	return nil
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
