package console

import (
	"context"
	"slices"
	"strings"

	"bedside/bot/command"
)

const (
	fillWord = "fill"
	// fillIn is the label of the button that opens a form again.
	fillIn = "fill in"
)

// open draws a form, and keeps a copy in which the seat's answers gather.
func (s *session) open(who seat, form command.Form) {
	form.Inputs = slices.Clone(form.Inputs)
	for i, input := range form.Inputs {
		// As in Discord, a value that is not among the choices leaves none picked.
		if len(input.Choices) > 0 && !slices.Contains(input.Choices, input.Value) {
			form.Inputs[i].Value = ""
		}
	}
	s.forms[who] = &form
	s.lastForm = &form
	s.page.form(&form, who)
}

// facesForm reports whether the seat's open form is the last thing that the bot showed.
func (s *session) facesForm(who seat) bool { return s.lastForm != nil && s.lastForm == s.forms[who] }

// fill puts a line's values in the seat's open form, and submits it.
func (s *session) fill(ctx context.Context, who seat, text string) error {
	if line := fillWord + " " + text; strings.EqualFold(line, fillIn) && !s.facesForm(who) {
		return s.press(ctx, who, fillIn)
	}
	form := s.forms[who]
	if form == nil {
		return mistakef("No form is open for %s. A button or a command opens one when it needs to.", who)
	}
	typed, err := readValues(form, text)
	if err != nil {
		return mistakef("%s\n%s", err, fillUsage(form))
	}
	if err := enter(form, typed); err != nil {
		s.open(who, *form)
		return err
	}
	filled := command.Args{}
	for _, input := range form.Inputs {
		filled[input.ID] = input.Value
	}
	reply := s.ask(ctx, who, command.Request{Button: form.ID, Filled: filled})
	// A refused form stays open, so that only the wrong field need be typed again.
	if reply.Verdict != command.Refused {
		delete(s.forms, who)
	}
	s.show(who, reply)
	// Unless it is drawn again, a number typed as a second try would press a button of an older card.
	if s.forms[who] == form && !slices.ContainsFunc(reply.Messages, hasButtons) {
		s.open(who, *form)
	}
	return nil
}

func hasButtons(m command.Message) bool { return len(m.Buttons) > 0 }

// readValues gives a line's values by their inputs' names. Words before any name are the first input's.
func readValues(form *command.Form, text string) (command.Args, error) {
	if text != "" && !startsOption(text) {
		text = form.Inputs[0].Name + ": " + text
	}
	var names []string
	for _, input := range form.Inputs {
		names = append(names, input.Name)
	}
	_, pairs := splitOptions(text)
	values := command.Args{}
	for _, p := range pairs {
		if !slices.Contains(names, p.name) {
			return nil, mistakef("The form does not ask for %s.%s", quote(p.name), suggestion(names, p.name))
		}
		if _, repeated := values[p.name]; repeated {
			return nil, mistakef("There are two values for %s. Give one.", p.name)
		}
		values[p.name] = p.value
	}
	return values, nil
}

// enter keeps every good value in the form. Its error names each field that stops the form from being sent.
func enter(form *command.Form, typed command.Args) error {
	var faults, again []string
	for i := range form.Inputs {
		input := &form.Inputs[i]
		value, given := typed[input.Name]
		if !given {
			value = input.Value
		}
		if fault := set(input, value); fault != "" {
			faults = append(faults, fault)
			again = append(again, input.Name+":…")
		}
	}
	if len(faults) == 0 {
		return nil
	}
	return mistakef("%s\nThe rest is kept. Go on with: %s %s", strings.Join(faults, "\n"), fillWord, strings.Join(again, " "))
}

// set gives an input a value, or the choice that the value names. If it cannot, it changes nothing and says why.
func set(input *command.Input, value string) (fault string) {
	if value == "" && input.Required {
		return "The form needs " + input.Name + "."
	}
	if value != "" && len(input.Choices) > 0 && !slices.Contains(input.Choices, value) {
		i := slices.IndexFunc(input.Choices, func(choice string) bool { return strings.EqualFold(choice, value) })
		if i < 0 {
			return quote(value) + " is not a choice for " + input.Name + "." + suggestion(input.Choices, value)
		}
		value = input.Choices[i]
	}
	input.Value = value
	return ""
}

// fillSpec lets Tab complete a form's inputs as it does a command's options. The form may be nil.
func fillSpec(form *command.Form) command.Spec {
	spec := command.Spec{Path: fillWord}
	if form != nil {
		for _, input := range form.Inputs {
			spec.Options = append(spec.Options, command.Option{Name: input.Name, Choices: input.Choices})
		}
	}
	return spec
}
