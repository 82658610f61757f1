package span

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// A token is a number, a word or one mark.
type token struct {
	// text is the token in lower case, and typed is the token as it was typed.
	text, typed string
	// gap is what came before it: nothing, a space, or the hyphen of "twenty-five".
	gap string
}

func (t token) is(texts ...string) bool { return slices.Contains(texts, t.text) }
func (t token) hasDigits() bool         { return strings.ContainsAny(t.text, "0123456789") }
func (t token) isInteger() bool         { return t.text != "" && strings.Trim(t.text, "0123456789") == "" }
func (t token) isUnit() bool            { return units[t.text] != unit{} }

var tokenPattern = regexp.MustCompile(`^( *)(?:(-?)([A-Za-z]+)|(\d+(?:[.,:/]\d+)+|\d+\.?|\.\d+|[^ ]))`)

func tokenise(typed string) []token {
	var tokens []token
	rest := strings.TrimSpace(plain(typed))
	for rest != "" {
		match := tokenPattern.FindStringSubmatch(rest)
		rest = rest[len(match[0]):]
		gap := match[1]
		hyphen := match[2]
		text := match[3] + match[4]
		// A full stop after a word is a gap, so "1d.30 m" holds neither ".30" nor a d30.
		if after, stopped := strings.CutPrefix(rest, "."); stopped && match[3] != "" {
			rest = strings.TrimRight(" "+after, " ")
		}
		if hyphen != "" && (gap != "" || tokens == nil) {
			tokens = append(tokens, token{text: hyphen, typed: hyphen, gap: gap})
		}
		tokens = append(tokens, token{text: strings.ToLower(text), typed: text, gap: gap + hyphen})
	}
	return tokens
}

// plain gives the ASCII for wide letters, spaces, dashes and fractions. Normalising the whole
// text would not do: that turns 1½ into 11/2, and 2² into 22.
func plain(typed string) string {
	var b strings.Builder
	for _, r := range width.Fold.String(typed) {
		spelt := norm.NFKC.String(string(r))
		switch {
		case unicode.IsSpace(r):
			b.WriteByte(' ')
		case unicode.Is(unicode.Cf, r):
			// An invisible character, which came along with a paste, is dropped.
		case unicode.Is(unicode.Pd, r) || r == '−':
			b.WriteByte('-')
		case r == '⁄':
			b.WriteByte('/')
		case strings.Contains(spelt, "⁄"):
			b.WriteString(" " + strings.ReplaceAll(spelt, "⁄", "/"))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// A reader holds the tokens that are still to be read.
type reader struct{ rest []token }

// peek looks ahead, and finds empty tokens past the end.
func (r *reader) peek(ahead int) token {
	if ahead >= len(r.rest) {
		return token{}
	}
	return r.rest[ahead]
}

func (r *reader) take() token {
	t := r.peek(0)
	r.rest = r.rest[min(1, len(r.rest)):]
	return t
}

// skip passes the next token if it is one of these.
func (r *reader) skip(texts ...string) {
	if r.peek(0).is(texts...) {
		r.take()
	}
}

func (r *reader) done() bool { return len(r.rest) == 0 }
