package topics

import (
	"slices"
	"strings"

	"bedside/bot/card"
	"bedside/bot/command"
	"bedside/rules/core"
)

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

// minute is the one-minute start for some games. It shows a player only what players can use.
func (m *manual) minute(of []start, isGM bool) command.Message {
	page := card.Notice(lead, playerLead)
	more := "\nMore on a command, or on a word of the rules: `/help topic:`"
	if isGM {
		page = card.Notice(lead, gmLead)
		more += ". Tips: `/help topic:gm`"
	}
	var credits []string
	for _, s := range of {
		lines := []string{s.player}
		if isGM {
			lines = append(lines, s.gm)
		}
		lines = append(lines, m.usable(s.game, isGM))
		addSection(&page, s.game.String(), strings.Join(lines, "\n"))
		credits = append(credits, s.credit)
	}
	addSection(&page, "At any table", m.usable(core.BothGames, isGM)+more)
	page.Footer = "Unofficial. Based on " + strings.Join(credits, ", and on ") + "."
	return page
}

func (m *manual) forAGM() command.Message {
	page := card.Notice(lead, gmLead, gmTips)
	for _, s := range m.starts {
		addSection(&page, s.game.String(), s.gm)
	}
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
