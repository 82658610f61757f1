package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"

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

// newModal gives a form as Discord takes it. It cuts the words that are only read to Discord's limits. What comes back is
// never cut: see [overflows].
func newModal(form *command.Form) object {
	var labels []object
	for _, in := range form.Inputs {
		labels = append(labels, withoutBlanks(object{
			"type": labelComponent, "label": command.Cut(in.Label, labelLimit), "description": command.Cut(in.Help, hintLimit),
			"component": withoutBlanks(newInput(in)),
		}))
	}
	return object{"custom_id": form.ID, "title": command.Cut(form.Title, labelLimit), "components": labels}
}

// newInput gives a field that is typed in, or one that is picked from if it has choices.
func newInput(in command.Input) object {
	out := object{"custom_id": in.ID, "placeholder": command.Cut(in.Example, hintLimit), "required": in.Required}
	if len(in.Choices) == 0 {
		out["type"] = discordgo.TextInputComponent
		out["style"] = discordgo.TextInputShort
		out["value"] = in.Value
		return out
	}
	var options []object
	for _, choice := range in.Choices {
		options = append(options, object{"label": choice, "value": choice, "default": choice == in.Value})
	}
	out["type"] = discordgo.SelectMenuComponent
	out["options"] = options
	if !in.Required {
		out["min_values"] = 0 // It lets a pick be taken back.
	}
	return out
}

// overflows reports whether Discord has no room for a field's value or choices. Cut short, they would come back as something else.
func overflows(in command.Input) bool {
	longChoice := slices.ContainsFunc(in.Choices, func(choice string) bool { return command.Cut(choice, choiceLimit) != choice })
	return longChoice || len(in.Choices) > mostChoices || command.Cut(in.Value, valueLimit) != in.Value
}
