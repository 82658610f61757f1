package topics_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestTheListGivesEveryConditionAfterARestart(t *testing.T) {
	cast := []struct {
		name, condition string
		lines           []string
	}{
		{"Abe", "Dead", []string{"/shock set character:%s state:dead"}},
		{"Bea", "Coma", []string{"/coma start character:%s location:skull injury-level:3"}},
		{"Cal", "Bleeding out", []string{"/damage character:%s amount:7 type:lethal"}},
		{"Dot", "Extended Shock", []string{"/shock set character:%s state:incapacitated hr:4"}},
		{"Eli", "Unconscious", []string{"/ruling unconscious character:%s"}},
		{"Fay", "Briefly awake", []string{"/ruling unconscious character:%s", "/rouse patient:%s pool:1 dice:8"}},
		{"Gus", "Incapacitated", []string{"/shock set character:%s state:incapacitated"}},
		{"Hal", "Stunned", []string{"/shock set character:%s state:stunned"}},
		{"Ida", "Awake", nil},
	}
	gm, ana, _ := bottest.Server(t)
	for _, c := range cast {
		ana.Does("/character add name:%s healing-base:12 shock:45", c.name)
		for _, line := range c.lines {
			gm.Does(line, c.name)
		}
	}
	gm.Table.Restart()
	list := ana.Does("/character list")
	for _, c := range cast {
		list.Has(c.name + `\W+` + c.condition)
	}
}
