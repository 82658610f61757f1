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
	var lines []string
	if undid.Clock != nil {
		lines = append(lines, "The clock is back at "+Clock(*undid.Clock)+".")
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
	m := Notice("↩️ `/"+undid.Command+"` by "+Person(o.For.Account(undid.By))+" is undone. It stays in `/history`.", lines...)
	if len(parts) == 1 && !parts[0].After.Removed && undid.Clock == nil {
		m.Title = Escape(parts[0].After.Name)
		m.Body = ""
		m.Fields = standingFields(parts[0].After)
	}
	return m
}
