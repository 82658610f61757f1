package bottest

import (
	"cmp"
	"fmt"
	"time"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
	"bedside/store"
)

// Now is the time by the host's clock. Between jumps it runs for a [Table], and stands still for an [Offline] bot.
func (h *host) Now() time.Time { return h.base().Add(time.Duration(h.ahead.Load())) }

// Jump moves the host's clock either way, and waits for nothing.
func (h *host) Jump(by time.Duration) {
	h.ahead.Add(int64(by))
	h.Bot.ClockJumped()
}

// Pass moves the host's clock on, and waits for the ticks and posts that follow.
func (t *Table) Pass(span time.Duration) {
	t.tb.Helper()
	t.Jump(span)
	t.Settle()
}

// Settle waits until no tick is due and the outbox is empty.
func (t *Table) Settle() {
	t.tb.Helper()
	t.AwaitTicks()
	t.Until("the outbox is empty", func() bool {
		boxes, err := t.Store.Mailboxes()
		t.must(err)
		return len(boxes) == 0
	})
}

// AwaitTicks waits until no tick is due, whatever becomes of the posts.
func (h *host) AwaitTicks() {
	h.tester.Helper()
	h.poll("no tick is due", 0, func() bool {
		ticks, err := h.Store.NextTicks(store.DueTick{}, 1)
		h.must(err)
		return len(ticks) == 0 || ticks[0].At > store.InstantOf(h.Now())
	})
}

// Until waits for a condition, and runs the host's clock fast meanwhile to shorten the bot's pauses.
func (t *Table) Until(what string, holds func() bool) {
	t.tb.Helper()
	t.poll(what, 100*time.Millisecond, holds)
}

func (h *host) poll(what string, step time.Duration, holds func() bool) {
	h.tester.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			h.tester.Fatalf("gave up waiting until %s", what)
		}
		if step > 0 {
			h.Jump(step)
		}
	}
}

// Here is the seat's thread, or else its channel.
func (s Seat) Here() command.Snowflake { return cmp.Or(s.Thread, s.Channel) }

// Posted gives the bot's own messages that stand where the seat is, oldest first.
func (s Seat) Posted() []discordtest.Posted { return s.Table.Posted(s.Here()) }

// Posts checks the number of the bot's own messages where the seat is, and gives them as a reply.
func (s Seat) Posts(want int) Reply {
	s.T.Helper()
	reply := Reply{Verdict: command.Answered, t: s.T, asked: "the bot's posts"}
	for _, m := range s.Posted() {
		reply.Messages = append(reply.Messages, m.Message)
	}
	return reply.expect(len(reply.Messages) == want, fmt.Sprintf("be %d messages and not %d", want, len(reply.Messages)))
}
