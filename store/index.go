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

	"bedside/store/dbfile"
)

// indexLayout is raised with any change to what the index holds, which has it rebuilt at the next start.
const indexLayout = 6

// indexVersionRow gives the row that marks the index as complete and current. It includes the Unicode tables' versions,
// since names' keys depend on them.
func indexVersionRow() write {
	key := []byte{0}
	return write{indexBucket, key, dbfile.Seal(key, fmt.Append(nil, indexLayout, " ", unicode.Version, " ", norm.Version))}
}

// InOrderOfName reads some characters, sorted by name. A repeated id is read once.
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
			for _, key := range tx.listingKeys(campaign, was) {
				tx.delete(indexBucket, key)
			}
		}
	}
	for _, change := range changes {
		now := &change.now.Character
		if !now.Removed && change.relists() {
			for _, key := range tx.listingKeys(campaign, now) {
				tx.putBytes(indexBucket, key, packListing(change.now.summary(), now.Name))
			}
		}
	}
}

func (c recordChange) relists() bool {
	was, now := &c.was.Character, &c.now.Character
	return was.Removed != now.Removed || was.Name != now.Name || c.was.summary() != c.now.summary()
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

// indexSome indexes one batch of clocks and characters, and gives the state's key to go on from, or nil at the end.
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
