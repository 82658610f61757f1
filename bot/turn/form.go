package turn

import (
	"strconv"
	"strings"

	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/rules"
	"bedside/rules/core"
)

// A FormNeeded is the error for a press that needs a number which no sheet gives. Submitting the
// form is the same press again, with the numbers.
type FormNeeded struct{ Form command.Form }

func (*FormNeeded) Error() string { return "a form must be filled in first" }

// mayOpenForm is true of a press, but not of a form's submission, which Discord lets open no other.
func mayOpenForm(call *Call) bool { return call.Route != nil && call.Filled == nil }

func (e explanation) form(inputs ...command.Input) error {
	title := card.FormTitle(e.Call.Command.Path, e.ForCaller().Character(e.patient))
	return &FormNeeded{command.Form{ID: e.Call.Button, Title: title, Inputs: inputs}}
}

// numberInputs ask a healer who has no sheet for their number.
func numberInputs(c *Command) []command.Input {
	number := command.Input{ID: c.Skill.Number.Name, Name: c.Skill.Number.Name, Label: card.YourTraits(c.Skill.Traits), Example: strconv.Itoa(c.Skill.Typical())}
	if !c.takes(option.Untrained) {
		number.Required = true
		return []command.Input{number}
	}
	return []command.Input{number, {ID: option.Untrained.Name, Name: option.Untrained.Name, Label: "Or, with no Medicine, your Dexterity", Example: "2"}}
}

// traitInputs ask for what a sheet lacks.
func traitInputs(missing []core.Trait) (inputs []command.Input) {
	for _, trait := range missing {
		inputs = append(inputs, command.Input{ID: option.Trait(trait).Name, Name: option.Trait(trait).Name, Label: trait.String(), Example: strconv.Itoa(card.Typical[trait]), Required: true})
	}
	return inputs
}

// takeInForm checks a form's values, and adds to the options those that the command takes.
func takeInForm(call *Call, args command.Args) error {
	for name, value := range call.Filled {
		o, isOption := call.Command.Option(name)
		for _, trait := range rules.Traits {
			if !isOption && option.Trait(trait).Name == name {
				o = option.Trait(trait)
			}
		}
		plain, ok := o.Plain(value)
		switch {
		case strings.TrimSpace(value) == "":
		case !ok:
			return fillAgain(call, refuse.FormValue(o))
		case isOption:
			args[name] = plain
		}
	}
	return nil
}

// withFilledTraits gives a sheet the traits from a form, where it has none.
func withFilledTraits(call *Call, sheet core.Sheet) core.Sheet {
	if call.Filled == nil {
		return sheet
	}
	for _, trait := range rules.Traits {
		o := option.Trait(trait)
		plain, filled := o.Plain(call.Filled[o.Name])
		if filled && !call.Command.takes(o) && sheet.Require(trait) != nil {
			sheet = sheet.With(trait, command.Args{o.Name: plain}.Int(o))
		}
	}
	return sheet
}

// fillAgain refuses a form, with a button that opens it afresh.
func fillAgain(call *Call, refusal command.Refusal) error {
	return &command.Offer{Refusal: refusal, Buttons: []command.Button{{Label: "Try again", ID: call.Button, Tone: command.Primary}}}
}
