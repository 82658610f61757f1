package store

import (
	"bytes"
	"slices"

	"bedside/rules/core"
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

// copyFormat2 copies the rows of a format 2 database, and each campaign with its history.
func (m *migration) copyFormat2() {
	for _, b := range []bucket{stateBucket, outboxBucket} {
		for key, value := range m.rows(b, nil) {
			m.copyFormat2Row(b, bytes.Clone(key), value)
			m.flush(batchRows)
		}
	}
}

func (m *migration) copyFormat2Row(b bucket, key, value []byte) {
	switch {
	case b == stateBucket && rowKind(key[idSize]) == campaignRow:
		if c := decode[Campaign](m.View, value); c != nil {
			m.server = ServerID(firstID(key))
			c.ID = CampaignID(lastID(key))
			m.copyFormat2Campaign(c)
		}
	case b == stateBucket && rowKind(key[idSize]) == characterRow: // It is copied with its campaign.
	default:
		m.putBytes(b, key, bytes.Clone(value))
	}
}

func (m *migration) copyFormat2Campaign(c *Campaign) {
	dater := newDater(c.Clock, c.Format2Ticked)
	trails := m.startTrails(c)
	m.logged = 0
	for entry := range m.entries(c, HistoryQuery{}) {
		if old := decode[format2Entry](m.View, m.value(logBucket, idBytes(entry.ID))); old != nil {
			dater.date(entry, old.Undo)
		}
		m.putEntry(entry)
		rows := slices.Collect(m.partRecords(entry.ID, 0))
		for _, row := range append(rows, trails.missingParts(entry, rows)...) {
			dater.setVersions(entry, row)
			trails.follow(entry, row, func() { m.putPart(entry.ID, row) })
		}
		m.flush(batchRows)
	}
	for _, t := range trails.all {
		t.write()
		m.flush(batchRows)
	}
	c.Format2Ticked = 0
	m.finishCampaign(c)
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
	advanced EntryID
	versions map[CharacterID]versions
}

func newDater(clock, ticked core.Minutes) *dater {
	return &dater{clock: clock, standing: clock, byHand: clock - ticked, versions: map[CharacterID]versions{}}
}

// date gives an entry its clock reading. That is exact for a change that has not been undone, an undo, and an entry that
// moved the clock. Any other entry gets the reading of the one after it, since ticks in which nothing happened left no
// entry.
func (d *dater) date(entry *entryRecord, old format2Undo) {
	undid, isUndo := Find[Undid](entry.Events)
	switch {
	case isUndo:
		d.clock = undid.From.Clock
	case entry.stands():
		d.takeBack(entry, old)
		d.clock = d.standing
	case old.Clock != nil:
		d.clock = *old.Clock
	}
	entry.Clock = d.clock
}

// takeBack moves the dater to before a change that still stands.
func (d *dater) takeBack(entry *entryRecord, old format2Undo) {
	if old.Clock == nil {
		d.standing = min(d.standing, d.byHand+old.Ticked)
		entry.Undo.Advanced = d.advanced
		return
	}
	byHand := *old.Clock - old.Ticked
	moved := d.byHand - byHand
	if entry.Tick {
		passed, _ := Find[TimePassed](entry.Events)
		moved = passed.Span
	} else {
		d.advanced = entry.ID
	}
	d.byHand = byHand
	d.standing = *old.Clock
	entry.Undo.Moved = &moved
	entry.Undo.Advanced = d.advanced
}

func (d *dater) setVersions(entry *entryRecord, row *partRecord) {
	if !entry.stands() || row.Was == nil {
		return
	}
	left := d.versions[row.After.ID]
	row.Left = &left
	row.Found = left.changedBy(&entry.Outcome, new(row.part()))
	d.versions[row.After.ID] = row.Found
}

// stands reports an entry of format 1 or 2 that changed something, and has not been undone.
func (r *entryRecord) stands() bool { return r.Undo != nil && !r.Undone }
