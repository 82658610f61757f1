package audience

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"bedside/rules/core"
	"bedside/store"
)

// A class says who may know something. The zero class is that of anything unclassified, which only GMs may know.
type class uint8

const (
	// open is for anyone who may know of the character or the outcome.
	open class = iota + 1
	// openIfPlayed is open where the character has a player, and GM-only for one of the GM's own.
	openIfPlayed
	gmOnly
	// asCountdown is for a field that is GM-only, and that cards show only through its timer.
	asCountdown
	// inPart is for something that is filtered piece by piece, by code or a table of its own.
	inPart
)

// isOpen reports whether players may know all of something about a character who has a player, or who has none.
func (c class) isOpen(played bool) bool { return c == open || c == openIfPlayed && played }

// classify turns lists by class into a class for each thing. Nothing may be listed twice.
func classify[T comparable](lists map[class][]T) map[T]class {
	classes := map[T]class{}
	for c, list := range lists {
		for _, thing := range list {
			if classes[thing] != 0 {
				panic(fmt.Sprint(thing, " is classified twice"))
			}
			classes[thing] = c
		}
	}
	return classes
}

func typesOf(events ...core.Event) (types []reflect.Type) {
	for _, event := range events {
		types = append(types, reflect.TypeOf(event))
	}
	return types
}

// A field is one that needs a class: any but a struct, whose own fields are classified in its place.
type field struct {
	// name is the selector that reaches the field, such as "Coma.HR".
	name string
	// index leads to what must be blanked to withhold the field. That is the field itself, unless it
	// is unexported or lies in a list: then it is the whole of the struct or the list that holds it.
	index []int
	class class
}

// fieldsOf lists a struct's fields at every depth. It does not look inside one that has a class.
func fieldsOf(t reflect.Type, classes map[string]class) (all []field) {
	var walk func(t reflect.Type, at field, canBlank bool)
	walk = func(t reflect.Type, at field, canBlank bool) {
		at.class = classes[at.name]
		holdsItems := slices.Contains([]reflect.Kind{reflect.Slice, reflect.Array, reflect.Map, reflect.Pointer}, t.Kind())
		switch {
		case at.class == 0 && holdsItems:
			walk(t.Elem(), at, false)
		case at.class == 0 && t.Kind() == reflect.Struct:
			for f := range t.Fields() {
				inner := at
				canBlankField := canBlank && f.IsExported()
				if canBlankField {
					inner.index = slices.Concat(at.index, f.Index)
				}
				// An embedded struct adds nothing to the name, as in a selector.
				if !f.Anonymous || f.Type.Kind() != reflect.Struct {
					inner.name = strings.TrimPrefix(at.name+"."+f.Name, ".")
				}
				walk(f.Type, inner, canBlankField)
			}
		default:
			all = append(all, at)
		}
	}
	walk(t, field{}, true)
	return all
}

// A mask lists the fields of a T that are not declared open. It is worked out once, at the start,
// so that using it costs only those few fields.
type mask[T any] []field

func newMask[T any](classes map[string]class) mask[T] {
	return slices.DeleteFunc(fieldsOf(reflect.TypeFor[T](), classes), func(f field) bool { return f.class == open || f.class == inPart })
}

// blank zeroes the fields that players may not know, and reports whether any held something that a card could show.
// It writes to no list that the value shares with another.
func (m mask[T]) blank(value *T, played bool) (withheld bool) {
	for _, f := range m {
		if f.class.isOpen(played) {
			continue
		}
		secret := reflect.ValueOf(value).Elem()
		for _, i := range f.index {
			secret = secret.Field(i)
		}
		withheld = withheld || f.class != asCountdown && !secret.IsZero()
		secret.SetZero()
	}
	return withheld
}

var (
	characterMask = newMask[store.Character](characterFields)
	summaryMask   = newMask[store.Summary](summaryFields)
	outcomeMask   = newMask[store.Outcome](outcomeFields)
)
