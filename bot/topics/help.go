package topics

import (
	"maps"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/card/refuse"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"

	"bedside/rules/core"
	"bedside/store/names"
)

var asked = option.Name("topic", "A command, a word of the rules, or player or gm for a one-minute start", command.Words)

// A manual is every page that /help has.
type manual struct {
	starts []start
	topics []turn.Topic
	specs  []command.Spec
	words  map[string]string
	// titles lists what can be asked for.
	titles []string
}

// Help lists the commands. Its /help describes the other topics, and this one.
func Help(others []turn.Topic, host core.Game) turn.Topic {
	help := &turn.Command{
		Spec:    command.Spec{Path: "help", Help: "How to start, and what each command does", Example: "topic:status", Who: command.Anyone, Options: []command.Option{asked}},
		Private: true,
	}
	own := turn.Topic{Name: "help", Commands: []*turn.Command{help, privacy}}
	m := newManual(append(slices.Clone(others), own), host)
	help.Suggests = func(*turn.Turn) []string { return m.titles }
	help.Show = func(t *turn.Turn, _ *audience.Audience) (command.Message, error) {
		if !t.Args.Has(asked) {
			page := m.minute(m.starts, t.IsGM)
			page.Buttons = t.Buttons().On(nil, turn.OnHelp)
			return page, nil
		}
		return m.page(strings.TrimPrefix(t.Args.Text(asked), "/"), t.IsGM)
	}
	return own
}

func newManual(topics []turn.Topic, host core.Game) *manual {
	m := &manual{topics: topics, words: map[string]string{}, titles: []string{"player", "gm"}}
	for _, s := range starts {
		if s.game.Overlaps(host) {
			m.starts = append(m.starts, s)
			m.titles = append(m.titles, s.names...)
		}
	}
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

func (m *manual) page(typed string, isGM bool) (command.Message, error) {
	search := names.NewSearch(typed)
	i := slices.IndexFunc(m.titles, func(title string) bool { return search.Whole([]byte(names.Words(title))) })
	if i < 0 {
		return command.Message{}, refuse.NoHelp(typed, names.Nearest(typed, m.titles))
	}
	title := m.titles[i]
	switch title {
	case "player":
		return m.minute(m.starts, false), nil
	case "gm":
		return m.forAGM(), nil
	}
	if i := slices.IndexFunc(m.starts, func(s start) bool { return slices.Contains(s.names, title) }); i >= 0 {
		return m.minute(m.starts[i:i+1], isGM), nil
	}
	if i := slices.IndexFunc(m.specs, func(s command.Spec) bool { return s.Path == title }); i >= 0 {
		return commandPage(m.specs[i]), nil
	}
	if i := slices.IndexFunc(m.topics, func(t turn.Topic) bool { return t.Name == title }); i >= 0 {
		return topicPage(m.topics[i]), nil
	}
	return card.Notice("🛏️ **" + title + "**: " + m.words[title]), nil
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
