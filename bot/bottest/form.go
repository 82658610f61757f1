package bottest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf16"

	"bedside/bot/command"
	"bedside/bot/discord/discordtest"
)

// longestValue is where Discord's client stops taking keys.
const longestValue = 4000

var namedValue = regexp.MustCompile(`(?s)^([a-z][a-z0-9-]*):(.*)$`)

// Fills submits a reply's form. Each value is "name:value", by the input's Name, or else goes to the input at its own
// position. Other inputs keep what they were opened with. It fails the test where Discord's client would not send the form.
func (s Seat) Fills(on Reply, values ...string) Reply {
	s.T.Helper()
	filled, err := fill(on.Form, values)
	if err != nil {
		s.T.Fatalf("%s: cannot fill in %.200q: %v:\n%s", on.asked, values, err, on.Text())
		return Reply{}
	}
	asked := fmt.Sprint("form ", on.Form.ID, " ", filled)
	return s.collect(asked, func() discordtest.Answer { return s.Table.Submit(s.Seat, on.pressed, *on.Form, filled) })
}

func fill(form *command.Form, values []string) (command.Args, error) {
	if form == nil {
		return nil, errors.New("no form was opened")
	}
	filled := command.Args{}
	for _, input := range form.Inputs {
		filled[input.ID] = input.Value
	}
	for i, value := range values {
		if match := namedValue.FindStringSubmatch(value); match != nil {
			i = slices.IndexFunc(form.Inputs, func(input command.Input) bool { return input.Name == match[1] })
			value = match[2]
		}
		if i < 0 || i >= len(form.Inputs) {
			return nil, fmt.Errorf("there is no field for %q", value)
		}
		filled[form.Inputs[i].ID] = value
	}
	for _, input := range form.Inputs {
		switch value := filled[input.ID]; {
		case value == "" && input.Required:
			return nil, fmt.Errorf("%s is required", input.Name)
		case value != "" && len(input.Choices) > 0 && !slices.Contains(input.Choices, value):
			return nil, fmt.Errorf("%s has only the choices %q", input.Name, input.Choices)
		case len(utf16.Encode([]rune(value))) > longestValue:
			return nil, fmt.Errorf("%s is too long", input.Name)
		}
	}
	return filled, nil
}

// withNames gives the form that Discord showed the inputs' names, which only the bot knows.
func withNames(shown, meant *command.Form) *command.Form {
	if shown == nil {
		return nil
	}
	for i := range shown.Inputs {
		shown.Inputs[i].Name = meant.Inputs[i].Name
	}
	return shown
}
