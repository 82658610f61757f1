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
	switch {
	case first.After.Removed:
		return Notice(who.says("👋 %s have left the campaign."))
	case onlyTheSheet(first.Events) && store.Has[store.Added](first.Events):
		return conditions[rules.Awake].card(who.says("%s join the campaign."), sheetLines(first.After))
	}
	done := deed(who, first)
	if isEdit(first) {
		news, whole := headlines(parts, editNews)
		done = sentences(news, when(!whole, fmt.Sprintf("In all, %d have been edited.", len(parts))))
	}
	parts = worstFirst(parts)
	m := lookOf(parts[0].After).card(who.and(done, howManyDown(who, parts)), rolledSpan(eventsOfAll(parts)))
	room := RoomLeft(m) - reserved
	list, whole := listed(room, parts, withRoll)
	if !whole {
		// With their dice in the log, more of the GM's own are alike.
		const attached = "The log of all of them is attached."
		list, _ = listed(room-len(attached)-1, parts, func(p *audience.Part) string {
			return cmp.Or(when(p.After.Played(), withRoll(p)), standingAfter(p))
		})
		list = lines(list, attached)
		log, _ := Log("log.txt", slices.Values(each(parts, func(p *audience.Part) string {
			return p.After.Name + "\t" + strings.Join(eventLines(p, inHistoryFile), ". ")
		})))
		m.Files = append(m.Files, log)
	}
	m.Body = lines(m.Body, list)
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

// Revealed tells the table of characters who are no longer hidden. It also gives those who get buttons.
func Revealed(parts []*audience.Part) (m command.Message, about []*audience.Character) {
	parts = inOrderOfName(parts)
	m = Notice(crowdOf(parts).says("👁️ %s {is|are} revealed."))
	if len(parts) == 1 {
		m.Body = statusLines(parts[0].After)
	} else {
		m.Body, _ = listed(RoomLeft(m), worstFirst(parts), standingAfter)
	}
	return m, charactersOf(worstFirst(parts))
}

// alike gathers the parts that share a line in a list, in that list's order.
func alike(parts []*audience.Part) [][]*audience.Part {
	if len(parts) == 1 {
		return [][]*audience.Part{parts}
	}
	return crowds(worstFirst(parts), func(p *audience.Part) (*audience.Character, string) { return p.After, standingAfter(p) })
}

// deed says what was done to a group, from the first of one member's events that tells it.
func deed(who subject, member *audience.Part) string {
	for _, moment := range member.Events {
		switch e := moment.Event.(type) {
		case nwod.Damaged:
			return who.says("%s each take %d %v.", e.Amount, e.Kind)
		case sohl.WoundTaken:
			return who.says("%s are each wounded: %v.", e.Wound)
		case nwod.TrackChanged:
			if e.How == nwod.Corrected {
				return who.says("%s have their tracks corrected.")
			}
			return who.says("%s are healed.")
		case nwod.Stabilized, sohl.BleedingStopped:
			return who.says("%s stop bleeding.")
		case core.Died:
			return ""
		case store.Added, store.SpanRolled, nwod.TrackStarted:
		default:
			return who.says("%s: %s.", strings.TrimPrefix(wordingOf(e, member, inHistory).line, "Ruling: "))
		}
	}
	return who.says("%s.")
}

func eventsOfAll(parts []*audience.Part) store.Events {
	return slices.Concat(each(parts, func(p *audience.Part) store.Events { return p.Events })...)
}

// howManyDown gives the one condition that a group has come to, or else counts those who are not awake.
func howManyDown(who subject, parts []*audience.Part) string {
	var words []string
	for _, p := range parts {
		if now := p.After.Condition(); now != rules.Awake {
			words = append(words, conditions[now].word)
		}
	}
	if len(words) == len(parts) && len(slices.Compact(slices.Clone(words))) == 1 {
		return who.says("%s are %s.", words[0])
	}
	return tally(words)
}

// tally counts each of some words, in the order in which they first come, as in "2 bleeding out, 1 dead."
func tally(words []string) string {
	var counts []string
	for place, word := range words {
		if slices.Index(words, word) == place {
			counts = append(counts, fmt.Sprintf("%d %s", countOf(words, func(w string) bool { return w == word }), word))
		}
	}
	return when(counts != nil, strings.Join(counts, ", ")+".")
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
	isWorthNaming := first.Played() || len(hurt) == 1
	news := plight(first)
	switch {
	case !isWorthNaming:
		return "🩺 " + tally(words)
	case first.Condition() == rules.Awake && !first.LosingBlood():
		news = one(first).says("%s is hurt%s.", when(first.Infection.Running(), ", and infected"))
	}
	return sentences("🩺", news, when(len(hurt) > 1, "Also "+tally(words[1:])))
}
