package discordtest

import (
	"maps"
	"strconv"

	"bedside/bot/command"
)

// The permissions that make a GM of every campaign.
const (
	Administrator int64 = 1 << 3
	ManageServer  int64 = 1 << 5
)

// A Seat is who acts, and where. Server is 0 in a DM. Thread, if set, lies under Channel.
type Seat struct {
	Server, Channel, Thread, User command.Snowflake

	Roles       []command.Snowflake
	Permissions int64
}

// category is the parent of every channel, for a bot that mistakes it for a thread's parent.
const category = "999"

// describe adds who and where to an interaction.
func (s Seat) describe(interaction object) {
	channel := object{"id": decimal(s.Channel), "type": 0, "name": "table", "parent_id": category}
	switch {
	case s.Server == 0:
		channel = object{"id": decimal(s.Channel), "type": 1}
	case s.Thread != 0:
		channel = object{"id": decimal(s.Thread), "type": 11, "name": "aside", "parent_id": decimal(s.Channel)}
	}
	maps.Copy(interaction, object{"channel": channel, "channel_id": channel["id"], "locale": "en-GB"})
	if s.Server == 0 {
		maps.Copy(interaction, object{"context": 1, "user": user(decimal(s.User))})
		return
	}
	roles := make([]string, len(s.Roles))
	for i, role := range s.Roles {
		roles[i] = decimal(role)
	}
	maps.Copy(interaction, object{"context": 0, "guild_id": decimal(s.Server), "member": object{
		"user": user(decimal(s.User)), "roles": roles, "nick": nil, "joined_at": "2024-05-01T12:00:00.000000+00:00",
		"permissions": strconv.FormatInt(s.Permissions, 10),
	}})
}

func user(id string) object {
	return object{"id": id, "username": "user" + id, "discriminator": "0", "avatar": nil}
}

func decimal(id command.Snowflake) string { return strconv.FormatUint(uint64(id), 10) }
