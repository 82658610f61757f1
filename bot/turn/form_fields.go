package turn

import (
	"cmp"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/turn/option"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/store"
)

// MostFields is Discord's limit.
const MostFields = 5

// A Form is its fields, in order.
type Form []Field

// A Field asks for one option.
type Field struct {
	route.Field
	option command.Option
	// value is what the field holds: what it is to open with or, once it has come back, what was typed.
	value string
	// present is what the field would open with now, if it showsState.
	present    string
	showsState bool
	// retyped is a number that the field showed in place of that, when the form was opened again as it had been typed.
	retyped string
}

// NewForm makes a form that asks for some options, and opens with some values.
func NewForm(options []command.Option, values command.Args) (f Form) {
	for place, o := range options {
		value := values.Text(o)
		f = append(f, Field{Field: route.Field{Place: place, Option: o.Name, OpenedWith: digest(value)}, option: o, value: value})
	}
	return f
}

// FormForTraits makes a form that asks for what a character's sheet lacks.
func FormForTraits(c *store.Character, missing []core.Trait) Form {
	var options []command.Option
	for _, trait := range missing {
		options = append(options, lacked(trait))
	}
	f := NewForm(options, nil)
	for i := range f {
		f[i].IsTrait = true
		f[i].Character = c.ID
	}
	return f
}

// lacked is the field for a trait that a sheet lacks. Medicine may be left blank, by one who has none.
func lacked(trait core.Trait) command.Option {
	o := option.Trait(trait)
	o.Required = trait != nwod.Medicine
	return o
}

// digest stands for a value in a field's id, which has no room for the value itself. It is 0 for none.
func digest(value string) uint32 { return crc32.ChecksumIEEE([]byte(strings.TrimSpace(value))) }

// ReadForm is the reverse of [Form.Filled]. It takes the options that the form may have asked for, besides traits,
// and passes over any field that is none of them.
func ReadForm(filled command.Args, options []command.Option) (f Form) {
	for id, value := range filled {
		field, _ := route.Parse(id).(route.Field)
		i := slices.IndexFunc(options, func(o command.Option) bool { return o.Name == field.Option })
		switch trait, isTrait := traitNamed(field.Option); {
		case field.IsTrait && isTrait:
			f = append(f, Field{Field: field, option: lacked(trait), value: value})
		case i >= 0:
			f = append(f, Field{Field: field, option: options[i], value: value})
		}
	}
	slices.SortFunc(f, func(a, b Field) int { return cmp.Compare(a.Place, b.Place) })
	return f
}

func traitNamed(name string) (core.Trait, bool) {
	for _, trait := range rules.Traits {
		if card.OptionFor(trait) == name {
			return trait, true
		}
	}
	return 0, false
}

// Filled gives each field's value by its id, as a front end would send the form back. It is enough to open it again.
func (f Form) Filled() command.Args {
	filled := command.Args{}
	for _, field := range f {
		filled[route.ID(field.Field)] = field.value
	}
	return filled
}

// Inputs gives the fields as a front end shows them. nameOf names the character whose sheet a trait is for.
func (f Form) Inputs(nameOf func(store.CharacterID) string) (inputs []command.Input) {
	for _, field := range f {
		o := field.option
		input := command.Input{
			ID: route.ID(field.Field), Name: o.Name, Label: card.FieldLabel(o), Help: o.Help, Example: o.Example,
			Value: field.value, Choices: o.Choices, Required: o.Required,
		}
		if field.IsTrait {
			input.Help = card.TraitHelp(nameOf(field.Character), o.Required)
		}
		if o.Kind == command.Boolean {
			input.Choices = []string{card.YesOrNo(true), card.YesOrNo(false)}
		}
		inputs = append(inputs, input)
	}
	return inputs
}

func (field Field) changed() bool { return digest(field.value) != field.OpenedWith }

// Untouched reports a form that opened with a command's present values, and has come back as it was.
func (f Form) Untouched() bool {
	hadValues := slices.ContainsFunc(f, func(field Field) bool { return field.OpenedWith != 0 && !field.IsTrait })
	return hadValues && !slices.ContainsFunc(f, Field.changed)
}

// Without gives some options, less those that the form asks for.
func (f Form) Without(args command.Args) command.Args {
	rest := maps.Clone(args)
	for _, field := range f {
		if !field.IsTrait {
			delete(rest, field.Option)
		}
	}
	return rest
}

// AsksForTraits reports a form for what a sheet lacks.
func (f Form) AsksForTraits() bool { return len(f) > 0 && f[0].IsTrait }

// Compare tells the form what its options would open with now.
func (f Form) Compare(present command.Args) {
	for i := range f {
		f[i].present = present.Text(f[i].option)
		f[i].showsState = true
	}
}

// Reopened tells the form what its fields showed, if it was opened again as it had been typed.
func (f Form) Reopened(shown command.Args) {
	for i := range f {
		number := shown[route.ID(f[i].Field)]
		if _, isNumber := f[i].option.Plain(number); isNumber && unicode.IsDigit(command.SignOf(number)) {
			f[i].retyped = number
		}
	}
}

// overtaken reports a field whose value on the sheet has changed since the form opened.
func (field Field) overtaken() bool {
	return field.showsState && digest(field.present) != field.OpenedWith
}

// Refresh puts the present value in each field that has been overtaken.
func (f Form) Refresh() {
	for i, field := range f {
		if field.overtaken() {
			f[i].value = field.present
			f[i].OpenedWith = digest(field.present)
		}
	}
}

// Settles gives the options and traits that the form holds, or refuses it with the name of a bad field.
//
// It overwrites nothing that its user has not seen. A field that was left alone counts as it stands now, or not at
// all where every field is optional. One that was changed both here and on the sheet is refused.
func (f Form) Settles() (Answer, error) {
	isWhole := slices.ContainsFunc(f, func(field Field) bool { return field.option.Required })
	answer := Answer{Options: map[string]string{}}
	for _, field := range f {
		if field.changed() && field.overtaken() {
			return Answer{}, refuse.FieldOvertaken(field.option, field.present)
		}
		typed := field.meaning()
		plain, isGood := field.option.Plain(typed)
		isBlank := typed == "" && !field.option.Required
		switch {
		case field.IsTrait && isGood:
			trait, _ := traitNamed(field.Option)
			value, _ := strconv.Atoi(plain) // Plain has passed it.
			given := GivenTrait{Character: field.Character, Trait: trait, Value: value}
			if shown, err := strconv.Atoi(field.present); err == nil && field.changed() {
				given.Replaces = &shown
			}
			answer.Traits = append(answer.Traits, given)
		case isWhole && isBlank, !isWhole && !field.changed():
		case isBlank && field.option.CanEmpty:
			answer.Emptied = append(answer.Emptied, field.Option)
		case isBlank:
			return Answer{}, refuse.FieldEmptied(field.option)
		case !isGood:
			return Answer{}, refuse.FormValue(field.option)
		default:
			answer.Options[field.Option] = plain
		}
	}
	return answer, nil
}

// meaning is the text that a field stands for. A sign changes the number that it opened with, unless it is the
// minus of a field that takes negative numbers.
func (field Field) meaning() string {
	typed := strings.TrimSpace(field.value)
	switch sign := command.SignOf(typed); {
	case field.showsState && !field.changed() && field.present != "":
		return field.present
	case field.showsState && !field.changed() && !field.IsTrait:
		return ""
	case typed == "" && field.IsTrait && !field.option.Required:
		return "0"
	case field.option.Kind == command.Integer && (sign == '+' || sign == '-' && field.option.Min >= 0):
		return cmp.Or(field.retyped, field.present) + typed
	}
	return typed
}
