package route_test

import (
	"math"
	"testing"

	"bedside/bot/command/route"
	"bedside/rules/core"
)

const most = math.MaxUint64

var longest = []route.Route{
	route.Step{Command: "care first-aid", Patient: most, Revision: most, Secret: true,
		For: math.MaxUint32, Healer: most, Number: "-50", Modifier: "-100", Again: "none", Rote: "false",
	},
	route.Advance{Command: "coma-advance", Patient: most, LastAdvance: most, Secret: true},
	route.Advance{Command: "time advance", Patient: most, Scene: most, LastAdvance: most, Stopped: most},
	route.Entry{Command: "undo", Entry: most},
	route.Gap{Command: "time make-up", Tick: math.MinInt64},
	route.Open{Command: "ruling unconscious", Patient: most, Private: true},
	route.Form{Command: "ruling unconscious", Patient: most, Blow: most, Game: core.SoHL, Secret: true},
	route.Field{Place: 4, Option: "healing-base", OpenedWith: math.MaxUint32, IsTrait: true, Character: most},
	route.Page{Command: "character list", Patient: most, Private: true, Number: 2000, From: most},
	route.Answer{Question: most, Choice: 24},
}

func TestEveryRouteFitsAButtonAndReadsBack(t *testing.T) {
	for _, want := range longest {
		id := route.ID(want)
		if got := route.Parse(id); got != want || len(id) > 100 {
			t.Errorf("%+v became %q, of %d characters, and then %+v", want, id, len(id), got)
		}
	}
}

func TestAnIdOfAnEarlierReleaseOrAMalformedOneIsNoRoute(t *testing.T) {
	for _, id := range []string{"", "3", "2|undo|0|0|c2kwmewd2qkh|0|0|0|", "2/entry/undo/1", "5/Dance/1", "5/Entry/undo", "5/Entry/undo/1/1", "5/Entry/undo/-1"} {
		if got := route.Parse(id); got != nil {
			t.Errorf("%q was read as %+v", id, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, r := range longest {
		f.Add(route.ID(r))
	}
	f.Fuzz(func(t *testing.T, id string) {
		if r := route.Parse(id); r != nil && route.Parse(route.ID(r)) != r {
			t.Errorf("%q was read as %+v, which does not read back", id, r)
		}
	})
}
