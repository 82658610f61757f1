package command_test

import (
	"math"
	"reflect"
	"testing"

	"bedside/bot/command"
)

var longest = command.Press{
	Path: "coma-advance", Patient: math.MaxUint64, Revision: math.MaxUint64, For: math.MaxUint32, Healer: math.MaxUint64,
	Secret: true, Kept: []string{"-50", "-50", "none", "false"},
}

func TestTheLongestButtonFitsAndReadsBack(t *testing.T) {
	id := longest.ID()
	if got, ok := command.ParsePress(id); !ok || len(id) > 100 || !reflect.DeepEqual(got, longest) {
		t.Errorf("%q (%d characters) reads back as %+v", id, len(id), got)
	}
}

func FuzzParsePress(f *testing.F) {
	for _, seed := range []string{longest.ID(), "2|undo|0|0|1z|0|0|0|", "undo|0|0|1z|0|0|", "", "||||||", "a|-1|0|0|0|0|"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if press, ok := command.ParsePress(id); ok {
			if again, _ := command.ParsePress(press.ID()); !reflect.DeepEqual(again, press) {
				t.Fatalf("%q reads as %+v, and then as %+v", id, press, again)
			}
		}
	})
}
