package bottest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"bedside/bot/command"
)

// A Reply is what came back from Discord's side. Its checks stop the test when they fail.
type Reply struct {
	Messages []command.Message
	// Kept is nil unless the pressed card lost buttons. It holds those that are left.
	Kept []command.Button
	// Form is nil unless one was opened.
	Form    *command.Form
	Verdict command.Verdict
	// Wrote is true if the database made a commit while the command ran.
	Wrote bool

	t     Tester
	asked string
	// pressed is the message whose button opened the Form, and is nil if a command did.
	pressed *command.Message
}

// Raw is all that the reply holds, buttons and text files included, with its markdown.
// A button reads "[Label]", and a form's input "form field: Label = value", or only its label if empty, and then its help.
func (r Reply) Raw() string {
	var lines []string
	for _, m := range r.Messages {
		lines = append(lines, m.Content, m.Body)
		lines = append(lines, m.Footer)
		for _, b := range m.Buttons {
			lines = append(lines, "["+b.Label+"]")
		}
		for _, f := range m.Files {
			lines = append(lines, "file: "+f.Name)
			if utf8.Valid(f.Data) {
				lines = append(lines, string(f.Data))
			}
		}
	}
	if r.Form != nil {
		lines = append(lines, r.Form.Title)
		for _, input := range r.Form.Inputs {
			line := "form field: " + input.Label
			if input.Value != "" {
				line += " = " + input.Value
			}
			lines = append(lines, line, input.Help)
		}
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

var markdown = strings.NewReplacer("**", "", "`", "", `\`, "", "\u200b", "")

// Text is [Reply.Raw] without its markdown.
func (r Reply) Text() string { return markdown.Replace(r.Raw()) }

// ForPlayers is the public part of the reply.
func (r Reply) ForPlayers() Reply {
	r.Messages = slices.DeleteFunc(slices.Clone(r.Messages), func(m command.Message) bool { return m.Private })
	r.Form = nil
	return r
}

func (r Reply) expect(holds bool, what string) Reply {
	r.t.Helper()
	if !holds {
		r.t.Fatalf("%s: the reply should %s, but was %s:\n%.3000s", r.asked, what, r.Verdict, r.Text())
	}
	return r
}

// Has checks for regular expressions in the text, whatever their case.
func (r Reply) Has(patterns ...string) Reply {
	r.t.Helper()
	for _, pattern := range patterns {
		r.expect(regexp.MustCompile("(?im)"+pattern).MatchString(r.Text()), "have "+pattern)
	}
	return r
}

// Lacks checks that a regular expression is not in the text, whatever its case.
func (r Reply) Lacks(pattern string) Reply {
	r.t.Helper()
	return r.expect(!regexp.MustCompile("(?im)"+pattern).MatchString(r.Text()), "lack "+pattern)
}

// Done checks that the command was carried out.
func (r Reply) Done() Reply {
	r.t.Helper()
	return r.expect(r.Verdict == command.Answered, "be an answer")
}

// Public checks for an answer of which the whole channel sees some message.
func (r Reply) Public() Reply {
	r.t.Helper()
	return r.Done().expect(len(r.ForPlayers().Messages) > 0, "be public")
}

// FirstPublic checks that the first message is public, so that its header shows the options typed.
func (r Reply) FirstPublic() Reply {
	r.t.Helper()
	return r.Public().expect(!r.Messages[0].Private, "start with a public message")
}

// FirstPrivate checks for a private first answer, which hides the options typed, and then a public one.
func (r Reply) FirstPrivate() Reply {
	r.t.Helper()
	return r.Public().expect(r.Messages[0].Private, "start with a private message")
}

// Private checks for an answer that only the caller sees.
func (r Reply) Private() Reply {
	r.t.Helper()
	return r.Done().expect(len(r.ForPlayers().Messages) == 0, "be private")
}

// Refused checks for a private refusal that stored nothing, and that gives its reason.
func (r Reply) Refused(patterns ...string) Reply {
	r.t.Helper()
	return r.refusal().expect(!r.Wrote, "store nothing").Has(patterns...)
}

// Asks checks for a private question with a button.
func (r Reply) Asks(label string) Reply {
	r.t.Helper()
	return r.refusal().Has(`\[` + label)
}

// Keeps checks that the pressed card was edited, and has just these buttons left.
func (r Reply) Keeps(labels ...string) Reply {
	r.t.Helper()
	isLabelled := func(b command.Button, label string) bool { return b.Label == label }
	return r.expect(r.Kept != nil && slices.EqualFunc(r.Kept, labels, isLabelled), fmt.Sprintf("leave %q on the pressed card, not %v", labels, r.Kept))
}

// TakesNoButton checks that the pressed card lost no button.
func (r Reply) TakesNoButton() Reply {
	r.t.Helper()
	return r.expect(r.Kept == nil, fmt.Sprintf("leave every button on the pressed card, not %v", r.Kept))
}

// InPlace checks whether the first message took the pressed card's place.
func (r Reply) InPlace(want bool) Reply {
	r.t.Helper()
	return r.expect(r.Messages[0].Replaces == want, fmt.Sprintf("have Replaces %t", want))
}

// Opens checks for a form, and no message, whose fields have exactly these names.
func (r Reply) Opens(names ...string) Reply {
	r.t.Helper()
	r.expect(r.Form != nil && len(r.Messages) == 0, "be a form")
	isNamed := func(input command.Input, name string) bool { return input.Name == name }
	return r.expect(slices.EqualFunc(r.Form.Inputs, names, isNamed), "ask for "+strings.Join(names, ", "))
}

func (r Reply) refusal() Reply {
	r.t.Helper()
	return r.expect(r.Verdict == command.Refused && len(r.ForPlayers().Messages) == 0, "be a private refusal")
}
