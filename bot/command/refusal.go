package command

import "fmt"

// A Refusal is the error for a request that the bot will not carry out. Its text, in a
// [Message]'s markdown, gives the user the cause and a way forward. Any other error is a
// fault, and only the log gets its text.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refusef formats a [Refusal]. Users' text must be escaped first.
func Refusef(format string, args ...any) Refusal { return Refusal(fmt.Sprintf(format, args...)) }

// An Offer is a [Refusal] with buttons for the way forward.
type Offer struct {
	Refusal
	Buttons []Button
}

func (o *Offer) Unwrap() error { return o.Refusal }

// ErrBusy is the refusal for a server that has asked for more than its share at once.
const ErrBusy = Refusal("Bedside is busy, and nothing was changed. Try again in a moment.")
