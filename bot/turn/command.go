// Package turn is one command under way. It checks the caller's rights and options, finds the
// characters that they name and sets out the dice, so that a handler only has to decide.
package turn

import (
	"slices"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/rules"
	"bedside/store"
)

// A Topic is a family of commands.
type Topic struct {
	Name     string
	Commands []*Command
	// Words are the game's own that /help explains, each in a sentence or two.
	Words map[string]string
}

// Typed lists the commands that are not only buttons.
func (t Topic) Typed() []*Command {
	return slices.DeleteFunc(slices.Clone(t.Commands), func(c *Command) bool { return c.OnlyAButton })
}

// A Command is a declaration together with its handler: Act, Load or Show.
type Command struct {
	command.Spec
	Act Act
	// Load reads the command's file, and returns the handler. It keeps none of the bytes.
	Load func(file []byte) (Act, error)
	Show Show
	// ShowsIf chooses Show, where there is an Act too.
	ShowsIf func(command.Args) bool

	// Private keeps every reply to the caller.
	Private bool
	// Prefers, unless nil, picks the characters that autocomplete puts first.
	Prefers func(*store.Summary) bool
	// Skill is what its healer rolls, and SelfCare lets that be the patient.
	Skill    *Skill
	SelfCare bool
	// IfBarred ends the refusal for a patient in the wrong condition.
	IfBarred string
	// Game, where it is of one, has its refusals spare a patient of the other its words.
	Game card.Game
	// Adds, unless nil, lets a GM's new name add the patient.
	Adds *Adding
	// Finds, unless nil, finds a patient where none is named.
	Finds *Finding
	// IfSecret, unless empty, ends the card where `secret` was given.
	IfSecret string
	// PassesTime has its buttons work once, until a GM next advances time, whatever else happens.
	PassesTime bool
	// OnlyAButton is true of one that cannot be typed.
	OnlyAButton bool
	// Pressed gives the options that any of its buttons fills in.
	Pressed command.Args
	// Buttons are those that cards offer for it.
	Buttons []Button
	// Suggests lists what an option that completes command.Topics offers, or command.Wounds besides the patient's own.
	Suggests []string
}

// Act decides what a command does. It changes nothing itself, and may be run more than once.
type Act func(*Turn) (store.Outcome, error)

// Show draws a card for a command that stores nothing. It is run for players, and again for
// a GM if something was withheld.
type Show func(*Turn, *audience.Audience) (command.Message, error)

// patientOption is the one that names the character whom the command acts on.
func (c *Command) patientOption() command.Option {
	for _, o := range c.Options {
		if o.Completes == command.Characters {
			return o
		}
	}
	return command.Option{}
}

func (c *Command) takes(o command.Option) bool {
	_, found := c.Option(o.Name)
	return found
}

// In is the Prefers of a command that acts on those in one condition.
func In(condition rules.Condition) func(*store.Summary) bool {
	return func(s *store.Summary) bool { return s.Condition == condition }
}

// Showing is the Prefers of a command that acts on those with one sign.
func Showing(sign store.Signs) func(*store.Summary) bool {
	return func(s *store.Summary) bool { return s.Has(sign) }
}

// Living is the Prefers of a command that acts on anyone but the dead.
func Living(s *store.Summary) bool { return s.Condition != rules.Dead }

// Group is the option of a command that acts on one character or several.
var Group = option.Names("character", "Whom it is for: one name, a list, or a range such as Mook 1-4", command.Characters, MostAtOnce).Require()
