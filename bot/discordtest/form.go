package discordtest

import (
	"errors"

	"bedside/bot/command"
)

// form checks a modal, and decodes it.
func (m message) form() (*command.Form, error) {
	var b breaches
	b.text("form id", m.CustomID, 1, 100)
	b.text("form title", m.Title, 1, 45)
	b.count("inputs in a form", len(m.Components), 1, 5)
	form := &command.Form{ID: m.CustomID, Title: m.Title}
	var names []string
	for _, label := range m.Components {
		input := label.Component
		if label.Type != labelComponent || input == nil || input.Type != inputComponent {
			b.require(false, "a form holds something other than a labelled text input")
			continue
		}
		b.text("input label", label.Label, 1, 45)
		b.text("input placeholder", input.Placeholder, 0, 100)
		b.count("input style", input.Style, 1, 2)
		names = append(names, input.CustomID)
		form.Inputs = append(form.Inputs, command.Input{
			Name: input.CustomID, Label: label.Label, Example: input.Placeholder, Required: input.Required == nil || *input.Required,
		})
	}
	b.ids("inputs", names)
	return form, errors.Join(b...)
}
