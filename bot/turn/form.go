package turn

import (
	"slices"
	"strconv"
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/option"
	"bedside/rules"
)

// A FormNeeded is the error for a press that needs a number which no sheet gives. Submitting the
// form is the same press again, with the numbers.
type FormNeeded struct{ Form command.Form }

func (*FormNeeded) Error() string { return "a form must be filled in first" }

// mayOpenForm is true of a press, but not of a form's submission, which Discord lets open no other.
func (t *Turn) mayOpenForm() bool { return t.Call.Button != "" && t.Call.Filled == nil }

func (t *Turn) form(inputs ...command.Input) error {
	const titleLimit = 45
	title := "/" + t.Call.Command.Path
	if t.Patient != nil {
		title += ": " + t.labelOf(t.Patient)
	}
	return &FormNeeded{command.Form{ID: t.Call.Button, Title: card.Cut(title, titleLimit), Inputs: inputs}}
}

// poolForm asks a healer who has no sheet for their number.
func (t *Turn) poolForm() error {
	skill := t.Call.Command.skill()
	number := command.Input{Name: skill.standIn.Name, Label: "Your " + strings.Join(rules.Words(skill.traits), " + "), Example: skill.example()}
	if !t.Call.Command.takes(option.Untrained) {
		number.Required = true
		return t.form(number)
	}
	return t.form(number, command.Input{Name: option.Untrained.Name, Label: "Or, with no Medicine, your Dexterity", Example: "2"})
}

// traitsForm asks for what the patient's sheet lacks.
func (t *Turn) traitsForm(missing []rules.Trait) error {
	var inputs []command.Input
	for _, trait := range missing {
		inputs = append(inputs, command.Input{Name: option.Trait(trait).Name, Label: trait.String(), Example: strconv.Itoa(typical[trait]), Required: true})
	}
	return t.form(inputs...)
}

// takeInForm adds a form's values to the options, or keeps them for the patient's sheet.
func (t *Turn) takeInForm(args command.Args) error {
	for name, value := range t.Call.Filled {
		if strings.TrimSpace(value) == "" {
			continue
		}
		o, isOption := t.Call.Command.Option(name)
		i := slices.IndexFunc(rules.Traits, func(trait rules.Trait) bool { return option.Trait(trait).Name == name })
		if !isOption && i >= 0 {
			o = option.Trait(rules.Traits[i])
		}
		plain, ok := o.Plain(value)
		switch {
		case !ok:
			return t.fillAgain("The form's `" + o.Name + "` takes " + o.Takes() + ", so nothing changed.")
		case isOption:
			args[name] = plain
		default:
			t.filledSheet = t.filledSheet.With(rules.Traits[i], command.Args{name: plain}.Int(o))
		}
	}
	return nil
}

// fillInSheet gives the patient the traits from a form, where they have none.
func (t *Turn) fillInSheet() {
	for _, trait := range rules.Traits {
		if value, filled := t.filledSheet.Given(trait); filled && t.Patient.Sheet.Require(trait) != nil {
			t.Patient.Sheet = t.Patient.Sheet.With(trait, value)
		}
	}
}

// fillAgain refuses a form, with a button that opens it afresh.
func (t *Turn) fillAgain(text string) error {
	return &command.Offer{Refusal: command.Refusal(text), Buttons: []command.Button{{Label: "Try again", ID: t.Call.Button, Tone: command.Primary}}}
}
