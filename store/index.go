package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode"

	"go.etcd.io/bbolt"
	"golang.org/x/text/unicode/norm"

	"bedside/rules"
	"bedside/store/dbfile"
)

// indexLayout is raised with any change to what the index holds, which has it rebuilt at the next start.
const indexLayout = 3

// indexVersionRow marks a whole index. Names' keys also depend on the Unicode tables.
func indexVersionRow() write {
	key := []byte{0}
	return write{indexBucket, key, dbfile.Seal(key, fmt.Append(nil, indexLayout, " ", unicode.Version, " ", norm.Version))}
}

// dueAt gives the clock readings at which an advance must look at a character, or 0 for none:
// when something next falls due, and when the campaign starts to use up their lead.
func (r *characterRecord) dueAt() (readings [2]rules.Minutes) {
	c := &r.Character
	if left := c.NextDue(); left > 0 && !c.Removed {
		readings[0] = r.At + c.Lead + left
	}
	if c.Lead > 0 && !c.Removed {
		readings[1] = r.At + 1
	}
	return readings
}

// Due lists the characters whom the campaign's next span concerns. One may be listed twice.
func (v *View) Due(campaign *Campaign, span rules.Minutes) (ids []CharacterID) {
	prefix := v.key(dueRow, uint64(campaign.ID))
	for key := range v.rowsFrom(indexBucket, prefix, v.key(dueRow, uint64(campaign.ID), uint64(campaign.Clock+1))) {
		if rules.Minutes(firstID(key[len(prefix):])) > campaign.Clock+span {
			break
		}
		ids = append(ids, CharacterID(lastID(key)))
	}
	return ids
}

// InOrderOfName reads some characters, once each.
func (v *View) InOrderOfName(campaign *Campaign, ids []CharacterID) []Character {
	keys := make(map[CharacterID]string, len(ids))
	for _, id := range ids {
		c := &v.record(campaign.ID, id).Character
		keys[id] = string(v.listingKey(campaign.ID, c.Name, c.Hidden))
	}
	sorted := slices.SortedFunc(slices.Values(ids), func(a, b CharacterID) int { return cmp.Compare(keys[a], keys[b]) })
	characters := make([]Character, 0, len(keys))
	for _, id := range slices.Compact(sorted) {
		characters = append(characters, v.Character(campaign, id))
	}
	return characters
}

// reindex rewrites the index rows that differ. Every old row goes before any new one comes, since
// one entry can hand a name from one character to another.
func (tx *Tx) reindex(campaign CampaignID, changes []recordChange) {
	for _, change := range changes {
		was := &change.was.Character
		if !was.Removed && change.relists() {
			tx.delete(indexBucket, tx.listingKey(campaign, was.Name, was.Hidden))
		}
		for _, key := range tx.dueKeys(campaign, change.was, change.now) {
			tx.delete(indexBucket, key)
		}
	}
	for _, change := range changes {
		now := &change.now.Character
		if !now.Removed && change.relists() {
			tx.putBytes(indexBucket, tx.listingKey(campaign, now.Name, now.Hidden), packListing(change.now.summary(), now.Name))
		}
		for _, key := range tx.dueKeys(campaign, change.now, change.was) {
			tx.putBytes(indexBucket, key, nil)
		}
	}
}

func (c recordChange) relists() bool {
	was, now := &c.was.Character, &c.now.Character
	return was.Removed != now.Removed || was.Name != now.Name || c.was.summary() != c.now.summary()
}

// dueKeys gives the rows that one record has and another lacks.
func (v *View) dueKeys(campaign CampaignID, r, other *characterRecord) (keys [][]byte) {
	shared := other.dueAt()
	for _, reading := range r.dueAt() {
		if reading > 0 && !slices.Contains(shared[:], reading) {
			keys = append(keys, v.key(dueRow, uint64(campaign), uint64(reading), uint64(r.Character.ID)))
		}
	}
	return keys
}

// refreshIndex rebuilds the index, unless it is whole and of this version.
func refreshIndex(db *bbolt.DB) error {
	var current bool
	err := db.View(func(bolt *bbolt.Tx) error {
		row := indexVersionRow()
		current = bytes.Equal(bolt.Bucket(bucketNames[indexBucket]).Get(row.key), row.value)
		return nil
	})
	if err != nil || current {
		return err
	}
	return rebuildIndex(db)
}

// rebuildIndex works in batches, and marks the index whole last, so that it starts over after a kill.
func rebuildIndex(db *bbolt.DB) error {
	err := db.Update(func(bolt *bbolt.Tx) error {
		err := bolt.DeleteBucket(bucketNames[indexBucket])
		_, createErr := bolt.CreateBucket(bucketNames[indexBucket])
		return errors.Join(err, createErr)
	})
	for next := []byte{}; next != nil && err == nil; {
		err = db.Update(func(bolt *bbolt.Tx) error {
			tx := &Tx{View: newView(bolt, 0)}
			next = tx.indexSome(next)
			return cmp.Or(tx.fault, tx.apply(tx.writes))
		})
	}
	return err
}

// batchRows is about how many rows one commit of a long job writes: a few milliseconds' work.
const batchRows = 2000

// indexSome indexes clocks and characters from some key of the state, and gives the key to go on from, or nil.
func (tx *Tx) indexSome(from []byte) (next []byte) {
	absent := &characterRecord{Character: Character{Removed: true}}
	for key, value := range tx.rowsFrom(stateBucket, nil, from) {
		if len(tx.writes) >= batchRows {
			return bytes.Clone(key)
		}
		tx.server = ServerID(firstID(key))
		switch rowKind(key[idSize]) {
		case campaignRow:
			if c := decode[Campaign](tx.View, value); c != nil {
				tx.reschedule(CampaignID(lastID(key)), Pace{}, c.Pace)
			}
		case characterRow:
			if r := decode[characterRecord](tx.View, value); r != nil {
				r.Character.ID = CharacterID(lastID(key))
				tx.reindex(CampaignID(firstID(key[idSize+1:])), []recordChange{{absent, r}})
			}
		}
	}
	tx.writes = append(tx.writes, indexVersionRow())
	return nil
}
