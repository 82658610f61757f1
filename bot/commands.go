package bot

import (
	"maps"
	"slices"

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
	"bedside/rules/game"
)

// declared lists every topic, in the order that help shows them and cards their buttons.
var declared = slices.Concat(
	tend.Topics, track.Topics, status.Topics, roster.Topics, shock.Topics, wound.Topics, coma.Topics,
	clock.Topics, ruling.Topics, history.Topics, campaign.Topics,
)

// A catalogue is all the commands and buttons that a bot has.
type catalogue struct {
	commands []*turn.Command
	byPath   map[string]*turn.Command
	buttons  []offer.Declared
}

// newCatalogue holds what a host of some game has, and nothing of the other game.
func newCatalogue(host game.Game) *catalogue {
	topics := merged(declared, host)
	all := &catalogue{byPath: map[string]*turn.Command{}}
	for _, topic := range append(topics, help.Topic(topics, host)) {
		for _, c := range topic.Commands {
			all.add(c)
		}
	}
	return all
}

// merged joins the host's topics that share a name.
func merged(parts []turn.Topic, host game.Game) (topics []turn.Topic) {
	for _, part := range parts {
		if !part.Game.Overlaps(host) {
			continue
		}
		i := slices.IndexFunc(topics, func(topic turn.Topic) bool { return topic.Name == part.Name })
		if i < 0 {
			i = len(topics)
			topics = append(topics, turn.Topic{Name: part.Name, Words: map[string]string{}})
		}
		maps.Copy(topics[i].Words, part.Words)
		for _, c := range part.Commands {
			topics[i].Commands = append(topics[i].Commands, hosted(*c, part.Game, host))
		}
	}
	return topics
}

// hosted gives a command of some game as the host has it: without the other game's options or, where
// the host has both, with its game's name at the head of its description.
func hosted(c turn.Command, of, host game.Game) *turn.Command {
	c.Game = of
	c.Options = slices.DeleteFunc(slices.Clone(c.Options), func(o command.Option) bool { return !o.Game.Overlaps(host) })
	if host == game.Both && of != game.Both {
		c.Help = of.String() + ": " + c.Help
	}
	return &c
}

func (all *catalogue) add(c *turn.Command) {
	if c.Who == 0 {
		panic("/" + c.Path + " does not say who may use it")
	}
	all.commands = append(all.commands, c)
	all.byPath[c.Path] = c
	for _, button := range c.Buttons {
		all.buttons = append(all.buttons, offer.Declared{Button: button, Command: c.Path, Who: c.Who, Game: c.Game, Skill: c.Skill, SelfCare: c.SelfCare})
	}
}

// Specs lists the declarations of the bot's commands, for a front end.
func (b *Bot) Specs() []command.Spec { return b.catalogue.specs() }

// Specs lists the declarations of both games' commands.
func Specs() []command.Spec { return newCatalogue(game.Both).specs() }

func (all *catalogue) specs() (specs []command.Spec) {
	for _, c := range all.commands {
		if !c.OnlyAButton {
			specs = append(specs, c.Spec)
		}
	}
	return specs
}
