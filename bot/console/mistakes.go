package console

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"bedside/bot/command"
)

// A mistake says what was wrong with a line, in sentences for whoever typed it.
type mistake string

func (m mistake) Error() string { return string(m) }

func mistakef(format string, a ...any) error { return mistake(fmt.Sprintf(format, a...)) }

func unknownCommand(specs []command.Spec, line string) error {
	words, _ := cutWords(strings.ToLower(line))
	first, rest := cutWord(words)
	second, _ := cutWord(rest)
	both := strings.TrimSpace(first + " " + second)

	var paths, group []string
	for _, spec := range specs {
		paths = append(paths, spec.Path)
		if name, ok := strings.CutPrefix(spec.Path, first+" "); ok {
			group = append(group, name)
		}
	}
	guesses := []string{both}
	if group == nil {
		guesses = append(guesses, first)
	}
	i, near := nearest(paths, guesses...)
	switch {
	case group != nil && (second == "" || !near):
		return mistakef("/%s needs one of these after it: %s.", first, strings.Join(group, ", "))
	case near:
		return mistakef("There is no command %s. Did you mean /%s?\n%s", quote("/"+both), paths[i], example(specs[i]))
	}
	word, _ := cutWord(line)
	return mistakef("There is no command %s. Type help for the list.", quote("/"+word))
}

func unknownOption(spec command.Spec, name string) error {
	if len(spec.Options) == 0 {
		return takesNothing(spec)
	}
	var names []string
	for _, option := range spec.Options {
		names = append(names, option.Name)
	}
	advice := "It takes " + strings.Join(names, ", ") + ".\nIf that word is part of a value, put the value in quotes."
	if i, near := nearest(names, name); near {
		advice = "Did you mean " + names[i] + "?"
	}
	return mistakef("/%s has no option %s. %s\n%s", spec.Path, quote(name), advice, example(spec))
}

func repeatedOption(spec command.Spec, name string) error {
	return mistakef("The option %s is there twice. Give it once.\n%s", name, example(spec))
}

func strayWords(spec command.Spec, words string) error {
	if len(spec.Options) == 0 {
		return takesNothing(spec)
	}
	return mistakef("%s belongs to no option. Write each one as name:value.\n%s", quote(words), example(spec))
}

func takesNothing(spec command.Spec) error {
	return mistakef("/%s takes no options. Type it alone.", spec.Path)
}

func example(spec command.Spec) string {
	return strings.TrimSpace("Example: /" + spec.Path + " " + spec.Example)
}

// nearest finds the name that any of the guesses is closest to, if one is close enough to
// have been meant. A part of a name, as "base" is of "healing-base", counts as a near miss.
func nearest(names []string, guesses ...string) (index int, near bool) {
	const tooFar, shortestPart = 4, 3
	distances := make([]int, len(names))
	best := tooFar
	for i, name := range names {
		distances[i] = tooFar
		for _, guess := range guesses {
			if d := levenshtein.ComputeDistance(guess, name); d <= len(name)/2 {
				distances[i] = min(distances[i], d)
			}
			if len(guess) >= shortestPart && strings.Contains(name, guess) {
				distances[i] = min(distances[i], 2)
			}
		}
		best = min(best, distances[i])
	}
	return slices.Index(distances, best), best < tooFar
}

// quote repeats a user's words briefly, with control codes spelt out.
func quote(s string) string { return fmt.Sprintf("%q", shorten(s)) }

func shorten(s string) string {
	const most = 40
	if runes := []rune(s); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return s
}
