package bot

import (
	"context"
	"slices"
	"sync"
	"time"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/outbox"
	"bedside/bot/schedule"
	"bedside/bot/topics/clock"
	"bedside/bot/topics/patient"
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
	clocks := schedule.Schedule{Store: b.store, Log: b.log, Now: b.now, Serves: serves, Tick: b.tick, Jumped: b.jumped[0]}
	mail := outbox.Outbox{Store: b.store, Poster: poster, Log: b.log, Now: b.now, Serves: serves, DrawPost: b.drawPost, DrawBoard: b.drawBoard, Jumped: b.jumped[1]}
	var parts sync.WaitGroup
	parts.Go(func() { clocks.Run(ctx) })
	parts.Go(func() { mail.Run(ctx) })
	parts.Wait()
}

// forPlayers starts a card that nobody asked for.
func (b *Bot) forPlayers(view *store.View, campaign store.Campaign) (*turn.Turn, *audience.Audience) {
	t := turn.Unasked(view, campaign, &turn.Call{Offers: offers(), Now: b.now()})
	return t, audience.Players(view, &t.Campaign)
}

func (b *Bot) drawBoard(view *store.View, campaign store.Campaign) (command.Message, error) {
	return card.Fit(patient.Board(b.forPlayers(view, campaign))), nil
}

func (b *Bot) drawPost(view *store.View, campaign store.Campaign, post store.Post) (*command.Message, error) {
	if post.Kind == store.TellTick {
		campaign.Clock = post.Clock
	}
	t, to := b.forPlayers(view, campaign)
	m := clock.Post(t, to, post)
	if m == nil {
		return nil, nil
	}
	return new(card.Fit(*m)), nil
}

// noteShut follows a command in a campaign whose posts have been refused. A GM hears of it once, and
// posting starts again in a channel where the bot is seen to have the right.
func (h *handling) noteShut(ctx context.Context, t *turn.Turn) {
	var open store.ChannelID
	if here := t.Here(); slices.Contains(t.Campaign.Shut, here) && h.call.Lacks == nil {
		open = here
	}
	tells := t.IsGM && t.Campaign.Untold != 0
	if open == 0 && !tells {
		return
	}
	if tells {
		h.reply.Messages = append(h.reply.Messages, card.ShutOut(t.Campaign.Untold, open == t.Campaign.Untold, h.call.Invite()))
	}
	// The answer stands without it, and the store's health reports a failure.
	_ = h.update(ctx, func(tx *store.Tx) error {
		tx.Reopen(new(tx.Campaign(t.Campaign.ID)), open, tells)
		return nil
	})
}

// A Backlog is the unasked work that is waiting.
type Backlog struct {
	// TickLate is how long the most overdue tick has been due, and PostWaited how long the oldest post has waited.
	TickLate, PostWaited time.Duration
	Posts                int
}

// Backlog measures it.
func (b *Bot) Backlog() (backlog Backlog, err error) {
	ticks, err := b.store.NextTicks(store.DueTick{}, 1)
	if err != nil {
		return backlog, err
	}
	for _, tick := range ticks {
		backlog.TickLate = max(0, b.now().Sub(tick.At.Time()))
	}
	boxes, err := b.store.Mailboxes()
	for _, box := range boxes {
		backlog.Posts += box.Posts
		if box.Posts > 0 {
			backlog.PostWaited = max(backlog.PostWaited, b.now().Sub(command.Snowflake(box.Oldest).Time()))
		}
	}
	// Nothing is late for the time in which the bot was not running.
	running := b.now().Sub(b.started)
	backlog.TickLate = min(backlog.TickLate, running)
	backlog.PostWaited = min(backlog.PostWaited, running)
	return backlog, err
}
