package command_test

import (
	"testing"

	"bedside/bot/command"
)

func TestANumberMayBeASumOrFullWidth(t *testing.T) {
	number := command.Option{Kind: command.Integer, Min: -5, Max: 20}
	for typed, want := range map[string]string{"3+2": "5", "３＋２": "5", "１２": "12", "3 + 2 − 1": "4", "－２": "-2", "+3": "3", "30-25": "5", "３\u3000+2": "5"} {
		if got, ok := number.Plain(typed); got != want || !ok {
			t.Errorf("%q is %q, %t; want %s", typed, got, ok, want)
		}
	}
	for _, typed := range []string{"", "1 2", "１\u3000２", "3+", "3++2", "2*3", "2²", "1.5+1.5", "15+6", "99999999999999999999-99999999999999999999"} {
		if got, ok := number.Plain(typed); ok {
			t.Errorf("%q was taken as %s", typed, got)
		}
	}
}
