package outbox

import (
	"context"
	"errors"

	"bedside/bot/command"
	"bedside/store"
)

// sendOldest sends the campaign's oldest post. It returns the post's channel, and any error that is worth another try.
func (v *visit) sendOldest(ctx context.Context) (store.ChannelID, error) {
	var post store.Post
	var m *command.Message
	err := v.view(ctx, func(view *store.View, campaign store.Campaign) (err error) {
		post = store.Post{} // A read may run twice.
		if posts := view.Outbox().Posts(campaign.ID); posts != nil {
			post = posts[0]
			m, err = v.DrawPost(view, campaign, post)
		}
		return err
	})
	switch {
	case err != nil || post.ID == 0:
	case post.Kind == store.TakeDownBoard:
		err = v.takeDown(ctx, post)
	default:
		err = v.send(ctx, post, m)
	}
	return post.Channel, err
}

func (v *visit) send(ctx context.Context, post store.Post, m *command.Message) error {
	var refusal error
	if m != nil {
		_, refusal = v.Poster.Post(ctx, command.Snowflake(post.Channel), command.Snowflake(post.ID), *m)
	}
	if !isFinal(refusal) {
		return refusal
	}
	return v.update(ctx, func(tx *store.Tx, campaign store.Campaign) error {
		tx.Outbox().Remove(campaign.ID, post.ID)
		if refusal != nil {
			v.giveUp(tx, &campaign, post.Channel, refusal)
		} else if m != nil {
			tx.Outbox().Reopened(post.Channel)
		}
		return nil
	})
}

// takeDown deletes an old board. If its message's id was never stored, it is posted again with the same nonce, to which
// Discord answers with that id.
func (v *visit) takeDown(ctx context.Context, post store.Post) error {
	var refusal error
	if post.Message == 0 {
		post.Message, refusal = v.postBlank(ctx, post.Channel, post.Board)
	}
	if refusal == nil {
		refusal = v.Poster.Delete(ctx, command.Snowflake(post.Channel), command.Snowflake(post.Message))
	}
	if !isFinal(refusal) {
		return refusal
	}
	gone := refusal == nil || errors.Is(refusal, command.ErrDeleted)
	return v.update(ctx, func(tx *store.Tx, campaign store.Campaign) error {
		if errors.Is(refusal, command.ErrIdle) {
			tx.Outbox().Defer(campaign.ID, post)
			return nil
		}
		tx.Outbox().Remove(campaign.ID, post.ID)
		if !gone && post.Message != 0 {
			v.logRefusal(post.Channel, refusal)
			tx.Outbox().NoteBoardLeft(campaign.ID, post.Channel)
		}
		return nil
	})
}
