package route

import (
	"reflect"
	"strconv"
	"strings"

	"bedside/store"
)

const (
	// version starts each id. Raise it with any change to a route's fields, so that a button on an older
	// card is refused and never misread.
	version   = "5"
	separator = "/"
	// Base 36 keeps the longest id within Discord's 100 characters.
	base = 36
	yes  = "y"
)

// ID writes a route as a button's id, such as "5/Entry/undo/c2kvpx49ep6p".
func ID(r Route) string {
	value := reflect.ValueOf(r)
	id := append(make([]byte, 0, 100), version+separator+value.Type().Name()...)
	for i := range value.NumField() {
		id = write(append(id, separator...), value.Field(i))
	}
	return string(id)
}

// Parse reads a button's id. It gives nil for one that is malformed or of another version.
func Parse(id string) Route {
	name, rest, _ := strings.Cut(strings.TrimPrefix(id, version+separator), separator)
	for _, kind := range routes {
		if reflect.TypeOf(kind).Name() != name {
			continue
		}
		r := reflect.New(reflect.TypeOf(kind)).Elem()
		for i, text := range strings.SplitN(rest, separator, r.NumField()) {
			read(r.Field(i), text)
		}
		// Whatever was misread, missing or left over is written back differently.
		if ID(r.Interface()) == id {
			return r.Interface()
		}
	}
	return nil
}

// PathOf gives the command that a button stands for. An answer's is in its stored question, so that gives "".
func PathOf(r Route) string {
	path, _ := reflect.ValueOf(r).Field(0).Interface().(string)
	return path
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

// read is the reverse of write. [Parse] finds out any text that does not fit the field.
func read(field reflect.Value, text string) {
	switch {
	case field.CanUint():
		n, _ := strconv.ParseUint(text, base, 64)
		field.SetUint(n)
	case field.CanInt():
		n, _ := strconv.ParseInt(text, base, 64)
		field.SetInt(n)
	case field.Kind() == reflect.String:
		field.SetString(text)
	default:
		field.SetBool(text == yes)
	}
}

// openingMark comes between a button's id and the interaction that opened its form.
const openingMark = "~"

// FormID gives one opening of a button's form an id of its own.
func FormID(button string, opening store.EntryID) string {
	return button + openingMark + strconv.FormatUint(uint64(opening), base)
}

// CutOpening is the reverse of [FormID]. The opening is 0 for the id of a button.
func CutOpening(id string) (button string, opening store.EntryID) {
	button, digits, _ := strings.Cut(id, openingMark)
	n, _ := strconv.ParseUint(digits, base, 64)
	return button, store.EntryID(n)
}
