package command_test

import (
	"maps"
	"strings"
	"testing"

	"bedside/bot/command"
)

func TestCheck(t *testing.T) {
	spec := command.Spec{Path: "try", Example: "n:1", Options: []command.Option{
		{Name: "n", Kind: command.Integer, Min: -2, Max: 2, Required: true},
		{Name: "flag", Kind: command.Boolean},
		{Name: "place", Choices: []string{"upper arm"}},
		{Name: "text", Max: 2},
		{Name: "user", Kind: command.User},
	}}
	got, err := spec.Check(command.Args{"n": " −02", "flag": "Yes", "place": "Upper  ARM ", "text": "éé", "user": "7"})
	if want := (command.Args{"n": "-2", "flag": "true", "place": "upper arm", "text": "éé", "user": "7"}); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for want, args := range map[string]command.Args{
		"`n` is missing. Try `/try n:1`":  {},
		"`n` takes a whole number":        {"n": "1.5"},
		"`flag` takes true or false":      {"n": "0", "flag": "maybe"},
		"`place` takes one of: upper arm": {"n": "0", "place": "arm"},
		"`text` takes text of 1 to 2":     {"n": "0", "text": "abc"},
		"`user` takes a user":             {"n": "0", "user": "&7"},
		"doesn't take":                    {"n": "0", "other": "1"},
	} {
		if _, err := spec.Check(args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v, want %q", args, err, want)
		}
	}
}
