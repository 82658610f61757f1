package card

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"time"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

const (
	entriesPerPage = 10
	// entryRoom is the width of a line of history, such that a page of them fits a card.
	entryRoom = 300
	// mostEvents is more of one character's events than such a line has room for.
	mostEvents = 30
	// healersRoom is the width that its healers' names may take.
	healersRoom = 70
)

// History fills a page of a character's history, or of the campaign's if the character is nil.
// It also gives the entry that starts the next page, or 0 if there is none.
func History(to *audience.Audience, of *audience.Character, entries iter.Seq[*audience.Outcome]) (m command.Message, next store.EntryID) {
	whose := to.Campaign().Name
	if of != nil {
		whose = of.Name
	}
	var rows []string
	for o := range entries {
		if len(rows) == entriesPerPage {
			next = o.ID
			break
		}
		rows = append(rows, Entry(o, of != nil))
	}
	if rows == nil {
		return Notice("📜 Nothing has happened to " + Bold(whose) + " yet."), 0
	}
	return Notice("📜 The history of "+Bold(whose)+", newest first.", rows...), next
}

// Entry is an outcome as a line of one character's own history, or of the campaign's.
func Entry(o *audience.Outcome, own bool) string {
	deed := fmt.Sprintf("%s `/%s`", Person(o.By), o.Command)
	if o.Unasked {
		deed = cmp.Or(when(store.Has[store.CaughtUp](o.Events), "Time owed:"), "A tick:")
	}
	if o.Clock != nil {
		deed = Clock(*o.Clock) + " · " + deed
	}
	opening := timestamp(command.Snowflake(o.ID).Time()) + " · " + deed
	marks := entryMarks(o, healersRoom)
	// An advance can have thousands of parts, and a line has room for a few.
	parts := partsToTell(o, own)
	parts = audience.First(parts, func(p *audience.Part) bool { return p.Gist().Turned != 0 })
	var news string
	if len(parts) > 1 {
		news = deathsIn(o)
	}
	news = join(" · ", news, campaignNote(o))
	for _, crowd := range groupBy(parts, func(p *audience.Part) string { return story(p.Gist(), mostEvents) }) {
		news = join(" · ", news, join(": ", crowdOf(crowd).name, story(crowd[0].Gist(), mostEvents)))
	}
	scene := sceneOf(o)
	news = Cut(news, entryRoom-width(opening+" · "+scene+" · "+marks))
	return join(" ", opening, join(" · ", news, when(!strings.Contains(news, scene), scene), marks))
}

// deathsIn names those who died in an entry, or is "".
func deathsIn(o *audience.Outcome) string {
	dead := only(slices.Collect(o.Deaths), func(p *audience.Part) bool { return store.Has[core.Died](p.Events) })
	if len(dead) == 0 {
		return ""
	}
	return crowdOf(inOrderOfName(dead)).says("%s {dies|die}")
}

// HistoryFile is the campaign's history as a text file, for a GM. Whole is false if Discord would not take all of it.
func HistoryFile(to *audience.Audience) (file command.File, whole bool) {
	return Log("history.txt", func(yield func(string) bool) {
		if !yield("When (UTC), newest first\tWho\tCommand\tWhat happened") {
			return
		}
		authors := map[store.Account]string{}
		for o, gists := range to.Chronicle {
			if authors[o.By] == "" {
				authors[o.By] = plain(join(", ", Escape(o.By.Name), Person(store.Account{User: o.By.User})))
			}
			who := cmp.Or(when(o.Unasked, "the clock"), authors[o.By])
			date := command.Snowflake(o.ID).Time().UTC().Format(time.DateTime)
			if !yield(date + "Z\t" + who + "\t/" + o.Command + "\t" + wholeEntry(o, gists)) {
				return
			}
		}
	})
}

// wholeEntry tells all that an outcome did in plain text, however long that is.
func wholeEntry(o *audience.Outcome, gists iter.Seq[audience.Gist]) string {
	notes := []string{campaignNote(o)}
	// Anyone can take a display name, so the record of who was made a GM has their id.
	if named, _ := store.Find[store.GMNamed](o.Events); named.Person != 0 {
		notes = append(notes, Person(store.Account{User: o.For.Account(named.Person).User}))
	}
	if !isWholesale(o) {
		for gist := range gists {
			if len(gist.Events) > 0 || !o.ForCampaign {
				notes = append(notes, join(": ", Escape(gist.Name), story(gist, len(gist.Events))))
			}
		}
	}
	notes = append(notes, sceneOf(o), entryMarks(o, math.MaxInt))
	return join(" · ", each(notes, plain)...)
}

// isWholesale reports an import or an undo that can touch thousands of characters, and has nothing to say of each.
func isWholesale(o *audience.Outcome) bool {
	return o.ForCampaign && (store.Has[store.Imported](o.Events) || store.Has[store.Undid](o.Events))
}

// campaignNote tells the events that belong to no character.
func campaignNote(o *audience.Outcome) string {
	return join(". ", each(o.Events, func(m rules.Moment) string {
		line, _ := campaignWording(m.Event, o)
		return line
	})...)
}

// partsToTell gives the first few parts that an entry of history mentions, in order of name.
func partsToTell(o *audience.Outcome, own bool) (parts []*audience.Part) {
	if isWholesale(o) && !own {
		return nil
	}
	for part := range o.Parts {
		if len(part.Events) > 0 || !o.ForCampaign {
			parts = append(parts, part)
		}
		if len(parts) == mostRead {
			break
		}
	}
	return inOrderOfName(parts)
}

// story tells a character's first few events in one line. Any change of condition leads, so that a cut cannot drop it.
func story(gist audience.Gist, most int) string {
	text := join(". ", each(firstFew(most, gist.Events), func(m rules.Moment) string { return wordingOf(m.Event, gist.Whole, brief).line })...)
	if gist.Turned == 0 || text == "" {
		return text
	}
	now := "Now " + conditions[gist.Turned].word
	return strings.TrimSuffix(now+". "+text, ". "+now)
}

// entryMarks says who rolled, within a width, and how the entry was made or has since been treated.
func entryMarks(o *audience.Outcome, room int) string {
	return join(" · ",
		when(len(o.Healers) > 0, "by "+Cut(Escape(strings.Join(o.Healers, ", ")), room)),
		when(o.Entered, "dice entered"),
		when(o.GMOnly, "GM only"),
		when(o.Secret, "secret"),
		when(o.Undone, "**undone**"),
	)
}

// sceneOf names the scene whose time an entry passed, or else the one in which it was made.
func sceneOf(o *audience.Outcome) string {
	scene := o.MadeIn
	if o.Scene != store.NoScene || store.Has[store.TimePassed](o.Events) {
		scene = o.Scene
	}
	if scene == store.NoScene {
		return ""
	}
	return "scene in " + MentionChannel(o.For.ChannelOf(scene))
}
