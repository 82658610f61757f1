package discordtest

import (
	"slices"
	"time"

	"bedside/bot/command"
)

// A Posted message is one that the bot sent to a channel in its own name. Its Pings are those that notified someone.
type Posted struct {
	command.Message
	ID     command.Snowflake
	Pinned bool
	Edits  int

	channel string
	// sent is the body of the post or of its last edit.
	sent []byte
}

// A Call is one request to a channel, and the status that it got.
type Call struct {
	Route  Route
	Status int
	At     time.Time
}

// A Route is something that the bot can do in a channel.
type Route string

// The routes.
const (
	Post   Route = "POST /api/v10/channels/{channel}/messages"
	Edit   Route = "PATCH /api/v10/channels/{channel}/messages/{message}"
	Delete Route = "DELETE /api/v10/channels/{channel}/messages/{message}"
	Pin    Route = "PUT /api/v10/channels/{channel}/messages/pins/{message}"
	List   Route = "GET /api/v10/channels/{channel}/messages"
	Reopen Route = "PATCH /api/v10/channels/{channel}"
)

// A channel may be a thread. The Discord's mutex guards it.
type channel struct {
	messages []*Posted
	calls    []Call
	faults   map[Route][]Fault
	buckets  map[Route]bucket
	// notices are the system messages that say that the bot pinned something.
	notices []command.Snowflake
	thread
}

func (d *Discord) channel(id string) *channel {
	if d.channels[id] == nil {
		d.channels[id] = &channel{faults: map[Route][]Fault{}, buckets: map[Route]bucket{}}
	}
	return d.channels[id]
}

func (d *Discord) inChannel(id command.Snowflake, do func(*channel)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	do(d.channel(decimal(id)))
}

// Posted gives the bot's own messages that stand in a channel, oldest first.
func (d *Discord) Posted(id command.Snowflake) (all []Posted) {
	d.inChannel(id, func(c *channel) {
		for _, m := range c.messages {
			all = append(all, *m)
		}
	})
	return all
}

// Calls gives every request to a channel so far, refused or not.
func (d *Discord) Calls(id command.Snowflake) (all []Call) {
	d.inChannel(id, func(c *channel) { all = slices.Clone(c.calls) })
	return all
}

// Purge deletes the bot's messages in a channel, as a moderator might.
func (d *Discord) Purge(id command.Snowflake) {
	d.inChannel(id, func(c *channel) { c.messages = nil })
}
