package discord

import (
	"strconv"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"bedside/bot/command"
)

// lenient accepts invalid UTF-8 and repeated keys, so that a user with half an emoji in their name gets an answer.
var lenient = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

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
	Message *pressedMessage `json:"message"`
	Data    struct {
		Name    string   `json:"name"`
		Options []option `json:"options"`
		// CustomID is a button's or a form's.
		CustomID string        `json:"custom_id"`
		Inputs   []filledInput `json:"components"`
		Resolved struct {
			Users       map[snowflake]user   `json:"users"`
			Members     map[snowflake]member `json:"members"`
			Roles       map[scalar]struct{}  `json:"roles"`
			Attachments map[scalar]upload    `json:"attachments"`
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

type pressedMessage struct {
	ID    snowflake              `json:"id"`
	Flags discordgo.MessageFlags `json:"flags"`
	Rows  []row                  `json:"components"`
}

func (m *pressedMessage) private() bool { return m.Flags&discordgo.MessageFlagsEphemeral != 0 }

// A filledInput is one label of a submitted form.
type filledInput struct {
	Input struct {
		ID string `json:"custom_id"`
		// Value is what was typed, and Picked holds what was picked, if anything.
		Value  string   `json:"value"`
		Picked []string `json:"values"`
	} `json:"component"`
}

type option struct {
	Name    string     `json:"name"`
	Type    optionType `json:"type"`
	Value   scalar     `json:"value"`
	Focused bool       `json:"focused"`
	Options []option   `json:"options"`
}

type upload struct {
	Name string `json:"filename"`
	URL  string `json:"url"`
}

// A snowflake is an id, which Discord writes as a string.
type snowflake command.Snowflake

func (s *snowflake) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	*s = snowflake(n)
	return err
}

func (s snowflake) String() string { return strconv.FormatUint(uint64(s), 10) }

// A scalar is a string, number or boolean as text. An option's type does not say which
// will come: an integer that is still being typed is a string.
type scalar string

func (s *scalar) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	token, err := dec.ReadToken()
	*s = scalar(token.String())
	return err
}
