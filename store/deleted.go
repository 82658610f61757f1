package store

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"go.etcd.io/bbolt"

	"bedside/store/dbfile"
	"bedside/store/format1"
)

// deletionKey is that of the row which is committed with each deletion, and which no copy of the file has.
var deletionKey = slices.Clip(append(idBytes(ServerID(0)), byte(deletionRow)))

// markDeletion has the file rewritten, since a deleted row stays in its unused pages.
func (tx *Tx) markDeletion() { tx.putBytes(stateBucket, deletionKey, nil) }

func holdsDeleted(bolt *bbolt.Tx) bool {
	return bolt.Bucket(bucketNames[stateBucket]).Get(deletionKey) != nil
}

// discardHistory leaves a deleted campaign's history to the sweep.
func (tx *Tx) discardHistory(c *Campaign) {
	tx.markDeletion()
	if c.Newest.All != 0 {
		tx.putBytes(toSweepBucket, idBytes(c.Newest.All), nil)
		tx.needsSweep = true
	}
}

// deadRows picks out the history that the sweep has yet to reach. Format 1 kept the questions of
// deleted campaigns and erased people, so none of its questions is copied.
func deadRows(ctx context.Context, version int, bolt *bbolt.Tx) (dbfile.Filter, error) {
	v := newView(bolt, 0)
	var discarded []EntryID
	for key := range v.rows(toSweepBucket, nil) {
		for id := EntryID(firstID(key)); id != 0 && ctx.Err() == nil; id = v.entryBefore(version, id) {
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

// entryBefore follows a history of some format back by one entry, and gives 0 at its end.
func (v *View) entryBefore(version int, id EntryID) EntryID {
	row := v.value(logBucket, idBytes(id))
	if version == 1 {
		if entry := decode[format1.Entry](v, row); entry != nil {
			return EntryID(entry.Before.All)
		}
	} else if entry := decode[entryRecord](v, row); entry != nil {
		return entry.Before.All
	}
	return 0
}
