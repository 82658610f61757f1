package migrate

import (
	"fmt"
	"regexp"
	"strings"

	"bedside/rules/core"
	"bedside/store"
	"bedside/store/names"
)

// A format1Campaign is a campaign's row.
type format1Campaign struct {
	Name     string          `cbor:"1,keyasint"`
	Settings format1Settings `cbor:"2,keyasint"`
	Clock    core.Minutes    `cbor:"3,keyasint"`
	GMs      []store.Person  `cbor:"4,keyasint"`
	GMRoles  []store.RoleID  `cbor:"5,keyasint"`
	Counts   struct {
		Size          int               `cbor:"1,keyasint"`
		LastCharacter store.CharacterID `cbor:"2,keyasint"`
		Revision      store.EntryID     `cbor:"3,keyasint"`
		Newest        store.Links       `cbor:"4,keyasint"`
		LastChange    store.EntryID     `cbor:"5,keyasint"`
	} `cbor:"6,keyasint"`
}

// A format1Record is a character's row, or what an undo restores to one.
type format1Record struct {
	Character Format1Character `cbor:"1,keyasint"`
	Owner     store.Person     `cbor:"2,keyasint"`
	Standing  struct {
		Removed  bool          `cbor:"1,keyasint"`
		Revision store.EntryID `cbor:"3,keyasint"`
		Newest   store.Links   `cbor:"4,keyasint"`
	} `cbor:"3,keyasint"`
}

// A format1Entry is a row of the log.
type format1Entry struct {
	By          store.Person      `cbor:"1,keyasint"`
	Command     string            `cbor:"2,keyasint"`
	Note        string            `cbor:"3,keyasint"`
	Healer      store.CharacterID `cbor:"4,keyasint"`
	Dice        bool              `cbor:"5,keyasint"`
	Entered     int               `cbor:"6,keyasint"`
	GMOnly      bool              `cbor:"7,keyasint"`
	SecretOf    store.Person      `cbor:"8,keyasint"`
	ForCampaign bool              `cbor:"9,keyasint"`
	Undone      bool              `cbor:"10,keyasint"`
	AsGM        bool              `cbor:"11,keyasint"`
	// Person or Role is who was made, or ceased to be, a GM.
	Person store.Person `cbor:"12,keyasint"`
	Role   store.RoleID `cbor:"13,keyasint"`
	Before store.Links  `cbor:"22,keyasint"`
	Undo   *struct {
		Under    store.EntryID    `cbor:"1,keyasint"`
		OwnUnder store.EntryID    `cbor:"2,keyasint"`
		Clock    *core.Minutes    `cbor:"3,keyasint"`
		Settings *format1Settings `cbor:"4,keyasint"`
	} `cbor:"23,keyasint"`
}

// A format1Part is a character's row of the log, after its entry's.
type format1Part struct {
	Note     string         `cbor:"1,keyasint"`
	Hidden   bool           `cbor:"2,keyasint"`
	Before   store.Links    `cbor:"3,keyasint"`
	Restores *format1Record `cbor:"4,keyasint"`
}

// fromFormat1 converts a campaign of the first release, whose history was finished English and not events.
func fromFormat1(m *store.Copier) store.Campaign {
	var old format1Campaign
	m.ReadCampaign(&old)
	settings, err := old.Settings.Current()
	m.Fail(err)
	pasts := map[store.CharacterID]*past{}
	for id, record := range store.OldRecords[format1Record](m) {
		pasts[id] = convertCharacter(m, id, record, old.Clock)
	}
	dater := newDater(old.Clock, 0)
	counts := old.Counts
	for entry := counts.Newest.All; entry != 0; {
		entry = convertEntry(m, entry, pasts, dater)
	}
	return store.Campaign{
		ID: m.ID, Name: old.Name, Settings: settings, Timeline: store.Timeline{Clock: old.Clock}, GMs: old.GMs, GMRoles: old.GMRoles,
		Size: counts.Size, LastCharacter: counts.LastCharacter, Revision: counts.Revision, LastChange: counts.LastChange, Newest: counts.Newest,
	}
}

// A past is what a migration knows of one character as it reads their history backwards.
type past struct {
	// state is the character after the entry that is to be read next.
	state store.Character
	// gm is the GM who added them, or 0. Format 1 made a GM the owner of their own characters.
	gm store.Person
	// unlinked is the last entry that players saw before the character was renamed while hidden.
	// Their history for players must not lead back to it.
	unlinked store.EntryID
}

// links gives a row's links without the one that would lead players back to the earlier name.
func (p *past) links(old store.Links) store.Links {
	if old.Open == p.unlinked {
		old.Open = 0
	}
	return old
}

// goBackTo takes the character's state from a record.
func (p *past) goBackTo(m *store.Copier, old *format1Record) {
	current, err := old.Character.Current()
	m.Fail(err)
	current.ID = p.state.ID
	current.Removed = old.Standing.Removed
	p.state = current
	if old.Owner != p.gm {
		p.state.Owner = old.Owner
	}
}

func readFormat1Entry(m *store.Copier, id store.EntryID) (entry format1Entry) {
	if !m.ReadLog(&entry, id) {
		m.Fail(fmt.Errorf("history entry %d is missing", id))
	}
	return entry
}

// convertCharacter writes a character's record. It first reads their history, for two things that format 1's record
// did not hold: which GM added them, and whether they were renamed while hidden.
func convertCharacter(m *store.Copier, id store.CharacterID, old *format1Record, clock core.Minutes) *past {
	p := &past{state: store.Character{ID: id}}
	name := old.Character.Name
	for entry := old.Standing.Newest.All; entry != 0; {
		var part format1Part
		if !m.ReadLog(&part, entry, id) {
			break
		}
		made := readFormat1Entry(m, entry)
		if was := part.Restores; was != nil {
			if part.Hidden && p.unlinked == 0 && names.Key(was.Character.Name) != names.Key(name) && !made.Undone {
				p.unlinked = part.Before.Open
			}
			name = was.Character.Name
		}
		if part.Before.All == 0 && made.AsGM {
			p.gm = made.By
		}
		entry = part.Before.All
	}
	p.goBackTo(m, old)
	record := &store.CharacterRecord{Revision: old.Standing.Revision, Newest: p.links(old.Standing.Newest)}
	record.SetCharacter(p.state, clock)
	m.PutRecord(record)
	return p
}

// convertEntry writes one entry with its parts, and gives the one before it.
func convertEntry(m *store.Copier, id store.EntryID, pasts map[store.CharacterID]*past, dater *dater) (before store.EntryID) {
	old := readFormat1Entry(m, id)
	entry := &store.EntryRecord{Before: old.Before, Outcome: store.Outcome{
		ID: id, By: old.By, Command: old.Command, AsGM: old.AsGM, ForCampaign: old.ForCampaign,
		GMOnly: old.GMOnly, SecretOf: old.SecretOf, Undone: old.Undone, Dice: store.Dice{Entered: old.Entered},
	}}
	if old.Dice {
		entry.Dice.Drawn = max(1, old.Entered) // Only that there were some was kept.
	}
	if healer := pasts[old.Healer]; healer != nil {
		entry.Healers = []store.Mention{healer.state.Mention()}
	}
	switch {
	case old.Person != 0 || old.Role != 0:
		entry.Events = store.EventsOf(store.GMNamed{Person: old.Person, Role: old.Role, Removed: old.Note != "is a GM"})
	case old.Note != "":
		entry.Events = store.EventsOf(store.Note{Text: old.Note})
	}
	var replaced format2Undo
	if undo := old.Undo; undo != nil {
		entry.Undo = &store.UndoData{Under: &store.StackLinks{Campaign: undo.Under, Own: undo.OwnUnder}}
		replaced.Clock = undo.Clock
		if undo.Settings != nil {
			settings, err := undo.Settings.Current()
			m.Fail(err)
			entry.Undo.Settings = &settings
		}
	}
	dater.date(entry, replaced)
	m.PutEntry(entry)
	for character, part := range store.OldParts[format1Part](m, id) {
		if p := pasts[character]; p != nil {
			row := convertPart(m, old.Command, part, p)
			dater.setVersions(entry, row)
			m.PutPart(id, row)
		}
	}
	return old.Before.All
}

// convertPart converts a character's part in an entry, and takes their past back to before it.
func convertPart(m *store.Copier, command string, old *format1Part, p *past) *store.PartRecord {
	row := &store.PartRecord{After: p.state, Before: p.links(old.Before)}
	if old.Restores != nil {
		p.goBackTo(m, old.Restores)
		row.Was = new(p.state)
	}
	// Format 1 kept no state for an undo, so only the part's Hidden flag shows that it hid or revealed someone.
	if part := row.Part(); old.Hidden && !part.Hidden() {
		row.After.Hidden = true
	}
	row.Unseen = !old.Hidden && (command == "ruling injuries" || strings.HasPrefix(old.Note, "wakes in "))
	if old.Note != "" {
		row.Events = store.EventsOf(noteOf(command, old.Note, row.After.Owner == 0))
	}
	return row
}

var (
	sheetInNote  = regexp.MustCompile(`^(added|edited) with [^;]*`)
	lengthInNote = regexp.MustCompile(`^(under) for [^;]*`)
)

// noteOf converts a format 1 note. GMs get all of it. Players do not get what has since become secret: the sheet of one of
// the GM's own, and the length of a ruled unconsciousness.
func noteOf(command, text string, gmsOwn bool) store.Note {
	open := text
	switch {
	case command == "ruling unconscious":
		open = lengthInNote.ReplaceAllString(text, "$1")
	case gmsOwn:
		open = sheetInNote.ReplaceAllString(text, "$1")
	}
	if open == text {
		return store.Note{Text: text}
	}
	return store.Note{Text: text, ForPlayers: open}
}
