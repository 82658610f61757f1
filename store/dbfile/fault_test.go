package dbfile

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"go.etcd.io/bbolt"
)

func TestOpenRefusesAndLeavesAlone(t *testing.T) {
	const restore = "bedside restore "
	cut := func(size int64) func(*testing.T, string) {
		return func(t *testing.T, path string) { must(t, os.Truncate(path, size)) }
	}
	for name, c := range map[string]struct {
		harm func(t *testing.T, path string)
		want error
		says string
	}{
		"truncated":            {cut(20_000), ErrTruncated, restore},
		"truncated to a page":  {cut(4096), ErrTruncated, restore},
		"empty beside backups": {cut(0), ErrMissing, "start afresh"},
		"missing beside backups": {func(t *testing.T, path string) {
			must(t, os.Remove(path))
		}, ErrMissing, restore},
		"changed byte": {func(t *testing.T, path string) {
			overwrite(t, path, "N")
		}, ErrCorrupt, restore},
		"garbage page": {func(t *testing.T, path string) {
			overwrite(t, path, strings.Repeat("\xa5", 2*os.Getpagesize()))
		}, ErrCorrupt, restore},
		"lost bucket": {func(t *testing.T, path string) {
			editWithBolt(t, path, func(tx *bbolt.Tx) error { return tx.DeleteBucket(notes) })
		}, ErrCorrupt, `"notes" is gone`},
		"a text file": {func(t *testing.T, path string) {
			must(t, os.WriteFile(path, bytes.Repeat([]byte("Dear diary\n"), 9000), fileMode))
		}, ErrForeign, "BEDSIDE_DB"},
		"another program's database": {func(t *testing.T, path string) {
			must(t, os.Remove(path))
			editWithBolt(t, path, v1.Create)
		}, ErrForeign, "BEDSIDE_DB"},
		"newer": {func(t *testing.T, path string) {
			must(t, open(t, path, v2).Close())
		}, ErrNewer, "format 2"},
	} {
		t.Run(name, func(t *testing.T) {
			path := database(t, few)
			c.harm(t, path)
			before, absent := os.ReadFile(path)

			_, err := Open(path, v1)
			wantFault(t, err, c.want, path, c.says)
			if _, checked := Check(t.Context(), path, v1); checked == nil || checked.Error() != err.Error() {
				t.Errorf("Check says %v, and Open %v", checked, err)
			}
			if after, gone := os.ReadFile(path); !bytes.Equal(before, after) || (absent == nil) != (gone == nil) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestTruncationIsFoundAtOnceInALargeDatabase(t *testing.T) {
	path := database(t, many)
	must(t, os.Truncate(path, checkedAtOpen))
	_, err := Open(path, v1)
	wantFault(t, err, ErrTruncated)
}

// editWithBolt leaves no freelist on disk, as some programs choose.
func editWithBolt(t *testing.T, path string, edit func(*bbolt.Tx) error) {
	t.Helper()
	db, err := bbolt.Open(path, fileMode, &bbolt.Options{NoFreelistSync: true})
	must(t, err)
	must(t, errors.Join(db.Update(edit), db.Close()))
}
