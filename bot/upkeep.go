package bot

import (
	"slices"

	"bedside/bot/card"
	"bedside/bot/turn"
	"bedside/store"
)

// planUpkeep adds to a reply what its caller must hear about posts, and sets the housekeeping that is to be stored
// after it, if the command has shown any to be due. renamed is true of a caller whose stored name is out of date.
func (h *handling) planUpkeep(t *turn.Turn, renamed bool) {
	call, played := &h.call, &t.Campaign
	placedBoard := played.Board.ID == store.EntryID(call.ID) && played.Board.Channel == t.Here
	if call.InPrivateThread && (placedBoard || call.Path == store.TickCommand) {
		h.reply.Messages = append(h.reply.Messages, card.PrivateThread)
	}
	var mayPostIn store.ChannelID
	if call.Lacks == nil {
		mayPostIn = t.Here
	}
	// A GM hears once of each failure.
	reports := t.IsGM && played.HasFailures()
	if reports {
		h.reply.Messages = append(h.reply.Messages, card.PostFailures(played, mayPostIn, call.Invite))
	}
	// A command shows that the bot has its permissions back, or that an idle thread is open again.
	isAllowed := slices.Contains(played.Forbidden, mayPostIn)
	reopens := call.Thread != 0 && t.View.Outbox().WaitsFor(t.Here)
	// No tick would come to mend one that was set while the host's clock was days ahead.
	now := store.InstantOf(call.Now)
	h.upkeep = nil
	if !renamed && !reports && !isAllowed && !reopens && !played.Pace.ScheduledTooFarAhead(now) {
		return
	}
	h.upkeep = func(tx *store.Tx) error {
		campaign := new(tx.Campaign(played.ID))
		if renamed {
			tx.Enrol(call.Account())
		}
		if reports {
			tx.Outbox().FailuresReported(campaign, played.PostFailures)
		}
		if isAllowed {
			tx.Outbox().Allow(campaign, mayPostIn)
		}
		if reopens {
			tx.Outbox().Reopened(t.Here)
		}
		if pace := campaign.Pace; pace.ScheduledTooFarAhead(now) {
			pace.Next = store.InstantOf(call.Now.Add(pace.Every))
			pace.HostClockConfirmed = 0
			tx.SetPace(campaign, pace)
		}
		return nil
	}
}
