package audience

import (
	"reflect"
	"slices"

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
	// inPart is for something that is filtered piece by piece, by code or a table of its own.
	inPart
)

// isOpen reports whether players may know all of something about a character who has a player, or who has none.
func (c class) isOpen(played bool) bool { return c == open || c == openIfPlayed && played }

// A field is one that needs a class: any but a struct, whose own fields are classified in its place.
type field struct {
	// name is the selector that reaches the field, such as "Coma.HR".
	name string
	// index leads to what must be blanked to withhold the field. That is the field itself, unless it
	// is unexported or lies in a list: then it is the whole of the struct or the list that holds it.
	index []int
}

// fieldsOf lists a struct's fields at every depth. It does not look inside one that has a class.
func fieldsOf(t reflect.Type, classes map[string]class) (all []field) {
	var walk func(t reflect.Type, at field, canBlank bool)
	walk = func(t reflect.Type, at field, canBlank bool) {
		_, classified := classes[at.name]
		holdsItems := slices.Contains([]reflect.Kind{reflect.Slice, reflect.Array, reflect.Map, reflect.Pointer}, t.Kind())
		switch {
		case !classified && holdsItems:
			walk(t.Elem(), at, false)
		case !classified && t.Kind() == reflect.Struct:
			for f := range t.Fields() {
				canBlankField := canBlank && f.IsExported()
				walk(f.Type, at.inner(f, canBlankField), canBlankField)
			}
		default:
			all = append(all, at)
		}
	}
	walk(t, field{}, true)
	return all
}

// inner gives one of a struct's fields. An embedded struct adds nothing to the name, as in a selector.
func (outer field) inner(f reflect.StructField, canBlank bool) field {
	inner := outer
	if canBlank {
		inner.index = slices.Concat(outer.index, f.Index)
	}
	switch {
	case f.Anonymous && f.Type.Kind() == reflect.Struct:
	case outer.name == "":
		inner.name = f.Name
	default:
		inner.name = outer.name + "." + f.Name
	}
	return inner
}

// A mask lists the fields of a T that are not declared open. It is worked out once, at the start,
// so that using it costs only those few fields.
type mask[T any] struct{ ifPlayed, ifGMsOwn []field }

func newMask[T any](classes map[string]class) (m mask[T]) {
	for _, f := range fieldsOf(reflect.TypeFor[T](), classes) {
		c := classes[f.name]
		if c != inPart && !c.isOpen(true) {
			m.ifPlayed = append(m.ifPlayed, f)
		}
		if c != inPart && !c.isOpen(false) {
			m.ifGMsOwn = append(m.ifGMsOwn, f)
		}
	}
	return m
}

// blank zeroes the fields that players may not know, and reports whether any held something.
// It writes to no list that the value shares with another.
func (m mask[T]) blank(value *T, played bool) (withheld bool) {
	fields := m.ifGMsOwn
	if played {
		fields = m.ifPlayed
	}
	for _, f := range fields {
		secret := reflect.ValueOf(value).Elem()
		for _, i := range f.index {
			secret = secret.Field(i)
		}
		withheld = withheld || !secret.IsZero()
		secret.SetZero()
	}
	return withheld
}

var (
	characterMask = newMask[store.Character](characterFields)
	summaryMask   = newMask[store.Summary](summaryFields)
	outcomeMask   = newMask[store.Outcome](outcomeFields)
)
