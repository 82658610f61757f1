package store

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"bedside/rules"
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
	// Turned is the condition that the part changed them to, if it did. It spares some readers both states.
	Turned rules.Condition `cbor:"12,keyasint,omitzero"`
}

func (r *partRecord) versionsLeft(entry EntryID) versions {
	if r.Left != nil {
		return *r.Left
	}
	return versions{Open: entry, Secret: r.Found.Secret}
}

// Part gives the row as callers see it.
func (r *partRecord) Part() *Part {
	part := &Part{Before: r.After, After: r.After, Events: r.Events, Unseen: r.Unseen}
	if r.Was != nil {
		part.Before = r.Was.Later(r.Idle)
	}
	return part
}

// Applied reports whether an interaction has already made its entry.
func (v *View) Applied(id EntryID) bool { return v.open(logBucket).Get(idBytes(id)) != nil }

// entry reads one of a campaign's entries, or gives nil.
func (v *recordReader) entry(campaign CampaignID, id EntryID) *entryRecord {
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

// partRows yields the bytes of each character's part in an entry.
func (v *recordReader) partRows(id EntryID) iter.Seq2[CharacterID, []byte] {
	return func(yield func(CharacterID, []byte) bool) {
		first := idBytes(id, CharacterID(0))
		for key, value := range v.rowsFrom(logBucket, first[:idSize], first) {
			if !yield(CharacterID(lastID(key)), value) {
				return
			}
		}
	}
}

// partRecords yields an entry's parts as they are stored.
func (v *recordReader) partRecords(id EntryID) iter.Seq[*partRecord] {
	return func(yield func(*partRecord) bool) {
		for of, value := range v.partRows(id) {
			if row := v.decodePart(of, value); row == nil || !yield(row) {
				return
			}
		}
	}
}

// decodePart reads a character's row of the log, or gives nil if there is none.
func (v *recordReader) decodePart(of CharacterID, value []byte) *partRecord {
	row := decode[partRecord](v, value)
	if row != nil {
		row.After.ID = of
		if row.Was != nil {
			row.Was.ID = of
		}
	}
	return row
}

// partRecord reads one character's part in an entry, or gives nil.
func (v *recordReader) partRecord(id EntryID, of CharacterID) *partRecord {
	return v.decodePart(of, v.value(logBucket, idBytes(id, of)))
}

// Parts yields each character's part in an entry.
func (v *View) Parts(id EntryID) iter.Seq[*Part] {
	return mapped(v.partRecords(id), (*partRecord).Part)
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
	return mapped(v.entries(campaign, query), func(r *entryRecord) *Outcome { return &r.Outcome })
}

func (v *recordReader) entries(campaign *Campaign, query HistoryQuery) iter.Seq[*entryRecord] {
	return func(yield func(*entryRecord) bool) {
		r := v.entry(campaign.ID, cmp.Or(query.From, campaign.Newest.follow(query.OpenOnly)))
		for r != nil && yield(r) {
			r = v.entry(campaign.ID, r.Before.follow(query.OpenOnly))
		}
	}
}

// historyOf is [View.History] for one character. It follows the links from each of their parts to the one before.
func (v *recordReader) historyOf(campaign *Campaign, query HistoryQuery) iter.Seq[*Outcome] {
	return func(yield func(*Outcome) bool) {
		character := query.Of
		id := cmp.Or(query.From, v.record(campaign.ID, character).Newest.follow(query.OpenOnly))
		for character != 0 {
			entry, row := v.entry(campaign.ID, id), v.partRecord(id, character)
			if entry == nil || row == nil && query.OpenOnly {
				return
			}
			// A GM reads on into the record that the character had under an earlier name.
			if row == nil {
				character = v.record(campaign.ID, character).Formerly
				continue
			}
			entry.Parts = []Part{*row.Part()}
			if !yield(&entry.Outcome) {
				return
			}
			id = row.Before.follow(query.OpenOnly)
		}
	}
}

// links point at the previous entry of a history, so that reading a page costs the same however long the history is. Open
// skips the entries that no player may see.
//
// Format 1 stored them as an array, which the first field lets the decoder read too.
type links struct {
	_         struct{} `cbor:",toarray"`
	All, Open EntryID
}

func (l *links) add(id EntryID, open bool) {
	l.All = id
	if open {
		l.Open = id
	}
}

func (l links) follow(openOnly bool) EntryID {
	if openOnly {
		return l.Open
	}
	return l.All
}

func (l links) MarshalBinary() ([]byte, error)     { return packPair(l.All, l.Open), nil }
func (l *links) UnmarshalBinary(data []byte) error { return unpackPair(data, &l.All, &l.Open) }

// stackLinks point at the change before: on the campaign's undo stack, and on its author's.
type stackLinks struct{ Campaign, Own EntryID }

func (l stackLinks) MarshalBinary() ([]byte, error)     { return packPair(l.Campaign, l.Own), nil }
func (l *stackLinks) UnmarshalBinary(data []byte) error { return unpackPair(data, &l.Campaign, &l.Own) }

// packPair encodes two ids. It leaves the second out where it equals the first, as it usually does.
func packPair(first, second EntryID) []byte {
	return idBytes(slices.Compact([]any{first, second})...)
}

func unpackPair(data []byte, first, second *EntryID) error {
	if len(data) < idSize {
		return errors.New("a link is cut short")
	}
	*first = EntryID(firstID(data))
	*second = EntryID(lastID(data))
	return nil
}
