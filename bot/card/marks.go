package card

import (
	"bytes"
	"slices"

	"bedside/bot/command"
)

// MarkEntered marks a card whose dice, or the first of them, a person rolled and typed in.
func MarkEntered(m command.Message, partly bool) command.Message {
	mark := "Dice entered by hand"
	if partly {
		mark = "First dice entered by hand, and the rest rolled"
	}
	m.Footer = join(" · ", m.Footer, mark)
	return m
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
