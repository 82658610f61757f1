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

// catchUp records the time that some characters are owed, and keeps its cards for the reply: the table's, and
// whatever more a GM may know.
func (h *handling) catchUp(tx *store.Tx, behind clock.Behind) error {
	t := turn.Begin(tx.View, &h.call)
	o, err := clock.CatchUp(tx.View, &t.Campaign, behind, h.dice)
	if err != nil {
		return err
	}
	t.Campaign = h.recordUnasked(tx, t.Campaign, &o)
	var public command.Message
	players := audience.Players(tx.View, &t.Campaign)
	known := players.Outcome(&o)
	if known != nil {
		public, _ = card.Outcome(known)
		h.caughtUp = append(h.caughtUp, card.Fit(public))
	}
	playersSawAll := known != nil && !players.Withheld()
	if !t.IsGM || playersSawAll {
		return nil
	}
	whole, _ := card.Outcome(t.ForCaller().Outcome(&o))
	if rest := card.ForGM(whole, public, nil); rest != nil {
		h.caughtUp = append(h.caughtUp, card.Fit(*rest))
	}
	return nil
}

// withCatchUp puts the cards of a catching up into a reply. The table's come first, unless the first answer must be private.
func (h *handling) withCatchUp(reply command.Reply) command.Reply {
	if len(reply.Messages) == 0 {
		return reply
	}
	leading := 0
	for _, m := range h.caughtUp {
		if !m.Private && !reply.Messages[0].Private {
			reply.Messages = slices.Insert(reply.Messages, leading, m)
			leading++
		} else {
			reply.Messages = append(reply.Messages, m)
		}
	}
	return reply
}
