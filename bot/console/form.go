package console

import (
	"context"
	"slices"
	"strings"

	"bedside/bot/command"
)

const fillWord = "fill"

// open draws a form, and keeps it for the seat to fill.
func (s *session) open(who seat, form *command.Form) {
	s.forms[who] = form
	s.lastForm = form
	s.page.form(form, who)
}

func (p *page) form(form *command.Form, asker seat) {
	p.onlyFor(asker)
	margin := barIn(0)
	p.rows(margin, plain(nil, form.Title, bold))
	for _, input := range form.Inputs {
		row := plain(nil, input.Name+":", bold)
		row = plain(row, " "+input.Label, regular)
		if input.Example != "" {
			row = plain(row, " ("+input.Example+")", faint)
		}
		if !input.Required {
			row = plain(row, " (optional)", faint)
		}
		p.rows(margin, row)
	}
	p.rows(plain(nil, indent, regular), plain(nil, fillUsage(form), code))
}

func fillUsage(form *command.Form) string {
	usage := "Answer with: " + fillWord
	for _, input := range form.Inputs {
		usage += " " + input.Name + ":…"
	}
	return usage
}

// fill submits the seat's open form.
func (s *session) fill(ctx context.Context, who seat, text string) error {
	form := s.forms[who]
	if form == nil {
		return mistakef("No form is open for %s. A button opens one when it needs to.", who)
	}
	values, err := readValues(form, text)
	if err != nil {
		return mistakef("%s\n%s", err, fillUsage(form))
	}
	delete(s.forms, who)
	reply := s.ask(ctx, who, command.Request{Button: form.ID, Filled: values})
	s.show(who, reply)
	// A refused form stays open. Otherwise a number typed as a second try would press a button of the card above.
	if reply.Verdict == command.Refused && !slices.ContainsFunc(reply.Messages, hasButtons) {
		s.open(who, form)
	}
	return nil
}

func hasButtons(m command.Message) bool { return len(m.Buttons) > 0 }

// readValues gives every input a value. Words before any name are the first input's.
func readValues(form *command.Form, text string) (command.Args, error) {
	unnamed, pairs := splitOptions(text)
	if unnamed != "" {
		pairs = append(pairs, pair{name: form.Inputs[0].Name, value: unnamed})
	}
	values := command.Args{}
	for _, p := range pairs {
		i := slices.IndexFunc(form.Inputs, func(input command.Input) bool { return strings.EqualFold(input.Name, p.name) })
		if i < 0 {
			return nil, mistakef("The form does not ask for %s.", quote(p.name))
		}
		name := form.Inputs[i].Name
		if _, repeated := values[name]; repeated {
			return nil, mistakef("There are two values for %s. Give one.", name)
		}
		values[name] = p.value
	}
	for _, input := range form.Inputs {
		if values[input.Name] != "" {
			continue
		}
		if input.Required {
			return nil, mistakef("The form needs %s.", input.Name)
		}
		values[input.Name] = ""
	}
	return values, nil
}

// fillSpec lets Tab complete a form's inputs as it does a command's options. The form may be nil.
func fillSpec(form *command.Form) command.Spec {
	spec := command.Spec{Path: fillWord}
	if form != nil {
		for _, input := range form.Inputs {
			spec.Options = append(spec.Options, command.Option{Name: input.Name})
		}
	}
	return spec
}
