package gateway

import (
	"github.com/bwmarrin/discordgo"

	"bedside/bot/command"
)

var buttonStyles = map[command.Tone]discordgo.ButtonStyle{
	command.Plain:   discordgo.SecondaryButton,
	command.Primary: discordgo.PrimaryButton,
	command.Danger:  discordgo.DangerButton,
}

// A message is a card as Discord takes it. A nil list is written as [], which is what clears
// the buttons and files of a replaced message, and what keeps every message from pinging.
type message struct {
	Flags           discordgo.MessageFlags `json:"flags,omitzero"`
	Embeds          [1]embed               `json:"embeds"`
	Rows            []row                  `json:"components"`
	Attachments     []attachment           `json:"attachments"`
	AllowedMentions struct {
		Parse []string `json:"parse"`
	} `json:"allowed_mentions"`
}

type embed struct {
	Title  string         `json:"title,omitzero"`
	Body   string         `json:"description,omitzero"`
	Colour command.Colour `json:"color,omitzero"`
	Fields []field        `json:"fields,omitzero"`
	Footer struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
	Image struct {
		URL string `json:"url"`
	} `json:"image,omitzero"`
}

type field struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline,omitzero"`
}

type row struct {
	Type    discordgo.ComponentType `json:"type"`
	Buttons []button                `json:"components"`
}

type button struct {
	Type  discordgo.ComponentType `json:"type"`
	Style discordgo.ButtonStyle   `json:"style"`
	Label string                  `json:"label"`
	ID    string                  `json:"custom_id"`
}

type attachment struct {
	ID   int    `json:"id"`
	Name string `json:"filename"`
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// replacement is m for an edit, which cannot change who sees it.
func replacement(m command.Message) *message {
	out := &message{Embeds: [1]embed{{Title: m.Title, Body: m.Body, Colour: m.Colour}}}
	card := &out.Embeds[0]
	card.Footer.Text = m.Footer
	if m.Image != "" {
		card.Image.URL = "attachment://" + m.Image
	}
	for _, f := range m.Fields {
		card.Fields = append(card.Fields, field(f))
	}
	if len(m.Buttons) > 0 {
		buttons := make([]button, len(m.Buttons))
		for i, b := range m.Buttons {
			buttons[i] = button{Type: discordgo.ButtonComponent, Style: buttonStyles[b.Tone], Label: b.Label, ID: b.ID}
		}
		out.Rows = []row{{Type: discordgo.ActionsRowComponent, Buttons: buttons}}
	}
	for i, f := range m.Files {
		out.Attachments = append(out.Attachments, attachment{ID: i, Name: f.Name})
	}
	return out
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
