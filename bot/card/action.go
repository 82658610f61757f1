package card

import (
	"cmp"
	"fmt"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// action is the card of something done to one character: the result and what it means, the working, and how they stand.
func action(o *audience.Outcome, part *audience.Part) command.Message {
	c := part.After
	if c.Removed {
		return Notice(fmt.Sprintf("👋 %s has left the campaign.", Bold(c.Name)))
	}
	w := actionWording(o.Healers, part.Events, part)
	news := headline(part)
	var m command.Message
	// No card shows a tick of success above a death or a new wound.
	switch {
	case w.result.name == "":
		m = lookOf(c).card(news)
	case store.Has[sohl.WoundTaken](part.Events):
		m = lookOf(c).card(fmt.Sprintf("%s Shock Test: **%s**.", news, w.result.name))
	case c.Dead:
		m = lookOf(c).card(fmt.Sprintf("**%s**: %s", w.result.name, news))
	default:
		m = w.result.card(fmt.Sprintf("**%s**: %s", w.result.name, news))
	}
	m.Title = w.title
	m.Body = w.line
	m.Fields = standingFields(c)
	if onlyTheSheet(part.Events) {
		m.Fields = statusFields(c)
	}
	return m
}

// actionWording gathers the lines of an action's events, with its first title and its first result.
// The healers are named in the order of their rolls: each helper, and then the leader.
func actionWording(healers []string, events store.Events, part *audience.Part) (all wording) {
	for _, moment := range events {
		w := wordingOf(moment.Event, part, onActionCard)
		throw, _ := moment.Event.(nwod.Thrown)
		healerToName := len(healers) > 0 && all.result.name == ""
		switch {
		case healerToName && throw.Purpose == nwod.ToHelp:
			w.line = fmt.Sprintf("%s helps: %s", Bold(healers[0]), w.line)
			healers = healers[1:]
		case healerToName && w.result.name != "":
			w.line = fmt.Sprintf("%s: %s", Bold(healers[0]), w.line)
		}
		all.title = cmp.Or(all.title, w.title)
		all.result = cmp.Or(all.result, w.result)
		if !w.inHeadline {
			all.line = join("\n", all.line, w.line)
		}
	}
	return all
}

// onlyTheSheet reports whether the events add or edit a character without hurting them.
func onlyTheSheet(events store.Events) bool {
	edits := store.Has[store.Added](events) || store.Has[store.Edited](events)
	return edits && !store.Has[nwod.Damaged](events) && !store.Has[sohl.CourseBegan](events)
}
