package bot

import (
	"context"
	"errors"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/rules"
	"bedside/store"
)

// tick deals with the ticks that are due for one campaign. The time that passes, the next tick
// and the post are one commit.
func (b *Bot) tick(ctx context.Context, address store.Address) error {
	return b.store.Update(ctx, address.Server, func(tx *store.Tx) error {
		campaign := tx.Campaign(address.Campaign)
		now := store.InstantOf(b.now())
		pace := campaign.Pace
		if pace.TicksDue(now) == 0 || pace.Waits == store.ForAWord {
			return nil
		}
		post := store.Post{ID: b.newID(tx.View), Kind: store.TellWait, Channel: pace.Channel}
		next := pace.Past(now)
		switch {
		case anyoneBleeds(tx.View, &campaign):
			next.Waits = store.ForBleeding
		case !tx.HasRoom(&campaign):
			next = store.Pace{}
			post.Kind = store.TellFull
		case pace.NeedsAWord(now):
			next = pace
			next.Waits = store.ForAWord
		default:
			return b.passTicks(tx, campaign, post, now)
		}
		if next.Waits != pace.Waits || !next.Running() {
			tx.Queue(&campaign, post)
		}
		tx.SetPace(&campaign, next)
		return nil
	})
}

func anyoneBleeds(view *store.View, campaign *store.Campaign) bool {
	for l := range view.Listings(campaign) {
		if l.LosingBlood() {
			return true
		}
	}
	return false
}

func (b *Bot) passTicks(tx *store.Tx, campaign store.Campaign, post store.Post, now store.Instant) error {
	t := turn.Unasked(tx.View, campaign, &turn.Call{Request: command.Request{ID: command.Snowflake(post.ID)}, Dice: b.dice})
	o, err := t.Tick(campaign.Pace.SpanDue(now))
	if errors.Is(err, rules.ErrTooMuchHappens) {
		post.Kind = store.TellOverrun
		tx.Queue(&campaign, post)
		tx.SetPace(&campaign, store.Pace{})
		return nil
	}
	if err != nil {
		return err
	}
	// A tick that players would find empty is kept from them, or it would give away that something is hidden.
	o.GMOnly = !audience.Players(tx.View, &campaign).Outcome(&o).HasNews()
	next := campaign.Pace.Past(now)
	next.Waits = store.ForNothing
	tx.SetPace(&campaign, next)
	campaign = tx.Record(campaign, &o)
	if !o.GMOnly {
		post.Kind = store.TellTick
		post.Clock = campaign.Clock
		tx.Queue(&campaign, post)
	}
	return nil
}

// ownIDs are the high numbers of each millisecond, which Discord's ids seldom reach.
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
