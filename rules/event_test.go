package rules_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
)

func TestEventsCountEveryDieThatWasDrawn(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		referee := rulestest.Referee(t)
		cup, err := dice.NewCup("", referee.Dice)
		if err != nil {
			t.Fatal(err)
		}
		referee.Dice = cup
		c := rulestest.Character(t)
		for range 150 {
			before := cup.Drawn()
			action, effect, err := rulestest.Act(t, referee, c)
			if err != nil {
				continue
			}
			counted := 0
			for _, event := range effect.Events {
				counted += event.Dice()
			}
			if drawn := cup.Drawn() - before; counted != drawn {
				t.Fatalf("%s drew %d dice, but its events count %d: %+v", action, drawn, counted, effect.Events)
			}
			c = effect.Character
		}
	})
}

func TestCancellingALeadOfADayOrMoreIsAnEvent(t *testing.T) {
	actions := map[string]func(*bed) (rules.Effect, error){
		"damage": func(b *bed) (rules.Effect, error) {
			return b.with("").NWoD(b.Character, nwod.TakeBlow(nwod.Blow{Amount: 1, Kind: nwod.Bashing}))
		},
		"shock test": func(b *bed) (rules.Effect, error) {
			return b.with("1").SoHL(b.Character, sohl.ShockTest(skullS3, false, 0))
		},
		"coma": func(b *bed) (rules.Effect, error) { return b.with("4").SoHL(b.Character, sohl.StartComa(skullS3)) },
	}
	wanted := map[core.Minutes][]core.Event{
		core.Day - 1: nil,
		core.Day:     {core.ReturnedToPresent{Ahead: core.Day}},
		core.Week:    {core.ReturnedToPresent{Ahead: core.Week}},
	}
	for name, act := range actions {
		for lead, want := range wanted {
			b := soldier(t).pass(lead, "")
			effect, err := act(b)
			equal(t, "lead after "+name, b.keep(effect, err).Ahead, 0)
			got := slices.DeleteFunc(effect.Events, func(e core.Event) bool {
				_, cancels := e.(core.ReturnedToPresent)
				return !cancels
			})
			if !slices.Equal(got, want) {
				t.Errorf("%s on a lead of %v: got %+v, want %+v", name, lead, got, want)
			}
		}
	}
}
