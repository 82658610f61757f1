package card

import (
	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// action is something done to one character: the result and what it means, the working, and how they stand.
func action(o *audience.Outcome, part *audience.Part) command.Message {
	c := part.After
	if c.Removed {
		return Notice("👋 " + Bold(c.Name) + " has left the campaign.")
	}
	l, result, lines := rolls(o, part.Events, actionLine)
	// No card shows a tick of success above a death or a new wound.
	if result == "" || c.Dead || store.Has[rules.WoundTaken](part.Events) {
		l = lookOf(c)
	}
	m := l.card(join(": ", result, story(part)))
	if store.Has[rules.WoundTaken](part.Events) && result != "" {
		m = l.card(story(part) + " Shock Test: " + result + ".")
	}
	m.Title = heading(part.Events)
	m.Body = lines
	m.Fields = standingFields(c)
	if onlyTheSheet(part.Events) {
		m.Fields = statusFields(c)
	}
	return m
}

// rolls gives the working of some events, with who made each roll, and the first result among them.
func rolls(o *audience.Outcome, events store.Events, line func(rules.Event) string) (l look, result, text string) {
	healers := o.Healers
	for _, moment := range events {
		words := line(moment.Event)
		own, name := resultOf(moment.Event)
		thrown, _ := moment.Event.(rules.Thrown)
		if len(healers) > 0 && result == "" && (name != "" || thrown.Purpose == rules.ToHelp) {
			who := Bold(healers[0])
			if thrown.Purpose == rules.ToHelp {
				who += " helps"
			}
			words = who + ": " + words
			healers = healers[1:]
		}
		if result == "" && name != "" {
			l = own
			result = "**" + name + "**"
		}
		text = join("\n", text, words)
	}
	return l, result, text
}

// actionLine is an event's working, or nothing where the rest of the card says it.
func actionLine(event rules.Event) string {
	switch e := event.(type) {
	case rules.Died, rules.Stabilized, rules.Damaged, rules.CareEnded, store.Added, store.Edited:
		return ""
	case rules.IntensiveCareBegan:
		return hourlyPool(e)
	case rules.TrackChanged:
		if e.From.Wounds() == 0 {
			return ""
		}
		return "Before: " + boxes(e.From)
	}
	if ruling(event) != "" {
		return ""
	}
	return working(event, inBold)
}

// heading names what was done, from the first event that says.
func heading(events store.Events) string {
	for _, moment := range events {
		if words := headingOf(moment.Event); words != "" {
			return words
		}
	}
	return ""
}

func headingOf(event rules.Event) string {
	switch e := event.(type) {
	case rules.Thrown:
		return purposes[e.Purpose]
	case rules.Damaged:
		return upperFirst(brief(e))
	case rules.TrackChanged:
		return upperFirst(trackWords[e.How])
	case rules.Stabilized:
		return "Stabilised"
	case rules.ShockTested:
		return "Shock Test"
	case rules.Retested:
		return "Re-Test"
	case rules.CourseBegan:
		return ailmentNames[e.Ailment]
	case rules.CourseEnded:
		return ailmentNames[e.Ailment] + " ended"
	case rules.ComaCorrected:
		return "Coma corrected"
	}
	if words := ruling(event); words != "" {
		return "Ruling: " + words
	}
	return woundHeading(event)
}

// onlyTheSheet reports events that add or edit a character, with nothing but a resized track following.
func onlyTheSheet(events store.Events) bool {
	edits := store.Has[store.Added](events) || store.Has[store.Edited](events)
	return edits && !store.Has[rules.Damaged](events) && !store.Has[rules.CourseBegan](events)
}
