package topics

import (
	"maps"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/bot/turn"
	"bedside/bot/turn/option"
	"bedside/rules/core"
	"bedside/store/names"
)

var asked = option.Name("topic", "A command, a word of the rules, or player or gm for a one-minute start", command.Words)

// Help is the topic of /help itself, which describes the other topics, and this one.
func Help(others []turn.Topic, host core.Game) turn.Topic {
	own := turn.Topic{Name: "help", Commands: []turn.Command{
		{Spec: turn.ForAnyone("help", "How to start, and what each command does", "topic:status", asked), Private: true}, privacy,
	}}
	m := newManual(append(slices.Clone(others), own), host)
	help := &own.Commands[0]
	help.Suggests = func(*turn.Turn) []string { return m.titles }
	help.Show = func(t *turn.Turn, _ *audience.Audience) (page command.Message, _ error) {
		if !t.Args.Has(asked) {
			page = m.minute(t.IsGM)
			page.Buttons = t.Buttons().On(nil, turn.OnHelp)
			return page, nil
		}
		typed := strings.TrimPrefix(t.Args.Text(asked), "/")
		search := names.NewSearch(typed)
		for _, title := range m.titles {
			if search.Whole([]byte(names.Words(title))) {
				return m.pages[title], nil
			}
		}
		return page, command.Refusef("There is no help on %s. %s`/help` lists the commands.", card.Bold(typed), card.DidYouMean(names.Nearest(typed, m.titles)))
	}
	return own
}

// A manual is every page that /help has.
type manual struct {
	starts []start
	specs  []command.Spec
	// titles lists what can be asked for.
	titles []string
	pages  map[string]command.Message
}

func newManual(topics []turn.Topic, host core.Game) *manual {
	m := &manual{titles: []string{"player", "gm"}, pages: map[string]command.Message{}}
	forAGM := card.Notice(lead, gmLead, gmTips)
	for _, s := range starts {
		if s.game.Overlaps(host) {
			m.starts = append(m.starts, s)
			addSection(&forAGM, s.game.String(), s.gm)
			for _, name := range s.names {
				m.add(name, card.Notice(lead, s.player, "For a GM: "+s.gm))
			}
		}
	}
	words := map[string]string{}
	for _, topic := range topics {
		m.add(topic.Name, topicPage(topic))
		for _, spec := range topic.Typeable() {
			m.specs = append(m.specs, spec)
			m.add(spec.Path, commandPage(spec))
		}
		maps.Copy(words, topic.Words)
	}
	for _, word := range slices.Sorted(maps.Keys(words)) {
		m.add(word, card.Notice("🛏️ **"+word+"**: "+words[word]))
	}
	m.add("player", m.minute(false))
	m.add("gm", forAGM)
	return m
}

// add replaces any earlier page of the same title, as a command's does its topic's.
func (m *manual) add(title string, page command.Message) {
	if !slices.Contains(m.titles, title) {
		m.titles = append(m.titles, title)
	}
	m.pages[title] = page
}

func summary(spec command.Spec) string {
	return spec.Help + "." + map[command.Who]string{command.OwnerOrGM: " For its player or a GM.", command.GM: " For a GM."}[spec.Who]
}

func topicPage(topic turn.Topic) command.Message {
	var lines []string
	for _, spec := range topic.Typeable() {
		lines = append(lines, spec.Usage()+"\n"+summary(spec))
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

// A start is what a newcomer to one game reads first.
type start struct {
	game core.Game
	// names are those by which /help knows it.
	names      []string
	player, gm string
	credit     string
}

var starts = []start{
	{
		game:   core.NWoD,
		names:  []string{"World of Darkness", "New World of Darkness", "nWoD", "WoD"},
		player: "`/rouse pool:5` rolls to wake someone, with no set-up. If they are bleeding out, `/stabilize` comes first.",
		gm:     "**Damage** marks a hit, and **Next minute** ends a round of stabilising.",
		credit: "house rules for the New World of Darkness at talarius.org",
	},
	{
		game:   core.SoHL,
		names:  []string{"Heroic Lands", "Song of Heroic Lands", "SoHL"},
		player: "When a friend is hurt, **Staunch** stops the bleeding and **Treat** starts the healing. `/prognosis` gives their odds.",
		gm:     "`/coma-advance` passes the days of a coma. **Wound** records a blow and rolls its shock.",
		credit: "Song of Heroic Lands by Tom Rodriguez",
	},
}

const (
	lead       = "🛏️ Start with `/status`. It shows who is hurt, and its buttons play a whole evening."
	playerLead = "**New character** makes yours, and **Mine** shows them."
	gmLead     = "**New character** adds someone, **Pass time** moves the clock, and `/undo` takes back a slip."
	gmTips     = "**A crowd:** `/character add name:Mook count:6`\n" +
		"**Time** moves only when you say: `/time advance span:15m`\n" +
		"**By post:** `/time run span:1d every:24h` has it move by itself, and `/campaign board` pins who is hurt.\n" +
		"**Your call:** **Correct** on a character's card, and `hidden:true` for someone unknown to players.\n" +
		"Manage Server makes you a GM, and `/campaign gm` names others."
)

// minute is the one-minute start for the host's games. It shows a player only what players can use.
func (m *manual) minute(isGM bool) command.Message {
	page := card.Notice(lead, playerLead)
	more := "\nMore on a command, or on a word of the rules: `/help topic:`"
	if isGM {
		page = card.Notice(lead, gmLead)
		more += ". Tips: `/help topic:gm`"
	}
	var credits []string
	for _, s := range m.starts {
		text := s.player
		if isGM {
			text += "\n" + s.gm
		}
		addSection(&page, s.game.String(), text+"\n"+m.usable(s.game, isGM))
		credits = append(credits, s.credit)
	}
	addSection(&page, "At any table", m.usable(core.BothGames, isGM)+more)
	page.Footer = "Unofficial. Based on " + strings.Join(credits, ", and on ") + "."
	return page
}

// usable lists a game's commands. A GM has too many for a screen, and so gets only the first word of each.
func (m *manual) usable(of core.Game, isGM bool) string {
	var listed []string
	for _, spec := range m.specs {
		name := spec.Path
		if isGM {
			name, _, _ = strings.Cut(name, " ")
		}
		mayUse := isGM || spec.Who != command.GM
		if spec.Game == of && mayUse {
			listed = append(listed, "`/"+name+"`")
		}
	}
	return strings.Join(slices.Compact(listed), " ")
}

func addSection(page *command.Message, heading, text string) {
	page.Body = strings.TrimSpace(page.Body + "\n\n**" + heading + "**\n" + text)
}
