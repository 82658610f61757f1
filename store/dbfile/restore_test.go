package dbfile

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestRestoreKeepsWhatItReplaces(t *testing.T) {
	path := database(t, few)
	overwrite(t, path, "N")
	damaged := read(t, path)
	_, kept, err := Restore(t.Context(), path, backups(t, path)[0].Path, v1)
	must(t, err)
	if !bytes.Equal(read(t, kept), damaged) {
		t.Error("the replaced file was not kept as it was")
	}
	if n := count(t, open(t, path, v1)); n != few {
		t.Errorf("%d records, want %d", n, few)
	}
}

func TestRestoreOnANewMachine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "data", "moved.db")
	_, kept, err := Restore(t.Context(), path, backups(t, database(t, few))[0].Path, v1)
	must(t, err)
	if n := count(t, open(t, path, v1)); n != few || kept != "" {
		t.Errorf("%d records, and %q kept", n, kept)
	}
}

func TestRestoreRefusesAndLeavesAlone(t *testing.T) {
	for name, c := range map[string]struct {
		harm func(t *testing.T, path, backup string)
		want error
	}{
		"damaged":   {func(t *testing.T, _, backup string) { overwrite(t, backup, "N") }, ErrCorrupt},
		"truncated": {func(t *testing.T, _, backup string) { must(t, os.Truncate(backup, 9000)) }, ErrTruncated},
		"empty":     {func(t *testing.T, _, backup string) { must(t, os.Truncate(backup, 0)) }, ErrForeign},
		"missing":   {func(t *testing.T, _, backup string) { must(t, os.Remove(backup)) }, fs.ErrNotExist},
		"newer": {func(t *testing.T, _, backup string) {
			must(t, open(t, backup, v2).Close())
		}, ErrNewer},
		"while the bot runs": {func(t *testing.T, path, _ string) { open(t, path, v1) }, ErrLocked},
	} {
		t.Run(name, func(t *testing.T) {
			path := database(t, many)
			backup := backups(t, path)[0].Path
			c.harm(t, path, backup)
			before := read(t, path)
			_, _, err := Restore(t.Context(), path, backup, v1)
			wantFault(t, err, c.want)
			if !bytes.Equal(read(t, path), before) {
				t.Error("the database was changed")
			}
		})
	}
}
