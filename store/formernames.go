package store

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"bedside/store/names"
)

// A renaming says what one record is to be called throughout its history.
type renaming struct {
	// present is the character's present name, which is kept. It is "" for a removed character.
	present string
	// standIn replaces every other name that they have had.
	standIn string
}

// apply replaces a former name with the stand-in, and reports whether it did.
func (r renaming) apply(name *string) bool {
	if *name == r.present || *name == r.standIn {
		return false
	}
	*name = r.standIn
	return true
}

// eraseFormerNames rewrites every row of a campaign that holds a past name of one of a person's characters.
func (e eraser) eraseFormerNames(campaign *Campaign) {
	renamings := map[CharacterID]renaming{}
	for _, id := range e.recordsOf(campaign) {
		renamings[id] = e.renameInParts(campaign, id)
	}
	if len(renamings) == 0 {
		return
	}
	// A healer has no part in an entry, so no link leads to those that name one.
	for entry := range e.entries(campaign, HistoryQuery{}) {
		changed := false
		for i, healer := range entry.Healers {
			if r, theirs := renamings[healer.ID]; theirs && r.apply(&entry.Healers[i].Name) {
				changed = true
			}
		}
		if changed {
			replaceInLog(e.Tx, campaign, idBytes(entry.ID), entry)
		}
	}
	e.putCampaign(campaign)
}

// recordsOf lists the person's characters, removed ones too, and the earlier records of any who were renamed while hidden.
func (e eraser) recordsOf(campaign *Campaign) (ids []CharacterID) {
	for key, value := range e.rows(stateBucket, e.key(characterRow, uint64(campaign.ID))) {
		if r := decode[characterRecord](e.View, value); r == nil || r.Character.Owner != e.person {
			continue
		}
		ids = append(ids, CharacterID(lastID(key)))
		for id := e.record(campaign.ID, CharacterID(lastID(key))).Formerly; id != 0; id = e.record(campaign.ID, id).Formerly {
			// An undo may have brought the earlier record back, with another owner.
			if e.record(campaign.ID, id).Character.Removed {
				ids = append(ids, id)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// renameInParts replaces the former names in one character's record and in their parts of the history. A part's states
// before and after are renamed alike, so undo and redo still work.
func (e eraser) renameInParts(campaign *Campaign, id CharacterID) renaming {
	r := e.renamingOf(campaign, id)
	record := *e.record(campaign.ID, id)
	if r.apply(&record.Character.Name) {
		put(e.Tx, stateBucket, e.key(characterRow, uint64(campaign.ID), uint64(id)), &record)
	}
	for entry, row := range e.partsOf(campaign, id) {
		changed := r.apply(&row.After.Name)
		if row.Was != nil {
			changed = dropFromNotes(row.Events, "; renamed from "+row.Was.Name) || changed
			changed = r.apply(&row.Was.Name) || changed
		}
		if changed {
			replaceInLog(e.Tx, campaign, partKey(entry, id), row)
		}
	}
	return r
}

// renamingOf picks the stand-in for a character's former names. It is their present name, unless they are removed or that
// would tell players who someone became while hidden. Then it is "Unnamed" with a number, so that an undo cannot bring
// back two of one name.
func (e eraser) renamingOf(campaign *Campaign, id CharacterID) renaming {
	c := &e.record(campaign.ID, id).Character
	unnamed := fmt.Sprint("Unnamed ", uint64(id)%10_000)
	if c.Removed {
		return renaming{standIn: unnamed}
	}
	for _, row := range e.partsOf(campaign, id) {
		if part := row.part(); part.Hidden() && names.Key(part.Before.Name) != names.Key(part.After.Name) {
			return renaming{present: c.Name, standIn: unnamed}
		}
	}
	return renaming{present: c.Name, standIn: c.Name}
}

// partsOf yields one record's parts, newest first, each with its entry.
func (e eraser) partsOf(campaign *Campaign, id CharacterID) iter.Seq2[EntryID, *partRecord] {
	return func(yield func(EntryID, *partRecord) bool) {
		entry := e.record(campaign.ID, id).Newest.All
		for entry != 0 {
			row := e.partRecord(entry, id)
			if row == nil || !yield(entry, row) {
				return
			}
			entry = row.Before.All
		}
	}
}

// dropFromNotes takes a phrase out of format 1's finished English, and reports whether it was there.
func dropFromNotes(events Events, phrase string) (found bool) {
	for i := range events {
		if note, ok := events[i].Event.(Note); ok && strings.Contains(note.Text, phrase) {
			note.Text = strings.Replace(note.Text, phrase, "", 1)
			note.ForPlayers = strings.Replace(note.ForPlayers, phrase, "", 1)
			events[i].Event = note
			found = true
		}
	}
	return found
}

// replaceInLog rewrites a row, and keeps the campaign's count of bytes true.
func replaceInLog[Record any](tx *Tx, campaign *Campaign, key []byte, record *Record) {
	before := tx.logged + int64(len(key)+len(tx.value(logBucket, key)))
	put(tx, logBucket, key, record)
	campaign.Stored += tx.logged - before
}
