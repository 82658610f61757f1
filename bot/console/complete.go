package console

import (
	"context"
	"slices"
	"strings"

	"bedside/bot/command"
)

// complete handles the Tab key. It takes the line up to the cursor, and returns it lengthened. If it cannot be lengthened,
// it also returns the choices that are left.
func (s *session) complete(ctx context.Context, head string) (string, []string) {
	who, text, _ := cutSeat(head, s.seat) // A line with a bad seat has no candidates.
	typed, choices := s.candidates(ctx, who, trimLeft(text))
	if len(choices) == 0 {
		return head, nil
	}
	shared := []rune(choices[0])
	for _, choice := range choices {
		for !strings.HasPrefix(choice, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	longer := strings.TrimSuffix(head, typed) + string(shared)
	switch {
	case len(choices) > 1 && len(longer) <= len(head):
		return head, choices
	case len(choices) > 1 || strings.HasSuffix(longer, ":"):
		return longer, nil
	}
	return longer + " ", nil
}

// candidates returns the end of text that is being typed, and what could stand in its place.
func (s *session) candidates(ctx context.Context, who seat, text string) (typed string, choices []string) {
	specs := s.Commands
	if form := s.forms[who]; form != nil {
		if strings.HasPrefix(fillWord, text) {
			return text, []string{fillWord}
		}
		specs = append(slices.Clip(specs), fillSpec(form))
	}
	word := text[strings.LastIndexByte(text, ' ')+1:]
	spec, rest, ok := cutCommand(specs, text)
	stillInCommandName := rest == "" && word != ""
	if !ok || stillInCommandName {
		return text, matching(slashed(s.Commands), "/"+strings.TrimPrefix(text, "/"))
	}

	args := command.Args{}
	var last string
	_, rest = cutWords(rest)
	for rest != "" {
		last, typed, rest = cutOption(rest)
		args[last] = typed
	}
	// A space after the value is part of it only if some choice goes on from there.
	typed += text[len(strings.TrimRight(text, " ")):]
	choices = matching(s.values(ctx, who, spec, args, last), trimLeft(typed))
	if len(choices) > 0 && strings.HasSuffix(text, typed) {
		return typed, choices
	}

	var unused []string
	for _, option := range spec.Options {
		if !args.Has(option) && option.Name != last {
			unused = append(unused, option.Name+":")
		}
	}
	return word, matching(unused, word)
}

// values lists what an option may hold, as it would have to be typed.
func (s *session) values(ctx context.Context, who seat, spec command.Spec, args command.Args, name string) (values []string) {
	option, _ := spec.Option(name)
	if option.Kind == command.Boolean {
		return []string{"true", "false"}
	}
	if option.Completes != command.Nothing {
		option.Choices = s.ask(ctx, who, command.Request{Path: spec.Path, Args: args, Focus: name}).Choices
	}
	for _, value := range option.Choices {
		if _, read, _ := cutOption(name + ":" + value); read != value || strings.HasSuffix(value, ":") {
			value = "“" + value + "”"
		}
		if !strings.ContainsFunc(value, command.IsControl) {
			values = append(values, value)
		}
	}
	return values
}

// matching deletes the choices that have no word starting with typed, so that "kay" finds "Sir Kay".
func matching(choices []string, typed string) []string {
	return slices.DeleteFunc(choices, func(choice string) bool {
		return !strings.Contains(" "+strings.ToLower(strings.TrimPrefix(choice, "“")), " "+strings.ToLower(typed))
	})
}
