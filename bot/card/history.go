package card

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"bedside/bot/command"
	"bedside/store"
)

// A Record is a history entry as one audience may know it. Nothing in it is escaped yet.
type Record struct {
	store.Entry
	// Author and Named are 0 for someone who has erased their identity.
	Author, Named store.UserID
	HealerName    string
	// Parts yields each character's name and note.
	Parts iter.Seq2[string, string]
}

const (
	recordsPerPage = 10
	// ownRoom holds some forty Course Rolls. The export's history file has every note whole.
	ownRoom = 3200
	// wideRoom is for an entry about everyone, whose parts are whole in each one's own history.
	wideRoom = 900
	// endingRoom keeps the end of a note that is cut, since that is where a death is told.
	endingRoom = 150
)

// History fills a page, and gives the entry that the next page starts at, or 0.
func History(title string, records iter.Seq[Record]) (m command.Message, next store.EntryID) {
	var lines []string
	room := bodyLimit
	for r := range records {
		line := r.line()
		if room -= width(line) + 1; room < 0 || len(lines) == recordsPerPage {
			next = r.ID
			break
		}
		lines = append(lines, line)
	}
	if lines == nil {
		lines = []string{"Nothing has happened yet."}
	}
	return Notice("📜 "+title, lines...), next
}

func person(user store.UserID) string {
	if user == 0 {
		return "someone"
	}
	return Mention(user)
}

func (r Record) line() string {
	head := fmt.Sprintf("<t:%d:R> %s `/%s`", command.Snowflake(r.ID).Time().Unix(), person(r.Author), r.Command)
	notes := []string{r.note(Escape, person, MentionRole)}
	room := ownRoom
	if r.Wide {
		room = wideRoom
	}
	for name, note := range r.Parts {
		if room < 2*endingRoom {
			notes = append(notes, "more in each character's own history")
			break
		}
		part := join(": ", Bold(name), Escape(abridge(note, room)))
		notes, room = append(notes, part), room-width(part)
	}
	return head + " " + join(" · ", append(notes, r.marks(Bold))...)
}

func abridge(note string, room int) string {
	if width(note) <= room {
		return note
	}
	letters := []rune(note)
	return Cut(note, room-endingRoom) + string(letters[max(0, len(letters)-endingRoom):])
}

// Plain is the record as a line of a text file.
func (r Record) Plain() string {
	same := func(text string) string { return text }
	person := func(user store.UserID) string {
		if user == 0 {
			return "someone"
		}
		return "user " + strconv.FormatUint(uint64(user), 10)
	}
	role := func(role store.RoleID) string { return "role " + strconv.FormatUint(uint64(role), 10) }
	notes := []string{r.note(same, person, role)}
	for name, note := range r.Parts {
		notes = append(notes, join(": ", name, note))
	}
	when := command.Snowflake(r.ID).Time().UTC().Format("2006-01-02 15:04:05Z")
	return strings.Join([]string{when, person(r.Author), "/" + r.Command, join(" · ", append(notes, r.marks(same))...)}, "\t")
}

func (r Record) note(text func(string) string, person func(store.UserID) string, role func(store.RoleID) string) string {
	switch {
	case r.Whom != 0:
		return person(r.Named) + " " + text(r.Note)
	case r.Role != 0:
		return role(r.Role) + " " + text(r.Note)
	}
	return text(r.Note)
}

func (r Record) marks(name func(string) string) string {
	var marks []string
	mark := func(holds bool, text string) {
		if holds {
			marks = append(marks, text)
		}
	}
	mark(r.HealerName != "", "by "+name(r.HealerName))
	mark(r.Entered > 0, "dice entered")
	mark(r.GMOnly, "GM only")
	mark(r.SecretOf != 0, "secret")
	mark(r.Undone, name("undone"))
	return strings.Join(marks, " · ")
}
