package dbfile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"go.etcd.io/bbolt"
)

// A Format says how to make a database and how to bring an old one up to date.
type Format struct {
	// Create makes the buckets of a new database, at the current version.
	Create func(*bbolt.Tx) error
	// Migrations[i] takes version i+1 to i+2.
	Migrations []func(*bbolt.Tx) error
}

// Version returns the current version of the format.
func (f Format) Version() int { return len(f.Migrations) + 1 }

// A label is the file's record of what it is. Every later version must keep it readable.
type label struct {
	Version int      `json:"version"`
	Buckets []string `json:"buckets"`
}

const (
	labelBucket = "dbfile"
	labelKey    = "label"

	// creationTx is the id that bbolt gives to a file's first commit.
	creationTx = 2
)

func (f Format) create(path string) error {
	err := f.draft(context.Background(), path+draftSuffix, func(draft string) error {
		db, err := bbolt.Open(draft, fileMode, nil)
		if err != nil {
			return err
		}
		return errors.Join(f.apply(db, f.Create), db.Close())
	})
	if err != nil {
		return err
	}
	return rename(path+draftSuffix, path)
}

// apply runs the steps and labels the result in one transaction.
func (f Format) apply(db *bbolt.DB, steps ...func(*bbolt.Tx) error) error {
	return db.Update(func(tx *bbolt.Tx) error {
		for _, step := range steps {
			if err := step(tx); err != nil {
				return err
			}
		}
		return f.writeLabel(tx)
	})
}

func (f Format) writeLabel(tx *bbolt.Tx) error {
	bucket, err := tx.CreateBucketIfNotExists([]byte(labelBucket))
	if err != nil {
		return err
	}
	l := label{Version: f.Version()}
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

// upgrade migrates an old database, once it is checked and backed up.
func (f *File) upgrade() error {
	from := f.opened.Version
	if from == f.format.Version() {
		return nil
	}
	ctx := context.Background()
	if err := f.check(ctx); err != nil {
		return err
	}
	if err := f.backUp(ctx, todaysBackup(f.path, from)); err != nil {
		return fmt.Errorf("%w, as it could not be backed up first (%w)", ErrUpgrade, err)
	}
	if err := f.format.apply(f.DB, f.format.Migrations[from-1:]...); err != nil {
		return fmt.Errorf("%w from format %d (%w)", ErrUpgrade, from, err)
	}
	f.opened.whole = true
	return nil
}
