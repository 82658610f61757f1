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
	Reopen Route = "PATCH /api/v10/channels/{channel}"
)

// A channel holds the bot's messages and calls in one channel or thread. The Discord's mutex guards it.
type channel struct {
	messages []*Posted
	calls    []Call
	faults   map[Route][]Fault
	buckets  map[Route]bucket
	// botMay is the bot's permissions here, as the latest interaction gave them.
	botMay permissions
	thread
}

func (d *Discord) channel(id string) *channel {
	if d.channels[id] == nil {
		d.channels[id] = &channel{faults: map[Route][]Fault{}, buckets: map[Route]bucket{}, botMay: Invited}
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

// object is the message as Discord gives it back.
func (m Posted) object() object {
	return object{"id": decimal(m.ID), "channel_id": m.channel, "author": user(ApplicationID), "content": m.Content, "pinned": m.Pinned}
}
