package dbfile

import (
	"context"
	"encoding/json"
	"time"

	"go.etcd.io/bbolt"
)

// A Format says how to make a database and how to bring an old one up to date.
type Format struct {
	// Version is the current version, counted from 1.
	Version int
	// Create makes the buckets of a new database, at the current version.
	Create func(*bbolt.Tx) error
	// Migrate copies a database of an older version into one that Create has just made. It
	// may commit to that as often as it likes, and should, since a transaction is held in
	// memory. If it fails, the copy is thrown away.
	Migrate func(version int, from *bbolt.Tx, to *bbolt.DB) error
	// Restored readies the copy of a backup of some version to be the database.
	Restored func(version int, tx *bbolt.Tx) error
	// Dead gives a filter for the rows that backups and compactions leave out.
	Dead func(ctx context.Context, version int, tx *bbolt.Tx) (Filter, error)
	// HoldsDeleted reports whether the file needs a compaction. If it goes by a row, Dead must leave that row
	// out, or the compacted file would need one too.
	HoldsDeleted func(*bbolt.Tx) bool
}

// A Filter picks out rows.
type Filter func(bucket, key []byte) bool

// A label is the file's record of what it is. Every later version must keep it readable.
type label struct {
	Version int      `json:"version"`
	Buckets []string `json:"buckets"`
	// Made is when the file was made as a backup.
	Made time.Time `json:"made,omitzero"`
}

const (
	labelBucket = "dbfile"
	labelKey    = "label"

	// creationTx is the id that bbolt gives to a file's first commit. A migrated file is
	// always past it, since its label is a commit of its own.
	creationTx = 2
)

// write stores the label, with the names of the buckets that the database now has.
func (l label) write(tx *bbolt.Tx) error {
	bucket, err := tx.CreateBucketIfNotExists([]byte(labelBucket))
	if err != nil {
		return err
	}
	names := tx.Cursor()
	for name, _ := names.First(); name != nil; name, _ = names.Next() {
		l.Buckets = append(l.Buckets, string(name))
	}
	value, err := json.Marshal(l)
	if err != nil {
		return err
	}
	return bucket.Put([]byte(labelKey), Seal([]byte(labelKey), value))
}
