// Package turn is one command under way. It admits the caller, resolves the characters that they name,
// has the command act, and signs the outcome, so that a command's handler only has to decide.
package turn

import (
	"bedside/bot/audience"
	"bedside/bot/command"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

// A Topic is a family of commands that belong to one game, or to both. Topics with one name share a page of /help.
type Topic struct {
	Name     string
	Game     core.Game
	Commands []Command
	// Words are the game's own that /help explains, each in a sentence or two.
	Words map[string]string
}

// Typeable lists the topic's commands that are not only buttons.
func (t Topic) Typeable() (specs []command.Spec) {
	for _, c := range t.Commands {
		if !c.OnlyAButton {
			specs = append(specs, c.Spec)
		}
	}
	return specs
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
	Prefers Preference
	// Suggests, unless nil, lists what autocomplete offers for an option that completes [command.Words].
	Suggests func(*Turn) []string
	// Skill is what its healer rolls, if it has one. SelfCare lets the healer be the patient.
	Skill    *Skill
	SelfCare bool
	// IfBarred is a sentence for the refusal of a patient in the wrong condition. Advice follows it for
	// someone who typed, and so may name a command.
	IfBarred, Advice string
	// IfSecret, unless empty, is a sentence that ends the card where `secret` was given.
	IfSecret string
	// Adds, unless nil, lets a GM's new name add the patient.
	Adds *Adding
	// AgreesToComas is true of one that is the GM's word for comas, and so never asks whether one may kill.
	AgreesToComas bool
	// Joins is true of one that brings its patients into the scene where it is used, if they are in none.
	Joins bool
	// Finds, unless nil, finds a patient where none is named. It may give nil.
	Finds func(*Turn) (*store.Character, error)
	// Buttons are those that cards offer for it, and Pressed gives the options that they fill in.
	Buttons []Button
	Pressed command.Args
	// Form lists the options that its form asks for: five at most for any one game.
	Form []command.Option
	// Presently, unless nil, gives the values that the form opens with.
	Presently func(*Turn) (command.Args, error)
	// PassesTime ties its form to the timeline and the moment at which it is opened.
	PassesTime bool
	// OnlyAButton is true of one that cannot be typed.
	OnlyAButton bool
}

// Act decides what a command does. It changes nothing itself, and may be run more than once.
type Act func(*Turn) (store.Outcome, error)

// Show draws a card for a command that stores nothing. It is run for players, and again for
// a GM if something was withheld.
type Show func(*Turn, *audience.Audience) (command.Message, error)

// PatientOption is the one that names the character whom the command acts on.
func (c *Command) PatientOption() command.Option {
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
func In(condition rules.Condition) Preference {
	return func(s *store.Summary) bool { return s.Condition == condition }
}

// Showing is the Prefers of a command that acts on those with one sign.
func Showing(sign store.Signs) Preference {
	return func(s *store.Summary) bool { return s.Has(sign) }
}

// Living is the Prefers of a command that acts on anyone but the dead.
func Living(s *store.Summary) bool { return s.Condition != rules.Dead }

// These declare a command by who may use it. Each takes its path, its help, an example of its options, and the options.
var (
	ForAnyone = declaring(command.Anyone)
	ForOwner  = declaring(command.OwnerOrGM)
	ForGM     = declaring(command.GM)
)

func declaring(who command.Who) func(path, help, example string, options ...command.Option) command.Spec {
	return func(path, help, example string, options ...command.Option) command.Spec {
		return command.Spec{Path: path, Help: help, Example: example, Who: who, Options: options}
	}
}

// StepButton offers a command as the next step for any patient of whom something holds.
func StepButton(label string, forPatient func(*audience.Character) bool) []Button {
	return []Button{{Label: label, ForPatient: forPatient}}
}

// PlainButton runs a command from some kinds of card. OnlyIf, unless nil, must hold of the card's character.
func PlainButton(label string, on Place, onlyIf func(*audience.Character) bool) []Button {
	return []Button{{Label: label, On: on, If: onlyIf, Acts: Always}}
}

// FormButton is a [PlainButton] that opens the command's form.
func FormButton(label string, on Place, onlyIf func(*audience.Character) bool) []Button {
	return []Button{{Label: label, On: on, If: onlyIf, Acts: ThroughForm}}
}

// Refuse ends an [Act] with a refusal, which names the cause and gives a way forward. Users' text must be escaped first.
func Refuse(format string, args ...any) (store.Outcome, error) {
	return store.Outcome{}, command.Refusef(format, args...)
}
