package card

import (
	"cmp"
	"fmt"
	"strings"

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
	w := actionWording(o, part.Events, part)
	news := headline(part)
	if roll := leadersThrow(part.Events); isBotch(roll) && c.Track != part.Before.Track {
		news = sentences(fmt.Sprintf("%s takes 1 bashing.", Bold(c.Name)), majorNews(Bold(c.Name), part), when(c.Rousable(), "They do not wake."))
	}
	but := caveat(w.result, part)
	var m command.Message
	// No card shows a tick of success above a turn for the worse or a new wound.
	switch {
	case w.result.name == "":
		m = lookOf(c).card(news)
	case store.Has[sohl.WoundTaken](part.Events):
		m = lookOf(c).card(fmt.Sprintf("%s Shock Test: **%s**%s.", news, w.result.name, but))
	case c.Dead, w.result.succeeded && worsens(part):
		m = lookOf(c).card(fmt.Sprintf("**%s**%s: %s", w.result.name, but, news))
	default:
		m = w.result.card(fmt.Sprintf("**%s**%s: %s", w.result.name, but, news))
	}
	m.Title = w.title
	m.Body = w.line
	m.Fields = standingFields(c)
	if onlyTheSheet(part.Events) {
		m.Fields = statusFields(c)
	}
	return m
}

// caveat follows a result that points the other way from its news, and is otherwise "".
func caveat(r result, part *audience.Part) string {
	fallsShort := store.Has[nwod.Gathered](part.Events) || store.Has[nwod.StabilizingGathered](part.Events)
	nursed, _ := store.Find[sohl.Nursed](part.Events)
	treated, wasTreated := store.Find[sohl.Treated](part.Events)
	shocked, wasShocked := store.Find[sohl.ShockTested](part.Events)
	switch {
	case r.succeeded && worsens(part):
		return ", but not enough"
	case r.succeeded:
		return when(fallsShort, ", but not enough yet")
	case nursed.Bonus > 0, wasTreated && !treated.Bleeds:
		return ", but it still helps"
	case wasShocked && shocked.To == sohl.NoShock:
		return ", but no shock follows"
	}
	return ""
}

func worsens(part *audience.Part) bool { return danger(part.After) < danger(part.Before) }

// actionWording gathers the lines of an action's events, with its first title and its first result.
// The healers are named in the order of their rolls: each helper, and then the leader with whoever typed their number.
func actionWording(o *audience.Outcome, events store.Events, part *audience.Part) (all wording) {
	healers := each(o.Healers, Bold)
	for _, moment := range events {
		w := wordingOf(moment.Event, part, onActionCard)
		throw, _ := moment.Event.(nwod.Thrown)
		switch {
		case all.result.name != "":
		case len(healers) > 0 && throw.Purpose == nwod.ToHelp:
			w.line = fmt.Sprintf("%s helps: %s", healers[0], w.line)
			healers = healers[1:]
		case w.result.name != "":
			typist := when(o.ByNumber, "Typed by "+Person(o.By))
			w.line = join(": ", join(" for ", typist, strings.Join(healers, ", ")), w.line)
		}
		all.title = cmp.Or(all.title, w.title)
		all.result = cmp.Or(all.result, w.result)
		if !w.inHeadline {
			all.line = join("\n", all.line, w.line)
		}
	}
	return all
}

func isEdit(part *audience.Part) bool {
	return store.Has[store.Edited](part.Events) && onlyTheSheet(part.Events)
}

// onlyTheSheet reports whether the events add or edit a character without hurting them.
func onlyTheSheet(events store.Events) bool {
	edits := store.Has[store.Added](events) || store.Has[store.Edited](events)
	return edits && !store.Has[nwod.Damaged](events) && !store.Has[sohl.CourseBegan](events)
}

// isBotch reports a healer's Dramatic Failure that deals a point of bashing.
func isBotch(roll nwod.Thrown) bool {
	hurts := roll.Purpose == nwod.ToRouse || roll.Purpose == nwod.ToGiveFirstAid
	return hurts && roll.Throw.Result == nwod.DramaticFailure
}
