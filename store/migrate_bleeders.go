package store

import (
	"maps"

	"bedside/rules/core"
)

// Format 2's clock aged a bleeder's record like any other, so an advance in which nothing fell due kept no part for them.
// Now only a part passes a bleeder's time, or takes it back. trails follow a campaign's characters back through its
// history, to write that time into their records and parts.
type trails struct {
	all map[CharacterID]*trail
	// bleeders are those who were bleeding after the change that is to be read next.
	bleeders map[CharacterID]*bleeder
}

// A trail ends at the row of a character's that was read last. That row waits to be written, as it may have to link to a new part.
type trail struct {
	before *links
	write  func()
}

// A bleeder is a character as format 2 stored them, and the time that its clock had passed for them since.
type bleeder struct {
	stored Character
	idle   core.Minutes
}

// startTrails reads a campaign's records.
func (m *migration) startTrails(c *Campaign) trails {
	t := trails{map[CharacterID]*trail{}, map[CharacterID]*bleeder{}}
	for key, value := range m.rows(stateBucket, m.key(characterRow, uint64(c.ID))) {
		r := decode[characterRecord](m.View, value)
		if r == nil {
			continue
		}
		id := CharacterID(lastID(key))
		r.Character.ID = id
		idle := r.idle(c)
		t.note(r.Character, idle)
		if r.Character.LosingBlood() {
			r.setCharacter(r.Character.later(idle), c.Clock)
		}
		write := func() { put(m.Tx, stateBucket, m.key(characterRow, uint64(c.ID), uint64(id)), r) }
		t.all[id] = &trail{&r.Newest, write}
	}
	return t
}

func (t trails) note(stored Character, idle core.Minutes) {
	delete(t.bleeders, stored.ID)
	if stored.LosingBlood() && !stored.Removed {
		t.bleeders[stored.ID] = &bleeder{stored, idle}
	}
}

// missingParts gives a part to each bleeder who lived an advance and has none in it.
func (t trails) missingParts(entry *entryRecord, rows []*partRecord) (missing []*partRecord) {
	if !entry.stands() || entry.Undo.Moved == nil {
		return nil
	}
	lacking := maps.Clone(t.bleeders)
	for _, row := range rows {
		delete(lacking, row.After.ID)
	}
	for id, b := range lacking {
		before := t.all[id].before
		idle := max(0, b.idle-*entry.Undo.Moved)
		missing = append(missing, &partRecord{After: b.stored.later(b.idle), Before: *before, Was: new(b.stored), Idle: idle})
		before.All = entry.ID // Erasing a former name finds its rows by this link.
	}
	return missing
}

// follow takes a character's trail back to a part, and ages the bleeder whom its undo would restore.
func (t trails) follow(entry *entryRecord, row *partRecord, write func()) {
	if newer := t.all[row.After.ID]; newer != nil {
		newer.write()
	}
	t.all[row.After.ID] = &trail{&row.Before, write}
	if row.Was == nil {
		return
	}
	if entry.stands() {
		t.note(*row.Was, row.Idle)
	}
	if row.Was.LosingBlood() {
		row.Was = new(row.Was.later(row.Idle))
		row.Idle = 0
	}
}
