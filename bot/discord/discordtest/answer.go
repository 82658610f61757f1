package discordtest

import (
	"time"

	"bedside/bot/command"
)

// An Answer is what the bot has sent for one interaction so far, decoded from the wire.
type Answer struct {
	// Messages are as people see them: Private is what Discord made of it, not what was asked for.
	Messages []command.Message
	// Kept is not nil once the pressed message's buttons alone are edited. It holds those that are left.
	Kept []command.Button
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
	timeout := time.After(waitLimit)
	for a = a.from.snapshot(); !a.has(n); a = a.from.snapshot() {
		select {
		case <-a.changed:
		case <-timeout:
			d.breach("%s got %d messages, want %d", a.from.what, len(a.Messages), n)
			return a
		}
	}
	return a
}

func (a Answer) has(n int) bool { return len(a.Messages) >= n || a.Choices != nil || a.Form != nil }
