package discordtest

import (
	"cmp"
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

	// PrivateThread makes Thread one that is closed to the bot until [Discord.AddToThread].
	PrivateThread bool

	// Name is their nickname in a server, and their global name in a DM. Their username is "user" and their id.
	Name        string
	Roles       []command.Snowflake
	Permissions int64
	// BotMay is the bot's own permissions there, as Discord writes them. Empty stands for [Invited].
	// They hold for its calls there until the next interaction.
	BotMay string
}

// Invited is View Channel, Send Messages (in threads too), Embed Links, Attach Files, Read History and Pin Messages.
const Invited = "2252074691709952"

// category is the parent id of every channel. It catches a bot that mistakes a channel's parent for a thread's.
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
	if s.PrivateThread {
		channel["type"] = 12
	}
	maps.Copy(interaction, object{"channel": channel, "channel_id": channel["id"], "locale": "en-GB", "app_permissions": cmp.Or(s.BotMay, Invited)})
	if s.Server == 0 {
		who := user(decimal(s.User))
		who["global_name"] = orNull(s.Name)
		maps.Copy(interaction, object{"context": 1, "user": who})
		return
	}
	who := member(s.Name, s.Roles, s.Permissions)
	who["user"] = user(decimal(s.User))
	maps.Copy(interaction, object{"context": 0, "guild_id": decimal(s.Server), "member": who})
}

type memberID struct {
	server command.Snowflake
	user   string
}

// Join records a seat's nickname for options that name its user. Acting from the seat also does this.
func (d *Discord) Join(s Seat) {
	if s.Name == "" {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.nicknames[memberID{s.Server, decimal(s.User)}] = s.Name
}

func (u userApp) nickname(server command.Snowflake, user string) string {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.nicknames[memberID{server, user}]
}

func member(nickname string, roles []command.Snowflake, permissions int64) object {
	ids := make([]string, len(roles))
	for i, role := range roles {
		ids[i] = decimal(role)
	}
	return object{
		"nick": orNull(nickname), "roles": ids, "joined_at": "2024-05-01T12:00:00.000000+00:00",
		"permissions": strconv.FormatInt(permissions, 10),
	}
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

func user(id string) object {
	return object{"id": id, "username": "user" + id, "global_name": nil, "discriminator": "0", "avatar": nil}
}

func decimal(id command.Snowflake) string { return strconv.FormatUint(uint64(id), 10) }
