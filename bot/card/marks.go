package card

import (
	"bytes"
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
)

// enteredNote is the footer of a card whose dice, or the first of them, a person rolled and typed in.
func enteredNote(o *audience.Outcome) string {
	note := when(o.Entered, "Dice entered by hand")
	if o.PartlyEntered {
		note = "First dice entered by hand, and the rest rolled"
	}
	if o.OneNumber != 0 {
		return join(" · ", note, fmt.Sprintf("Read as a d100 and a d10. If they were tens and units, undo and enter one number: %d", o.OneNumber))
	}
	return note
}

// ForGM makes a card the GM's private follow-up to a public card. It drops the buttons that both have.
func ForGM(m, public command.Message) command.Message {
	m.Private = true
	m.Buttons = slices.DeleteFunc(m.Buttons, func(b command.Button) bool { return slices.Contains(public.Buttons, b) })
	m.Footer = join(" · ", m.Footer, "The GM's view, with what players don't see")
	return m
}

// TypedInPrivate is sent before a public card, so that Discord does not show the table the options that were typed.
var TypedInPrivate = command.Message{Private: true, Content: "🔒 Only you can see what you typed. The table's card follows."}

// Differ reports whether two messages say different things, their buttons aside.
func Differ(a, b command.Message) bool {
	sameFile := func(x, y command.File) bool { return bytes.Equal(x.Data, y.Data) }
	return a.Content != b.Content || a.Title != b.Title || a.Body != b.Body || a.Footer != b.Footer ||
		!slices.Equal(a.Fields, b.Fields) || !slices.EqualFunc(a.Files, b.Files, sameFile)
}
