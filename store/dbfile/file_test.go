package dbfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"go.etcd.io/bbolt"
)

func TestOpenMakesAPrivateFolderAndFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	folder := filepath.Join(t.TempDir(), "not", "yet")
	f := open(t, filepath.Join(folder, "table.db"), v1)
	must(t, add(f, 1))
	must(t, f.BackUpIfUsed(t.Context(), quiet))
	must(t, filepath.Walk(folder, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
		return err
	}))
}

func TestInterruptedCreationLeavesNoDatabase(t *testing.T) {
	path := filepath.Join(t.TempDir(), "table.db")
	failure := errors.New("power cut")
	_, err := Open(path, Format{Version: 1, Create: func(*bbolt.Tx) error {
		if _, err := os.Stat(path); err == nil {
			t.Error("the database has its name before it is complete")
		}
		return failure
	}})
	wantFault(t, err, failure)

	must(t, os.WriteFile(path+draftSuffix, []byte("half a page"), fileMode))
	must(t, add(open(t, path, v1), 1))
}

func TestAnEmptyFileWithNoBackupsIsNew(t *testing.T) {
	path := filepath.Join(t.TempDir(), "table.db")
	must(t, os.WriteFile(path, nil, fileMode))
	must(t, add(open(t, path, v1), 1))
}

func TestASecondCopyIsRefused(t *testing.T) {
	path := database(t, few)
	first := open(t, path, v1)
	_, err := Open(path, v1)
	wantFault(t, err, ErrLocked, path, "Stop that copy")
	must(t, first.Close())
	open(t, path, v1)
}

func TestALargeDatabaseIsCheckedAfterTheStart(t *testing.T) {
	path := database(t, many)
	overwrite(t, path, "N")
	f := open(t, path, v1)
	wantFault(t, f.Maintain(t.Context(), quiet), ErrCorrupt, "bedside restore "+backups(t, path)[0].Path)
}

// With too small a map this deadlocks: the writer waits for the reader to end.
func TestALongReadDoesNotHoldUpAGrowingDatabase(t *testing.T) {
	f := open(t, database(t, few), v1)
	must(t, f.View(func(*bbolt.Tx) error { return add(f, many) }))
}

func BenchmarkOpen(b *testing.B) {
	for _, records := range []int{few, 100 * many} {
		b.Run(fmt.Sprint(records, "_records"), func(b *testing.B) {
			path := database(b, records)
			for b.Loop() {
				f, err := Open(path, v1)
				must(b, err)
				must(b, f.Close())
			}
		})
	}
}
