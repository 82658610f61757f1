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
	who, text, err := cutSeat(head, s.seat)
	if err != nil {
		return head, nil
	}
	typed, choices := s.candidates(ctx, who, trimLeft(text))
	before := strings.TrimSuffix(head, typed)
	switch shared := sharedPrefix(choices); {
	case len(choices) == 1 && strings.HasSuffix(shared, ":"):
		return before + shared, nil
	case len(choices) == 1:
		return before + shared + " ", nil
	case len(shared) > len(typed):
		return before + shared, nil
	}
	return head, choices
}

// candidates returns the end of text that is being typed, and what could stand in its place.
func (s *session) candidates(ctx context.Context, who seat, text string) (typed string, choices []string) {
	word := text[strings.LastIndexByte(text, ' ')+1:]
	form := s.forms[who]
	formAwaitsAnswer := text == "" && form != nil
	typingFill := text != "" && strings.HasPrefix(fillWord, strings.ToLower(text))
	if formAwaitsAnswer || typingFill {
		return text, []string{fillWord}
	}
	spec, rest, ok := cutCommand(append([]command.Spec{fillSpec(form)}, s.Commands...), text)
	stillInCommandName := rest == "" && word != ""
	if !ok || stillInCommandName {
		for _, spec := range s.Commands {
			choices = append(choices, "/"+spec.Path)
		}
		return text, matching(choices, "/"+strings.TrimPrefix(text, "/"))
	}

	_, pairs := splitOptions(rest)
	args := command.Args{}
	for _, p := range pairs {
		args[p.name] = p.value
	}
	if len(pairs) > 0 {
		last := pairs[len(pairs)-1]
		// A space after the value is part of it only if some choice goes on from there.
		typed = last.value + text[len(strings.TrimRight(text, " ")):]
		choices = matching(s.values(ctx, who, spec, args, last.name), trimLeft(typed))
		if len(choices) > 0 && strings.HasSuffix(text, typed) {
			return typed, choices
		}
	}

	var unused []string
	for _, option := range spec.Options {
		if _, given := args[option.Name]; !given {
			unused = append(unused, option.Name+":")
		}
	}
	return word, matching(unused, word)
}

// values lists what an option may hold, as it would have to be typed.
func (s *session) values(ctx context.Context, who seat, spec command.Spec, args command.Args, name string) []string {
	option, _ := spec.Option(name)
	if option.Kind == command.Boolean {
		return []string{"true", "false"}
	}
	choices := option.Choices
	if option.Completes != command.Nothing {
		choices = s.ask(ctx, who, command.Request{Path: spec.Path, Args: args, Focus: name}).Choices
	}
	var values []string
	for _, value := range choices {
		if strings.ContainsFunc(value, command.IsControl) {
			continue
		}
		if read, _ := cutValue(value); read != value || strings.HasSuffix(value, ":") {
			value = "“" + value + "”"
		}
		values = append(values, value)
	}
	return values
}

// matching keeps the choices that have a word starting with typed, so that "kay" finds "Sir Kay".
func matching(choices []string, typed string) []string {
	start := " " + strings.ToLower(typed)
	return slices.DeleteFunc(slices.Clone(choices), func(choice string) bool {
		return !strings.Contains(" "+strings.ToLower(strings.TrimPrefix(choice, "“")), start)
	})
}

func sharedPrefix(choices []string) string {
	if len(choices) == 0 {
		return ""
	}
	shared := []rune(choices[0])
	for _, choice := range choices[1:] {
		for !strings.HasPrefix(choice, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	return string(shared)
}
