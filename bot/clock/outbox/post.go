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
	err := v.Store.Read(ctx, v.address.Server, func(view *store.View) (err error) {
		post = store.Post{} // A read may run twice.
		campaign := view.Campaign(v.address.Campaign)
		if posts := view.Outbox().Posts(campaign.ID); posts != nil {
			post = posts[0]
			m, err = v.DrawPost(view, campaign, post)
		}
		return err
	})
	var refusal error
	switch {
	case err != nil || post.ID == 0:
		return post.Channel, err
	case post.Kind == store.TakeDownBoard:
		refusal = v.takeDown(ctx, &post)
	case m != nil:
		_, refusal = v.Poster.Post(ctx, command.Snowflake(post.Channel), command.Snowflake(post.ID), *m)
	}
	if !isFinal(refusal) {
		return post.Channel, refusal
	}
	return post.Channel, v.update(ctx, func(tx *store.Tx, campaign store.Campaign) error {
		if errors.Is(refusal, command.ErrIdle) { // Only a take-down meets this.
			tx.Outbox().Defer(campaign.ID, post)
			return nil
		}
		tx.Outbox().Remove(campaign.ID, post.ID)
		switch {
		case post.Kind == store.TakeDownBoard:
			gone := refusal == nil || errors.Is(refusal, command.ErrDeleted)
			if !gone && post.Message != 0 {
				v.logRefusal(post.Channel, refusal)
				tx.Outbox().NoteBoardLeft(campaign.ID, post.Channel)
			}
		case refusal != nil:
			v.giveUp(tx, &campaign, post.Channel, refusal)
		case m != nil:
			tx.Outbox().Reopened(post.Channel)
		}
		return nil
	})
}

// takeDown deletes an old board. If its message's id was never stored, it is posted again with the same nonce, to which
// Discord answers with that id, and the post is given it.
func (v *visit) takeDown(ctx context.Context, post *store.Post) (err error) {
	if post.Message == 0 {
		if post.Message, err = v.postBlank(ctx, post.Channel, post.Board); err != nil {
			return err
		}
	}
	return v.Poster.Delete(ctx, command.Snowflake(post.Channel), command.Snowflake(post.Message))
}
