package card

import (
	"bytes"
	"slices"

	"bedside/bot/command"
)

// Footer adds to a footer the mark for dice that a person rolled and typed in.
func Footer(footer string, entered, drawn int) string {
	switch entered {
	case 0:
		return footer
	case drawn:
		return join(" · ", footer, "Dice entered by hand")
	}
	return join(" · ", footer, Count(entered, "die")+" entered by hand; the rest were rolled")
}

// ForGM marks a card as the GM's version of a public one.
func ForGM(m command.Message) command.Message {
	m.Footer = join(" · ", m.Footer, "The GM's view, with what players don't see")
	return m
}

// Differ reports whether two cards say different things, their buttons aside.
func Differ(a, b command.Message) bool {
	sameFile := func(x, y command.File) bool { return bytes.Equal(x.Data, y.Data) }
	return a.Title != b.Title || a.Body != b.Body || a.Footer != b.Footer ||
		!slices.Equal(a.Fields, b.Fields) || !slices.EqualFunc(a.Files, b.Files, sameFile)
}
