package console

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"bedside/bot/command"
)

const (
	indent       = "  "
	buttonsInRow = 5

	// These are the parameters of ANSI escapes.
	bold  = "1"
	faint = "2"
	code  = "36"

	zeroWidthSpace = '\u200b'
)

// A page gathers the text that answers one line. The terminal wraps what is too wide for it.
type page struct {
	colour bool
	text   bytes.Buffer
}

// card draws a message, apart from its files and buttons.
func (p *page) card(m command.Message, asker seat) {
	if m.Private {
		p.onlyFor(asker)
	}
	margin := p.bar(m.Colour)
	p.rows(margin, p.markdown(m.Content))
	p.rows(margin, p.markdown(m.Body))
	p.rows(margin, p.styled(faint, m.Footer))
}

func (p *page) onlyFor(asker seat) {
	p.rows("", p.styled(faint, "(only "+asker.String()+" sees this)"))
}

// buttons draws rows of five, as Discord does.
func (p *page) buttons(m command.Message) {
	for row := range slices.Chunk(numbered(m.Buttons), buttonsInRow) {
		p.rows(indent, p.styled(code, strings.Join(row, " ")))
	}
}

// form draws each field as it would be typed, with its label, and below that its help and choices.
func (p *page) form(form *command.Form, asker seat) {
	p.onlyFor(asker)
	margin := p.bar(0)
	below := margin + indent + indent
	p.rows(margin, p.styled(bold, form.Title))
	for _, input := range form.Inputs {
		row := p.styled(code, input.Name+":"+cmp.Or(input.Value, "…")) + indent + plain(input.Label)
		if input.Required && input.Value == "" {
			row += p.styled(bold, " (needed)")
		}
		p.rows(margin, row)
		p.rows(below, p.styled(faint, input.Help))
		if len(input.Choices) > 0 {
			p.rows(below, plain("One of: "+strings.Join(input.Choices, ", ")))
		} else if input.Example != "" && input.Value == "" {
			p.rows(below, p.styled(faint, "For example: "+input.Example))
		}
	}
	p.rows(indent, p.styled(code, fillUsage(form)))
	if len(form.Inputs) > 1 {
		p.rows(indent, p.styled(faint, "A field that you leave out stays as it is."))
	}
}

// notice draws the console's own words as a card.
func (p *page) notice(text string, colour command.Colour) { p.rows(p.bar(colour), plain(text)) }

// bar gives the margin of a card.
func (p *page) bar(c command.Colour) string {
	style := faint
	if p.colour && c != 0 {
		style = fmt.Sprintf("38;2;%d;%d;%d", c>>16&0xFF, c>>8&0xFF, c&0xFF)
	}
	return p.styled(style, "│") + " "
}

// rows writes each line of text after the margin. It keeps trailing spaces out of transcripts, where editors would strip them.
func (p *page) rows(margin, text string) {
	for line := range strings.Lines(text) {
		p.text.WriteString(strings.TrimRight(margin+line, " \n") + "\n")
	}
}

// styled makes text [plain], and puts it in a style if the screen has colour.
func (p *page) styled(style, text string) string {
	if !p.colour || text == "" {
		return plain(text)
	}
	return "\x1b[" + style + "m" + plain(text) + "\x1b[0m"
}

// plain makes text safe to show. All text passes through it, so no control code reaches the terminal.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == zeroWidthSpace:
			return -1
		case r == '\t':
			return ' '
		case r != '\n' && command.IsControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// mark matches, in this order: an escaped sign, bold text, code, a tag with its number, or else one character.
var mark = regexp.MustCompile("^(?:" + `\\([\pP\pS])|\*\*((?:\\.|[^\\])+?)\*\*|` + "`([^`]+)`" + `|<(@&|@|#|t:)(\d{1,19})(?::[A-Za-z])?>|.)`)

// markdown draws text that is written in the markdown of a [command.Message]. A mention is shown as it is typed here, and a
// timestamp in local time.
func (p *page) markdown(text string) string {
	start := strings.IndexAny(text, "\\*`<")
	if start < 0 {
		return plain(text)
	}
	match := mark.FindStringSubmatch(text[start:])
	whole, escaped, inBold, inCode, tag := match[0], match[1], match[2], match[3], match[4]
	number, _ := strconv.ParseInt(match[5], 10, 64) // It is used only in a tag.
	shown := plain(cmp.Or(escaped, whole))
	switch {
	case inBold != "":
		shown = p.styled(bold, new(page).markdown(inBold))
	case inCode != "" && p.colour: // Without colour, only the backticks show where a command to copy ends.
		shown = p.styled(code, inCode)
	case tag == "t:":
		shown = time.Unix(number, 0).Format("2 Jan 15:04")
	case tag != "":
		shown = tag + seat(number).String()
	}
	return plain(text[:start]) + shown + p.markdown(text[start+len(whole):])
}
