package discordtest

import (
	"time"

	"bedside/bot/command"
)

// followUpWait is how long it takes to conclude that no follow-up is coming.
const followUpWait = 250 * time.Millisecond

// An Answer is what the bot has sent for one interaction so far, decoded from the wire.
type Answer struct {
	// Messages are as people see them: Private is what Discord made of it, not what was asked for.
	Messages []command.Message
	// Choices is not nil once autocomplete is answered.
	Choices []string
	// Form is not nil once one is opened.
	Form     *command.Form
	Deferred bool

	from    *exchange
	changed <-chan struct{} // closed when there is more
}

// Await returns the answer once it has n messages, and fails the test if they do not come.
// With n = 0 it returns what there is now.
func (d *Discord) Await(a Answer, n int) Answer {
	d.tb.Helper()
	if a.from == nil {
		return a // It could not be sent, and the test has been told why.
	}
	a, ok := a.wait(n, waitLimit)
	if !ok {
		d.breach("%s got %d messages, want %d", a.from.what, len(a.Messages), n)
	}
	return a
}

// FollowUp returns the second message, and waits only briefly for it: it suits a test
// that there is none. Where one must come, use [Discord.Await].
func (a Answer) FollowUp() (command.Message, bool) {
	if a.from != nil {
		a, _ = a.wait(2, followUpWait)
		if len(a.Messages) > 1 {
			return a.Messages[1], true
		}
	}
	return command.Message{}, false
}

func (a Answer) has(n int) bool { return len(a.Messages) >= n || a.Choices != nil || a.Form != nil }

func (a Answer) wait(n int, limit time.Duration) (Answer, bool) {
	timeout := time.After(limit)
	for a = a.from.snapshot(); !a.has(n); a = a.from.snapshot() {
		select {
		case <-a.changed:
		case <-timeout:
			return a, false
		}
	}
	return a, true
}
