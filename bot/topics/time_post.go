package topics

import (
	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/store"
)

// DrawPost draws what a running clock has to say, or gives nil if that is no longer anything.
func DrawPost(to *audience.Audience, post store.Post, now store.Instant) *command.Message {
	pace := to.Campaign().Pace
	switch {
	case post.Kind == store.TellTick:
		return tickPost(to, post.ID)
	case post.Kind == store.TellHeld && pace.Hold == store.HeldAfterGap:
		m := card.Notice(card.Waiting(pace, now))
		m.Buttons = gapButtons(pace)
		return new(card.Pinging(m, to.Account(pace.By).User))
	case post.Kind == store.TellSittingOut && card.SittingOut(to) != "":
		m := card.Notice(card.SittingOut(to))
		m.Buttons = []command.Button{turn.StatusButton}
		return new(card.Pinging(m, to.Account(pace.By).User))
	case post.Kind == store.TellRestored && pace.Running(): // A GM has started it again already.
	case card.ClockPaused[post.Kind] != "":
		return new(card.Notice(card.ClockPaused[post.Kind]))
	}
	return nil
}

func tickPost(to *audience.Audience, id store.EntryID) *command.Message {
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
