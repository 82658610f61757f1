package store_test

import (
	"bytes"
	"fmt"
	"testing"

	"go.etcd.io/bbolt"

	"bedside/bot/bottest"
	"bedside/store"
	"bedside/store/dbfile"
)

// relabel has a database claim an older format. No frozen database has a board that is up to date.
func relabel(t *testing.T, path string, version int) {
	t.Helper()
	db, err := bbolt.Open(path, 0o600, nil)
	check(t, err)
	check(t, db.Update(func(tx *bbolt.Tx) error {
		key := []byte("label")
		bucket := tx.Bucket([]byte("dbfile"))
		label, err := dbfile.Unseal(key, bucket.Get(key))
		check(t, err)
		label = bytes.Replace(label, fmt.Append(nil, store.Format.Version), fmt.Append(nil, version), 1)
		return bucket.Put(key, dbfile.Seal(key, label))
	}))
	check(t, db.Close())
}

func TestAnUpgradeMarksTheBoardAsOutOfDate(t *testing.T) {
	// Format 1 had no boards.
	for version := 2; version < store.Format.Version; version++ {
		path := newPath(t)
		t.Run("before", func(t *testing.T) {
			gm, _, _ := bottest.Open(t, path).Server()
			gm.Does("/campaign board")
			gm.Table.Settle()
		})
		relabel(t, path, version)
		boxes, err := bottest.OpenOffline(t, path).Store.Mailboxes()
		check(t, err)
		if len(boxes) != 1 || boxes[0].Posts != 0 {
			t.Errorf("from format %d, the outbox holds %+v", version, boxes)
		}
	}
}
