package turn

import (
	"hash/crc32"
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

// mostFields is Discord's limit.
const mostFields = 5

// A form is its fields, in order.
type form []field

// A field asks for one option.
type field struct {
	route.Field
	option command.Option
	// value is what the field holds: what it is to open with or, once it has come back, what was typed.
	value string
	// present is what the field would open with now, if it showsState.
	present    string
	showsState bool
}

// newForm makes a form that asks for some options, and opens with some values.
func newForm(options []command.Option, values command.Args) (f form) {
	for place, o := range options {
		value := values.Text(o)
		f = append(f, field{Field: route.Field{Place: place, Option: o.Name, OpenedWith: digest(value)}, option: o, value: value})
	}
	return f
}

// formForTraits makes a form that asks for what a character's sheet lacks.
func formForTraits(c *store.Character, missing []core.Trait) (f form) {
	for place, trait := range missing {
		f = append(f, field{Field: route.Field{Place: place, IsTrait: true, Trait: trait, Character: c.ID}, option: lacked(trait)})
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

// readForm is the reverse of [form.filled]. It takes the options that the form may have asked for, besides traits,
// and passes over any field that is none of them.
func readForm(filled command.Args, options []command.Option) (f form) {
	for text, value := range filled {
		id, _ := route.Parse(text).(route.Field)
		i := slices.IndexFunc(options, func(o command.Option) bool { return o.Name == id.Option })
		switch {
		case id.IsTrait && slices.Contains(rules.Traits, id.Trait):
			f = append(f, field{Field: id, option: lacked(id.Trait), value: value})
		case !id.IsTrait && i >= 0:
			f = append(f, field{Field: id, option: options[i], value: value})
		}
	}
	slices.SortFunc(f, func(a, b field) int { return a.Place - b.Place })
	return f
}

// filled gives each field's value by its id, as a front end would send the form back. It is enough to open it again.
func (f form) filled() command.Args {
	filled := command.Args{}
	for _, field := range f {
		filled[route.ID(field.Field)] = field.value
	}
	return filled
}

// input gives the field as a front end shows it to someone.
func (field field) input(to *Seat) command.Input {
	o := field.option
	input := command.Input{
		ID: route.ID(field.Field), Name: o.Name, Label: card.FieldLabel(o), Help: o.Help, Example: o.Example,
		Value: field.value, Choices: o.Choices, Required: o.Required,
	}
	if field.IsTrait {
		var holder string
		if c := to.Character(field.Character); c != nil {
			holder = label(c.Mention())
		}
		input.Help = card.TraitHelp(holder, o.Required)
	}
	if o.Kind == command.Boolean {
		input.Choices = []string{card.YesOrNo(true), card.YesOrNo(false)}
	}
	return input
}

func (field field) changed() bool { return digest(field.value) != field.OpenedWith }

// untouched reports a form that opened with a command's present values, and has come back as it was.
func (f form) untouched() bool {
	hadValues := slices.ContainsFunc(f, func(field field) bool { return field.OpenedWith != 0 && !field.IsTrait })
	return hadValues && !slices.ContainsFunc(f, field.changed)
}

// asksForTraits reports a form for what a sheet lacks.
func (f form) asksForTraits() bool { return len(f) > 0 && f[0].IsTrait }

// overtaken reports a field whose value on the sheet has changed since the form opened.
func (field field) overtaken() bool {
	return field.showsState && digest(field.present) != field.OpenedWith
}

// settle adds to an answer the options and traits that the form holds, or refuses it with the name of a bad field.
// If the form was opened again as it had been typed, shown is what it then held.
//
// It overwrites nothing that its user has not seen. A field that was left alone counts as it stands now, or not at
// all where every field is optional. One that was changed both here and on the sheet is refused.
func (f form) settle(answer *Answer, shown command.Args) error {
	isWhole := slices.ContainsFunc(f, func(field field) bool { return field.option.Required })
	for _, field := range f {
		if field.changed() && field.overtaken() {
			return refuse.FieldOvertaken(field.option, field.present)
		}
		typed := field.meaning(shown[route.ID(field.Field)])
		plain, isGood := field.option.Plain(typed)
		isBlank := typed == "" && !field.option.Required
		switch {
		case field.IsTrait && isGood:
			value, _ := strconv.Atoi(plain) // Plain has passed it.
			given := GivenTrait{Character: field.Character, Trait: field.Trait, Value: value}
			if present, err := strconv.Atoi(field.present); err == nil && field.changed() {
				given.Replaces = &present
			}
			answer.Traits = append(answer.Traits, given)
		case isWhole && isBlank, !isWhole && !field.changed():
		case isBlank && field.option.CanEmpty:
			answer.Emptied = append(answer.Emptied, field.Option)
		case isBlank:
			return refuse.FieldEmptied(field.option)
		case !isGood:
			return refuse.FormValue(field.option)
		default:
			answer.Options[field.Option] = plain
		}
	}
	return nil
}

// meaning is the text that a field stands for. A sign changes the number that it opened with, unless it is the
// minus of a field that takes negative numbers.
func (field field) meaning(shown string) string {
	typed := strings.TrimSpace(field.value)
	switch sign := command.SignOf(typed); {
	case field.showsState && !field.changed() && field.present != "":
		return field.present
	case field.showsState && !field.changed() && !field.IsTrait:
		return ""
	case typed == "" && field.IsTrait && !field.option.Required:
		return "0"
	case field.option.Kind == command.Integer && (sign == '+' || sign == '-' && field.option.Min >= 0):
		if _, isNumber := field.option.Plain(shown); isNumber && unicode.IsDigit(command.SignOf(shown)) {
			return shown + typed
		}
		return field.present + typed
	}
	return typed
}
