package discordtest

import (
	"net/http"
	"time"

	"bedside/bot/command"
)

// Conditions are the settings by which a test makes its Discord behave unusually.
type Conditions struct {
	Shards int
	// Servers are those of which the bot is a member.
	Servers []command.Snowflake
	// IdentifiesLeft falls with each identify. One too many fails the test.
	IdentifiesLeft int
	ResetAfter     time.Duration
	Heartbeat      time.Duration
	// Deaf leaves heartbeats unanswered, as a dead link does.
	Deaf bool
	// ClockAhead is how far Discord's clock is ahead of this machine's.
	ClockAhead time.Duration
	// Now is the time by which rate limits and nonces run out.
	Now func() time.Time
	// Lag is how old an interaction is by the time that it is sent.
	Lag             time.Duration
	InteractionsURL string
	// The portal's settings. New gives those that the README asks for.
	Public, NeedsCodeGrant, ServerInstall, UserInstall bool
	PrivacyPolicyURL                                   string
	// EntryPoint gives the application the command that launches an Activity.
	EntryPoint bool
	// ButtonsEdit, unless zero, is how every first response fails that edits only a message's buttons.
	ButtonsEdit Fault
	// Intercept gets every HTTP request, the gateway's included, and may pass it on to usual.
	Intercept func(w http.ResponseWriter, r *http.Request, usual http.Handler)
}

// Conditions returns the present conditions.
func (d *Discord) Conditions() Conditions {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.conditions
}

// Set changes the conditions.
func (d *Discord) Set(change func(*Conditions)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change(&d.conditions)
}

func (a restAPI) underConditions(usual http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := a.Conditions()
		w.Header().Set("Date", time.Now().Add(c.ClockAhead).UTC().Format(http.TimeFormat))
		if c.Intercept != nil {
			c.Intercept(w, r, usual)
			return
		}
		usual.ServeHTTP(w, r)
	})
}
