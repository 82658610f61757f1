package route

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
)

const (
	// version starts each id. Raise it with any change to a route's fields, so that a button on an older
	// card is refused and never misread.
	version   = "3"
	separator = "/"
	// Base 36 keeps the longest id within Discord's 100 characters.
	base = 36
	yes  = "y"
)

// ID writes a route as a button's id, such as "3/entry/undo/c2kvpx49ep6p".
func ID(r Route) string {
	parts := []string{version, r.word()}
	for _, field := range fieldsOf(reflect.ValueOf(r)) {
		parts = append(parts, write(field))
	}
	return strings.Join(parts, separator)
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
	fields, values := fieldsOf(r), parts[2:]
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

// fieldsOf lists a struct's fields, with those of an inner struct in its place.
func fieldsOf(value reflect.Value) (fields []reflect.Value) {
	for i := range value.NumField() {
		if field := value.Field(i); field.Kind() == reflect.Struct {
			fields = append(fields, fieldsOf(field)...)
		} else {
			fields = append(fields, field)
		}
	}
	return fields
}

func write(field reflect.Value) string {
	switch {
	case field.CanUint():
		return strconv.FormatUint(field.Uint(), base)
	case field.CanInt():
		return strconv.FormatInt(field.Int(), base)
	case field.Kind() == reflect.String:
		return field.String()
	case field.Bool():
		return yes
	}
	return ""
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
