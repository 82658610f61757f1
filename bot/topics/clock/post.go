package clock

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/store"
)

// Post draws what a running clock has to say, or gives nil if that is no longer anything.
func Post(t *turn.Turn, to *audience.Audience, post store.Post) *command.Message {
	pace := t.Campaign.Pace
	switch {
	case post.Kind == store.TellTick:
		return tickPost(t, to, post.ID)
	case post.Kind == store.TellHeld && pace.Hold == store.HeldAfterGap:
		m := card.Notice(card.Waiting(pace, store.InstantOf(t.Call.Now)))
		m.Buttons = gapButtons(pace)
		return new(card.Pinging(m, to.Account(pace.By).User))
	case post.Kind == store.TellSittingOut && card.SittingOut(to) != "":
		m := card.Notice(card.SittingOut(to))
		m.Buttons = []command.Button{turn.StatusButton}
		return new(card.Pinging(m, to.Account(pace.By).User))
	case post.Kind == store.TellOverrun:
		return new(card.Notice("⏸️ The clock is paused, since more fell due than one advance can resolve. A GM can start it again with `/time run` and a shorter `span`."))
	case post.Kind == store.TellFull:
		return new(card.Notice("⏸️ The clock is paused, since this server's storage is at its limit. `/time run` tells a GM how to make room."))
	case post.Kind == store.TellRestored && !pace.Running():
		return new(card.Notice("⏸️ Bedside was restored from a backup, so the clock is paused. `/history` shows where play stands, and a GM can start it again with `/time run`."))
	}
	return nil
}

func tickPost(t *turn.Turn, to *audience.Audience, id store.EntryID) *command.Message {
	if t.View.Entry(&t.Campaign, id) == nil {
		return nil
	}
	for o := range to.History(0, id) {
		if o.ID == id && !o.Undone && o.HasNews() {
			m := card.Tick(o)
			m.Buttons = []command.Button{turn.StatusButton}
			return &m
		}
		break
	}
	return nil
}
