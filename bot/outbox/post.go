package outbox

import (
	"context"
	"errors"

	"bedside/bot/command"
	"bedside/store"
)

func (o *Outbox) sendOldest(ctx context.Context, address store.Address) error {
	var post store.Post
	var m *command.Message
	err := o.view(ctx, address, func(view *store.View, campaign store.Campaign) (err error) {
		if posts := view.Posts(address.Campaign); posts != nil {
			post = posts[0]
			m, err = o.DrawPost(view, campaign, post)
		}
		return err
	})
	channel := command.Snowflake(post.Channel)
	switch {
	case err != nil || post.ID == 0:
		return err
	case post.Kind == store.TakeDownBoard:
		err = o.Poster.Delete(ctx, channel, command.Snowflake(post.Message))
	case m != nil:
		_, err = o.Poster.Post(ctx, channel, command.Snowflake(post.ID), *m)
	}
	if !isFinal(err) {
		return err
	}
	if err != nil {
		o.Log.Warn("a post was given up", "server", address.Server, "channel", channel, "error", err)
	}
	return o.update(ctx, address, func(tx *store.Tx, campaign store.Campaign) error {
		tx.Sent(address.Campaign, post.ID)
		if errors.Is(err, command.ErrShut) {
			tx.ShutOut(&campaign, post.Channel)
		}
		return nil
	})
}
