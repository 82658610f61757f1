package console

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An equals sign counts as a colon, or "pool=5" would end up inside the value before it.
var optionName = regexp.MustCompile(`^(\pL[\pL\pN_-]*)\s*[:=]`)

var closingQuote = map[rune]rune{'"': '"', '\'': '\'', '“': '”', '‘': '’'}

// A pair is an option as it was typed, but with its name in lower case and no quotes.
type pair struct{ name, value string }

// splitOptions returns any words before the first option, and then the options.
func splitOptions(s string) (stray string, pairs []pair) {
	stray, s = cutWords(s)
	for s != "" {
		match := optionName.FindStringSubmatch(s)
		p := pair{name: strings.ToLower(match[1])}
		p.value, s = cutValue(s[len(match[0]):])
		pairs = append(pairs, p)
	}
	return stray, pairs
}

// cutValue takes the text after an option's colon. It returns the value, and the rest from the next option on.
func cutValue(s string) (value, rest string) {
	if value, rest, ok := cutQuoted(trimLeft(s)); ok {
		return value, rest
	}
	// A word that touches the colon is part of the value, whatever it holds: "name:Re:Zero".
	touching := strings.IndexFunc(s, unicode.IsSpace)
	if touching < 0 {
		return s, ""
	}
	_, rest = cutWords(s[touching:])
	return strings.TrimSpace(strings.TrimSuffix(s, rest)), rest
}

// cutQuoted takes a value only if quotes are round the whole of it, unlike `"Mad" Jack`.
func cutQuoted(s string) (value, rest string, ok bool) {
	opening, size := utf8.DecodeRuneInString(s)
	closing, ok := closingQuote[opening]
	if !ok {
		return "", "", false
	}
	value, rest, ok = strings.Cut(s[size:], string(closing))
	after, rest := cutWords(rest)
	return value, rest, ok && after == ""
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
