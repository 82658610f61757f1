package bot

import (
	"slices"
	"sync"

	"bedside/bot/command"
	"bedside/bot/topics/campaign"
	"bedside/bot/topics/care"
	"bedside/bot/topics/clock"
	"bedside/bot/topics/coma"
	"bedside/bot/topics/help"
	"bedside/bot/topics/history"
	"bedside/bot/topics/patient"
	"bedside/bot/topics/roll"
	"bedside/bot/topics/roster"
	"bedside/bot/topics/ruling"
	"bedside/bot/topics/shock"
	"bedside/bot/topics/wound"
	"bedside/bot/turn"
)

// commands lists every command, in the order that help shows them and cards their buttons.
var commands = sync.OnceValue(func() (all []*turn.Command) {
	topics := []turn.Topic{patient.Topic, roster.Topic, shock.Topic, coma.Topic, wound.Topic, care.Topic, clock.Topic, ruling.Topic, roll.Topic, history.Topic, campaign.Topic}
	for _, topic := range append(topics, help.Topic(topics)) {
		for _, c := range topic.Commands {
			if c.Who == 0 {
				panic("/" + c.Path + " does not say who may use it")
			}
			all = append(all, c)
		}
	}
	return all
})

var commandsByPath = sync.OnceValue(func() map[string]*turn.Command {
	byPath := map[string]*turn.Command{}
	for _, c := range commands() {
		byPath[c.Path] = c
	}
	return byPath
})

// offers lists the commands that have buttons.
var offers = sync.OnceValue(func() []*turn.Command {
	return slices.DeleteFunc(slices.Clone(commands()), func(c *turn.Command) bool { return c.Buttons == nil })
})

// Specs lists every command's declaration, for a front end.
func Specs() (specs []command.Spec) {
	for _, c := range commands() {
		if !c.OnlyAButton {
			specs = append(specs, c.Spec)
		}
	}
	return specs
}
