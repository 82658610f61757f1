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
	who, first := crowdOf(parts), parts[0]
	done := cmp.Or(blowNews(who, first), deed(who, first))
	if onlyTheSheet(first.Events) {
		news, whole := headlines(parts, editNews)
		done = sentences(news, when(!whole, fmt.Sprintf("In all, %d have been edited.", len(parts))))
	}
	parts = worstFirst(parts)
	m := lookOf(parts[0].After).card(who.and(done, howManyDown(who, parts)), rolledSpan(eventsOfAll(parts)))
	room := RoomLeft(m) - reserved
	list, whole := listed(room, parts, withRoll)
	if !whole {
		// With their dice in the log, more of the GM's own are alike.
		list, _ = listed(room-len(attached)-1, parts, func(p *audience.Part) string {
			return cmp.Or(when(p.After.Played(), withRoll(p)), standingAfter(p))
		})
		list = lines(list, attached)
		attach(&m, "log.txt", slices.Values(each(parts, func(p *audience.Part) string {
			return p.After.Name + "\t" + plain(story(p.Gist(), len(p.Events)))
		})))
	}
	m.Body = lines(m.Body, list)
	return m
}

func standingAfter(p *audience.Part) string { return Standing(p.After) }

// withRoll adds to a character's standing their roll to stay up or their Shock Test, if they made one.
func withRoll(p *audience.Part) string {
	for _, m := range p.Events {
		switch m.Event.(type) {
		case nwod.Thrown, sohl.ShockTested:
			return Standing(p.After) + " · " + wordingOf(m.Event, p, brief).line
		}
	}
	return Standing(p.After)
}

// Revealed tells the table of characters who are no longer hidden. It also gives those who get buttons.
func Revealed(parts []*audience.Part) (m command.Message, about []*audience.Character) {
	parts = worstFirst(inOrderOfName(parts))
	m = Notice(crowdOf(parts).says("👁️ %s {is|are} revealed."))
	m.Body, _ = listed(RoomLeft(m), parts, standingAfter)
	if len(parts) == 1 {
		m.Body = statusLines(parts[0].After)
	}
	return m, charactersOf(parts)
}

// deed says what was done to a group, from the first of one member's events that tells it.
func deed(who subject, member *audience.Part) string {
	for _, moment := range member.Events {
		switch e := moment.Event.(type) {
		case sohl.WoundTaken:
			return who.says("%s are each wounded: %v.", e.Wound)
		case nwod.Stabilized, sohl.BleedingStopped:
			return who.says("%s stop bleeding.")
		case nwod.TrackChanged:
			return who.says("%s: %s.", trackCauses[e.How])
		case core.Died:
			return ""
		case store.Added, store.SpanRolled, nwod.TrackStarted:
		default:
			return who.says("%s: %s.", strings.TrimPrefix(wordingOf(e, member, brief).line, "Ruling: "))
		}
	}
	return who.says("%s.")
}

// howManyDown gives the one condition that a group has come to, or else counts those who are not awake.
func howManyDown(who subject, parts []*audience.Part) string {
	words := withoutBlanks(each(parts, func(p *audience.Part) string {
		return when(p.After.Condition() != rules.Awake, conditions[p.After.Condition()].word)
	}))
	if len(words) == len(parts) && slices.Min(words) == slices.Max(words) {
		return who.says("%s are %s.", words[0])
	}
	return tally(words)
}

// tally counts each of some words, in the order in which they first come, as in "2 bleeding out, 1 dead."
func tally(words []string) string {
	counts := each(groupBy(words, func(word string) string { return word }), func(same []string) string { return signed(len(same)) + " " + same[0] })
	return when(len(words) > 0, strings.Join(counts, ", ")+".")
}

// Triage is the first line of the list of the hurt, which has the party first, and then the most urgent.
func Triage(to *audience.Audience, hurt []store.Summary) string {
	if len(hurt) == 0 {
		return "🩺 Nobody is down or hurt."
	}
	words := each(hurt, func(s store.Summary) string {
		switch {
		case s.Condition != rules.Awake:
			return conditions[s.Condition].word
		case s.Has(store.WoundBleeds):
			return "bleeding"
		}
		return "hurt"
	})
	first := to.Read(hurt[0])
	news := plight(first)
	switch {
	case !first.Played() && len(hurt) > 1:
		return "🩺 " + tally(words)
	case first.Condition() == rules.Awake && !first.LosingBlood():
		news = one(first).says("%s is hurt%s.", when(first.Infection.Running(), ", and infected"))
	}
	return sentences("🩺", news, when(len(hurt) > 1, "Others: "+tally(words[1:])))
}

func eventsOfAll(parts []*audience.Part) (events store.Events) {
	for _, part := range parts {
		events = append(events, part.Events...)
	}
	return events
}
