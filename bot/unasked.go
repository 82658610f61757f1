package bot

import (
	"context"
	"sync"
	"time"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/clock"
	"bedside/bot/clock/outbox"
	"bedside/bot/command"
	"bedside/bot/topics"
	"bedside/bot/turn"

	"bedside/store"
)

// WithClock replaces the host's clock, as a test may want. It calls [Bot.ClockJumped] after setting it.
func WithClock(now func() time.Time) Option { return func(b *Bot) { b.now = now } }

// ClockJumped has the schedule and the outbox look at the time again.
func (b *Bot) ClockJumped() {
	for _, jumped := range b.jumped {
		select {
		case jumped <- struct{}{}:
		default:
		}
	}
}

// Run does all that nobody asks for, until ctx ends: it ticks the running clocks, and sends posts and boards.
func (b *Bot) Run(ctx context.Context, poster command.Poster) {
	serves := func(server store.ServerID) bool { return poster.Reaches(command.Snowflake(server)) }
	clocks := clock.Schedule{Store: b.store, Log: b.log, Now: b.now, Serves: serves, Tick: b.tick, Jumped: b.jumped[0]}
	mail := outbox.Outbox{Store: b.store, Poster: poster, Log: b.log, Now: b.now, Serves: serves, DrawPost: b.drawPost, DrawBoard: b.drawBoard, Jumped: b.jumped[1]}
	var parts sync.WaitGroup
	parts.Go(func() { clocks.Run(ctx) })
	parts.Go(func() { mail.Run(ctx) })
	parts.Wait()
}

func (b *Bot) drawBoard(view *store.View, campaign store.Campaign) (command.Message, error) {
	buttons := turn.Buttons{Declared: b.catalogue.buttons, Campaign: &campaign, ForGM: true}
	return card.Fit(topics.Board(buttons, audience.Players(view, &campaign))), nil
}

func (b *Bot) drawPost(view *store.View, campaign store.Campaign, post store.Post) (*command.Message, error) {
	if post.Kind == store.TellTick {
		campaign.Clock = post.Clock
	}
	m := topics.DrawPost(audience.Players(view, &campaign), post, store.InstantOf(b.now()))
	if m == nil {
		return nil, nil
	}
	return new(card.Fit(*m)), nil
}
