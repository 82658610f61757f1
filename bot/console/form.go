package console

import (
	"context"
	"errors"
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
	s.facingForm = who
	s.page.form(&form, who)
}

// fill puts a line's values in the seat's open form, and submits it. Words before any name are the first input's.
func (s *session) fill(ctx context.Context, who seat, text string) error {
	if strings.EqualFold(fillWord+" "+text, fillIn) && s.facingForm != who {
		return s.press(ctx, who, fillIn)
	}
	form := s.forms[who]
	if form == nil {
		return mistakef("No form is open for %s. A button or a command opens one when it needs to.", who)
	}
	if text != "" && !startsOption(text) {
		text = form.Inputs[0].Name + ": " + text
	}
	typed, err := readOptions(fillSpec(form), text)
	if err != nil {
		return mistakef("%s\n%s", err, fillUsage(form))
	}
	filled := command.Args{}
	for i := range form.Inputs {
		input := &form.Inputs[i]
		err = errors.Join(err, enter(input, typed))
		filled[input.ID] = input.Value
	}
	if err != nil {
		s.open(who, *form)
		return mistakef("%s\nThe rest is kept, so fill only what was wrong.", err)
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

// enter gives an input the value typed for it, if any. If the form could not be sent with that, it changes nothing and says why.
func enter(input *command.Input, typed command.Args) error {
	value, given := typed[input.Name]
	if !given {
		value = input.Value
	}
	choice := slices.IndexFunc(input.Choices, func(choice string) bool { return strings.EqualFold(choice, value) })
	switch {
	case value == "" && input.Required:
		return mistakef("The form needs %s.", input.Name)
	case slices.Contains(input.Choices, value): // Two choices may differ only in case.
	case choice >= 0:
		value = input.Choices[choice]
	case value != "" && len(input.Choices) > 0:
		return mistakef("%s is not a choice for %s.%s", quote(value), input.Name, suggestion(input.Choices, value))
	}
	input.Value = value
	return nil
}

// fillSpec lets a form's inputs be read and completed as a command's options are.
func fillSpec(form *command.Form) command.Spec {
	spec := command.Spec{Path: fillWord}
	for _, input := range form.Inputs {
		spec.Options = append(spec.Options, command.Option{Name: input.Name, Choices: input.Choices})
	}
	return spec
}

func fillUsage(form *command.Form) string {
	return "Answer with: fill " + strings.Join(optionNames(fillSpec(form)), ":… ") + ":…"
}
