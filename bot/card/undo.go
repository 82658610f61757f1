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
	// Hiding a character under a new name makes a second record. Undoing that removes the record, but nobody leaves.
	if !o.ForCampaign && slices.ContainsFunc(parts, func(p *audience.Part) bool { return p.Before.Removed }) {
		parts = slices.DeleteFunc(slices.Clone(parts), func(p *audience.Part) bool { return p.After.Removed })
	}
	return restored(fmt.Sprintf("↩️ %s is undone. It stays in `/history`.", entryName(o, undid.Command, undid.By)), undid.From, undid.To, parts)
}

// redone says what was put back, with the dice that it had.
func redone(o *audience.Outcome, redid store.Redid, parts []*audience.Part) command.Message {
	m := restored(fmt.Sprintf("↪️ %s is redone, as it was.", entryName(o, redid.Command, redid.By)), redid.From, redid.To, parts)
	if len(parts) == 1 {
		m.Body = lines(linesWithin(entryRoom, eventLines(parts[0], inHistory)), m.Body)
	}
	return m
}

// entryName names an entry by its command and its author. A tick has no author, and nor has the passing of time that was owed.
func entryName(o *audience.Outcome, path string, by store.Person) string {
	switch {
	case by == 0 && path == store.TickCommand:
		return "A tick of the clock"
	case by == 0:
		return "Catching up with the clock"
	}
	return fmt.Sprintf("`/%s` by %s", path, Person(o.For.Account(by)))
}

// restored shows the clock and the characters as an undo or a redo has left them.
func restored(content string, from, to store.Setup, parts []*audience.Part) command.Message {
	if len(parts) == 1 && !parts[0].After.Removed && from.Clock == to.Clock {
		return Notice(content, labelled(Bold(parts[0].After.Name), condition(parts[0].After)), stateLines(parts[0].After))
	}
	clock := when(from.Clock != to.Clock, fmt.Sprintf("The clock is back at %s.", Clock(to.Clock)))
	list, _ := listed(screen-width(content+clock), worstFirst(parts), standingAfter)
	return Notice(content, clock, list)
}
