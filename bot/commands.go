package bot

import (
	"maps"
	"slices"
	"sync"

	"bedside/bot/command"
	"bedside/bot/offer"
	"bedside/bot/topics/campaign"
	"bedside/bot/topics/clock"
	"bedside/bot/topics/help"
	"bedside/bot/topics/history"
	"bedside/bot/topics/nwod/tend"
	"bedside/bot/topics/nwod/track"
	"bedside/bot/topics/roster"
	"bedside/bot/topics/ruling"
	"bedside/bot/topics/sohl/coma"
	"bedside/bot/topics/sohl/shock"
	"bedside/bot/topics/sohl/wound"
	"bedside/bot/topics/status"
	"bedside/bot/turn"
)

// declared lists every topic, in the order that help shows them and cards their buttons.
var declared = slices.Concat(
	tend.Topics, track.Topics, status.Topics, roster.Topics, shock.Topics, coma.Topics, wound.Topics,
	clock.Topics, ruling.Topics, history.Topics, campaign.Topics,
)

// A catalogue is all the commands and buttons that a bot has.
type catalogue struct {
	commands []*turn.Command
	byPath   map[string]*turn.Command
	buttons  []offer.Declared
}

var everything = sync.OnceValue(func() *catalogue {
	topics := merged(declared)
	all := &catalogue{byPath: map[string]*turn.Command{}}
	for _, topic := range append(topics, help.Topic(topics)) {
		for _, c := range topic.Commands {
			all.add(c)
		}
	}
	return all
})

// merged joins the topics that share a name, and gives each command the game of the topic that declared it.
func merged(parts []turn.Topic) (topics []turn.Topic) {
	for _, part := range parts {
		i := slices.IndexFunc(topics, func(topic turn.Topic) bool { return topic.Name == part.Name })
		if i < 0 {
			i = len(topics)
			topics = append(topics, turn.Topic{Name: part.Name, Words: map[string]string{}})
		}
		maps.Copy(topics[i].Words, part.Words)
		for _, c := range part.Commands {
			ofItsGame := *c
			ofItsGame.Game = part.Game
			topics[i].Commands = append(topics[i].Commands, &ofItsGame)
		}
	}
	return topics
}

func (all *catalogue) add(c *turn.Command) {
	if c.Who == 0 {
		panic("/" + c.Path + " does not say who may use it")
	}
	all.commands = append(all.commands, c)
	all.byPath[c.Path] = c
	for _, button := range c.Buttons {
		all.buttons = append(all.buttons, offer.Declared{Button: button, Command: c.Path, Skill: c.Skill, SelfCare: c.SelfCare})
	}
}

// Specs lists every command's declaration, for a front end.
func Specs() (specs []command.Spec) {
	for _, c := range everything().commands {
		if !c.OnlyAButton {
			specs = append(specs, c.Spec)
		}
	}
	return specs
}
