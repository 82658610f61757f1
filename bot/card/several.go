package card

import (
	"fmt"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// group is one thing done to several characters.
func group(parts []*audience.Part) command.Message {
	who := Names(each(parts, func(p *audience.Part) string { return p.After.Name }))
	first := parts[0]
	switch {
	case first.After.Removed:
		return Notice(fmt.Sprintf("👋 %s have left the campaign.", who))
	case onlyTheSheet(first.Events) && store.Has[store.Added](first.Events):
		m := conditions[rules.Awake].card(fmt.Sprintf("%s join the campaign.", who))
		m.Fields = statusFields(first.After)
		return m
	}
	worst := worstFirst(parts)
	done := deed(who, first)
	m := lookOf(worst[0].After).card(sentences(done, tally(each(parts, func(p *audience.Part) rules.Condition { return p.After.Condition() }))))
	for _, part := range worst {
		m.Body = join("\n", m.Body, Line(part.After))
		if stayUp, rolled := store.Find[nwod.Thrown](part.Events); rolled {
			m.Body += " · Stamina " + thrown(stayUp, inHistory).line
		}
	}
	m.Body = join("\n", rolledSpan(eventsOfAll(parts)), m.Body)
	return m
}

// deed says what was done to a group, from the first of one member's events that tells it.
func deed(who string, member *audience.Part) string {
	for _, moment := range member.Events {
		switch e := moment.Event.(type) {
		case store.Edited:
			return fmt.Sprintf("%s have been edited.", who)
		case nwod.Damaged:
			return fmt.Sprintf("%s each take %d %v.", who, e.Amount, e.Kind)
		case nwod.TrackChanged:
			if e.How == nwod.Corrected {
				return fmt.Sprintf("%s have their tracks corrected.", who)
			}
			return fmt.Sprintf("%s are healed.", who)
		case nwod.Stabilized, sohl.BleedingStopped:
			return fmt.Sprintf("%s stop bleeding.", who)
		case nwod.IntensiveCareBegan:
			return fmt.Sprintf("%s are in intensive care: %s.", who, wordingOf(e, member, onActionCard).line)
		case core.Died:
			return fmt.Sprintf("%s die.", who)
		}
		if w := wordingOf(moment.Event, member, onActionCard); w.title != "" {
			return fmt.Sprintf("%s: %s.", who, w.line)
		}
	}
	return who + "."
}

func eventsOfAll(parts []*audience.Part) store.Events {
	return slices.Concat(each(parts, func(p *audience.Part) store.Events { return p.Events })...)
}

// tally counts those who are not simply awake, as in "Bleeding out: 2. Unconscious: 1."
func tally(all []rules.Condition) (text string) {
	for _, condition := range slices.Compact(slices.Sorted(slices.Values(all))) {
		if condition != rules.Awake {
			n := countOf(all, func(c rules.Condition) bool { return c == condition })
			text = sentences(text, fmt.Sprintf("%v: %d.", condition, n))
		}
	}
	return text
}

// Triage is the first line of the list of the hurt, which has the most urgent first.
func Triage(to *audience.Audience, hurt []store.Summary) string {
	if len(hurt) == 0 {
		return "🩺 Nobody is down or hurt. `/character list` shows everyone."
	}
	text := fmt.Sprintf("🩺 %s hurt or down.", Count(len(hurt), "character"))
	if worst := hurt[0]; worst.MinutesToLive > 0 {
		text = sentences(text, fmt.Sprintf("%s has %s to live.", Bold(to.Read(worst).Name), Count(worst.MinutesToLive, "minute")))
	}
	showing := func(sign store.Signs, label string) string {
		n := countOf(hurt, func(s store.Summary) bool { return s.Has(sign) })
		return when(n > 0, fmt.Sprintf("%s: %d.", label, n))
	}
	conditions := tally(each(hurt, func(s store.Summary) rules.Condition { return s.Condition }))
	return sentences(text, showing(store.WoundBleeds, "Bleeding from a wound"), conditions, showing(store.Untreated, "With a wound untreated"))
}

// listed gives a line to each of the first few characters, and then counts the rest in the given sentence.
func listed(parts []*audience.Part, andMore string) string {
	lines := each(firstFew(mostLines, parts), func(p *audience.Part) string {
		if p.After.Removed {
			return fmt.Sprintf("%s is no longer in the campaign.", Bold(p.Before.Name))
		}
		return Line(p.After)
	})
	rest := len(parts) - len(lines)
	return join("\n", strings.Join(lines, "\n"), when(rest > 0, fmt.Sprintf(andMore, rest)))
}
