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

// nonceLife is how long a repeated nonce returns the first message and posts no other. Discord documents "a few minutes".
const nonceLife = 3 * time.Minute

// A receipt is a message as it was first posted. A later post with the same nonce gets it back.
type receipt struct {
	message Posted
	at      time.Time
}

// A channelCall is a call to a channel, read and checked.
type channelCall struct {
	route                Route
	channelID, messageID string
	message              command.Message
	// nonce is empty unless it is to be enforced.
	nonce string
	at    time.Time
}

// A channelAPI is the side of a [Discord] that takes the bot's own posts. The Discord's mutex guards it.
type channelAPI struct {
	*Discord
	posted  command.Snowflake  // how many messages all channels have had
	nonces  map[string]receipt // across all channels
	overall bucket
}

func (a *channelAPI) serveChannel(route Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // The bot gave up part-way.
		}
		req := channelCall{route: route, channelID: r.PathValue("channel"), messageID: r.PathValue("message"), at: a.Conditions().Now()}
		switch route {
		case Post, Edit:
			err = req.read(post{body: body}, r.Header.Get("Content-Type"))
		case Reopen:
			err = checkReopening(body, r.Header.Get("Content-Type"))
		case Pin, Delete:
		}
		if err != nil {
			a.breach("%s: %v", route, err)
			reject(w, err)
			return
		}
		a.mu.Lock()
		defer a.mu.Unlock()
		c := a.channel(req.channelID)
		status := a.answerCall(w, c, req)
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
	b.ids("users who may be pinged", users)
	b.text("nonce", m.Nonce, 0, 25)
	b.require(!m.private(), "a message in a channel cannot be private")
	b.require(req.route != Edit || m.replacesAll(), "an edit leaves out its content, embeds or components, so the old ones stay")
	req.message = m.decode(p.files)
	for _, user := range users {
		var id command.Snowflake
		b = append(b, id.UnmarshalText([]byte(user)))
		if strings.Contains(m.content(), "<@"+user+">") {
			req.message.Pings = append(req.message.Pings, id)
		}
	}
	if m.EnforceNonce {
		req.nonce = m.Nonce
	}
	return errors.Join(b...)
}

func checkReopening(body []byte, contentType string) error {
	var change struct {
		Archived *bool `json:"archived"`
	}
	b := breaches{json.Unmarshal(body, &change, json.RejectUnknownMembers(true))}
	b.require(contentType == "application/json", "the body is not marked as JSON")
	b.require(change.Archived != nil && !*change.Archived, "any change but reopening needs Manage Threads")
	return errors.Join(b...)
}

func (a *channelAPI) answerCall(w http.ResponseWriter, c *channel, req channelCall) (status int) {
	fault := a.limit(w.Header(), c, req)
	if fault == (Fault{}) {
		fault = c.nextFault(req.route)
	}
	var m *Posted
	if fault == (Fault{}) || fault.Lost {
		var refusal Fault
		m, refusal = a.carryOut(c, req)
		fault = cmp.Or(fault, refusal)
	}
	if fault != (Fault{}) {
		fault.send(w)
		return fault.Status
	}
	switch req.route {
	case Pin, Delete:
		w.WriteHeader(http.StatusNoContent)
		return http.StatusNoContent
	case Reopen:
		respond(w, http.StatusOK, object{"id": req.channelID, "thread_metadata": object{"archived": false, "locked": false}})
	case Post, Edit:
		respond(w, http.StatusOK, m.object())
	}
	return http.StatusOK
}

func (a *channelAPI) carryOut(c *channel, req channelCall) (*Posted, Fault) {
	if refusal := cmp.Or(c.forbids(req), c.refusal(req.route)); refusal != (Fault{}) {
		return nil, refusal
	}
	switch req.route {
	case Post:
		return a.create(c, req), Fault{}
	case Reopen:
		c.archived = false
	case Edit, Pin, Delete:
		return c.change(req)
	}
	return nil, Fault{}
}

func (c *channel) change(req channelCall) (*Posted, Fault) {
	i := slices.IndexFunc(c.messages, func(m *Posted) bool { return decimal(m.ID) == req.messageID })
	if i < 0 {
		return nil, UnknownMessage
	}
	m := c.messages[i]
	switch req.route {
	case Edit:
		req.message.Pings = m.Pings // An edit notifies nobody.
		m.Message = req.message
		m.Edits++
	case Delete:
		c.messages = slices.Delete(c.messages, i, i+1)
	default:
		m.Pinned = true
	}
	return m, Fault{}
}

// create posts a message. If the nonce was used recently it returns the earlier message instead, even one that is in
// another channel or has been deleted.
func (a *channelAPI) create(c *channel, req channelCall) *Posted {
	if earlier, used := a.nonces[req.nonce]; used && req.at.Sub(earlier.at) < nonceLife {
		return &earlier.message
	}
	a.posted++
	m := &Posted{Message: req.message, ID: command.SnowflakeAt(req.at) + a.posted%(1<<22), channel: req.channelID}
	if req.nonce != "" {
		a.nonces[req.nonce] = receipt{*m, req.at}
	}
	c.messages = append(c.messages, m)
	c.archived = false
	return m
}
