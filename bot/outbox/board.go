package outbox

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"time"

	"bedside/bot/command"
	"bedside/store"
)

// betweenEdits gathers a burst of changes into one edit. Discord takes about three in six seconds.
const betweenEdits = 2100 * time.Millisecond

// keepBoard brings a campaign's board up to date, and gives the rest that should follow.
func (o *Outbox) keepBoard(ctx context.Context, address store.Address) (wait time.Duration, err error) {
	var was store.Board
	var m command.Message
	var stale bool
	err = o.view(ctx, address, func(view *store.View, campaign store.Campaign) (err error) {
		was = campaign.Board
		stale = view.BoardIsStale(address.Campaign)
		if stale {
			m, err = o.DrawBoard(view, campaign)
		}
		return err
	})
	if err != nil || !stale {
		return 0, err
	}
	board, refusal := o.show(ctx, was, m)
	if board != was || refusal != nil {
		wait = betweenEdits
	}
	err = o.update(ctx, address, func(tx *store.Tx, campaign store.Campaign) error {
		return o.recordBoard(tx, &campaign, board, refusal)
	})
	if err == nil && !isFinal(refusal) {
		err = refusal
	}
	return wait, err
}

// show has Discord show a message as the board, and gives the board as far as that went.
func (o *Outbox) show(ctx context.Context, board store.Board, m command.Message) (store.Board, error) {
	channel := command.Snowflake(board.Channel)
	wanted := digest(m)
	switch {
	case board.ID == 0:
		return board, nil
	case board.Message == 0:
		id, err := o.Poster.Post(ctx, channel, command.Snowflake(board.ID), m)
		if err != nil {
			// If the post arrived after all, its nonce will bring back a message that may be out of date.
			board.Shown = unknown
			return board, err
		}
		board.Message = store.MessageID(id)
		if board.Shown != unknown {
			board.Shown = wanted
		}
	case board.Shown != wanted:
		if err := o.Poster.Edit(ctx, channel, command.Snowflake(board.Message), m); err != nil {
			board.Shown = unknown
			return board, err
		}
		board.Shown = wanted
	}
	if board.PinTried {
		return board, nil
	}
	// With no right to pin, or no room, it works unpinned.
	if err := o.Poster.Pin(ctx, channel, command.Snowflake(board.Message)); !isFinal(err) {
		return board, err
	}
	board.PinTried = true
	return board, nil
}

// recordBoard keeps what came of showing a board, in a campaign that may have moved on meanwhile.
func (o *Outbox) recordBoard(tx *store.Tx, campaign *store.Campaign, board store.Board, refusal error) error {
	switch {
	case board.ID != campaign.Board.ID:
		tx.TakeDown(campaign, board, board.ID)
	case board.ID == 0, errors.Is(refusal, command.ErrDeleted):
		tx.SetBoard(campaign, store.Board{}, true)
	case errors.Is(refusal, command.ErrShut):
		tx.SetBoard(campaign, board, true)
		tx.ShutOut(campaign, board.Channel)
	case refusal != nil:
		// After an archived thread's refusal, the next change there will find it open again.
		tx.SetBoard(campaign, board, isFinal(refusal))
	default:
		m, err := o.DrawBoard(tx.View, *campaign)
		tx.SetBoard(campaign, board, board.Shown == digest(m))
		return err
	}
	return nil
}

// unknown is the digest of a board whose last call may or may not have arrived.
const unknown = 1

func digest(m command.Message) uint64 {
	sum := fnv.New64a()
	fmt.Fprint(sum, m)
	return sum.Sum64()
}
