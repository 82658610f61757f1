package route

import (
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"bedside/store"
)

const (
	// version starts each id. Raise it with any change to a route's fields, so that a button on an older
	// card is refused and never misread.
	version   = "4"
	separator = "/"
	// Base 36 keeps the longest id within Discord's 100 characters.
	base = 36
	yes  = "y"
)

// ID writes a route as a button's id, such as "4/entry/undo/c2kvpx49ep6p".
func ID(r Route) string {
	id := append(make([]byte, 0, 100), version+separator+r.word()...)
	for field := range fieldsOf(reflect.ValueOf(r)) {
		id = write(append(id, separator...), field)
	}
	return string(id)
}

// Parse reads a button's id. It gives nil for one that is malformed or of another version.
func Parse(id string) Route {
	parts := strings.Split(id, separator)
	if len(parts) < 2 || parts[0] != version {
		return nil
	}
	kind := slices.IndexFunc(routes, func(r Route) bool { return r.word() == parts[1] })
	if kind < 0 {
		return nil
	}
	r := reflect.New(reflect.TypeOf(routes[kind])).Elem()
	fields, values := slices.Collect(fieldsOf(r)), parts[2:]
	if len(fields) != len(values) {
		return nil
	}
	for i, field := range fields {
		if err := read(field, values[i]); err != nil {
			return nil
		}
	}
	return r.Interface().(Route)
}

// fieldsOf yields a struct's fields, with those of an inner struct in its place.
func fieldsOf(value reflect.Value) iter.Seq[reflect.Value] {
	return func(yield func(reflect.Value) bool) { walk(value, yield) }
}

func walk(value reflect.Value, yield func(reflect.Value) bool) bool {
	if value.Kind() != reflect.Struct {
		return yield(value)
	}
	for i := range value.NumField() {
		if !walk(value.Field(i), yield) {
			return false
		}
	}
	return true
}

func write(id []byte, field reflect.Value) []byte {
	switch {
	case field.CanUint():
		return strconv.AppendUint(id, field.Uint(), base)
	case field.CanInt():
		return strconv.AppendInt(id, field.Int(), base)
	case field.Kind() == reflect.String:
		return append(id, field.String()...)
	case field.Bool():
		return append(id, yes...)
	}
	return id
}

func read(field reflect.Value, text string) error {
	switch {
	case field.CanUint():
		n, err := strconv.ParseUint(text, base, field.Type().Bits())
		field.SetUint(n)
		return err
	case field.CanInt():
		n, err := strconv.ParseInt(text, base, field.Type().Bits())
		field.SetInt(n)
		return err
	case field.Kind() == reflect.String:
		field.SetString(text)
	default:
		field.SetBool(text == yes)
	}
	return nil
}

// openingMark comes between a button's id and the interaction that opened its form.
const openingMark = "~"

// longestID is Discord's limit.
const longestID = 100

// FormID gives one opening of a button's form an id of its own, and reports whether Discord has room for that.
func FormID(button string, opening store.EntryID) (id string, fits bool) {
	id = button + openingMark + strconv.FormatUint(uint64(opening), base)
	return id, len(id) <= longestID
}

// CutOpening is the reverse of [FormID]. The opening is 0 for the id of a button.
func CutOpening(id string) (button string, opening store.EntryID) {
	button, digits, _ := strings.Cut(id, openingMark)
	n, _ := strconv.ParseUint(digits, base, 64)
	return button, store.EntryID(n)
}
