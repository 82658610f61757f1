package bot

import (
	"time"

	"bedside/bot/command"
	"bedside/store"
)

// A Backlog is the ticks that are overdue and the posts that have yet to be sent.
type Backlog struct {
	// TickLate is how long the most overdue tick has been due, and PostWaited how long the oldest post has waited.
	TickLate, PostWaited time.Duration
	Posts                int
}

// Backlog measures the ticks and posts that are waiting now.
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
