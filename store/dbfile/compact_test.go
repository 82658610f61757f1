package dbfile

import (
	"context"
	"testing"
	"time"

	"go.etcd.io/bbolt"
)

// holdsDeleted always calls for a compaction, and has something happen once its commit has been chosen.
func holdsDeleted(meanwhile func()) Format {
	format := v1
	format.HoldsDeleted = func(*bbolt.Tx) bool { return true }
	format.Dead = func(context.Context, int, *bbolt.Tx) (Filter, error) {
		meanwhile()
		return func(_, _ []byte) bool { return false }, nil
	}
	return format
}

func TestACompactionGivesWayToACommitThatItCannotRepeat(t *testing.T) {
	path := database(t, few)
	var f *File
	f = open(t, path, holdsDeleted(func() { must(t, add(f, 1)) }))
	_, err := f.Compact(t.Context())
	wantFault(t, err, errUnrepeatable)
	if n := count(t, f); n != few+1 {
		t.Errorf("%d records, want %d", n, few+1)
	}
	wantNoDrafts(t, path)
}

func TestALongReadHoldsUpTheCompactionAndNobodyElse(t *testing.T) {
	f := open(t, database(t, few), holdsDeleted(func() {}))
	key := []byte("late")
	put := func(tx *bbolt.Tx) error { return tx.Bucket(notes).Put(key, Seal(key, nil)) }
	ended := make(chan error, 1)
	must(t, f.View(func(*bbolt.Tx) error {
		go func() {
			_, err := f.Compact(t.Context())
			ended <- err
		}()
		time.Sleep(2 * lullRetry)
		count(t, f)
		return f.Commit(put, put)
	}))
	must(t, <-ended)
	if n := count(t, f); n != few+1 || f.NoSync {
		t.Errorf("%d records of %d, and NoSync is %t", n, few+1, f.NoSync)
	}
}

func TestADamagedDatabaseIsNotCompacted(t *testing.T) {
	path := database(t, few)
	f := open(t, path, holdsDeleted(func() {}))
	overwrite(t, path, "N")
	_, err := f.Compact(t.Context())
	wantFault(t, err, ErrCorrupt)
}
