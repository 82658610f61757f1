package store

import (
	"fmt"
	"iter"
	"strings"
)

// An eraser removes one person's identity from a server.
type eraser struct {
	*Tx
	person Person
}

// erase deletes the only link between the person's account and the records, which name people by number. It also takes the
// former names of their characters out of the history.
func (e eraser) erase() {
	user := e.Account(e.person).User
	e.markDeletion()
	e.closeQuestions(func(q *Question) bool { return q.Of == e.person })
	e.delete(stateBucket, e.key(personRow, user))
	e.delete(stateBucket, e.key(userRow, e.person))
	e.delete(stateBucket, e.key(formsRow, e.person))
	for _, campaign := range e.Campaigns() {
		e.eraseFormerNames(&campaign)
		if used := e.id(shareRow, campaign.ID, e.person); used > 0 {
			e.delete(stateBucket, e.key(shareRow, campaign.ID, e.person))
			e.addToShare(campaign.ID, e.erasedHolder(user), int64(used))
		}
	}
	for key, row := range e.rows(indexBucket, e.key(listingRow)) {
		if unpackListing(key, row).Owner == e.person {
			e.putBytes(stateBucket, e.key(erasedRow, e.accountHash(user), e.person), nil)
			return
		}
	}
}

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
	theirs := map[CharacterID]*characterRecord{}
	for _, r := range e.allRecords(campaign.ID) {
		if r.Character.Owner == e.person {
			theirs[r.Character.ID] = r
			// One who was renamed while hidden has earlier records. An undo may have brought one back, with another owner.
			for r.Formerly != 0 {
				r = e.record(campaign.ID, r.Formerly)
				if r.Character.Removed {
					theirs[r.Character.ID] = r
				}
			}
		}
	}
	renamings := map[CharacterID]renaming{}
	for id, r := range theirs {
		renamings[id] = e.renameInParts(campaign, *r)
	}
	if len(renamings) == 0 {
		return
	}
	// A healer has no part in an entry, so no link leads to those that name one.
	for entry := range e.entries(campaign, HistoryQuery{}) {
		changed := false
		for i, healer := range entry.Healers {
			if r, found := renamings[healer.ID]; found && r.apply(&entry.Healers[i].Name) {
				changed = true
			}
		}
		if changed {
			replaceInLog(e.Tx, campaign, idBytes(entry.ID), entry)
		}
	}
	e.putCampaign(campaign)
}

// renameInParts replaces the former names in one character's record and in their parts of the history. A part's states
// before and after are renamed alike, so undo and redo still work.
//
// The stand-in is their present name, unless they are removed or that would tell players who someone became while hidden.
// Then it is "Unnamed" with a number, so that an undo cannot bring back two of one name.
func (e eraser) renameInParts(campaign *Campaign, record characterRecord) renaming {
	c := &record.Character
	unnamed := fmt.Sprint("Unnamed ", c.ID%10_000)
	r := renaming{present: c.Name, standIn: c.Name}
	if c.Removed {
		r = renaming{standIn: unnamed}
		c.Name = unnamed
		e.putRecord(campaign.ID, &record)
	}
	for _, row := range e.partsOf(&record) {
		if part := row.Part(); part.Hidden() && part.renames() {
			r.standIn = unnamed
		}
	}
	for entry, row := range e.partsOf(&record) {
		changed := r.apply(&row.After.Name)
		if row.Was != nil {
			changed = dropFromNotes(row.Events, "; renamed from "+row.Was.Name) || changed
			changed = r.apply(&row.Was.Name) || changed
		}
		if changed {
			replaceInLog(e.Tx, campaign, idBytes(entry, c.ID), row)
		}
	}
	return r
}

// partsOf yields one record's parts, newest first, each with its entry.
func (e eraser) partsOf(r *characterRecord) iter.Seq2[EntryID, *partRecord] {
	return func(yield func(EntryID, *partRecord) bool) {
		for entry := r.Newest.All; entry != 0; {
			row := e.partRecord(entry, r.Character.ID)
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
func replaceInLog(tx *Tx, campaign *Campaign, key []byte, record any) {
	before := tx.logged + int64(len(key)+len(tx.value(logBucket, key)))
	put(tx, logBucket, key, record)
	campaign.Stored += tx.logged - before
}
