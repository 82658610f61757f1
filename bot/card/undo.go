package card

import (
	"fmt"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/store"
)

// reversal says what was taken back, or put back with the dice that it had, and how things stand now.
func reversal(o *audience.Outcome, parts []*audience.Part) command.Message {
	undid, _ := store.Find[store.Undid](o.Events)
	news := fmt.Sprintf("↩️ %s is undone. It stays in `/history`.", entryName(o, undid.Command, undid.By, undid.From, undid.To))
	from, to := undid.From.Clock, undid.To.Clock
	if redid, ok := store.Find[store.Redid](o.Events); ok {
		news = fmt.Sprintf("↪️ %s is redone, as it was.", entryName(o, redid.Command, redid.By, redid.From, redid.To))
		from, to = redid.From.Clock, redid.To.Clock
	} else if !o.ForCampaign && slices.ContainsFunc(parts, func(p *audience.Part) bool { return p.Before.Removed }) {
		// Hiding a character under a new name makes a second record. Undoing that removes the record, but nobody leaves.
		parts = only(parts, func(p *audience.Part) bool { return !p.After.Removed })
	}
	if o.ForCampaign && o.Kind == store.Undoing {
		news = sentences(news, note(parts, returnNews))
	}
	m := Notice(news, when(from != to, "The clock is "+when(to < from, "back ")+"at "+Clock(to)+"."))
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

// entryName names a reversed entry, at the start of a sentence.
func entryName(o *audience.Outcome, path string, by store.Person, from, to store.Setup) string {
	if name := unaskedName(by, from, to); name != "" {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return fmt.Sprintf("`/%s` by %s", path, Person(o.For.Account(by)))
}

// unaskedName names a reversed entry that has no author, and is "" for any other. Only a tick moves the clock.
func unaskedName(by store.Person, from, to store.Setup) string {
	switch {
	case by != 0:
		return ""
	case from.Clock != to.Clock:
		return "a tick"
	}
	return "catching up with the clock"
}

// returnNews says that an undo has put a character on another timeline, or is "".
func returnNews(who subject, part *audience.Part) string {
	switch was, now := part.Before, part.After; {
	case was.Scene == now.Scene || was.Removed || now.Removed:
		return ""
	case now.Scene == store.NoScene:
		return who.says("Back on the campaign clock: %s.")
	}
	return fmt.Sprintf("Back in the scene in %s: %s.", MentionChannel(part.After.SceneChannel), who.name)
}
