package discordtest

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"

	"bedside/bot/command"
)

const pinNoticeType = 6

// A page is the part of a channel's messages that is asked for.
type page struct {
	limit         int
	before, after command.Snowflake
}

func readPage(query url.Values) (page, error) {
	var b breaches
	number := func(name, usual string) uint64 {
		n, err := strconv.ParseUint(cmp.Or(query.Get(name), usual), 10, 63)
		b = append(b, err)
		return n
	}
	p := page{limit: int(number("limit", "50")), before: command.Snowflake(number("before", "0")), after: command.Snowflake(number("after", "0"))}
	b.count("messages in a page", p.limit, 1, 100)
	b.unless(!query.Has("before") || !query.Has("after"), "before and after exclude each other")
	return p, errors.Join(b...)
}

// history lists a page of messages, newest first. The notice of a pin has the bot as its author too.
func (c *channel) history(req channelCall) (listed []object) {
	all := map[command.Snowflake]object{}
	for _, m := range c.messages {
		all[m.ID] = m.object()
	}
	for _, id := range c.notices {
		all[id] = Posted{ID: id, channel: req.channelID}.object()
		all[id]["type"] = pinNoticeType
	}
	p := req.page
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(id command.Snowflake) bool {
		return id <= p.after || p.before != 0 && id >= p.before
	})
	size := min(p.limit, len(ids))
	if p.after == 0 {
		ids = ids[len(ids)-size:]
	}
	for _, id := range slices.Backward(ids[:size]) {
		listed = append(listed, all[id])
	}
	return listed
}

// object is the message as Discord gives it back. Discord does not store the nonce.
func (m Posted) object() object {
	var sent struct {
		Embeds     []object `json:"embeds"`
		Components []object `json:"components"`
	}
	_ = json.Unmarshal(m.sent, &sent) // It was checked when it came, and a notice has none.
	return object{
		"id": decimal(m.ID), "channel_id": m.channel, "type": 0, "author": user(ApplicationID), "pinned": m.Pinned,
		"content": m.Content, "embeds": sent.Embeds, "components": sent.Components,
	}
}
