package discordtest

import "bedside/bot/command"

// A thread is the state that a channel has only if it is one.
type thread struct {
	isThread         bool
	archived, locked bool
	// A private thread is closed to the bot until it is added.
	private, added bool
}

// SetArchived lets a thread go idle, or opens it. A post, a command there or a [Reopen] also opens it.
func (d *Discord) SetArchived(id command.Snowflake, archived bool) {
	d.inChannel(id, func(c *channel) { c.archived = archived })
}

// SetLocked locks or unlocks a thread, as a moderator might. The bot cannot write in a locked thread or reopen it.
func (d *Discord) SetLocked(id command.Snowflake, locked bool) {
	d.inChannel(id, func(c *channel) { c.locked = locked })
}

// AddToThread lets the bot into a private thread, as a mention there does. A command does not.
func (d *Discord) AddToThread(id command.Snowflake) {
	d.inChannel(id, func(c *channel) { c.added = true })
}

// refusal gives the fault for a call to a thread that is private, archived or locked, or else the zero Fault.
func (t thread) refusal(route Route) Fault {
	opens := route == Post || route == Reopen
	switch {
	case t.private && !t.added:
		return NoAccess
	case t.archived && !opens:
		return ThreadArchived
	case t.locked && route != Delete:
		return ThreadLocked
	}
	return Fault{}
}
