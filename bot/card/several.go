package card

import (
	"fmt"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

// group is one thing done to several characters.
func group(parts []*audience.Part) command.Message {
	who := Names(each(parts, func(p *audience.Part) string { return p.After.Name }))
	first := parts[0]
	switch {
	case first.After.Removed:
		return Notice("👋 " + who + " have left the campaign.")
	case onlyTheSheet(first.Events):
		m := conditions[rules.Awake].card(who + " join the campaign.")
		m.Fields = statusFields(first.After)
		return m
	}
	worst := worstFirst(parts)
	done := who + " are healed."
	if blow, struck := store.Find[rules.Damaged](first.Events); struck {
		done = fmt.Sprintf("%s each take %d %v.", who, blow.Amount, blow.Kind)
	}
	m := lookOf(worst[0].After).card(join(" ", done, tally(each(parts, func(p *audience.Part) rules.Condition { return p.After.Condition() }))))
	for _, part := range worst {
		m.Body = join("\n", m.Body, Line(part.After))
		if stayUp, rolled := store.Find[rules.Thrown](part.Events); rolled {
			m.Body += " · Stamina " + brief(stayUp)
		}
	}
	return m
}

// tally counts those who are not simply awake, as in "Bleeding out: 2. Unconscious: 1."
func tally(all []rules.Condition) string {
	counts := map[rules.Condition]int{}
	for _, condition := range all {
		counts[condition]++
	}
	var text string
	for _, condition := range slices.Compact(slices.Sorted(slices.Values(all))) {
		if condition != rules.Awake {
			text = join(" ", text, fmt.Sprintf("%v: %d.", condition, counts[condition]))
		}
	}
	return text
}

// Triage is the first line of the list of the hurt, which has the most urgent first.
func Triage(to *audience.Audience, hurt []store.Summary) string {
	if len(hurt) == 0 {
		return "🩺 Nobody is down or hurt. `/character list` shows everyone."
	}
	text := "🩺 " + Count(len(hurt), "character") + " hurt or down."
	if hurt[0].MinutesToLive > 0 {
		text += " " + Bold(to.Read(hurt[0]).Name) + " has " + Count(hurt[0].MinutesToLive, "minute") + " to live."
	}
	showing := func(sign store.Signs, label string) string {
		n := len(slices.DeleteFunc(slices.Clone(hurt), func(s store.Summary) bool { return !s.Has(sign) }))
		if n == 0 {
			return ""
		}
		return fmt.Sprintf("%s: %d.", label, n)
	}
	conditions := tally(each(hurt, func(s store.Summary) rules.Condition { return s.Condition }))
	return join(" ", text, showing(store.WoundBleeds, "Bleeding from a wound"), conditions, showing(store.Untreated, "With a wound untreated"))
}

// listed gives a line to each of the first few. The rest are in the attached log.
// It leaves out a line that would only repeat a headline.
func listed(parts, headlined []*audience.Part) string {
	parts = slices.DeleteFunc(slices.Clone(parts), func(p *audience.Part) bool {
		return slices.Contains(headlined, p) && standing(p.After) == p.After.Condition().String()
	})
	lines := each(parts[:min(len(parts), mostLines)], func(p *audience.Part) string { return Line(p.After) })
	if len(parts) > mostLines {
		lines = append(lines, fmt.Sprintf("…and %d more, in the log.", len(parts)-mostLines))
	}
	return strings.Join(lines, "\n")
}
