package store

import (
	"fmt"
	"regexp"
	"strings"

	"bedside/rules/core"
	"bedside/store/format1"
	"bedside/store/names"
)

// A past is what a migration knows of one character as it reads their history backwards.
type past struct {
	// state is the character after the entry that is to be read next.
	state Character
	// gm is the GM who added them, or 0. Format 1 made a GM the owner of their own characters.
	gm Person
	// unlinked is the last entry that players saw before the character was renamed while hidden.
	// Their history for players must not lead back to it.
	unlinked EntryID
}

func (p *past) links(old format1.Links) links {
	l := linksOf(old)
	if l.Open == p.unlinked {
		l.Open = 0
	}
	return l
}

func (m *migration) stateOf(id CharacterID, old *format1.Record, gm Person) Character {
	current, err := old.Character.Current()
	m.fail(err)
	c := Character{ID: id, Name: old.Character.Name, Hidden: old.Character.Hidden, Removed: old.Standing.Removed, Character: current}
	if Person(old.Owner) != gm {
		c.Owner = Person(old.Owner)
	}
	return c
}

func (m *migration) oldEntry(id EntryID) *format1.Entry {
	entry := decode[format1.Entry](m.View, m.value(logBucket, idBytes(id)))
	if entry == nil {
		m.fail(fmt.Errorf("history entry %d is missing", id))
		return &format1.Entry{}
	}
	return entry
}

// character converts and writes a character's record. It first reads their history, for two things that format 1's record
// did not hold: which GM added them, and whether they were renamed while hidden.
func (m *migration) character(c *Campaign, id CharacterID, old *format1.Record) *past {
	p := &past{}
	name := old.Character.Name
	for entry := EntryID(old.Standing.Newest.All); entry != 0; {
		part := decode[format1.Part](m.View, m.value(logBucket, partKey(entry, id)))
		if part == nil {
			break
		}
		if was := part.Restores; was != nil && was.Character.Name != name {
			if part.Hidden && p.unlinked == 0 && names.Key(was.Character.Name) != names.Key(name) && !m.oldEntry(entry).Undone {
				p.unlinked = EntryID(part.Before.Open)
			}
			name = was.Character.Name
		}
		if part.Before.All == 0 && m.oldEntry(entry).AsGM {
			p.gm = Person(m.oldEntry(entry).By)
		}
		entry = EntryID(part.Before.All)
	}
	p.state = m.stateOf(id, old, p.gm)
	record := &characterRecord{Revision: EntryID(old.Standing.Revision), Newest: p.links(old.Standing.Newest)}
	record.setCharacter(p.state, c.Clock)
	put(m.Tx, stateBucket, m.key(characterRow, uint64(c.ID), uint64(id)), record)
	return p
}

// entry writes one entry with its parts, and gives the one before it.
func (m *migration) entry(c *Campaign, id EntryID, pasts map[CharacterID]*past, dater *dater) (before EntryID) {
	old := m.oldEntry(id)
	entry := &entryRecord{Server: m.server, Campaign: c.ID, Before: linksOf(old.Before), Outcome: Outcome{
		ID: id, By: Person(old.By), Command: old.Command, AsGM: old.AsGM, ForCampaign: old.ForCampaign,
		GMOnly: old.GMOnly, SecretOf: Person(old.SecretOf), Undone: old.Undone, Dice: Dice{Entered: old.Entered},
	}}
	if old.Dice {
		entry.Dice.Drawn = max(1, old.Entered) // Only that there were some was kept.
	}
	if healer := pasts[CharacterID(old.Healer)]; healer != nil {
		entry.Healers = []Mention{healer.state.Mention()}
	}
	switch {
	case old.Person != 0 || old.Role != 0:
		entry.Events = EventsOf(GMNamed{Person: Person(old.Person), Role: RoleID(old.Role), Removed: old.Note != "is a GM"})
	case old.Note != "":
		entry.Events = EventsOf(Note{Text: old.Note})
	}
	var replaced format2Undo
	if old.Undo != nil {
		entry.Undo = &undoData{}
		entry.stackOn(stackLinks{EntryID(old.Undo.Under), EntryID(old.Undo.OwnUnder)})
		replaced.Clock = (*core.Minutes)(old.Undo.Clock)
	}
	if old.Undo != nil && old.Undo.Settings != nil {
		settings, err := old.Undo.Settings.Current()
		m.fail(err)
		entry.Undo.Settings = &settings
	}
	dater.date(entry, replaced)
	m.putEntry(entry)
	for key, value := range m.rowsFrom(logBucket, idBytes(id), partKey(id, 0)) {
		part := decode[format1.Part](m.View, value)
		p := pasts[CharacterID(lastID(key))]
		if part != nil && p != nil {
			row := m.part(old, part, p)
			dater.setVersions(entry, row)
			m.putPart(id, row)
		}
	}
	return entry.Before.All
}

// part converts a character's part in an entry, and takes their past back to before it.
func (m *migration) part(entry *format1.Entry, old *format1.Part, p *past) *partRecord {
	row := &partRecord{After: p.state, Before: p.links(old.Before)}
	if old.Restores != nil {
		p.state = m.stateOf(p.state.ID, old.Restores, p.gm)
		row.Was = new(p.state)
	}
	// Format 1 kept no state for an undo, so only the part's Hidden flag shows that it hid or revealed someone.
	if part := row.part(); old.Hidden && !part.Hidden() {
		row.After.Hidden = true
	}
	row.Unseen = !old.Hidden && (entry.Command == "ruling injuries" || strings.HasPrefix(old.Note, "wakes in "))
	if old.Note != "" {
		row.Events = EventsOf(noteOf(entry.Command, old.Note, row.After.Owner == 0))
	}
	return row
}

var (
	sheetInNote  = regexp.MustCompile(`^(added|edited) with [^;]*`)
	lengthInNote = regexp.MustCompile(`^(under) for [^;]*`)
)

// noteOf converts a format 1 note. GMs get all of it. Players do not get what has since become secret: the sheet of one of
// the GM's own, and the length of a ruled unconsciousness.
func noteOf(command, text string, gmsOwn bool) Note {
	open := text
	switch {
	case command == "ruling unconscious":
		open = lengthInNote.ReplaceAllString(text, "$1")
	case gmsOwn:
		open = sheetInNote.ReplaceAllString(text, "$1")
	}
	if open == text {
		return Note{Text: text}
	}
	return Note{Text: text, ForPlayers: open}
}
