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
	l, result := conditions[c.Condition()].look, ""
	var lines []string
	for _, moment := range part.Events {
		line := actionLine(moment.Event)
		if own, name := resultOf(moment.Event); result == "" && name != "" {
			l, result = own, "**"+name+"**"
			line = rolledBy(o.Healers) + line
		}
		lines = append(lines, line)
	}
	m := l.card(join(": ", result, story(part)))
	m.Title = heading(part.Events)
	m.Body = join("\n", lines...)
	m.Fields = standingFields(c)
	if onlyTheSheet(part.Events) {
		m.Fields = statusFields(c)
	}
	return m
}

// actionLine is an event's working, or nothing where the rest of the card says it.
func actionLine(event rules.Event) string {
	switch e := event.(type) {
	case rules.Died, rules.Stabilized, rules.Damaged, store.Added, store.Edited:
		return ""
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
	return ""
}

// onlyTheSheet reports events that add or edit a character, with nothing but a resized track following.
func onlyTheSheet(events store.Events) bool {
	edits := store.Has[store.Added](events) || store.Has[store.Edited](events)
	return edits && !store.Has[rules.Damaged](events) && !store.Has[rules.CourseBegan](events)
}
