package migrate

import (
	"maps"

	"bedside/rules/core"
	"bedside/store"
)

// A format2Entry holds the fields of an entry that only format 2 stored.
type format2Entry struct {
	Undo format2Undo `cbor:"23,keyasint"`
}

type format2Undo struct {
	// Clock is the reading that the entry replaced, or nil if it left the clock alone.
	Clock *core.Minutes `cbor:"2,keyasint"`
	// Ticked is all the time that ticks had passed before the entry.
	Ticked core.Minutes `cbor:"5,keyasint"`
}

// fromFormat2 converts a campaign whose entries had no clock readings or versions, and whose bleeders aged by the clock.
func fromFormat2(m *store.Copier) store.Campaign {
	c := store.Campaign{ID: m.ID}
	m.ReadCampaign(&c)
	dater := newDater(c.Clock, c.Format2Ticked)
	trails := startTrails(m, &c)
	for entry := range m.History(&c) {
		var old format2Entry
		m.ReadLog(&old, entry.ID)
		dater.date(entry, old.Undo)
		m.PutEntry(entry)
		rows := m.Parts(entry.ID)
		for _, row := range append(rows, trails.missingParts(entry, rows)...) {
			dater.setVersions(entry, row)
			trails.follow(entry, row, func() { m.PutPart(entry.ID, row) })
		}
	}
	for _, t := range trails.all {
		t.write()
	}
	c.Format2Ticked = 0
	return c
}

// A dater gives the entries of formats 1 and 2 the clock readings and the versions that undo needs.
// It reads a history from the newest entry back. Versions are only ever compared, so it starts from
// zero and labels the state before each change with that change's id.
type dater struct {
	// clock is the reading at the entry that was dated last. standing is the reading at the last dated change that has not
	// been undone.
	clock, standing core.Minutes
	// byHand is how much of standing came from GMs' advances and not from ticks.
	byHand   core.Minutes
	advanced store.EntryID
	versions map[store.CharacterID]store.Versions
}

func newDater(clock, ticked core.Minutes) *dater {
	return &dater{clock: clock, standing: clock, byHand: clock - ticked, versions: map[store.CharacterID]store.Versions{}}
}

// date gives an entry its clock reading. That is exact for a change that has not been undone, an undo, and an entry that
// moved the clock. Any other entry gets the reading of the one after it, since ticks in which nothing happened left no
// entry.
func (d *dater) date(entry *store.EntryRecord, old format2Undo) {
	undid, isUndo := store.Find[store.Undid](entry.Events)
	switch {
	case isUndo:
		d.clock = undid.From.Clock
	case entry.Stands():
		d.takeBack(entry, old)
		d.clock = d.standing
	case old.Clock != nil:
		d.clock = *old.Clock
	}
	entry.Clock = d.clock
}

// takeBack moves the dater to before a change that still stands.
func (d *dater) takeBack(entry *store.EntryRecord, old format2Undo) {
	if old.Clock == nil {
		d.standing = min(d.standing, d.byHand+old.Ticked)
		entry.Undo.Advanced = d.advanced
		return
	}
	byHand := *old.Clock - old.Ticked
	moved := d.byHand - byHand
	if entry.Tick {
		passed, _ := store.Find[store.TimePassed](entry.Events)
		moved = passed.Span
	} else {
		d.advanced = entry.ID
	}
	d.byHand = byHand
	d.standing = *old.Clock
	entry.Undo.Moved = &moved
	entry.Undo.Advanced = d.advanced
}

func (d *dater) setVersions(entry *store.EntryRecord, row *store.PartRecord) {
	if !entry.Stands() || row.Was == nil {
		return
	}
	left := d.versions[row.After.ID]
	row.Left = &left
	row.Found = left.ChangedBy(&entry.Outcome, row.Part())
	d.versions[row.After.ID] = row.Found
}

// Format 2's clock aged a bleeder's record like any other, so an advance in which nothing fell due kept no part for them.
// Now only a part passes a bleeder's time, or takes it back. trails follow a campaign's characters back through its
// history, to write that time into their records and parts.
type trails struct {
	all map[store.CharacterID]*trail
	// bleeders are those who were bleeding after the change that is to be read next.
	bleeders map[store.CharacterID]*bleeder
}

// A trail ends at the row of a character's that was read last. That row waits to be written, as it may have to link to a new part.
type trail struct {
	before *store.Links
	write  func()
}

// A bleeder is a character as format 2 stored them, and the time that its clock had passed for them since.
type bleeder struct {
	stored store.Character
	idle   core.Minutes
}

// startTrails reads a campaign's records.
func startTrails(m *store.Copier, c *store.Campaign) trails {
	t := trails{map[store.CharacterID]*trail{}, map[store.CharacterID]*bleeder{}}
	for id, r := range store.OldRecords[store.CharacterRecord](m) {
		r.Character.ID = id
		idle := r.Idle(c)
		t.note(r.Character, idle)
		if r.Character.LosingBlood() {
			r.SetCharacter(r.Character.Later(idle), c.Clock)
		}
		t.all[id] = &trail{&r.Newest, func() { m.PutRecord(r) }}
	}
	return t
}

func (t trails) note(stored store.Character, idle core.Minutes) {
	delete(t.bleeders, stored.ID)
	if stored.LosingBlood() && !stored.Removed {
		t.bleeders[stored.ID] = &bleeder{stored, idle}
	}
}

// missingParts gives a part to each bleeder who lived an advance and has none in it.
func (t trails) missingParts(entry *store.EntryRecord, rows []*store.PartRecord) (missing []*store.PartRecord) {
	if !entry.Stands() || entry.Undo.Moved == nil {
		return nil
	}
	lacking := maps.Clone(t.bleeders)
	for _, row := range rows {
		delete(lacking, row.After.ID)
	}
	for id, b := range lacking {
		before := t.all[id].before
		idle := max(0, b.idle-*entry.Undo.Moved)
		missing = append(missing, &store.PartRecord{After: b.stored.Later(b.idle), Before: *before, Was: new(b.stored), Idle: idle})
		before.All = entry.ID // Erasing a former name finds its rows by this link.
	}
	return missing
}

// follow takes a character's trail back to a part, and ages the bleeder whom its undo would restore.
func (t trails) follow(entry *store.EntryRecord, row *store.PartRecord, write func()) {
	if newer := t.all[row.After.ID]; newer != nil {
		newer.write()
	}
	t.all[row.After.ID] = &trail{&row.Before, write}
	if row.Was == nil {
		return
	}
	if entry.Stands() {
		t.note(*row.Was, row.Idle)
	}
	if row.Was.LosingBlood() {
		row.Was = new(row.Was.Later(row.Idle))
		row.Idle = 0
	}
}
