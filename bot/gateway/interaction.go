package gateway

import (
	"strconv"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"bedside/bot/command"
)

// lenient lets half an emoji in a name become U+FFFD, rather than cost the user an answer.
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
	Member struct {
		User        user        `json:"user"`
		Roles       []snowflake `json:"roles"`
		Permissions uint64      `json:"permissions,string"`
	} `json:"member"`
	// User stands in for Member in a DM.
	User user `json:"user"`
	// Message is the one whose button was pressed.
	Message struct {
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data struct {
		Name     string   `json:"name"`
		Options  []option `json:"options"`
		Button   string   `json:"custom_id"`
		Resolved struct {
			Roles       map[scalar]struct{} `json:"roles"`
			Attachments map[scalar]upload   `json:"attachments"`
		} `json:"resolved"`
	} `json:"data"`
}

type user struct {
	ID snowflake `json:"id"`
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
