// Package dbfile looks after a bbolt file.
package dbfile

import (
	"errors"
	"time"

	"go.etcd.io/bbolt"
)

// ErrCorrupt reports data that is not what was written.
var ErrCorrupt = errors.New("is damaged")

// A Format says how to make a database and how to bring an old one up to date.
type Format struct {
	// Create makes the buckets of a new database.
	Create func(*bbolt.Tx) error
	// Migrations[i] takes version i+1 to i+2.
	Migrations []func(*bbolt.Tx) error
}

// A File is an open database.
type File struct{ *bbolt.DB }

// Open opens the database at path, making it if there is none.
func Open(path string, format Format) (*File, error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: time.Second})
	if err != nil {
		return nil, err
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		if name, _ := tx.Cursor().First(); name != nil {
			return nil
		}
		return format.Create(tx)
	})
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &File{db}, nil
}
