// Package command holds the words that the bot shares with its front ends: what a
// command looks like, what was asked, and what is answered.
package command

import (
	"slices"

	"bedside/rules/core"
)

// Who says who may use a command.
type Who uint8

// The three levels of right. The zero Who is none of them, so a command must say which.
const (
	Anyone Who = iota + 1
	// OwnerOrGM is the owner of the character that the command acts on, or a GM.
	OwnerOrGM
	GM
)

// A Spec declares a command. Registration, validation, help, the terminal and the
// command reference all come from it.
type Spec struct {
	// Path is the command as typed, without the slash: "rouse", "coma start".
	Path string
	// Help is one line of at most 100 characters.
	Help string
	// Example is a set of options that works, such as "patient:Pat pool:5".
	Example string
	Who     Who
	// Game is the one that it belongs to, or both.
	Game core.Game
	// TransfersFile is true of one that takes or gives a file which can be large.
	TransfersFile bool
	// Options lists the required ones first, as Discord wants.
	Options []Option
}

// Option finds an option by name.
func (s Spec) Option(name string) (Option, bool) {
	i := slices.IndexFunc(s.Options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Option{}, false
	}
	return s.Options[i], true
}

// Kind is the type of an option's value.
type Kind uint8

// The kinds, with the form that each takes in [Args].
const (
	Text       Kind = iota // as typed
	Integer                // decimal
	Boolean                // "true" or "false"
	User                   // a decimal id
	UserOrRole             // a decimal id, after RolePrefix for a role
	Upload                 // the file's name; Request.Download gives its bytes
)

// RolePrefix marks a [UserOrRole] value as a role.
const RolePrefix = "&"

// Completion says what an option's autocomplete offers.
type Completion uint8

// The things that autocomplete.
const (
	Nothing Completion = iota
	Characters
	Healers
	Helpers
	// Words are whatever the command suggests, such as a campaign or a wound.
	Words
)

// An Option is one named value that a command takes.
type Option struct {
	Name string
	Help string
	// Label, unless empty, is its name in a form, and Example a value that the empty field shows.
	Label, Example string
	Kind           Kind
	Required       bool
	// Min and Max bound an Integer. For Text without Choices, Max is the most characters.
	Min, Max int
	// Choices are the only values that a Text option takes, if there are any.
	Choices   []string
	Completes Completion
	Secrecy   Secrecy
	// Game is set where the option belongs to one game, and its command to both.
	Game core.Game
	// CanEmpty is true where emptying its field in a form means none of it.
	CanEmpty bool
	// Several, unless 0, is the most characters that it can name, in a list or a range.
	Several int
}

// Secrecy says whether an option's value may show in the header of a public reply, which anyone can open.
type Secrecy uint8

// The kinds of secrecy.
const (
	Open Secrecy = iota
	// OnSheet is secret where the character is the GM's own.
	OnSheet
	GMOnly
)

// Keeping returns the option with its value marked as that secret.
func (o Option) Keeping(secrecy Secrecy) Option {
	o.Secrecy = secrecy
	return o
}

// Of returns the option as one that belongs to a single game.
func (o Option) Of(g core.Game) Option {
	o.Game = g
	return o
}

// Labelled returns the option with a label for forms, which begins with its name.
func (o Option) Labelled(label string) Option {
	o.Label = label
	return o
}

// Like returns the option with an example for forms.
func (o Option) Like(example string) Option {
	o.Example = example
	return o
}

// Emptiable returns the option as one whose field can be emptied.
func (o Option) Emptiable() Option {
	o.CanEmpty = true
	return o
}

// Require returns the option as a required one.
func (o Option) Require() Option {
	o.Required = true
	return o
}
