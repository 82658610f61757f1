package card

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/store"
)

const (
	entriesPerPage = 10
	// ownRoom holds some forty Course Rolls. The export's history file has every entry whole.
	ownRoom = 3200
	// campaignRoom is for an entry about everyone, whose parts are whole in each one's own history.
	campaignRoom = 900
	// endingRoom keeps the end of a part that is cut, since that is where a death is told.
	endingRoom = 150
)

// A style writes what users have named, for a card or for a text file.
type style struct {
	text, name func(string) string
	person     func(store.Account) string
	role       func(store.RoleID) string
}

var (
	forCard = style{Escape, Bold, Person, MentionRole}
	forFile = style{plainText, plainText, plainPerson, func(role store.RoleID) string { return fmt.Sprint("role ", role) }}
)

// plainText keeps a display name from holding a tab, a new line or a control code.
func plainText(text string) string {
	return strings.Map(func(r rune) rune {
		if command.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func plainPerson(account store.Account) string {
	if account.User == 0 {
		return "someone"
	}
	return join(", ", plainText(account.Name), "user "+strconv.FormatUint(uint64(account.User), 10))
}

// History fills a page, and gives the entry that the next page starts at, or 0. It is of one
// character, or of the campaign for nil.
func History(to *audience.Audience, of *audience.Character, entries iter.Seq[*audience.Outcome]) (m command.Message, next store.EntryID) {
	whose := to.Campaign().Name
	if of != nil {
		whose = of.Name
	}
	var lines []string
	room := bodyLimit
	for o := range entries {
		line := Entry(o, of != nil)
		room -= width(line) + 1
		if room < 0 || len(lines) == entriesPerPage {
			next = o.ID
			break
		}
		lines = append(lines, line)
	}
	if lines == nil {
		return Notice("📜 Nothing has happened to " + Bold(whose) + " yet."), 0
	}
	return Notice("📜 The history of "+Bold(whose)+", newest first.", lines...), next
}

// Entry is an outcome as a line of history: in one character's own, or the campaign's.
func Entry(o *audience.Outcome, own bool) string {
	room := ownRoom
	if o.ForCampaign && !own {
		room = campaignRoom
	}
	notes := []string{campaignNote(o, forCard)}
	for name, note := range partNotes(o, own) {
		if room < 2*endingRoom {
			notes = append(notes, "more in each character's own history")
			break
		}
		part := join(": ", Bold(name), Escape(abridge(note, room)))
		notes = append(notes, part)
		room -= width(part)
	}
	deed := Person(o.By) + " `/" + o.Command + "`"
	if o.Tick {
		deed = "A tick:"
	}
	return join(" ", timestamp(command.Snowflake(o.ID).Time()), deed, join(" · ", append(notes, entryMarks(o, forCard))...))
}

func abridge(note string, room int) string {
	if width(note) <= room {
		return note
	}
	letters := []rune(note)
	return Cut(note, room-endingRoom) + string(letters[max(0, len(letters)-endingRoom):])
}

// HistoryFile is the campaign's history as a text file. Whole is false if Discord would not take all of it.
func HistoryFile(entries iter.Seq[*audience.Outcome]) (file command.File, whole bool) {
	return Log("history.txt", func(yield func(string) bool) {
		if !yield("When (UTC), newest first\tWho\tCommand\tWhat happened") {
			return
		}
		for o := range entries {
			notes := []string{campaignNote(o, forFile)}
			for name, note := range partNotes(o, false) {
				notes = append(notes, join(": ", name, note))
			}
			when := command.Snowflake(o.ID).Time().UTC().Format("2006-01-02 15:04:05Z")
			who := plainPerson(o.By)
			if o.Tick {
				who = "the clock"
			}
			if !yield(when + "\t" + who + "\t/" + o.Command + "\t" + join(" · ", append(notes, entryMarks(o, forFile))...)) {
				return
			}
		}
	})
}

// campaignNote tells the events that belong to no character.
func campaignNote(o *audience.Outcome, s style) string {
	return join("; ", each(o.Events, func(m rules.Moment) string {
		if note, ok := campaignBrief(o, m.Event, s); ok {
			return note
		}
		return s.text(brief(m.Event))
	})...)
}

// partNotes yields each character's name and what happened to them, neither yet escaped.
func partNotes(o *audience.Outcome, own bool) iter.Seq2[string, string] {
	return func(yield func(name, note string) bool) {
		// An import, or an undo for the whole campaign, has nothing to say of each of its thousands.
		if o.ForCampaign && !own && (store.Has[store.Imported](o.Events) || store.Has[store.Undid](o.Events)) {
			return
		}
		for part := range o.Parts {
			note := partNote(part)
			if (note != "" || !o.ForCampaign) && !yield(part.After.Name, note) {
				return
			}
		}
	}
}

func partNote(part *audience.Part) string {
	return join("; ", each(part.Events, func(m rules.Moment) string { return partBrief(part, m.Event) })...)
}

// partBrief is brief with the changes to a sheet, which are read from the part's two states.
func partBrief(part *audience.Part, event rules.Event) string {
	switch event.(type) {
	case store.Added:
		return join(" with ", "added", sheetChanges(&audience.Character{}, part.After))
	case store.Edited:
		return join("; ", join(" with ", "edited", sheetChanges(part.Before, part.After)), identityChanges(part))
	}
	return brief(event)
}

func sheetChanges(was, now *audience.Character) string {
	var changes []string
	for trait, value := range now.Sheet.ChangesFrom(was.Sheet) {
		changes = append(changes, trait.String()+" "+strconv.Itoa(value))
	}
	if now.Sheet.Undying != was.Sheet.Undying {
		changes = append(changes, "mortal "+strconv.FormatBool(!now.Sheet.Undying))
	}
	if now.Weariness != was.Weariness {
		changes = append(changes, "weariness "+strconv.Itoa(now.Weariness))
	}
	return strings.Join(changes, ", ")
}

func identityChanges(part *audience.Part) string {
	was, now := part.Before, part.After
	var changes []string
	if audience.Label(was.Name, now.Hidden) != audience.Label(now.Name, was.Hidden) {
		changes = append(changes, "renamed from "+was.Name)
	}
	if now.Player != was.Player {
		changes = append(changes, "given to another player")
	}
	if now.NotifyOff != was.NotifyOff {
		changes = append(changes, "notify "+strconv.FormatBool(!now.NotifyOff))
	}
	switch {
	case now.Hidden && !was.Hidden:
		changes = append(changes, "hidden")
	case was.Hidden && !now.Hidden:
		changes = append(changes, "revealed")
	}
	return strings.Join(changes, "; ")
}

func entryMarks(o *audience.Outcome, s style) string {
	var marks []string
	mark := func(holds bool, text string) {
		if holds {
			marks = append(marks, text)
		}
	}
	if len(o.Healers) > 0 {
		marks = append(marks, "by "+strings.Join(each(o.Healers, s.name), ", "))
	}
	mark(o.Entered, "dice entered")
	mark(o.GMOnly, "GM only")
	mark(o.Secret, "secret")
	mark(o.Undone, s.name("undone"))
	return strings.Join(marks, " · ")
}
