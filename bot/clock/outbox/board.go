package outbox

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"time"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/store"
)

// betweenEdits is the least time between two edits of a board. Discord takes about three in six seconds.
const betweenEdits = 2100 * time.Millisecond

// updateBoard brings a campaign's board up to date. It returns the board's channel, how long to wait before the next
// visit, and any error that is worth another try.
func (v *visit) updateBoard(ctx context.Context) (store.ChannelID, time.Duration, error) {
	var board store.Board
	var m command.Message
	var stale bool
	err := v.Store.Read(ctx, v.address.Server, func(view *store.View) (err error) {
		campaign := view.Campaign(v.address.Campaign)
		board = campaign.Board
		stale = view.Outbox().BoardIsStale(campaign.ID)
		if stale {
			m, err = v.DrawBoard(view, campaign)
		}
		return err
	})
	if err != nil || !stale {
		return board.Channel, 0, err
	}
	if board.ID != 0 && !board.InDoubt && board.Shown != digest(m) {
		board.InDoubt = true
		if current, err := v.markInDoubt(ctx, board); err != nil || !current {
			return board.Channel, 0, err
		}
	}
	var wait time.Duration
	if board.InDoubt {
		wait = betweenEdits
	}
	board, refusal := v.show(ctx, board, m)
	err = v.update(ctx, func(tx *store.Tx, campaign store.Campaign) error {
		return v.recordBoard(tx, &campaign, board, refusal)
	})
	if err == nil && !isFinal(refusal) {
		err = refusal
	}
	return board.Channel, wait, err
}

// markInDoubt stores the board with InDoubt set. It is called before a post or an edit, so that after a kill the bot knows
// that one was tried. It reports whether the board is still the campaign's.
func (v *visit) markInDoubt(ctx context.Context, board store.Board) (current bool, err error) {
	err = v.update(ctx, func(tx *store.Tx, campaign store.Campaign) error {
		current = campaign.Board.ID == board.ID
		if current {
			tx.Outbox().SetBoard(&campaign, board, false)
		}
		return nil
	})
	return current, err
}

// show posts, edits and pins a board, as far as each is needed. It returns the board with the steps that succeeded
// recorded in it, even with an error.
func (v *visit) show(ctx context.Context, board store.Board, m command.Message) (_ store.Board, err error) {
	if board.ID == 0 {
		return board, nil
	}
	if board.Message == 0 {
		if board.Message, err = v.postBlank(ctx, board.Channel, board.ID); err != nil {
			return board, err
		}
	}
	channel := command.Snowflake(board.Channel)
	message := command.Snowflake(board.Message)
	if board.InDoubt {
		if err := v.Poster.Edit(ctx, channel, message, m); err != nil {
			return board, err
		}
		board.Shown = digest(m)
		board.InDoubt = false
	}
	if board.PinTried {
		return board, nil
	}
	// A board that cannot be pinned, for lack of permission or of room, is left unpinned.
	if err := v.Poster.Pin(ctx, channel, message); !isFinal(err) || errors.Is(err, command.ErrIdle) {
		return board, err
	}
	board.PinTried = true
	return board, nil
}

// postBlank posts an empty board, and stores and returns its message's id. A board is filled in only after that: a message
// whose id is lost for longer than its nonce lasts can never be edited or deleted.
func (v *visit) postBlank(ctx context.Context, channel store.ChannelID, board store.EntryID) (store.MessageID, error) {
	id, err := v.Poster.Post(ctx, command.Snowflake(channel), command.Snowflake(board), card.BlankBoard)
	if err != nil {
		return 0, err
	}
	return store.MessageID(id), v.update(ctx, func(tx *store.Tx, campaign store.Campaign) error {
		tx.Outbox().SetBoardMessage(&campaign, board, store.MessageID(id))
		return nil
	})
}

// recordBoard stores the result of showing a board. The campaign may have changed, or replaced the board, meanwhile.
func (v *visit) recordBoard(tx *store.Tx, campaign *store.Campaign, board store.Board, refusal error) error {
	switch {
	case board.ID != campaign.Board.ID:
		// The change that replaced this board has already queued its take-down.
	case board.ID == 0, errors.Is(refusal, command.ErrDeleted):
		tx.Outbox().SetBoard(campaign, store.Board{}, true)
	case refusal == nil:
		m, err := v.DrawBoard(tx.View, *campaign)
		tx.Outbox().SetBoard(campaign, board, board.Shown == digest(m))
		return err
	case errors.Is(refusal, command.ErrIdle):
		tx.Outbox().SetBoard(campaign, board, false)
		tx.Outbox().DeferBoard(campaign)
	case isFinal(refusal):
		// The stored board stays as it was, and the campaign's next change tries again.
		tx.Outbox().SetBoard(campaign, campaign.Board, true)
		v.giveUp(tx, campaign, board.Channel, refusal)
	default:
		tx.Outbox().SetBoard(campaign, board, false)
	}
	return nil
}

func digest(m command.Message) uint64 {
	sum := fnv.New64a()
	fmt.Fprint(sum, m)
	return sum.Sum64()
}
