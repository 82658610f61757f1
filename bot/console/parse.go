package console

import (
	"strings"
	"unicode"

	"bedside/bot/command"
)

// Parse reads a command as it is typed in Discord: "/rouse patient:Sir Kay pool:5".
//
// A value runs up to the next word that ends in a colon. That word must be one of the
// command's options, so that a misspelt one is never taken for part of a value; a value
// that holds such a word goes in quotes. Values are not checked, but a seat's name in a
// user option becomes its id. The error is a sentence for whoever typed the line.
func Parse(specs []command.Spec, line string) (command.Spec, command.Args, error) {
	spec, rest, ok := cutCommand(specs, line)
	if !ok {
		return command.Spec{}, nil, unknownCommand(specs, rest)
	}
	stray, pairs := splitOptions(rest)
	if stray != "" {
		return command.Spec{}, nil, strayWords(spec, stray)
	}

	args := make(command.Args, len(pairs))
	for _, p := range pairs {
		option, ok := spec.Option(p.name)
		if !ok {
			return command.Spec{}, nil, unknownOption(spec, p.name)
		}
		if _, repeated := args[p.name]; repeated {
			return command.Spec{}, nil, repeatedOption(spec, p.name)
		}
		args[p.name] = p.value
		if option.Kind == command.User || option.Kind == command.UserOrRole {
			args[p.name] = mentionID(p.value)
		}
	}
	return spec, args, nil
}

// cutCommand finds the command that a line starts with, and returns what follows it.
// Where there is none, rest is the line without its slash.
func cutCommand(specs []command.Spec, line string) (spec command.Spec, rest string, ok bool) {
	line = strings.TrimPrefix(strings.TrimSpace(line), "/")
	first, afterFirst := cutWord(line)
	second, afterSecond := cutWord(afterFirst)
	both := first + " " + second
	for _, spec := range specs {
		if strings.EqualFold(spec.Path, first) {
			return spec, afterFirst, true
		}
		if strings.EqualFold(spec.Path, both) {
			return spec, afterSecond, true
		}
	}
	return command.Spec{}, line, false
}

// cutWord returns the first word of s, and the rest from the start of the second.
func cutWord(s string) (word, rest string) {
	s = trimLeft(s)
	end := strings.IndexFunc(s, unicode.IsSpace)
	if end < 0 {
		return s, ""
	}
	return s[:end], trimLeft(s[end:])
}

func trimLeft(s string) string { return strings.TrimLeftFunc(s, unicode.IsSpace) }
