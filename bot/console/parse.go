package console

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"bedside/bot/command"
	"bedside/store/names"
)

var (
	// An equals sign counts as a colon, or "pool=5" would end up inside the value before it.
	optionName = regexp.MustCompile(`^(\pL[\pL\pN_-]*)\s*[:=]`)
	inQuotes   = regexp.MustCompile(`^\s*(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’)`)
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
		words, _ := cutWords(rest)
		return spec, nil, mistakef("There is no command %s.%s Type help for the list.", quote("/"+words), suggestion(slashed(specs), words))
	}
	args, err := readOptions(spec, rest)
	if err != nil {
		err = mistakef("%s\nExample: /%s %s", err, spec.Path, spec.Example)
	}
	return spec, args, err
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
	return spec, line, false
}

// slashed lists the commands as they are typed.
func slashed(specs []command.Spec) (all []string) {
	for _, spec := range specs {
		all = append(all, "/"+spec.Path)
	}
	return all
}

// readOptions reads the name:value pairs of a command or a form.
func readOptions(spec command.Spec, text string) (command.Args, error) {
	args := command.Args{}
	stray, text := cutWords(text)
	if stray != "" {
		return nil, mistakef("%s belongs to no option. Write each one as name:value.", quote(stray))
	}
	for text != "" {
		var name, value string
		name, value, text = cutOption(text)
		option, known := spec.Option(name)
		if !known {
			return nil, mistakef("There is no option %s.%s If that word is part of a value, put the value in quotes.",
				quote(name), suggestion(optionNames(spec), name))
		}
		if _, repeated := args[name]; repeated {
			return nil, mistakef("The option %s is there twice. Give it once.", name)
		}
		if takesUser(option) {
			value = mentionID(value)
		}
		args[name] = value
	}
	return args, nil
}

func takesUser(o command.Option) bool { return o.Kind == command.User || o.Kind == command.UserOrRole }

func optionNames(spec command.Spec) (all []string) {
	for _, option := range spec.Options {
		all = append(all, option.Name)
	}
	return all
}

// cutOption takes text that starts with an option. It returns the option's name in lower case, its value without quotes,
// and the rest from the next option on.
func cutOption(s string) (name, value, rest string) {
	match := optionName.FindStringSubmatch(s)
	name = strings.ToLower(match[1])
	s = s[len(match[0]):]
	if quoted := inQuotes.FindStringSubmatch(s); quoted != nil {
		// Quotes count only round the whole value, unlike those of `"Mad" Jack`.
		if after, rest := cutWords(s[len(quoted[0]):]); after == "" {
			return name, strings.Join(quoted[1:], ""), rest
		}
	}
	// A word that touches the colon is part of the value, whatever it holds: "name:Re:Zero".
	_, rest = cutWords(strings.TrimLeftFunc(s, isNotSpace))
	return name, strings.TrimSpace(strings.TrimSuffix(s, rest)), rest
}

// cutWords returns the words up to the next option, and the rest from that option on.
func cutWords(s string) (words, rest string) {
	rest = trimLeft(s)
	for rest != "" && !startsOption(rest) {
		_, rest = cutWord(rest)
	}
	return strings.TrimSpace(strings.TrimSuffix(s, rest)), rest
}

// startsOption tells "pool:5" from `C:\games` and "https://".
func startsOption(s string) bool {
	name := optionName.FindString(s)
	after := s[len(name):]
	return name != "" && !strings.HasPrefix(after, `\`) && !strings.HasPrefix(after, "//")
}

// cutWord returns the first word of s, and the rest from the start of the second.
func cutWord(s string) (word, rest string) {
	s = trimLeft(s)
	rest = strings.TrimLeftFunc(s, isNotSpace)
	return strings.TrimSuffix(s, rest), trimLeft(rest)
}

func trimLeft(s string) string { return strings.TrimLeftFunc(s, unicode.IsSpace) }

func isNotSpace(r rune) bool { return !unicode.IsSpace(r) }

// mistakef makes the error that says what was wrong with a line, in sentences for whoever typed it.
var mistakef = fmt.Errorf

// suggestion is a sentence to add that offers the known words nearest to a wrong one, or "" if none is near.
func suggestion(known []string, wrong string) string {
	if near := names.Nearest(wrong, known); len(near) > 0 {
		return " Did you mean " + strings.Join(near, " or ") + "?"
	}
	return ""
}

// longestQuote is how much of a user's words is repeated to them.
const longestQuote = 40

// quote repeats a user's words briefly, with control codes spelt out.
func quote(s string) string { return fmt.Sprintf("%q", command.Cut(s, longestQuote)) }
