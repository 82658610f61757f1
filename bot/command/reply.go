package command

import "unicode"

// An Outcome says how a request ended.
type Outcome string

// The outcomes.
const (
	Answered Outcome = "answered"
	Refused  Outcome = "refused"
	Faulted  Outcome = "faulted"
	// Repeated is an interaction that was already applied. Nothing is sent for it.
	Repeated Outcome = "repeated"
)

// A Reply answers a request.
type Reply struct {
	Outcome Outcome
	// Path is the command that ran, or empty if the request named none that exists.
	Path string
	// Messages are sent in order: the answer, then at most one private follow-up.
	Messages []Message
	// Choices answer a call for autocomplete. Each is both label and value.
	Choices []string
}

// A Colour is 0xRRGGBB.
type Colour int

// A Message is one card. It already fits Discord's limits.
//
// Title, Body and field values are a small part of Discord's markdown: **bold**, `code`,
// a backslash before punctuation, <@user>, <@&role>, <#channel> and <t:unix:R>. Users' text in them
// is escaped, with a zero-width space where a backslash would not do. The rest is plain text.
type Message struct {
	Private bool
	// Replaces is true where the message takes the place of the one whose button was
	// pressed, as a list's next page does.
	Replaces bool

	Title  string
	Body   string
	Colour Colour
	Fields []Field
	Footer string
	// Buttons make one row, of five at most.
	Buttons []Button
	Files   []File
	// Image names the file that is shown inside the card.
	Image string
}

// IsControl reports whether a screen might obey r instead of showing it.
func IsControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// A Field is a labelled value on a card.
type Field struct {
	Name, Value string
	Inline      bool
}

// A File is attached to a message. Its name is ours, never a user's.
type File struct {
	Name string
	Data []byte
}

// Tone is how a button looks.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Primary
	Danger
)

// A Button offers a next step. Its ID comes back as [Request.Button].
type Button struct {
	Label string
	ID    string
	Tone  Tone
}
