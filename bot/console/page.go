package console

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"bedside/bot/command"
)

const (
	indent       = "  "
	buttonsInRow = 5
)

// A page gathers the text that answers one line.
type page struct {
	colour bool
	// width is the screen's, or 0 where nothing is wrapped.
	width int
	text  bytes.Buffer
}

// card draws a message, apart from its files and buttons.
func (p *page) card(m command.Message, asker seat) {
	if m.Private {
		p.onlyFor(asker)
	}
	margin := barIn(m.Colour)
	p.rows(margin, p.markup(nil, m.Content, regular))
	p.rows(margin, p.markup(nil, m.Body, regular))
	p.rows(margin, plain(nil, m.Footer, faint))
}

func (p *page) onlyFor(asker seat) {
	p.rows(nil, plain(nil, "(only "+asker.String()+" sees this)", faint))
}

// buttons draws rows of five, as Discord does, or shorter ones where a button would be split at the screen's edge.
func (p *page) buttons(m command.Message) {
	margin := plain(nil, indent, regular)
	for first := 0; first < len(m.Buttons); {
		row := func(end int) []glyph { return plain(nil, numbered(m.Buttons[first:end], first+1), code) }
		end := min(first+buttonsInRow, len(m.Buttons))
		for end > first+1 && !fits(row(end), p.width-len(margin)) {
			end--
		}
		p.rows(margin, row(end))
		first = end
	}
}

// form draws each field as it would be typed, with its label, and below that its help and choices.
func (p *page) form(form *command.Form, asker seat) {
	p.onlyFor(asker)
	margin := barIn(0)
	below := plain(barIn(0), indent+indent, regular)
	p.rows(margin, plain(nil, form.Title, bold))
	for _, input := range form.Inputs {
		row := plain(nil, input.Name+":"+cmp.Or(input.Value, "…"), code)
		row = plain(row, indent+input.Label, regular)
		if input.Required && input.Value == "" {
			row = plain(row, " (needed)", bold)
		}
		p.rows(margin, row)
		p.rows(below, plain(nil, input.Help, faint))
		if len(input.Choices) > 0 {
			p.rows(below, plain(nil, "One of: "+strings.Join(input.Choices, ", "), regular))
		} else if input.Example != "" && input.Value == "" {
			p.rows(below, plain(nil, "For example: "+input.Example, faint))
		}
	}
	margin = plain(nil, indent, regular)
	p.rows(margin, plain(nil, fillUsage(form), code))
	if len(form.Inputs) > 1 {
		p.rows(margin, plain(nil, "A field that you leave out stays as it is.", faint))
	}
}

func fillUsage(form *command.Form) string {
	usage := "Answer with: " + fillWord
	for _, input := range form.Inputs {
		usage += " " + input.Name + ":…"
	}
	return usage
}

// notice draws the console's own words as a card.
func (p *page) notice(text string, colour command.Colour) {
	p.rows(barIn(colour), plain(nil, text, regular))
}

func (p *page) line(text string) { p.rows(nil, plain(nil, text, regular)) }

func (p *page) gap() { p.text.WriteByte('\n') }

func barIn(c command.Colour) []glyph {
	s := faint
	if c != 0 {
		s = style(fmt.Sprintf("38;2;%d;%d;%d", c>>16&0xFF, c>>8&0xFF, c&0xFF))
	}
	return []glyph{{'│', s}, {' ', regular}}
}

// rows writes glyphs on as many rows as they need, each after the margin.
func (p *page) rows(margin, glyphs []glyph) {
	for len(glyphs) > 0 {
		var row []glyph
		row, glyphs = cutRow(glyphs, p.width-len(margin))
		if len(row) == 0 {
			p.write(trimRight(margin))
		} else {
			p.write(margin)
			p.write(trimRight(row))
		}
		p.text.WriteByte('\n')
	}
}

func (p *page) write(glyphs []glyph) {
	current := regular
	for _, g := range glyphs {
		if p.colour && g.style != current {
			current = g.style
			p.text.WriteString(current.escape())
		}
		p.text.WriteRune(g.char)
	}
	if current != regular {
		p.text.WriteString(regular.escape())
	}
}

// escape gives the ANSI sequence that resets the previous style and starts this one.
func (s style) escape() string {
	return strings.TrimSuffix("\x1b[0;"+string(s), ";") + "m"
}

// trimRight keeps trailing spaces out of transcripts, where editors would strip them.
func trimRight(glyphs []glyph) []glyph {
	for len(glyphs) > 0 && glyphs[len(glyphs)-1].char == ' ' {
		glyphs = glyphs[:len(glyphs)-1]
	}
	return glyphs
}
