package rules_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
)

// field gives a struct's field in a form that can be set, even if it is private.
func field(v reflect.Value, i int) reflect.Value {
	f := v.Field(i)
	return reflect.NewAt(f.Type(), f.Addr().UnsafePointer()).Elem()
}

// addressable copies a value, such as a map's, to where its parts can be set.
func addressable(v reflect.Value) reflect.Value {
	held := reflect.New(v.Type()).Elem()
	held.Set(v)
	return held
}

// walk visits a value and then each of its parts, as the visit has left them.
func walk(v reflect.Value, path string, visit func(v reflect.Value, path string)) {
	visit(v, path)
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			walk(field(v, i), path+"."+v.Type().Field(i).Name, visit)
		}
	case reflect.Array, reflect.Slice:
		for i := range v.Len() {
			walk(v.Index(i), path+"[]", visit)
		}
	case reflect.Pointer:
		if !v.IsNil() {
			walk(v.Elem(), path+"*", visit)
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			value := addressable(v.MapIndex(key))
			walk(value, path+"[]", visit)
			v.SetMapIndex(key, value)
		}
	case reflect.Interface, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		panic(fmt.Sprintf("%s is of kind %v, which these tests cannot look into", path, v.Kind()))
	}
}

func isReference(v reflect.Value) bool {
	return v.Kind() == reflect.Slice || v.Kind() == reflect.Map || v.Kind() == reflect.Pointer
}

// deepCopy copies by reflection, so that it cannot share a fault with clone.
func deepCopy[T any](value T) T {
	walk(reflect.ValueOf(&value).Elem(), "", func(v reflect.Value, _ string) {
		if !isReference(v) || v.IsNil() {
			return
		}
		var fresh reflect.Value
		switch v.Kind() {
		case reflect.Slice:
			fresh = reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v)
		case reflect.Pointer:
			fresh = addressable(v.Elem()).Addr()
		case reflect.Map:
			fresh = reflect.MakeMap(v.Type())
			for key, item := range v.Seq2() {
				fresh.SetMapIndex(key, item)
			}
		}
		v.Set(fresh)
	})
	return value
}

// filled gives a value with one element in every slice, map and pointer.
func filled[T any]() T {
	var value T
	walk(reflect.ValueOf(&value).Elem(), "", func(v reflect.Value, _ string) {
		switch v.Kind() {
		case reflect.Slice:
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		case reflect.Pointer:
			v.Set(reflect.New(v.Type().Elem()))
		case reflect.Map:
			v.Set(reflect.MakeMap(v.Type()))
			v.SetMapIndex(reflect.Zero(v.Type().Key()), reflect.Zero(v.Type().Elem()))
		}
	})
	return value
}

// sharedParts names the parts of b that refer to memory of a's.
func sharedParts[T any](a, b T) []string {
	inA := map[uintptr]bool{}
	walk(reflect.ValueOf(&a).Elem(), "", func(v reflect.Value, _ string) {
		if isReference(v) && !v.IsNil() {
			inA[v.Pointer()] = true
		}
	})
	var shared []string
	walk(reflect.ValueOf(&b).Elem(), "", func(v reflect.Value, path string) {
		if isReference(v) && inA[v.Pointer()] {
			shared = append(shared, path)
		}
	})
	return shared
}

func TestSharedMemoryIsFoundAtAnyDepth(t *testing.T) {
	type sample struct {
		List   []struct{ inner *int }
		ByName [1]map[string][]int
	}
	original := filled[sample]()
	want := []string{".List", ".List[].inner", ".ByName[]", ".ByName[][]"}
	if got := sharedParts(original, original); !slices.Equal(got, want) {
		t.Errorf("a plain copy shares %v, want %v", got, want)
	}
	copied := deepCopy(original)
	equal(t, "parts that a deep copy shares", len(sharedParts(original, copied)), 0)
	equal(t, "a deep copy is equal", reflect.DeepEqual(original, copied), true)
}

func TestACloneSharesNoMemory(t *testing.T) {
	original := filled[rules.Character]()
	clone := original.Clone()
	for _, path := range sharedParts(original, clone) {
		t.Errorf("Clone leaves Character%s shared", path)
	}
	equal(t, "the clone is equal", clone.Equal(&original), true)
}

func TestNoRuleAltersTheCharacterThatItIsGiven(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		referee := rulestest.Referee(t)
		given := []rules.Character{rulestest.Character(t), rulestest.Character(t)}
		for range 30 {
			want := deepCopy(given)
			unaltered := func(rule string) {
				if !reflect.DeepEqual(given, want) {
					t.Fatalf("%s altered\n%+v to\n%+v", rule, want, given)
				}
			}
			c := &given[0]
			other := &given[1]
			c.BroughtForward(min(rulestest.Span(t), quietSpan(c)))
			unaltered("Later")
			c.WithSecrets(*other, 5)
			unaltered("WithSecrets")
			if c.Condition() == rules.Unconscious {
				c.AfterBotchedRouse()
				unaltered("AfterBotchedRouse")
			}
			// A refusal must alter nothing either, so errors are of no interest.
			_, _ = referee.NWoD(*c, nwod.Rouse(rules.Effort{Healer: other, Helpers: []*rules.Character{other}}.NWoD()))
			_, _ = referee.NWoD(*c, nwod.Stabilize(rules.Effort{Healer: other}.NWoD()))
			unaltered("a healer's roll")
			_, _ = referee.Advance(given, rules.Passage{Span: rulestest.Span(t), UntilAwake: []int{0}})
			unaltered("Advance")
			action, effect, err := rulestest.Act(t, referee, *c)
			unaltered(action)
			if err == nil {
				*c = effect.Character
			}
		}
	})
}
