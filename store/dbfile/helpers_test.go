package dbfile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.etcd.io/bbolt"
)

var (
	notes = []byte("notes")
	v1    = Format{Version: 1, Create: func(tx *bbolt.Tx) error {
		_, err := tx.CreateBucket(notes)
		return err
	},
		Restored: func(int, *bbolt.Tx) error { return nil },
		Dead: func(context.Context, int, *bbolt.Tx) (Filter, error) {
			return func(_, _ []byte) bool { return false }, nil
		},
		HoldsDeleted: func(*bbolt.Tx) bool { return false },
	}
	quiet = slog.New(slog.DiscardHandler)
)

// Numbers of records that make a database small enough to be checked by Open, and too large.
const (
	few  = 100
	many = 8000
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, path string, format Format) *File {
	t.Helper()
	f, err := Open(path, format)
	must(t, err)
	t.Cleanup(func() { must(t, f.Close()) })
	return f
}

// add stores n more records. Each says "note" and its number.
func add(f *File, n int) error {
	return f.Update(func(tx *bbolt.Tx) error {
		bucket := tx.Bucket(notes)
		for range n {
			id, err := bucket.NextSequence()
			if err == nil {
				key := fmt.Appendf(nil, "%08d", id)
				err = bucket.Put(key, Seal(key, fmt.Appendf(nil, "note %-100d", id)))
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func count(t *testing.T, f *File) (n int) {
	t.Helper()
	must(t, f.View(func(tx *bbolt.Tx) error {
		n = tx.Bucket(notes).Stats().KeyN
		return nil
	}))
	return n
}

// database returns the path of a closed database of n records, with today's backup.
func database(t testing.TB, n int) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "table.db")
	f := open(t, path, v1)
	must(t, add(f, n))
	must(t, f.BackUpIfUsed(context.Background(), quiet))
	must(t, f.Close())
	return path
}

func backups(t *testing.T, path string) []Backup {
	t.Helper()
	list, err := Backups(path)
	must(t, err)
	return list
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// overwrite writes text over the start of the tenth record, in place.
func overwrite(t *testing.T, path, text string) {
	t.Helper()
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	must(t, err)
	_, err = file.WriteAt([]byte(text), int64(bytes.Index(read(t, path), []byte("note 10 "))))
	must(t, errors.Join(err, file.Close()))
}

func wantFault(t *testing.T, err, want error, says ...string) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %q", err, want)
	}
	for _, words := range says {
		if !strings.Contains(err.Error(), words) {
			t.Errorf("%q does not say %q", err, words)
		}
	}
}
