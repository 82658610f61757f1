package console

import (
	"fmt"
	"slices"
	"strings"

	"bedside/bot/command"
	"bedside/store/names"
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
	var known []string
	for _, option := range spec.Options {
		known = append(known, option.Name)
	}
	advice := "It takes " + strings.Join(known, ", ") + ".\nIf that word is part of a value, put the value in quotes."
	if i, near := nearest(known, name); near {
		advice = "Did you mean " + known[i] + "?"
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

// everydayWords give the location that is meant by a word which is not one.
var everydayWords = map[string]string{
	"head": "skull", "scalp": "skull", "forehead": "skull", "temple": "skull",
	"throat": "neck", "chin": "jaw", "lip": "mouth", "lips": "mouth", "teeth": "mouth",
	"chest": "thorax", "breast": "thorax", "rib": "thorax", "ribs": "thorax", "heart": "thorax", "lung": "thorax",
	"belly": "abdomen", "stomach": "abdomen", "gut": "abdomen", "guts": "abdomen", "waist": "abdomen",
	"hip": "pelvis", "groin": "pelvis", "buttock": "pelvis", "collarbone": "shoulder", "bicep": "upper arm", "biceps": "upper arm",
	"wrist": "hand", "palm": "hand", "finger": "hand", "thumb": "hand",
	"kneecap": "knee", "shin": "calf", "ankle": "foot", "heel": "foot", "toe": "foot",
}

// suggestion is a sentence to add that offers the known word nearest to a wrong one, or "" if none is near.
func suggestion(known []string, wrong string) string {
	wrong = strings.ToLower(wrong)
	if meant, ok := everydayWords[wrong]; ok && slices.Contains(known, meant) {
		wrong = meant
	}
	if i, near := nearest(known, wrong); near {
		return " Did you mean " + known[i] + "?"
	}
	return ""
}

// nearest gives the index of the known word that is closest to any of the guesses, and whether it is close
// enough to have been meant. A part of a word, as "base" is of "healing-base", counts as two typing slips.
func nearest(known []string, guesses ...string) (index int, near bool) {
	const tooFar, shortestPart = 4, 3
	best := tooFar
	for i, word := range known {
		for _, guess := range guesses {
			distance := names.Slips(guess, word, tooFar)
			if distance > len(word)/2 {
				distance = tooFar
			}
			if len(guess) >= shortestPart && strings.Contains(word, guess) {
				distance = min(distance, 2)
			}
			if distance < best {
				best = distance
				index = i
			}
		}
	}
	return index, best < tooFar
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
