package bot

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/clock"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/store"
)

// recordUnasked signs and records an outcome that nobody asked for. If players would find it empty it is
// kept from them, or it would give away that something is hidden.
func (b *Bot) recordUnasked(tx *store.Tx, campaign store.Campaign, o *store.Outcome) store.Campaign {
	o.ID = b.newID(tx.View)
	o.Command = store.TickCommand
	o.AsGM = true
	for _, part := range o.Parts {
		for _, moment := range part.Events {
			o.Dice.Drawn += moment.Event.Dice()
		}
	}
	tx.EndLostCare(&campaign, o)
	audience.Mark(tx.View, o)
	o.GMOnly = !audience.Players(tx.View, &campaign).Outcome(o).HasNews()
	return tx.Record(campaign, o)
}

// catchUp records the time that some characters are owed, and keeps its card for the reply.
func (h *handling) catchUp(tx *store.Tx, behind clock.Behind) error {
	campaign := turn.SeatOf(tx.View, &h.call.Request).Campaign
	o, err := clock.CatchUp(tx.View, &campaign, behind, h.dice)
	if err != nil {
		return err
	}
	campaign = h.recordUnasked(tx, campaign, &o)
	if known := audience.Players(tx.View, &campaign).Outcome(&o); known != nil {
		m, _ := card.Outcome(known)
		h.caughtUp = append(h.caughtUp, card.Fit(m))
	}
	return nil
}

// withCatchUp puts the card of a catching up into a reply. It comes first, unless the first answer must be private.
func (h *handling) withCatchUp(reply command.Reply) command.Reply {
	switch {
	case h.caughtUp == nil || len(reply.Messages) == 0:
	case reply.Messages[0].Private:
		reply.Messages = append(reply.Messages, h.caughtUp...)
	default:
		reply.Messages = slices.Insert(reply.Messages, 0, h.caughtUp...)
	}
	return reply
}
