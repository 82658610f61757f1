package discordtest

import (
	"strings"

	"bedside/bot/command"
)

const (
	ephemeralFlag   = 64
	rowComponent    = 1
	buttonComponent = 2
	selectComponent = 3
	inputComponent  = 4
	labelComponent  = 18
)

var (
	tones  = map[int]command.Tone{1: command.Primary, 2: command.Plain, 4: command.Danger}
	styles = map[command.Tone]int{command.Primary: 1, command.Plain: 2, command.Danger: 4}
)

// A message is the body of a callback, an edit, a follow-up or a post.
type message struct {
	Flags           int          `json:"flags"`
	Content         *string      `json:"content"`
	Embeds          []embed      `json:"embeds"`
	Components      []component  `json:"components"`
	Attachments     []attachment `json:"attachments"`
	Choices         []choice     `json:"choices"`
	AllowedMentions struct {
		Parse []string `json:"parse"`
		Users []string `json:"users"`
		Roles []string `json:"roles"`
	} `json:"allowed_mentions"`

	// Only a post to a channel has a nonce.
	Nonce        string `json:"nonce"`
	EnforceNonce bool   `json:"enforce_nonce"`

	// Only a form has an id and a title. Its inputs are in Components.
	CustomID string `json:"custom_id"`
	Title    string `json:"title"`
}

type embed struct {
	Title       string `json:"title"`
	Description string `json:"description"`
	Colour      int    `json:"color"`
	Fields      []struct {
		Name   string `json:"name"`
		Value  string `json:"value"`
		Inline bool   `json:"inline"`
	} `json:"fields"`
	Footer struct {
		Text string `json:"text"`
	} `json:"footer"`
	Image struct {
		URL string `json:"url"`
	} `json:"image"`
}

type component struct {
	Type        int    `json:"type"`
	Style       int    `json:"style"`
	Label       string `json:"label"`
	CustomID    string `json:"custom_id"`
	Placeholder string `json:"placeholder"`
	Description string `json:"description"`
	Value       string `json:"value"`
	MinValues   *int   `json:"min_values"`
	// Required is an input's, and is true unless given.
	Required *bool `json:"required"`
	// Components are a row's, Component is a label's, and Options are a select's.
	Components []component `json:"components"`
	Component  *component  `json:"component"`
	Options    []struct {
		Label   string `json:"label"`
		Value   string `json:"value"`
		Default bool   `json:"default"`
	} `json:"options"`
}

type attachment struct {
	ID          int    `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description"`
}

func (m message) private() bool { return m.Flags&ephemeralFlag != 0 }

func (m message) replacesAll() bool {
	return m.Content != nil && m.Embeds != nil && m.Components != nil
}

func (m message) isOnlyButtons() bool {
	return m.Components != nil && m.Content == nil && m.Embeds == nil && m.Attachments == nil && m.CustomID == ""
}

func (m message) content() string {
	if m.Content == nil {
		return ""
	}
	return *m.Content
}

func (m message) decode(files []command.File) command.Message {
	seen := command.Message{Content: m.content(), Files: files}
	for _, a := range m.Attachments {
		if a.ID >= 0 && a.ID < len(files) {
			seen.Files[a.ID].AltText = a.Description
		}
	}
	for _, e := range m.Embeds {
		seen.Body += e.Description
		seen.Footer += e.Footer.Text
		seen.Colour = command.Colour(e.Colour)
		seen.Image = strings.TrimPrefix(e.Image.URL, "attachment://")

	}
	for _, row := range m.Components {
		for _, c := range row.Components {
			seen.Buttons = append(seen.Buttons, command.Button{Label: c.Label, ID: c.CustomID, Tone: tones[c.Style]})
		}
	}
	return seen
}
