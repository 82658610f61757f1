package card

import (
	"cmp"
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

// group is one thing done to several characters. It leaves the reserved width free for notes.
func group(parts []*audience.Part, reserved int) command.Message {
	who := Names(namesOf(parts))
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
	if isEdit(first) {
		news, named := headlines(parts, editNews)
		done = sentences(news, when(len(named) < len(parts), fmt.Sprintf("In all, %d have been edited.", len(parts))))
	}
	m := lookOf(worst[0].After).card(sentences(done, tally(each(parts, func(p *audience.Part) rules.Condition { return p.After.Condition() }))))
	dice := rolledSpan(eventsOfAll(parts))
	room := RoomLeft(m) - reserved - width(dice)
	if list, whole := listed(Fill, room, parts, withRoll); whole {
		m.Body = join("\n", dice, list)
		return m
	}
	// With their dice in the log, more of the GM's own are alike.
	const attached = "The log of all of them is attached."
	list, _ := listed(fillSharing, room-len(attached)-1, parts, func(p *audience.Part) string {
		return cmp.Or(when(p.After.Played(), withRoll(p)), standingAfter(p))
	})
	m.Body = join("\n", dice, list, attached)
	log, _ := Log("log.txt", slices.Values(each(parts, func(p *audience.Part) string {
		return p.After.Name + "\t" + strings.Join(eventLines(p, inHistoryFile), ". ")
	})))
	m.Files = append(m.Files, log)
	return m
}

func standingAfter(p *audience.Part) string { return Standing(p.After) }

// withRoll adds to a character's standing their roll to stay up or their Shock Test, if they made one.
func withRoll(p *audience.Part) string {
	if stayUp, rolled := store.Find[nwod.Thrown](p.Events); rolled {
		return Standing(p.After) + " · Stamina " + thrown(stayUp, inHistory).line
	}
	if shock, tested := store.Find[sohl.ShockTested](p.Events); tested {
		return Standing(p.After) + " · " + shockTested(shock, inHistory).line
	}
	return Standing(p.After)
}

// Revealed tells the table of characters who are no longer hidden. It also gives them, the most urgent first.
func Revealed(parts []*audience.Part) (m command.Message, about []*audience.Character) {
	parts = inOrderOfName(parts)
	about = each(worstFirst(parts), func(p *audience.Part) *audience.Character { return p.After })
	if len(parts) == 1 {
		m = Notice(fmt.Sprintf("👁️ %s is revealed.", Bold(about[0].Name)))
		m.Fields = statusFields(about[0])
		return m, about
	}
	m = Notice(fmt.Sprintf("👁️ %s are revealed.", Names(namesOf(parts))))
	m.Body, _ = listed(Fill, RoomLeft(m), parts, standingAfter)
	return m, about
}

// deed says what was done to a group, from the first of one member's events that tells it.
func deed(who string, member *audience.Part) string {
	for _, moment := range member.Events {
		switch e := moment.Event.(type) {
		case nwod.Damaged:
			return fmt.Sprintf("%s each take %d %v.", who, e.Amount, e.Kind)
		case sohl.WoundTaken:
			return fmt.Sprintf("%s are each wounded: %v.", who, e.Wound)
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

// Triage is the first line of the list of the hurt, which has players' characters first, and then the most urgent.
func Triage(to *audience.Audience, hurt []store.Summary) string {
	if len(hurt) == 0 {
		return "🩺 Nobody is down or hurt."
	}
	text := fmt.Sprintf("🩺 %s hurt or down.", Count(len(hurt), "character"))
	if i := slices.IndexFunc(hurt, func(s store.Summary) bool { return s.MinutesToLive > 0 }); i >= 0 {
		worst := hurt[i]
		text = sentences(text, fmt.Sprintf("%s has %s to live.", Bold(to.Read(worst).Name), Count(worst.MinutesToLive, "minute")))
	}
	showing := func(sign store.Signs, label string) string {
		n := countOf(hurt, func(s store.Summary) bool { return s.Has(sign) })
		return when(n > 0, fmt.Sprintf("%s: %d.", label, n))
	}
	conditions := tally(each(hurt, func(s store.Summary) rules.Condition { return s.Condition }))
	return sentences(text, showing(store.WoundBleeds, "Bleeding from a wound"), conditions, showing(store.Untreated, "With a wound untreated"))
}

// listed gives lines to as many characters as fit, worst first, and counts the rest. Players' characters are the last to be left out.
func listed(fill filler, room int, parts []*audience.Part, says func(*audience.Part) string) (text string, whole bool) {
	const andMore = "…and %d more."
	parts = playersFirst(worstFirst(parts))
	text, shown := fill(room-len(andMore), len(parts), func(i int) Row {
		p := parts[i]
		if p.After.Removed {
			return Row{Text: fmt.Sprintf("%s is no longer in the campaign.", Bold(p.Before.Name)), Rank: danger(p.After)}
		}
		return Row{Of: p.After, Text: says(p), Rank: danger(p.After)}
	})
	rest := len(parts) - len(shown)
	return join("\n", text, when(rest > 0, fmt.Sprintf(andMore, rest))), rest == 0
}
