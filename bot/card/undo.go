package card

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/store"
)

// undone says what was taken back, and how things stand now.
func undone(o *audience.Outcome, undid store.Undid, parts []*audience.Part) command.Message {
	// Undoing a renaming in hiding swaps one record for another, and nobody leaves.
	if !o.ForCampaign && slices.ContainsFunc(parts, func(p *audience.Part) bool { return p.Before.Removed }) {
		parts = slices.DeleteFunc(slices.Clone(parts), func(p *audience.Part) bool { return p.After.Removed })
	}
	return restored("↩️ "+deed(o, undid.Command, undid.By)+" is undone. It stays in `/history`.", undid.From, undid.To, parts)
}

// redone says what was put back, with the dice that it had.
func redone(o *audience.Outcome, redid store.Redid, parts []*audience.Part) command.Message {
	m := restored("↪️ "+deed(o, redid.Command, redid.By)+" is redone, as it was.", redid.From, redid.To, parts)
	if len(parts) == 1 {
		m.Body = paragraphs(linesWithin(campaignRoom, eventLines(parts[0], inHistory)), m.Body)
	}
	return m
}

// deed names an entry by its command and its author. A tick has no author, and nor has the passing of time that was owed.
func deed(o *audience.Outcome, path string, by store.Person) string {
	switch {
	case by == 0 && path == store.TickCommand:
		return "A tick of the clock"
	case by == 0:
		return "Catching up with the clock"
	}
	return "`/" + path + "` by " + Person(o.For.Account(by))
}

// restored shows the clock and the characters as an undo or a redo has left them.
func restored(content string, from, to store.Setup, parts []*audience.Part) command.Message {
	var lines []string
	if from.Clock != to.Clock {
		lines = append(lines, "The clock is back at "+Clock(to.Clock)+".")
	}
	if len(parts) == 1 && !parts[0].After.Removed && lines == nil {
		m := Notice(content)
		m.Title = Escape(parts[0].After.Name)
		m.Fields = standingFields(parts[0].After)
		return m
	}
	for _, part := range parts[:min(len(parts), mostLines)] {
		if part.After.Removed {
			lines = append(lines, Bold(part.Before.Name)+" is no longer in the campaign.")
		} else {
			lines = append(lines, Line(part.After))
		}
	}
	if len(parts) > mostLines {
		lines = append(lines, fmt.Sprintf("…and %d more.", len(parts)-mostLines))
	}
	return Notice(content, lines...)
}
