package dice

import (
	"fmt"
	"slices"
	"strings"
)

// signs are the marks that can make a number something other than a face, with what they suggest.
var signs = map[rune]string{
	'-': "a negative number or a range",
	'+': "a modifier",
	'.': "a decimal",
	'/': "a fraction or a target",
	':': "a numbered list",
	'*': "a multiple",
	'<': "a target",
	'>': "a target",
	'≤': "a target",
	'≥': "a target",
	'→': "a total",
	'←': "a total",
}

// notSigns removes markdown, angle brackets and an ellipsis, which only look like signs.
var notSigns = strings.NewReplacer("**", "", "><", "", "> <", "", ">, <", "", "...", "")

// checkSigns refuses a sign before a face, unless it only parts the faces, as in 8-3-7.
func checkSigns(numbers []number, entries []entry) error {
	found := make([]rune, len(numbers))
	for i, n := range numbers {
		found[i] = n.sign(i == 0)
	}
	i := slices.IndexFunc(found, func(sign rune) bool { return sign != 0 })
	if i < 0 {
		return nil
	}
	sign := found[i]
	inEveryGap := i == 1 && len(slices.Compact(found)) == 2
	negative := slices.ContainsFunc(numbers, func(n number) bool { return n.before != "-" && strings.HasSuffix(n.before, "-") })
	if inEveryGap && !negative && onlyParts(sign, entries) {
		return nil
	}
	return fmt.Errorf("entry %d is not plainly a face, since it could be part of %s; enter only the faces, with spaces between", i+1, signs[sign])
}

// onlyParts reports whether a sign that stands between every two faces only separates them. Two faces
// are too few to show a pattern: 8.5, 45+10 and 8/10 each mean something else.
func onlyParts(sign rune, entries []entry) bool {
	if len(entries) > 2 {
		return true
	}
	_, isPair := pair(entries)
	small := entries[0].face <= 10 && entries[1].face <= 10
	switch sign {
	case '-', '+':
		return small || isPair
	case '/':
		return (small || isPair) && entries[1].face != 10
	}
	return false
}

// sign is the sign before a face, or 0 if there is none.
func (n number) sign(first bool) rune {
	gap := notSigns.Replace(n.before)
	words := hasLetter.FindAllStringIndex(gap, -1)
	tail := gap
	if words != nil {
		tail = gap[words[len(words)-1][1]:]
	}
	switch {
	case strings.Contains(tail, "+"):
		return '+'
	case strings.HasSuffix(tail, "-"), first && strings.TrimSpace(n.before) == "-" && !n.labelled:
		return '-'
	case strings.HasSuffix(tail, "."):
		return '.'
	case first || n.labelled || words != nil:
		// What follows a word or a label, as in "d100: 45", only leads up to the face.
		return 0
	}
	for _, r := range tail {
		italic := r == '*' && tail != "*" && tail != " * "
		if signs[r] != "" && !italic {
			return r
		}
	}
	return 0
}
