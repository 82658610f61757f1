package store

import (
	"iter"

	"github.com/fxamacker/cbor/v2"

	"bedside/rules/core"
)

// An entryRecord is an outcome in the log, without its parts.
type entryRecord struct {
	Outcome
	Server   ServerID   `cbor:"20,keyasint"`
	Campaign CampaignID `cbor:"21,keyasint,omitzero"`
	Before   links      `cbor:"22,keyasint"`
	// Undo is nil for an entry that changed nothing.
	Undo *undoData `cbor:"23,keyasint,omitzero"`
}

// A partRecord is a part in the log.
type partRecord struct {
	After  Character `cbor:"1,keyasint"`
	Events Events    `cbor:"2,keyasint,omitzero"`
	Unseen bool      `cbor:"3,keyasint,omitzero"`
	Before links     `cbor:"4,keyasint"`
	// Was is the character as their record held them before the entry, and Idle the time since that record was written.
	// Was is nil where format 1 or 2 stored a part that changed nothing.
	Was  *Character   `cbor:"5,keyasint,omitzero"`
	Idle core.Minutes `cbor:"6,keyasint,omitzero"`
	// Found is the record's versions before the part, and Left those after it. Left is nil
	// where the part only set the open version to its entry's id, as most do.
	Found versions  `cbor:"8,keyasint,omitzero"`
	Left  *versions `cbor:"9,keyasint,omitzero"`
	// Advanced is that of the timeline which the character was on, unless that is the entry's own.
	Advanced EntryID `cbor:"10,keyasint,omitzero"`
	// JoinedAt is the Advanced of the timeline that the part moved them to, if it did.
	JoinedAt EntryID `cbor:"11,keyasint,omitzero"`
}

func (r *partRecord) versionsLeft(entry EntryID) versions {
	if r.Left != nil {
		return *r.Left
	}
	return versions{Open: entry, Secret: r.Found.Secret}
}

func (r *partRecord) part() Part {
	part := Part{Before: r.After, After: r.After, Events: r.Events, Unseen: r.Unseen}
	if r.Was != nil {
		part.Before = r.Was.later(r.Idle)
	}
	return part
}

// Applied reports whether an interaction has already made its entry.
func (v *View) Applied(id EntryID) bool { return v.open(logBucket).Get(idBytes(id)) != nil }

// entry reads one of a campaign's entries, or gives nil.
func (v *View) entry(campaign CampaignID, id EntryID) *entryRecord {
	r := decode[entryRecord](v, v.value(logBucket, idBytes(id)))
	if r == nil || r.Server != v.server || r.Campaign != campaign {
		return nil
	}
	r.ID = id
	return r
}

// Entry reads one of a campaign's outcomes, without its parts, or gives nil.
func (v *View) Entry(campaign *Campaign, id EntryID) *Outcome {
	if r := v.entry(campaign.ID, id); r != nil {
		return &r.Outcome
	}
	return nil
}

// partRecords yields an entry's parts as they are stored. Unless only is 0, it yields only that character's.
func (v *View) partRecords(id EntryID, only CharacterID) iter.Seq[*partRecord] {
	return func(yield func(*partRecord) bool) {
		prefix := idBytes(id)
		if only != 0 {
			prefix = partKey(id, only)
		}
		for key, value := range v.rowsFrom(logBucket, prefix, partKey(id, only)) {
			r := decode[partRecord](v, value)
			if r == nil {
				return
			}
			r.After.ID = CharacterID(lastID(key))
			if r.Was != nil {
				r.Was.ID = r.After.ID
			}
			if !yield(r) {
				return
			}
		}
	}
}

// partRecord reads one character's part in an entry, or gives nil.
func (v *View) partRecord(id EntryID, character CharacterID) *partRecord {
	for r := range v.partRecords(id, character) {
		return r
	}
	return nil
}

// Parts yields each character's part in an entry.
func (v *View) Parts(id EntryID) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for r := range v.partRecords(id, 0) {
			if !yield(r.part()) {
				return
			}
		}
	}
}

// Deaths yields the parts of an entry that leave their character dead. It passes over the rest at a fraction of
// the cost of reading them.
func (v *View) Deaths(id EntryID) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for key, value := range v.rowsFrom(logBucket, idBytes(id), partKey(id, 0)) {
			var row struct {
				After struct {
					State struct {
						Dead bool `cbor:"2,keyasint"`
					} `cbor:"5,keyasint"`
				} `cbor:"1,keyasint"`
			}
			v.fail(cbor.Unmarshal(value, &row))
			if !row.After.State.Dead {
				continue
			}
			if r := v.partRecord(id, CharacterID(lastID(key))); r == nil || !yield(r.part()) {
				return
			}
		}
	}
}

// A HistoryQuery says which entries to read.
type HistoryQuery struct {
	// Of, unless 0, keeps to the entries in which one character has a part.
	Of CharacterID
	// OpenOnly skips the entries that were GM-only when they were made, without reading them.
	OpenOnly bool
	// From is the entry to start at, or 0 for the newest.
	From EntryID
}

// History yields a campaign's outcomes, the last committed first. They come without their parts,
// or with that of the one character who was asked for.
func (v *View) History(campaign *Campaign, query HistoryQuery) iter.Seq[*Outcome] {
	if query.Of != 0 {
		return v.historyOf(campaign, query)
	}
	return func(yield func(*Outcome) bool) {
		for r := range v.entries(campaign, query) {
			if !yield(&r.Outcome) {
				return
			}
		}
	}
}

func (v *View) entries(campaign *Campaign, query HistoryQuery) iter.Seq[*entryRecord] {
	return func(yield func(*entryRecord) bool) {
		r := v.entry(campaign.ID, query.start(campaign.Newest))
		for r != nil && yield(r) {
			r = v.entry(campaign.ID, r.Before.follow(query.OpenOnly))
		}
	}
}

func (q HistoryQuery) start(newest links) EntryID {
	if q.From != 0 {
		return q.From
	}
	return newest.follow(q.OpenOnly)
}

func (v *View) historyOf(campaign *Campaign, query HistoryQuery) iter.Seq[*Outcome] {
	return func(yield func(*Outcome) bool) {
		character := query.Of
		id := query.start(v.record(campaign.ID, character).Newest)
		for {
			entry := v.entry(campaign.ID, id)
			if entry == nil {
				return
			}
			part := v.partRecord(id, character)
			// A GM reads on into the record that the character had under an earlier name.
			for part == nil && !query.OpenOnly && character != 0 {
				character = v.record(campaign.ID, character).Formerly
				part = v.partRecord(id, character)
			}
			if part == nil || character == 0 {
				return
			}
			entry.Parts = []Part{part.part()}
			if !yield(&entry.Outcome) {
				return
			}
			id = part.Before.follow(query.OpenOnly)
		}
	}
}
