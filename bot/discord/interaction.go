package discord

import (
	"cmp"
	"context"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"bedside/bot/command"
)

// lenient accepts invalid UTF-8 and repeated keys, so that a user with half an emoji in their name gets an answer.
var lenient = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

type snowflake = command.Snowflake

// An interaction is the part of Discord's payload that the bot uses.
type interaction struct {
	ID          snowflake                 `json:"id"`
	Application string                    `json:"application_id"`
	Type        discordgo.InteractionType `json:"type"`
	Token       string                    `json:"token"`
	Server      snowflake                 `json:"guild_id"`
	Channel     struct {
		ID     snowflake             `json:"id"`
		Type   discordgo.ChannelType `json:"type"`
		Parent snowflake             `json:"parent_id"`
	} `json:"channel"`
	BotMay permissions `json:"app_permissions"`
	Member member      `json:"member"`
	// User stands in for Member in a DM.
	User user `json:"user"`
	// Message is nil unless a press, or the form that a press opened, is behind the interaction.
	Message *struct {
		ID    snowflake              `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
		Rows  []row                  `json:"components"`
	} `json:"message"`
	Data struct {
		Name    string   `json:"name"`
		Options []option `json:"options"`
		// CustomID is a button's or a form's.
		CustomID string `json:"custom_id"`
		Labels   []struct {
			Input struct {
				ID string `json:"custom_id"`
				// Value is what was typed, and Picked holds what was picked, if anything.
				Value  string   `json:"value"`
				Picked []string `json:"values"`
			} `json:"component"`
		} `json:"components"`
		Resolved struct {
			Users       map[snowflake]user   `json:"users"`
			Members     map[snowflake]member `json:"members"`
			Roles       map[scalar]struct{}  `json:"roles"`
			Attachments map[scalar]struct {
				Name string `json:"filename"`
				URL  string `json:"url"`
			} `json:"attachments"`
		} `json:"resolved"`
	} `json:"data"`
}

// A member is a user within a server. One that an option names comes without its User.
type member struct {
	User        user        `json:"user"`
	Nickname    string      `json:"nick"`
	Roles       []snowflake `json:"roles"`
	Permissions permissions `json:"permissions"`
}

type user struct {
	ID         snowflake `json:"id"`
	Username   string    `json:"username"`
	GlobalName string    `json:"global_name"`
}

type option struct {
	Name    string     `json:"name"`
	Type    optionType `json:"type"`
	Value   scalar     `json:"value"`
	Focused bool       `json:"focused"`
	Options []option   `json:"options"`
}

// A scalar is a string, number or boolean as text. An option's type does not say which
// will come: an integer that is still being typed is a string.
type scalar string

func (s *scalar) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	token, err := dec.ReadToken()
	*s = scalar(token.String())
	return err
}

// request puts the interaction in the bot's own terms.
func (in *interaction) request(r *rest) command.Request {
	who := cmp.Or(in.Member.User, in.User)
	req := command.Request{
		ID: in.ID, Server: in.Server, Channel: in.Channel.ID, Button: in.Data.CustomID,
		Caller: command.Caller{
			User: who.ID, Name: displayName(in.Member, who), Roles: in.Member.Roles, Manager: in.Member.Permissions&managerPermissions != 0,
		},
		InPrivateThread: in.Channel.Type == discordgo.ChannelTypeGuildPrivateThread,
		Invite:          Application{ID: in.Application}.InviteURL,
	}
	// Only a thread's parent counts. Any other channel's is a category.
	if (&discordgo.Channel{Type: in.Channel.Type}).IsThread() {
		req.Thread = in.Channel.ID
		req.Channel = cmp.Or(in.Channel.Parent, in.Channel.ID)
	}
	req.Lacks = in.BotMay.missingForPosts(req.Thread != 0)
	if req.Button == "" {
		in.readCommand(&req, r)
		return req
	}
	if m := in.Message; m != nil {
		req.Pressed = &command.Card{ID: m.ID, Private: m.Flags&discordgo.MessageFlagsEphemeral != 0, Buttons: buttonsIn(m.Rows)}
	}
	if in.Type == discordgo.InteractionModalSubmit {
		req.Filled = command.Args{}
		for _, label := range in.Data.Labels {
			req.Filled[label.Input.ID] = cmp.Or(cmp.Or(label.Input.Picked...), label.Input.Value)
		}
	}
	return req
}

// readCommand gives a request the path and the options of a command or its subcommand, and the names of the users in them.
func (in *interaction) readCommand(req *command.Request, r *rest) {
	req.Path = in.Data.Name
	options := in.Data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		req.Path += " " + options[0].Name
		options = options[0].Options
	}
	resolved := &in.Data.Resolved
	req.Args = command.Args{}
	for _, o := range options {
		value := string(o.Value)
		if _, isRole := resolved.Roles[o.Value]; isRole && o.Type == discordgo.ApplicationCommandOptionMentionable {
			value = command.RolePrefix + value
		}
		if o.Type == discordgo.ApplicationCommandOptionAttachment {
			file := resolved.Attachments[o.Value]
			value = file.Name
			req.Download = func(ctx context.Context, limit int64) ([]byte, error) { return r.download(ctx, file.URL, limit) }
		}
		if o.Focused {
			req.Focus = o.Name
		}
		req.Args[o.Name] = value
	}
	req.Names = map[snowflake]string{}
	for id, u := range resolved.Users {
		req.Names[id] = displayName(resolved.Members[id], u)
	}
}

func displayName(m member, u user) string { return cmp.Or(m.Nickname, u.GlobalName, u.Username) }
