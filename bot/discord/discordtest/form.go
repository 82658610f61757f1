package discordtest

import (
	"errors"

	"bedside/bot/command"
)

// form checks a modal, and decodes it. An input's Name is not sent to Discord, so it is left empty.
func (m message) form() (*command.Form, error) {
	var b breaches
	b.text("form id", m.CustomID, 1, 100)
	b.text("form title", m.Title, 1, 45)
	b.count("inputs in a form", len(m.Components), 1, 5)
	form := &command.Form{ID: m.CustomID, Title: m.Title}
	var ids []string
	for _, label := range m.Components {
		c := label.Component
		if label.Type != labelComponent || c == nil || c.Type != inputComponent && c.Type != selectComponent {
			b.require(false, "a form holds something other than a labelled text input or select")
			continue
		}
		b.text("input label", label.Label, 1, 45)
		b.text("input description", label.Description, 0, 100)
		b.require(c.Label == "", "an input inside a label has a label of its own")
		input := command.Input{
			ID: c.CustomID, Label: label.Label, Help: label.Description, Example: c.Placeholder, Required: c.Required == nil || *c.Required,
		}
		if c.Type == selectComponent {
			input.Choices, input.Value = b.options(*c, input.Required)
		} else {
			b.text("input placeholder", c.Placeholder, 0, 100)
			b.text("input value", c.Value, 0, 4000)
			b.count("input style", c.Style, 1, 2)
			input.Value = c.Value
		}
		ids = append(ids, c.CustomID)
		form.Inputs = append(form.Inputs, input)
	}
	b.ids("inputs", ids)
	return form, errors.Join(b...)
}

// options checks a select that takes one pick, and returns its values and the one that it opens with.
func (b *breaches) options(c component, required bool) (values []string, picked string) {
	b.text("select placeholder", c.Placeholder, 0, 150)
	b.count("options in a select", len(c.Options), 1, 25)
	b.require(!required || c.MinValues == nil || *c.MinValues > 0, "a required select takes no picks")
	for _, o := range c.Options {
		b.text("option label", o.Label, 1, 100)
		values = append(values, o.Value)
		if o.Default {
			b.require(picked == "", "a select opens with more picks than it takes")
			picked = o.Value
		}
	}
	b.ids("options of a select", values)
	return values, picked
}

// filledIn gives an input as Discord sends it back.
func filledIn(input command.Input, id int, value string) object {
	if len(input.Choices) == 0 {
		return object{"type": inputComponent, "id": id, "custom_id": input.ID, "value": value}
	}
	picked := []string{}
	if value != "" {
		picked = append(picked, value)
	}
	return object{"type": selectComponent, "id": id, "custom_id": input.ID, "values": picked}
}
