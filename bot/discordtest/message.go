package discordtest

import (
	"strings"

	"bedside/bot/command"
)

const (
	ephemeralFlag   = 64
	rowComponent    = 1
	buttonComponent = 2
)

var tones = map[int]command.Tone{1: command.Primary, 2: command.Plain, 4: command.Danger}

// A message is the body of a callback, an edit or a follow-up.
type message struct {
	Flags           int          `json:"flags"`
	Content         string       `json:"content"`
	Embeds          []embed      `json:"embeds"`
	Components      []component  `json:"components"`
	Attachments     []attachment `json:"attachments"`
	Choices         []choice     `json:"choices"`
	AllowedMentions struct {
		Parse []string `json:"parse"`
		Users []string `json:"users"`
		Roles []string `json:"roles"`
	} `json:"allowed_mentions"`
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
	Type       int         `json:"type"`
	Style      int         `json:"style"`
	Label      string      `json:"label"`
	CustomID   string      `json:"custom_id"`
	Components []component `json:"components"`
}

type attachment struct {
	ID       int    `json:"id"`
	Filename string `json:"filename"`
}

func (m message) private() bool { return m.Flags&ephemeralFlag != 0 }

func (m message) decode(files []command.File) command.Message {
	seen := command.Message{Body: m.Content, Files: files}
	for _, e := range m.Embeds {
		seen.Title += e.Title
		seen.Body += e.Description
		seen.Footer += e.Footer.Text
		seen.Colour, seen.Image = command.Colour(e.Colour), strings.TrimPrefix(e.Image.URL, "attachment://")
		for _, f := range e.Fields {
			seen.Fields = append(seen.Fields, command.Field(f))
		}
	}
	for _, row := range m.Components {
		for _, c := range row.Components {
			seen.Buttons = append(seen.Buttons, command.Button{Label: c.Label, ID: c.CustomID, Tone: tones[c.Style]})
		}
	}
	return seen
}
