package card

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/store"
)

// reversal says what was taken back, or put back with the dice that it had, and how things stand now.
func reversal(o *audience.Outcome, parts []*audience.Part) command.Message {
	undid, _ := store.Find[store.Undid](o.Events)
	news := fmt.Sprintf("↩️ %s is undone. It stays in `/history`.", entryName(o, undid.Command, undid.By))
	from, to := undid.From.Clock, undid.To.Clock
	if redid, ok := store.Find[store.Redid](o.Events); ok {
		news = fmt.Sprintf("↪️ %s is redone, as it was.", entryName(o, redid.Command, redid.By))
		from, to = redid.From.Clock, redid.To.Clock
	} else if !o.ForCampaign && slices.ContainsFunc(parts, func(p *audience.Part) bool { return p.Before.Removed }) {
		// Hiding a character under a new name makes a second record. Undoing that removes the record, but nobody leaves.
		parts = only(parts, func(p *audience.Part) bool { return !p.After.Removed })
	}
	m := Notice(news, when(from != to, "The clock is back at "+Clock(to)+"."))
	if len(parts) == 1 && o.Kind == store.Redoing {
		m.Body = lines(Cut(story(parts[0].Gist(), mostEvents), entryRoom), m.Body)
	}
	state, _ := listed(RoomLeft(m), worstFirst(parts), standingAfter)
	if len(parts) == 1 && !parts[0].After.Removed && from == to {
		c := parts[0].After
		state = lines(labelled(Bold(c.Name), condition(c)), stateLines(c))
	}
	m.Body = lines(m.Body, state)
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
