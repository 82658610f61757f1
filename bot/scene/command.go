// Package scene is what a command's handler works with: one campaign as one caller may know
// and change it. It checks who may, and filters each reply for whoever can see it, so that
// no handler has to remember either.
package scene

import (
	"slices"

	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// A Command is a declaration together with its handler.
type Command struct {
	command.Spec
	Run Run
	// Load stands in for Run in a command that takes a file. It reads the file outside the
	// store's writer, and returns the handler.
	Load func(file []byte) (Run, error)

	// ReadsOnly, unless nil, says when the command stores nothing and so need not wait for the writer.
	ReadsOnly func(*Call) bool
	// Fits, unless nil, picks the characters that autocomplete puts first.
	Fits func(store.Listing) bool
	// Needs ends the refusal for a character in the wrong condition.
	Needs string
	// Topics are what an option that completes command.Topics offers.
	Topics []string
}

// Run decides. It reads the scene, records any change in it, and returns how to draw the
// card. On an error, nothing that it recorded is kept.
type Run func(*Scene) (Draw, error)

// Draw makes the card for one audience. It is called after the commit, and called again
// for a GM if there was something that players may not know.
type Draw func(*Sight) (command.Message, error)

// Show draws a card that is the same for everyone.
func Show(m command.Message) Draw { return func(*Sight) (command.Message, error) { return m, nil } }

// Always is the ReadsOnly of a command that never stores anything.
func Always(*Call) bool { return true }

// Unless is the ReadsOnly of a command that stores something only with one of these options.
// A button may supply them.
func Unless(options ...command.Option) func(*Call) bool {
	return func(call *Call) bool { return call.Button == "" && !slices.ContainsFunc(options, call.Args.Has) }
}

// subject is the option that names the character whom the command acts on.
func (c *Command) subject() command.Option {
	for _, o := range c.Options {
		if o.Completes == command.Characters {
			return o
		}
	}
	return command.Option{}
}

// Specs lists the declarations of some commands.
func Specs(commands []Command) []command.Spec {
	var specs []command.Spec
	for _, c := range commands {
		specs = append(specs, c.Spec)
	}
	return specs
}

// In is the Fits of a command that acts on those in one condition.
func In(condition rules.Condition) func(store.Listing) bool {
	return func(l store.Listing) bool { return l.Condition == condition }
}

// Showing is the Fits of a command that acts on those with one sign.
func Showing(sign store.Signs) func(store.Listing) bool {
	return func(l store.Listing) bool { return l.Has(sign) }
}

// Living is the Fits of a command that acts on anyone but the dead.
func Living(l store.Listing) bool { return l.Condition != rules.Dead }
