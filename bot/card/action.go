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
		return Notice(one(c).says("👋 %s has left the campaign."))
	}
	w := actionWording(o, part.Events, part)
	news := headline(part)
	graded := "**" + w.result.name + "**" + caveat(w.result, part)
	state := stateAfter(part)
	if onlyTheSheet(part.Events) {
		state = lines(state, sheetLines(c), when(c.Played() && c.Player != o.By, labelled("Player", Person(c.Player))))
	}
	body := lines(w.line, state)
	if w.result.name != "" {
		body = paragraphs(w.line, state)
	}
	// No card shows a tick of success above a turn for the worse, a new blow or blood that still flows.
	switch {
	case w.result.name == "" || store.Has[nwod.Damaged](part.Events):
		return lookOf(c).card(news, body)
	case store.Has[sohl.WoundTaken](part.Events):
		return lookOf(c).card(fmt.Sprintf("%s Shock Test: %s.", news, graded), body)
	case c.Dead, w.result.succeeded && (worsens(part) || stillBleeds(part)):
		return lookOf(c).card(graded+": "+news, body)
	}
	return w.result.card(graded+": "+news, body)
}

// stillBleeds reports a staunching after which a wound has yet to stop.
func stillBleeds(part *audience.Part) bool {
	return store.Has[sohl.Staunched](part.Events) && part.After.WoundBleeds()
}

// caveat follows a result that points the other way from its news, and is otherwise "".
func caveat(r result, part *audience.Part) string {
	fallsShort := store.Has[nwod.Gathered](part.Events) || store.Has[nwod.StabilizingGathered](part.Events)
	nursed, _ := store.Find[sohl.Nursed](part.Events)
	treated, wasTreated := store.Find[sohl.Treated](part.Events)
	shocked, wasShocked := store.Find[sohl.ShockTested](part.Events)
	switch {
	case r.succeeded && worsens(part):
		return ", but not enough" + when(wasShocked, " to escape shock")
	case r.succeeded && stillBleeds(part):
		return ", but not safe yet"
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

// actionWording gathers the lines of an action's events, with its first result.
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
		all.result = cmp.Or(all.result, w.result)
		if !w.inHeadline {
			all.line = lines(all.line, w.line)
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
	return edits && !store.Has[nwod.Damaged](events) && !store.Has[sohl.CourseBegan](events) && !store.Has[sohl.WoundTaken](events)
}
