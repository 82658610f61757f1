package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"bedside/bot/card"
	"bedside/bot/command"
)

// labelComponent is the type of a form's labelled input, for which discordgo has no constant yet.
const labelComponent discordgo.ComponentType = 18

// Discord's limits on a form. It rejects the whole of one that passes any.
const (
	labelLimit  = 45
	hintLimit   = 100
	choiceLimit = 100
	valueLimit  = 4000
	mostChoices = 25
)

// A modal is a form as Discord takes it.
type modal struct {
	ID     string  `json:"custom_id"`
	Title  string  `json:"title"`
	Labels []label `json:"components"`
}

type label struct {
	Type  discordgo.ComponentType `json:"type"`
	Text  string                  `json:"label"`
	Help  string                  `json:"description,omitzero"`
	Input input                   `json:"component"`
}

// An input is typed in, with Style and Value, or picked from, with Options.
type input struct {
	Type     discordgo.ComponentType  `json:"type"`
	ID       string                   `json:"custom_id"`
	Example  string                   `json:"placeholder,omitzero"`
	Required bool                     `json:"required"`
	Style    discordgo.TextInputStyle `json:"style,omitzero"`
	Value    string                   `json:"value,omitzero"`
	Options  []selectOption           `json:"options,omitzero"`
	// LeastPicks is 1 unless given, and at 0 a pick can be taken back.
	LeastPicks *int `json:"min_values,omitzero"`
}

type selectOption struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	Picked bool   `json:"default,omitzero"`
}

// newModal cuts the words that are only read to Discord's limits. What comes back is never cut: see [overflows].
func newModal(form *command.Form) *modal {
	out := &modal{ID: form.ID, Title: card.Cut(form.Title, labelLimit)}
	for _, in := range form.Inputs {
		out.Labels = append(out.Labels, label{
			Type: labelComponent, Text: card.Cut(in.Label, labelLimit), Help: card.Cut(in.Help, hintLimit), Input: newInput(in),
		})
	}
	return out
}

func newInput(in command.Input) input {
	out := input{ID: in.ID, Example: card.Cut(in.Example, hintLimit), Required: in.Required}
	if len(in.Choices) == 0 {
		out.Type = discordgo.TextInputComponent
		out.Style = discordgo.TextInputShort
		out.Value = in.Value
		return out
	}
	out.Type = discordgo.SelectMenuComponent
	for _, choice := range in.Choices {
		out.Options = append(out.Options, selectOption{Label: choice, Value: choice, Picked: choice == in.Value})
	}
	if !in.Required {
		out.LeastPicks = new(0)
	}
	return out
}

// overflows reports whether Discord has no room for a field's value or choices. Cut short, they would come back as something else.
func overflows(in command.Input) bool {
	longChoice := slices.ContainsFunc(in.Choices, func(choice string) bool { return card.Cut(choice, choiceLimit) != choice })
	return longChoice || len(in.Choices) > mostChoices || card.Cut(in.Value, valueLimit) != in.Value
}
