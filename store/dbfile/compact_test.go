package dbfile

import (
	"context"
	"errors"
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

func TestADamagedDatabaseIsNotCompacted(t *testing.T) {
	path := database(t, few)
	f := open(t, path, holdsDeleted(func() {}))
	overwrite(t, path, "N")
	_, err := f.Compact(t.Context())
	wantFault(t, err, ErrCorrupt)
}

func TestACompactionLetsReadersByAndKeepsAWaitingCommit(t *testing.T) {
	path := database(t, few)
	added := make(chan error, 1)
	var f *File
	f = open(t, path, holdsDeleted(func() {
		go func() { added <- add(f, 1) }()
		time.Sleep(20 * time.Millisecond)
		if n := count(t, f); n != few {
			t.Errorf("%d records during the copy, want %d", n, few)
		}
	}))
	_, err := f.Compact(t.Context())
	must(t, errors.Join(err, <-added))
	if n := count(t, f); n != few+1 || f.NoSync {
		t.Errorf("%d records of %d, and NoSync is %t", n, few+1, f.NoSync)
	}
	wantNoDrafts(t, path)
}
