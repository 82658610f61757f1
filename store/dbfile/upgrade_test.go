package dbfile

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"go.etcd.io/bbolt"
)

func migrating(f Format, steps ...func(*bbolt.Tx) error) Format {
	f.Migrations = steps
	return f
}

// note is a migration that adds one record.
func note(id byte) func(*bbolt.Tx) error {
	return func(tx *bbolt.Tx) error { return tx.Bucket(notes).Put([]byte{id}, Seal([]byte{id}, nil)) }
}

func TestEachMigrationRunsOnceAfterABackup(t *testing.T) {
	var ran []int
	step := func(n int) func(*bbolt.Tx) error {
		return func(tx *bbolt.Tx) error {
			ran = append(ran, n)
			return note(byte(n))(tx)
		}
	}
	path := filepath.Join(t.TempDir(), "table.db")
	v2, v4 := migrating(v1, step(1)), migrating(v1, step(1), step(2), step(3))
	for _, format := range []Format{v2, v4, v4} {
		f := open(t, path, format)
		must(t, add(f, 10))
		must(t, f.Close())
	}
	if !slices.Equal(ran, []int{2, 3}) {
		t.Errorf("migrations %v ran, want 2 and 3", ran)
	}

	_, err := Restore(t.Context(), path, backups(t, path)[0].Path, v2)
	must(t, err)
	if n := count(t, open(t, path, v2)); n != 10 {
		t.Errorf("the backup has %d records, want the 10 from before the upgrade", n)
	}
}

func TestAFailedMigrationChangesNothing(t *testing.T) {
	path := database(t, few)
	broken := migrating(v1, note(1), func(*bbolt.Tx) error { return errors.New("a bug") })
	for range 3 {
		_, err := Open(path, broken)
		wantFault(t, err, ErrUpgrade, "a bug", "unchanged")
	}
	if records, copies := count(t, open(t, path, v1)), len(backups(t, path)); records != few || copies != 1 {
		t.Errorf("%d records and %d backups, want %d and 1", records, copies, few)
	}
}

func TestNoMigrationWithoutABackup(t *testing.T) {
	path := database(t, few)
	must(t, os.RemoveAll(backupFolder(path)))
	must(t, os.WriteFile(backupFolder(path), nil, fileMode))
	_, err := Open(path, migrating(v1, note(1)))
	wantFault(t, err, ErrUpgrade, "backed up")
	open(t, path, v1)
}

func TestNoMigrationOfALargeDamagedDatabase(t *testing.T) {
	path := database(t, many)
	overwrite(t, path, "N")
	_, err := Open(path, migrating(v1, note(1)))
	wantFault(t, err, ErrCorrupt, "bedside restore")
}
