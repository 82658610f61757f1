package gateway

import (
	"github.com/bwmarrin/discordgo"

	"bedside/bot/command"
)

// labelComponent is the type of a form's labelled input, for which discordgo has no constant yet.
const labelComponent discordgo.ComponentType = 18

// A modal is a form as Discord takes it.
type modal struct {
	ID     string  `json:"custom_id"`
	Title  string  `json:"title"`
	Labels []label `json:"components"`
}

type label struct {
	Type  discordgo.ComponentType `json:"type"`
	Text  string                  `json:"label"`
	Input textInput               `json:"component"`
}

type textInput struct {
	Type     discordgo.ComponentType  `json:"type"`
	Style    discordgo.TextInputStyle `json:"style"`
	Name     string                   `json:"custom_id"`
	Example  string                   `json:"placeholder,omitzero"`
	Required bool                     `json:"required"`
}

func newModal(form *command.Form) *modal {
	out := &modal{ID: form.ID, Title: form.Title}
	for _, input := range form.Inputs {
		out.Labels = append(out.Labels, label{Type: labelComponent, Text: input.Label, Input: textInput{
			Type: discordgo.TextInputComponent, Style: discordgo.TextInputShort,
			Name: input.Name, Example: input.Example, Required: input.Required,
		}})
	}
	return out
}
