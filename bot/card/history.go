package card

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/store"
)

const (
	entriesPerPage = 10
	// entryRoom is the width of a line of history.
	entryRoom = 300
)

// History fills a page of a character's history, or of the campaign's if the character is nil.
// It also gives the entry that starts the next page, or 0 if there is none.
func History(to *audience.Audience, of *audience.Character, entries iter.Seq[*audience.Outcome]) (m command.Message, next store.EntryID) {
	whose := to.Campaign().Name
	if of != nil {
		whose = of.Name
	}
	var rows []string
	room := bodyLimit
	for o := range entries {
		line := Entry(o, of != nil)
		room -= width(line) + 1
		if room < 0 || len(rows) == entriesPerPage {
			next = o.ID
			break
		}
		rows = append(rows, line)
	}
	if rows == nil {
		return Notice(fmt.Sprintf("📜 Nothing has happened to %s yet.", Bold(whose))), 0
	}
	return Notice(fmt.Sprintf("📜 The history of %s, newest first.", Bold(whose)), rows...), next
}

// Entry is an outcome as a line of one character's own history, or of the campaign's.
func Entry(o *audience.Outcome, own bool) string {
	deed := fmt.Sprintf("%s `/%s`", Person(o.By), o.Command)
	if o.Tick {
		deed = "A tick:"
	}
	opening := join(" · ", timestamp(command.Snowflake(o.ID).Time()), gameDate(o), deed)
	marks := entryMarks(o, inHistory)
	scene := sceneOf(o, inHistory)
	room := entryRoom - width(opening+" · "+scene+" · "+marks)
	note := campaignNote(o, inHistory)
	// An advance can have thousands of parts, and a line has room for a few.
	var parts []*audience.Part
	for part := range partsToTell(o, own) {
		if parts = append(parts, part); len(parts) == mostRead {
			break
		}
	}
	parts = inOrderOfName(parts)
	slices.SortStableFunc(parts, func(a, b *audience.Part) int { return cmp.Compare(gravity(b), gravity(a)) })
	tell := func(room int) string {
		return Cut(join(" · ", note, partsWithin(room-width(note+" · "), parts)), room)
	}
	story := tell(room)
	// Only a line that is cut short, or that tells of several, can drop a death.
	isWhole := len(parts) == 1 && !strings.Contains(story, "…")
	if deaths := deathsIn(o); deaths != "" && !isWhole {
		story = join(" · ", deaths, tell(max(1, room-width(deaths+" · "))))
	}
	return join(" ", opening, join(" · ", story, when(!strings.Contains(story, scene), scene), marks))
}

// gravity is the weight of a part's gravest news.
func gravity(part *audience.Part) weight {
	if part.Before.Condition() != part.After.Condition() {
		return max(grave, weightOf(part.Events))
	}
	return weightOf(part.Events)
}

// deathsIn names those who died in an entry, or is "".
func deathsIn(o *audience.Outcome) string {
	var dead []*audience.Part
	for part := range o.Parts {
		if store.Has[core.Died](part.Events) {
			dead = append(dead, part)
		}
	}
	if dead == nil {
		return ""
	}
	return crowdOf(inOrderOfName(dead)).says("%s {dies|die}")
}

// partsWithin tells what happened to as many characters as fit a width. Neighbours to whom the same happened are told together.
func partsWithin(room int, parts []*audience.Part) (text string) {
	const more = "More in each character's own history"
	for len(parts) > 0 {
		rows := eventLines(parts[0], inHistory)
		alike := 1
		for alike < len(parts) && slices.Equal(rows, eventLines(parts[alike], inHistory)) {
			alike++
		}
		who := Names(each(parts[:alike], func(p *audience.Part) string { return p.After.Name }))
		parts = parts[alike:]
		left := room - width(join(" · ", text, who+": ", when(len(parts) > 0, more)))
		if text != "" && width(strings.Join(rows, ". ")) > left {
			return join(" · ", text, more)
		}
		text = join(" · ", text, join(": ", who, linesWithin(left, rows)))
	}
	return text
}

func gameDate(o *audience.Outcome) string {
	if o.Clock == nil {
		return ""
	}
	return Clock(*o.Clock)
}

// linesWithin joins the lines of events. If they are too wide it leaves out those in the middle,
// since the last two tell how things ended, such as a fatal roll and the death.
func linesWithin(room int, rows []string) string {
	const lastKept = 2
	const gap = "… %s left out"
	all := strings.Join(rows, ". ")
	if width(all) <= room || len(rows) <= lastKept {
		return Cut(all, room)
	}
	earlier := rows[:len(rows)-lastKept]
	ending := strings.Join(rows[len(earlier):], ". ")
	left := room - width(ending) - width(fmt.Sprintf(gap, Count(len(earlier), "event")))
	var kept []string
	for _, line := range earlier {
		left -= width(line) + len(". ")
		if left < len(". ") {
			break
		}
		kept = append(kept, line)
	}
	kept = append(kept, fmt.Sprintf(gap, Count(len(earlier)-len(kept), "event")), ending)
	return Cut(strings.Join(kept, ". "), room)
}

// HistoryFile is the campaign's history as a text file. Whole is false if Discord would not take all of it.
func HistoryFile(entries iter.Seq[*audience.Outcome]) (file command.File, whole bool) {
	const s = inHistoryFile
	return Log("history.txt", func(yield func(string) bool) {
		if !yield("When (UTC), newest first\tWho\tCommand\tWhat happened") {
			return
		}
		for o := range entries {
			notes := []string{campaignNote(o, s)}
			for _, part := range inOrderOfName(slices.Collect(partsToTell(o, false))) {
				notes = append(notes, join(": ", s.name(part.After.Name), strings.Join(eventLines(part, s), ". ")))
			}
			date := command.Snowflake(o.ID).Time().UTC().Format("2006-01-02 15:04:05Z")
			who := s.person(o.By)
			if o.Tick {
				who = "the clock"
			}
			if !yield(date + "\t" + who + "\t/" + o.Command + "\t" + join(" · ", append(notes, sceneOf(o, s), entryMarks(o, s))...)) {
				return
			}
		}
	})
}

// campaignNote tells the events that belong to no character.
func campaignNote(o *audience.Outcome, s style) string {
	return join(". ", each(o.Events, func(m rules.Moment) string {
		line, _ := campaignWording(m.Event, o, s)
		return line
	})...)
}

// partsToTell yields the parts that an entry of history mentions.
func partsToTell(o *audience.Outcome, own bool) iter.Seq[*audience.Part] {
	return func(yield func(*audience.Part) bool) {
		// An import or an undo can touch thousands of characters, and has nothing to say of each.
		wholesale := store.Has[store.Imported](o.Events) || store.Has[store.Undid](o.Events)
		if wholesale && o.ForCampaign && !own {
			return
		}
		for part := range o.Parts {
			worthTelling := len(part.Events) > 0 || !o.ForCampaign
			if worthTelling && !yield(part) {
				return
			}
		}
	}
}

// eventLines gives a line for each thing that happened to a character.
func eventLines(part *audience.Part, s style) []string {
	rows := withoutBlanks(each(part.Events, func(m rules.Moment) string { return wordingOf(m.Event, part, s).line }))
	// A blow's events tell only of the track.
	now := part.After.Condition()
	if store.Has[nwod.Damaged](part.Events) && now != part.Before.Condition() && !part.After.Dead {
		rows = append(rows, "Now "+conditions[now].word)
	}
	return rows
}

// entryMarks says who rolled, and how the entry was made or has since been treated.
func entryMarks(o *audience.Outcome, s style) string {
	const healersRoom = 70
	healers := strings.Join(each(o.Healers, s.name), ", ")
	if !s.inFile() && width(healers) > healersRoom {
		healers = Cut(Escape(strings.Join(o.Healers, ", ")), healersRoom)
	}
	return join(" · ",
		when(len(o.Healers) > 0, "by "+healers),
		when(o.Entered, "dice entered"),
		when(o.GMOnly, "GM only"),
		when(o.Secret, "secret"),
		when(o.Undone, s.strong("undone")),
	)
}

// sceneOf names the scene whose time an entry passed, or else the one in which it was made.
func sceneOf(o *audience.Outcome, s style) string {
	scene := o.MadeIn
	if o.Scene != store.NoScene || store.Has[store.TimePassed](o.Events) {
		scene = o.Scene
	}
	if scene == store.NoScene {
		return ""
	}
	return "scene in " + s.channel(o.For.ChannelOf(scene))
}
