package audience

import (
	"fmt"
	"go/constant"
	"maps"
	"reflect"
	"slices"
	"testing"

	"bedside/rules/core"
	"bedside/store"
)

func TestEverythingIsClassified(t *testing.T) {
	checkFields[store.Character](t, "characterFields", characterFields)
	checkFields[store.Summary](t, "summaryFields", summaryFields)
	checkFields[store.Outcome](t, "outcomeFields", outcomeFields)
	for _, event := range store.EventKinds {
		if event != nil && events[reflect.TypeOf(event)] == 0 {
			unclassified(t, fmt.Sprintf("the event %T", event), "events")
		}
	}
	p := loadProgram(t)
	checkConstants(t, p, "timers", timers, func(v constant.Value) core.Timer { return core.Timer(constant.StringVal(v)) })
	checkConstants(t, p, "traits", traits, number[core.Trait])
	checkConstants(t, p, "signs", signs, number[store.Signs])
}

func unclassified(t *testing.T, what, table string) {
	t.Helper()
	t.Errorf("%s is not classified, so players are not shown it. Add it to %s in bot/audience/classified.go, as open, openIfPlayed or gmOnly.", what, table)
}

func checkFields[T any](t *testing.T, table string, classes map[string]class) {
	t.Helper()
	of := reflect.TypeFor[T]()
	fields := fieldsOf(of, classes)
	for _, f := range fields {
		if classes[f.name] == 0 {
			unclassified(t, fmt.Sprintf("the field %q of %v", f.name, of), table)
		}
	}
	// A struct that was open as a whole would open every field that is ever added to it.
	notOpen := maps.Clone(classes)
	maps.DeleteFunc(notOpen, func(_ string, c class) bool { return c.isOpen(true) })
	innermost := fieldsOf(of, notOpen)
	for name := range classes {
		if !slices.ContainsFunc(innermost, func(f field) bool { return f.name == name }) {
			t.Errorf("%s in bot/audience/classified.go lists %q, which is no field of %v, or has fields of its own to list instead.", table, name, of)
		}
	}
}

func checkConstants[T comparable](t *testing.T, p *program, table string, classes map[T]class, value func(constant.Value) T) {
	t.Helper()
	of := reflect.TypeFor[T]()
	found := p.constants(of)
	for _, c := range found {
		if classes[value(c.Val())] == 0 {
			unclassified(t, fmt.Sprintf("the %v %s", of, c.Name()), table)
		}
	}
	if len(found) < len(classes) {
		t.Errorf("%s has %d lines, but only %d constants of %v were found to check it against", table, len(classes), len(found), of)
	}
}

func number[T ~uint8 | ~uint16 | ~uint32](v constant.Value) T {
	n, _ := constant.Uint64Val(v)
	return T(n)
}
