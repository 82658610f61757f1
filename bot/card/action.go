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

// action is the card of something done to one character or to several. It leaves the reserved width free for notes.
func action(o *audience.Outcome, parts []*audience.Part, reserved int) command.Message {
	part, c := parts[0], parts[0].After
	switch {
	case c.Removed:
		return Notice(crowdOf(parts).says("👋 %s {has|have} left the campaign."))
	case store.Has[store.Added](part.Events) && onlyTheSheet(part.Events):
		return lookOf(c).card(crowdOf(parts).says("%s {joins|join} the campaign."), stateLines(c), sheetAndPlayer(o, c))
	case len(parts) > 1:
		return group(parts, reserved)
	}
	return single(o, part)
}

// sheetAndPlayer follows an addition or an edit. It leaves out a player who made it.
func sheetAndPlayer(o *audience.Outcome, c *audience.Character) string {
	return lines(sheetLines(c), when(c.Played() && c.Player != o.By, "Player: "+Person(c.Player)))
}

// single is the card of something done to one character: the result and what it means, the working, and how they stand.
func single(o *audience.Outcome, part *audience.Part) command.Message {
	c := part.After
	w := actionWording(o, part.Events, part)
	news, state := headline(part), stateAfter(part)
	ruled, isRuling := strings.CutPrefix(w.line, "Ruling: ")
	switch {
	case onlyTheSheet(part.Events):
		return lookOf(c).card(editNews(one(c), part), state, sheetAndPlayer(o, c))
	case isRuling && majorNews(one(c), part) == "":
		return lookOf(c).card(one(c).says("%s: %s.", strings.ReplaceAll(ruled, "\n", ". ")), state)
	case w.result.name == "":
		return lookOf(c).card(news, w.line, state)
	}
	body := paragraphs(w.line, state)
	// No card shows a tick of success above a new blow, a turn for the worse or blood that still flows.
	worsens := c.Condition() < part.Before.Condition()
	stillBleeds := store.Has[sohl.Staunched](part.Events) && c.WoundBleeds()
	fallsShort := store.Has[nwod.Gathered](part.Events) || store.Has[nwod.StabilizingGathered](part.Events)
	switch {
	case store.Has[nwod.Damaged](part.Events), store.Has[sohl.WoundTaken](part.Events):
		return lookOf(c).card(news, body)
	case w.result.succeeded && stillBleeds:
		return lookOf(c).card(strong(w.result.name)+", but not safe yet: "+news, body)
	case w.result.succeeded && (worsens || fallsShort):
		return lookOf(c).card(strong(w.result.name)+", but not enough: "+news, body)
	case c.Dead:
		w.result.look = lookOf(c)
	}
	return w.result.card(strong(w.result.name)+": "+news, body)
}

// actionWording gathers the lines of an action's events, with its first result.
// The healers are named in the order of their rolls: each helper, and then the leader with whoever typed their number.
func actionWording(o *audience.Outcome, events store.Events, part *audience.Part) (all wording) {
	healers := each(o.Healers, Bold)
	for _, moment := range events {
		w := wordingOf(moment.Event, part, withWorking)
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

// onlyTheSheet reports whether the events add or edit a character without hurting them.
func onlyTheSheet(events store.Events) bool {
	edits := store.Has[store.Added](events) || store.Has[store.Edited](events)
	return edits && !store.Has[nwod.Damaged](events) && !store.Has[sohl.CourseBegan](events) && !store.Has[sohl.WoundTaken](events)
}
