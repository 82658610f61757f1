package bot

import (
	"maps"
	"slices"

	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/topics"
	"bedside/bot/turn"

	"bedside/bot/topics/darkness"

	"bedside/bot/topics/heroic"

	"bedside/rules/core"
)

// declared lists every topic, in the order that help shows them and cards their buttons.
var declared = slices.Concat(
	darkness.Topics, topics.Status, topics.Characters, heroic.Topics,
	topics.Time, topics.Rulings, topics.History, topics.Campaigns,
)

// A catalogue is all the commands and buttons that a bot has.
type catalogue struct {
	// specs are those of the commands that can be typed.
	specs   []command.Spec
	byPath  map[string]*turn.Command
	buttons []turn.DeclaredButton
}

// newCatalogue holds what a host of some game has, and nothing of the other game.
func newCatalogue(host core.Game) *catalogue {
	played := hosted(host)
	all := &catalogue{byPath: map[string]*turn.Command{}}
	for _, topic := range append(played, topics.Help(played, host)) {
		all.specs = append(all.specs, topic.Typeable()...)
		for _, c := range topic.Commands {
			if c.Who == 0 {
				panic("/" + c.Path + " does not say who may use it")
			}
			all.byPath[c.Path] = &c
			for _, button := range c.Buttons {
				all.buttons = append(all.buttons, turn.DeclaredButton{Button: button, Command: &c})
			}
		}
	}
	return all
}

// hosted gives the topics that a host of some game has, with those that share a name joined. Their commands lack the
// other game's options or, where the host has both games, have their game's name at the head of their description.
func hosted(host core.Game) (topics []turn.Topic) {
	for _, part := range declared {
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
			c.Game = part.Game
			c.Options = slices.DeleteFunc(slices.Clone(c.Options), func(o command.Option) bool { return !o.Game.Overlaps(host) })
			if host == core.BothGames && c.Game != host {
				c.Help = c.Game.String() + ": " + c.Help
			}
			topics[i].Commands = append(topics[i].Commands, c)
		}
	}
	return topics
}

// Specs lists the declarations of the bot's commands, for a front end.
func (b *Bot) Specs() []command.Spec { return b.catalogue.specs }

// Specs lists the declarations of both games' commands.
func Specs() []command.Spec { return newCatalogue(core.BothGames).specs }

// TransfersFile reports whether a request, typed or pressed, takes or gives a file which can be large.
func (b *Bot) TransfersFile(request *command.Request) bool {
	path := request.Path
	if pressed := route.Parse(request.Button); pressed != nil {
		path = route.PathOf(pressed)
	}
	c := b.catalogue.byPath[path]
	return c != nil && c.TransfersFile
}
