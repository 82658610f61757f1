package discordtest

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"bedside/bot/command"
)

// nonceLife is the "few minutes" for which a nonce brings back its message.
const nonceLife = 3 * time.Minute

// A Posted message is one that the bot sent to a channel in its own name. Its Pings are those that notified someone.
type Posted struct {
	command.Message
	ID     command.Snowflake
	Pinned bool
	Edits  int

	nonce string
	at    time.Time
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
)

// A channel may be a thread. The Discord's mutex guards it.
type channel struct {
	messages []*Posted
	calls    []Call
	faults   map[Route][]Fault
	buckets  map[Route]bucket
	archived bool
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

// SetArchived closes or opens a thread. A new message also opens it.
func (d *Discord) SetArchived(id command.Snowflake, archived bool) {
	d.inChannel(id, func(c *channel) { c.archived = archived })
}

// A channelCall is a call to a channel, read and checked.
type channelCall struct {
	route     Route
	messageID string
	message   command.Message
	// nonce is empty unless it is to be enforced.
	nonce string
	at    time.Time
}

func (d *Discord) serveChannel(route Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // The bot gave up part-way.
		}
		req := channelCall{route: route, messageID: r.PathValue("message"), at: d.Conditions().Now()}
		if route == Post || route == Edit {
			err = req.read(post{body: body}, r.Header.Get("Content-Type"))
		}
		if err != nil {
			d.breach("%s: %v", route, err)
			reject(w, err)
			return
		}
		d.mu.Lock()
		defer d.mu.Unlock()
		c := d.channel(r.PathValue("channel"))
		status := d.answerCall(w, c, req)
		c.calls = append(c.calls, Call{route, status, req.at})
	}
}

func (req *channelCall) read(p post, contentType string) error {
	if err := p.unpack(contentType); err != nil {
		return err
	}
	var m message
	if err := json.Unmarshal(p.body, &m); err != nil {
		return err
	}
	users := m.AllowedMentions.Users
	m.AllowedMentions.Users = nil // Only a post may name any.
	b := m.check(p.files)
	b.count("users who may be pinged", len(users), 0, 100)
	b.text("nonce", m.Nonce, 0, 25)
	b.unless(!m.private(), "a message in a channel cannot be private")
	b.unless(req.route != Edit || m.replacesAll(), "an edit leaves out its content, embeds or components, so the old ones stay")
	req.message = m.decode(p.files)
	for _, user := range users {
		var id command.Snowflake
		b = append(b, json.Unmarshal([]byte(user), &id))
		if strings.Contains(m.content(), "<@"+user+">") {
			req.message.Pings = append(req.message.Pings, id)
		}
	}
	if m.EnforceNonce {
		req.nonce = m.Nonce
	}
	return errors.Join(b...)
}

func (d *Discord) answerCall(w http.ResponseWriter, c *channel, req channelCall) (status int) {
	fault := d.limit(w.Header(), c, req)
	if fault == (Fault{}) {
		fault = c.nextFault(req.route)
	}
	var m *Posted
	if fault == (Fault{}) || fault.Lost {
		var refusal Fault
		m, refusal = d.carryOut(c, req)
		fault = cmp.Or(fault, refusal)
	}
	switch {
	case fault != Fault{}:
		fault.send(w)
		return fault.Status
	case req.route == Pin, req.route == Delete:
		w.WriteHeader(http.StatusNoContent)
		return http.StatusNoContent
	}
	respond(w, http.StatusOK, object{"id": decimal(m.ID), "author": user(ApplicationID), "content": m.Content, "pinned": m.Pinned})
	return http.StatusOK
}

func (d *Discord) carryOut(c *channel, req channelCall) (*Posted, Fault) {
	if req.route == Post {
		return d.create(c, req), Fault{}
	}
	i := slices.IndexFunc(c.messages, func(m *Posted) bool { return decimal(m.ID) == req.messageID })
	if i < 0 {
		return nil, UnknownMessage
	}
	m := c.messages[i]
	switch {
	case c.archived:
		return nil, ThreadArchived
	case req.route == Edit:
		m.Message = req.message
		m.Edits++
	case req.route == Pin:
		m.Pinned = true
	default:
		c.messages = slices.Delete(c.messages, i, i+1)
	}
	return m, Fault{}
}

func (d *Discord) create(c *channel, req channelCall) *Posted {
	for _, m := range c.messages {
		if req.nonce != "" && m.nonce == req.nonce && req.at.Sub(m.at) < nonceLife {
			return m
		}
	}
	d.posted++
	m := &Posted{Message: req.message, ID: command.SnowflakeAt(req.at) + d.posted%(1<<22), nonce: req.nonce, at: req.at}
	c.messages = append(c.messages, m)
	c.archived = false
	return m
}
