package store

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"go.etcd.io/bbolt"

	"bedside/store/dbfile"
)

// deletionKey is the key of a row that is written with each deletion, to say that the file needs a compaction. Backups and
// compactions leave the row out.
var deletionKey = slices.Clip(append(idBytes(ServerID(0)), byte(deletionRow)))

// markDeletion asks for a compaction, since bbolt leaves a deleted row's bytes in the file's unused pages.
func (tx *Tx) markDeletion() { tx.putBytes(stateBucket, deletionKey, nil) }

func holdsDeleted(bolt *bbolt.Tx) bool {
	return bolt.Bucket(bucketNames[stateBucket]).Get(deletionKey) != nil
}

// discardHistory lists a deleted campaign's history for the sweep, which deletes it a little at a time.
func (tx *Tx) discardHistory(c *Campaign) {
	tx.markDeletion()
	if c.Newest.All != 0 {
		tx.putBytes(toSweepBucket, idBytes(c.Newest.All), nil)
		tx.needsSweep = true
	}
}

// deadRows gives the filter for the rows that a backup or a compaction leaves out: discarded history that the sweep has
// yet to reach, and the deletion mark. Format 1 kept the questions of deleted campaigns and erased people, so all of its
// questions are left out too.
func deadRows(ctx context.Context, version int, bolt *bbolt.Tx) (dbfile.Filter, error) {
	v := newView(bolt, 0)
	var discarded []EntryID
	for key := range v.rows(toSweepBucket, nil) {
		for id := EntryID(firstID(key)); id != 0 && ctx.Err() == nil; id = v.entryBefore(id) {
			discarded = append(discarded, id)
			if len(discarded)%releaseEvery == 0 {
				dbfile.ReleasePages(bolt)
			}
		}
	}
	slices.Sort(discarded)
	return func(name, key []byte) bool {
		switch string(name) {
		case string(bucketNames[logBucket]):
			_, found := slices.BinarySearch(discarded, EntryID(firstID(key)))
			return found
		case string(bucketNames[stateBucket]):
			return bytes.Equal(key, deletionKey)
		case string(bucketNames[questionsBucket]), string(bucketNames[uploadsBucket]):
			return version == 1
		}
		return bytes.Equal(name, bucketNames[toSweepBucket])
	}, cmp.Or(v.fault, ctx.Err())
}

// entryBefore follows a history of any format back by one entry, and gives 0 at its end.
func (v *recordReader) entryBefore(id EntryID) EntryID {
	var entry struct {
		Before links `cbor:"22,keyasint"`
	}
	v.unmarshal(v.value(logBucket, idBytes(id)), &entry)
	return entry.Before.All
}
