package discord

import (
	"github.com/bwmarrin/discordgo"

	"bedside/bot/command"
)

// A message is the JSON that Discord takes. Empty content is still written, and a nil list is written as []. That clears
// the old parts of a replaced message, and the empty list of mentions to parse keeps its text from pinging.
type message struct {
	Flags           discordgo.MessageFlags `json:"flags,omitzero"`
	Content         string                 `json:"content"`
	Embeds          []embed                `json:"embeds"`
	Rows            []row                  `json:"components"`
	Attachments     []attachment           `json:"attachments"`
	AllowedMentions struct {
		Parse []string `json:"parse"`
		Users []string `json:"users,omitzero"`
	} `json:"allowed_mentions"`
}

type embed struct {
	Body   string         `json:"description,omitzero"`
	Colour command.Colour `json:"color,omitzero"`

	Footer struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
	Image struct {
		URL string `json:"url"`
	} `json:"image,omitzero"`
}

type attachment struct {
	ID      int    `json:"id"`
	Name    string `json:"filename"`
	AltText string `json:"description,omitzero"`
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// replacement gives a message's JSON for an edit or a post. It has no flags, since neither can choose who sees it.
func replacement(m command.Message) *message {
	out := &message{Content: m.Content, Rows: rowsOf(m.Buttons)}
	for _, user := range m.Pings {
		out.AllowedMentions.Users = append(out.AllowedMentions.Users, snowflake(user).String())
	}
	if m.HasCard() {
		out.Embeds = []embed{newEmbed(m)}
	}
	for i, f := range m.Files {
		out.Attachments = append(out.Attachments, attachment{ID: i, Name: f.Name, AltText: f.AltText})
	}
	return out
}

func newEmbed(m command.Message) embed {
	card := embed{Body: m.Body, Colour: m.Colour}
	card.Footer.Text = m.Footer
	if m.Image != "" {
		card.Image.URL = "attachment://" + m.Image
	}

	return card
}

func newMessage(m command.Message) *message {
	out := replacement(m)
	if m.Private {
		out.Flags = discordgo.MessageFlagsEphemeral
	}
	return out
}

func choices(values []string) []choice {
	list := make([]choice, len(values))
	for i, v := range values {
		list[i] = choice{Name: v, Value: v}
	}
	return list
}
