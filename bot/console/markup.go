package console

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"bedside/bot/command"
)

// A style is the parameters of an ANSI escape.
type style string

const (
	regular style = ""
	bold    style = "1"
	faint   style = "2"
	code    style = "36"
)

// A glyph is a character that is safe to send to a terminal, or a line break.
type glyph struct {
	char  rune
	style style
}

const zeroWidthSpace = '\u200b'

var tag = regexp.MustCompile(`^<(@&|@|#|t:)(\d+)(?::[A-Za-z])?>`)

// plain appends text, ignoring markdown. All text passes through it, so no control code reaches the terminal.
func plain(glyphs []glyph, text string, s style) []glyph {
	for _, r := range text {
		switch {
		case r == zeroWidthSpace:
			continue
		case r == '\t':
			r = ' '
		case r != '\n' && command.IsControl(r):
			r = unicode.ReplacementChar
		}
		glyphs = append(glyphs, glyph{r, s})
	}
	return glyphs
}

// markup appends text that is written in the markdown of a [command.Message].
func (p *page) markup(glyphs []glyph, text string, base style) []glyph {
	glyphs = slices.Grow(glyphs, len(text))
	current := base
	for {
		i := strings.IndexAny(text, "\\*`<")
		if i < 0 {
			return plain(glyphs, text, current)
		}
		glyphs = plain(glyphs, text[:i], current)
		text = text[i:]

		shown := text[:1]
		s := current
		used := 1
		switch text[0] {
		case '\\':
			if r, size := utf8.DecodeRuneInString(text[1:]); size > 0 && (unicode.IsPunct(r) || unicode.IsSymbol(r)) {
				shown = text[1 : 1+size]
				used = 1 + size
			}
		case '*':
			if strings.HasPrefix(text, "**") {
				shown = ""
				used = 2
				if current == base {
					current = bold
				} else {
					current = base
				}
			}
		case '`':
			if inside, _, closed := strings.Cut(text[1:], "`"); closed {
				shown = inside
				s = code
				used = len(inside) + 2
				if !p.colour { // nothing else would show where a command to copy ends
					shown = text[:used]
				}
			}
		case '<':
			if match := tag.FindStringSubmatch(text); match != nil {
				shown = spellTag(match)
				used = len(match[0])
			}
		}
		glyphs = plain(glyphs, shown, s)
		text = text[used:]
	}
}

// spellTag shows a mention as it is typed here, and a timestamp in local time.
func spellTag(match []string) string {
	n, err := strconv.ParseInt(match[2], 10, 64)
	switch {
	case err != nil:
		return match[0]
	case match[1] == "t:":
		return time.Unix(n, 0).Format("2 Jan 15:04")
	}
	return match[1] + seat(n).String()
}
