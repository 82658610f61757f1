// Package help holds /help and /privacy: what the bot says about itself.
package help

import (
	"maps"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/offer"
	"bedside/bot/option"
	"bedside/bot/turn"
	"bedside/store/names"
)

const (
	playerStart = "**No set-up:** `/rouse pool:5` rolls to wake someone.\n" +
		"**Your medic:** `/character add name:Mara dexterity:3 medicine:2`\n" +
		"**A friend is down:** `/stabilize` stops the bleeding, and `/rouse` wakes them. `/prognosis` gives the odds first.\n" +
		"**Lost?** `/status` shows who is hurt, with the next step for each."
	gmStart = "**A crowd:** `/character add name:Mook count:6`\n" +
		"**Wounds:** `/damage character:Pat, Mook 1-4 amount:7 type:lethal`\n" +
		"**A coma:** `/coma start character:Aldric location:skull injury-level:3 healing-base:12`, then `/coma-advance`.\n" +
		"**Time** moves only when you say: `/time advance span:15m`\n" +
		"**By post:** `/time run span:1d every:24h` has it move by itself, and `/campaign board` pins who is hurt.\n" +
		"**Your call:** `/ruling`, `hidden:true` for someone unknown to players, and `/undo` for any slip.\n" +
		"Manage Server makes you a GM, and `/campaign gm` names others."
	credit = "Unofficial. Based on house rules for the New World of Darkness at talarius.org, and on Song of Heroic Lands by Tom Rodriguez."
)

var asked = option.Name("topic", "A command, a word of the games such as HR, or player or gm for a one-minute start", command.Words)

// A manual is every page that /help has.
type manual struct {
	topics []turn.Topic
	specs  []command.Spec
	words  map[string]string
	// titles lists what can be asked for.
	titles []string
}

// Topic lists the commands. Its /help describes the other topics, and this one.
func Topic(others []turn.Topic) turn.Topic {
	help := &turn.Command{
		Spec:    command.Spec{Path: "help", Help: "How to start, and what each command does", Example: "topic:rouse", Who: command.Anyone, Options: []command.Option{asked}},
		Private: true,
	}
	own := turn.Topic{Name: "help", Commands: []*turn.Command{help, privacy}}
	m := newManual(append(slices.Clone(others), own))
	help.Suggests = func(*turn.Turn) []string { return m.titles }
	help.Show = func(t *turn.Turn, _ *audience.Audience) (command.Message, error) {
		if !t.Args.Has(asked) {
			page := m.overview(t.IsGM)
			page.Buttons = t.Buttons().On(nil, offer.Help)
			return page, nil
		}
		return m.page(strings.TrimPrefix(t.Args.Text(asked), "/"))
	}
	return own
}

func newManual(topics []turn.Topic) *manual {
	m := &manual{topics: topics, words: map[string]string{}, titles: []string{"player", "gm"}}
	for _, topic := range topics {
		m.addTitle(topic.Name)
		for _, c := range typeable(topic) {
			m.specs = append(m.specs, c.Spec)
			m.addTitle(c.Path)
		}
		maps.Copy(m.words, topic.Words)
	}
	for _, word := range slices.Sorted(maps.Keys(m.words)) {
		m.addTitle(word)
	}
	return m
}

func (m *manual) addTitle(title string) {
	if !slices.Contains(m.titles, title) {
		m.titles = append(m.titles, title)
	}
}

func (m *manual) page(typed string) (command.Message, error) {
	search := names.NewSearch(typed)
	i := slices.IndexFunc(m.titles, func(title string) bool { return search.Whole([]byte(names.Words(title))) })
	if i < 0 {
		return command.Message{}, refuse.NoHelp(typed, names.Nearest(typed, m.titles))
	}
	title := m.titles[i]
	switch title {
	case "player":
		return card.Notice("🛏️ A minute for a player", playerStart), nil
	case "gm":
		return card.Notice("🛏️ A minute for a GM", gmStart), nil
	}
	if i := slices.IndexFunc(m.specs, func(s command.Spec) bool { return s.Path == title }); i >= 0 {
		return commandPage(m.specs[i]), nil
	}
	if i := slices.IndexFunc(m.topics, func(t turn.Topic) bool { return t.Name == title }); i >= 0 {
		return topicPage(m.topics[i]), nil
	}
	return card.Notice("🛏️ **" + title + "**: " + m.words[title]), nil
}

// overview shows a player only what players can use.
func (m *manual) overview(isGM bool) command.Message {
	var usable []string
	for _, spec := range m.specs {
		word, _, _ := strings.Cut(spec.Path, " ")
		if isGM {
			usable = append(usable, "`/"+word+"`")
		} else if spec.Who != command.GM {
			usable = append(usable, "`/"+spec.Path+"`")
		}
	}
	page := card.Notice("🛏️ Bedside is for the part of the game where a character is down. `/status` shows who is.")
	page.Fields = []command.Field{{Name: "A minute for a player", Value: playerStart}}
	if isGM {
		page.Fields = append(page.Fields, command.Field{Name: "A minute for a GM", Value: gmStart})
	}
	more := "\nMore on any of them, or on a word of the games: `/help topic:rouse`, `/help topic:HR`"
	page.Fields = append(page.Fields, command.Field{Name: "Commands", Value: strings.Join(slices.Compact(usable), " ") + more})
	page.Footer = credit
	return page
}

func summary(spec command.Spec) string {
	return spec.Help + "." + map[command.Who]string{command.OwnerOrGM: " For its player or a GM.", command.GM: " For a GM."}[spec.Who]
}

func topicPage(topic turn.Topic) command.Message {
	var lines []string
	for _, c := range typeable(topic) {
		lines = append(lines, c.Usage()+"\n"+summary(c.Spec))
	}
	page := card.Notice("🛏️ The commands for **"+topic.Name+"**.", lines...)
	if len(topic.Words) > 0 {
		page.Footer = "Also topics: " + strings.Join(slices.Sorted(maps.Keys(topic.Words)), ", ")
	}
	return page
}

func commandPage(spec command.Spec) command.Message {
	var lines []string
	for _, o := range spec.Options {
		line := "`" + o.Name + "`"
		if o.Required {
			line += " (needed)"
		}
		line += ": " + o.Help + "."
		if o.Choices != nil {
			line += " Takes " + o.Takes() + "."
		}
		lines = append(lines, line)
	}
	return card.Notice("🛏️ "+summary(spec)+" Try "+spec.Usage(), lines...)
}

// typeable lists the commands of a topic that are not only buttons.
func typeable(topic turn.Topic) []*turn.Command {
	return slices.DeleteFunc(slices.Clone(topic.Commands), func(c *turn.Command) bool { return c.OnlyAButton })
}
