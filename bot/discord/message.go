package discord

import (
	"fmt"
	"maps"
	"slices"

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
	Attachments     []object               `json:"attachments"`
	AllowedMentions struct {
		Parse []string `json:"parse"`
		Users []string `json:"users,omitzero"`
	} `json:"allowed_mentions"`
	// A post has a nonce, so that sending it twice shows it once.
	Nonce        string `json:"nonce,omitzero"`
	EnforceNonce bool   `json:"enforce_nonce,omitzero"`
}

type embed struct {
	Body   string         `json:"description,omitzero"`
	Colour command.Colour `json:"color,omitzero"`
	Footer struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
	Image object `json:"image,omitzero"`
}

// replacement gives a message's JSON for an edit or a post. It has no flags, since neither can choose who sees it.
func replacement(m command.Message) *message {
	out := &message{Content: m.Content, Rows: rowsOf(m.Buttons)}
	for _, user := range m.Pings {
		out.AllowedMentions.Users = append(out.AllowedMentions.Users, fmt.Sprint(user))
	}
	if m.HasCard() {
		card := embed{Body: m.Body, Colour: m.Colour}
		card.Footer.Text = m.Footer
		if m.Image != "" {
			card.Image = object{"url": "attachment://" + m.Image}
		}
		out.Embeds = []embed{card}
	}
	for i, f := range m.Files {
		out.Attachments = append(out.Attachments, withoutBlanks(object{"id": i, "filename": f.Name, "description": f.AltText}))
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

// choices offers each value under its own name.
func choices(values []string) (list []choice) {
	for _, v := range values {
		list = append(list, choice{v, v})
	}
	return list
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

const buttonsInRow = 5

var buttonStyles = []discordgo.ButtonStyle{
	command.Plain:   discordgo.SecondaryButton,
	command.Primary: discordgo.PrimaryButton,
	command.Danger:  discordgo.DangerButton,
}

type row struct {
	Type    discordgo.ComponentType `json:"type"`
	Buttons []button                `json:"components"`
}

type button struct {
	Type  discordgo.ComponentType `json:"type"`
	ID    string                  `json:"custom_id"`
	Style discordgo.ButtonStyle   `json:"style"`
	Label string                  `json:"label"`
}

func rowsOf(all []command.Button) (rows []row) {
	for chunk := range slices.Chunk(all, buttonsInRow) {
		buttons := make([]button, len(chunk))
		for i, b := range chunk {
			buttons[i] = button{Type: discordgo.ButtonComponent, ID: b.ID, Style: buttonStyles[b.Tone], Label: b.Label}
		}
		rows = append(rows, row{discordgo.ActionsRowComponent, buttons})
	}
	return rows
}

// buttonsIn is the reverse of rowsOf.
func buttonsIn(rows []row) (all []command.Button) {
	for _, r := range rows {
		for _, b := range r.Buttons {
			tone := max(0, slices.Index(buttonStyles, b.Style))
			all = append(all, command.Button{Label: b.Label, ID: b.ID, Tone: command.Tone(tone)})
		}
	}
	return all
}

// withoutBlanks leaves out the empty texts, which Discord would refuse as too short.
func withoutBlanks(o object) object {
	maps.DeleteFunc(o, func(_ string, value any) bool { return value == "" })
	return o
}
