package command

// A Verdict says how a request ended.
type Verdict string

// The verdicts.
const (
	Answered Verdict = "answered"
	Refused  Verdict = "refused"
	Faulted  Verdict = "faulted"
	// Repeated is an interaction that was already applied. Nothing is sent for it.
	Repeated Verdict = "repeated"
)

// A Reply answers a request.
type Reply struct {
	Verdict Verdict
	// Path is the command that ran, or empty if the request named none that exists.
	Path string
	// Messages are sent in order: the answer, then its follow-up. Either may be the private one.
	Messages []Message
	// Kept, unless nil, is all the buttons that the pressed card keeps. It is empty where they all go.
	Kept []Button
	// Form, unless nil, is opened in place of the Messages. They are sent only if it is too late for that.
	// It answers a command or a press, but never a submitted form.
	Form *Form
	// Choices answer a call for autocomplete. Each is both label and value.
	Choices []string
}

// A Colour is 0xRRGGBB.
type Colour int

// A Message is a line of text and, unless it is a refusal, a card. It already fits Discord's limits.
//
// Content and Body are a small part of Discord's markdown: **bold**, `code`,
// a backslash before punctuation, <@user>, <@&role>, <#channel> and <t:unix:R>. Users' text in them
// is escaped, with a zero-width space where a backslash would not do. The rest is plain text.
type Message struct {
	Private bool
	// Replaces is true where the message takes the place of the one whose button was
	// pressed, as a list's next page does.
	Replaces bool

	// Content gives the result by itself, for notifications and for people who see no cards.
	Content string
	// Pings are the users whom a mention in a post's Content notifies. No other ever does.
	Pings []Snowflake

	Body   string
	Colour Colour
	Footer string
	// Buttons make rows of five. There is room for five rows.
	Buttons []Button
	Files   []File
	// Image names the file that is shown inside the card.
	Image string
}

// HasCard reports whether there is more to read than the Content.
func (m *Message) HasCard() bool {
	return m.Body != "" || m.Footer != "" || m.Image != ""
}

// A File is attached to a message. Its name is ours, never a user's.
type File struct {
	Name string
	Data []byte
	// AltText describes an image to those who cannot see it.
	AltText string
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

// A Form asks for a command's options. Its ID comes back as [Request.Button], with the values in [Request.Filled].
type Form struct {
	ID    string
	Title string
	// Inputs are one to five fields.
	Inputs []Input
}

// An Input is one field of a form.
type Input struct {
	// ID is its key in [Request.Filled], and means nothing to people.
	ID string
	// Name is its option's, by which someone at a terminal fills it in.
	Name string
	// Label begins with that name in words, and Help says more.
	Label, Help string
	// Example is shown in a field that is empty, and Value is what the field holds when it opens.
	Example, Value string
	// Choices, if there are any, are picked from and not typed. There are 25 at most.
	Choices  []string
	Required bool
}
