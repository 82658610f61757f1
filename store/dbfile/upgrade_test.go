package dbfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// v2 has its notes in capitals.
var v2 = migrating(func(*bbolt.DB) error { return nil })

// migrating is version 2, with something that happens after each batch of its migration.
func migrating(afterBatch func(to *bbolt.DB) error) Format {
	const batch = 40
	return later(2, func(_ int, from *bbolt.Tx, to *bbolt.DB) error {
		old := from.Bucket(notes).Cursor()
		key, sealed := old.First()
		copyBatch := func(tx *bbolt.Tx) error {
			for n := 0; n < batch && key != nil; n++ {
				value, err := Unseal(key, sealed)
				if err != nil {
					return err
				}
				if err := tx.Bucket(notes).Put(key, Seal(key, bytes.ToUpper(value))); err != nil {
					return err
				}
				key, sealed = old.Next()
			}
			return nil
		}
		for key != nil {
			if err := errors.Join(to.Update(copyBatch), afterBatch(to)); err != nil {
				return err
			}
		}
		return nil
	})
}

// later is v1 at a later version.
func later(version int, migrate func(int, *bbolt.Tx, *bbolt.DB) error) Format {
	format := v1
	format.Version = version
	format.Migrate = migrate
	return format
}

// wantFiles checks all that is in a folder.
func wantFiles(t *testing.T, folder string, want ...string) {
	t.Helper()
	got, err := fs.Glob(os.DirFS(folder), "*")
	must(t, err)
	if !slices.Equal(got, want) {
		t.Errorf("%s holds %v, want %v", folder, got, want)
	}
}

func wantNoDrafts(t *testing.T, path string) {
	t.Helper()
	wantFiles(t, filepath.Dir(path), "backups", "table.db", "table.db.lock")
	if _, err := os.Stat(backupDraft(path)); err == nil {
		t.Error("a backup's draft was left")
	}
}

func TestAnUpgradeCopiesEverythingOnce(t *testing.T) {
	path := database(t, many)
	var from []int
	v3 := later(3, func(version int, old *bbolt.Tx, to *bbolt.DB) error {
		from = append(from, version)
		return v2.Migrate(version, old, to)
	})
	for range 2 {
		f := open(t, path, v3)
		if n := count(t, f); n != many || f.NoSync {
			t.Errorf("%d records of %d, and NoSync is %t", n, many, f.NoSync)
		}
		must(t, f.Close())
	}
	if !slices.Equal(from, []int{1}) {
		t.Errorf("it migrated from %v, want once from 1", from)
	}
	if data := read(t, path); !bytes.Contains(data, []byte("NOTE 10 ")) || bytes.Contains(data, []byte("note 10 ")) {
		t.Error("the file should hold the new records and no trace of the old")
	}
	wantNoDrafts(t, path)
}

func TestEachUpgradeKeepsABackupOfItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := database(t, few)
		daily := backups(t, path)[0].Path
		for _, more := range []int{1, 2} {
			_, _, err := Restore(t.Context(), path, daily, v1)
			must(t, err)
			f := open(t, path, v1)
			must(t, errors.Join(add(f, more), f.Close()))
			must(t, open(t, path, v2).Close())
		}
		wantFiles(t, backupFolder(path),
			"table.db.2000-01-01.v1.backup", "table.db.2000-01-01.v1.upgrade1.backup", "table.db.2000-01-01.v1.upgrade2.backup")

		must(t, os.Truncate(path, 9000))
		_, err := Open(path, v2)
		wantFault(t, err, ErrTruncated, "bedside restore ", "v1.upgrade2.backup")

		for i, want := range []int{few + 2, few + 1, few} {
			_, _, err := Restore(t.Context(), path, backups(t, path)[i].Path, v1)
			must(t, err)
			f := open(t, path, v1)
			if n := count(t, f); n != want {
				t.Errorf("backup %d has %d records, want %d", i, n, want)
			}
			must(t, f.Close())
		}
	})
}

func TestAnUpgradesBackupAgesOutWithItsDay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := database(t, few)
		// An upgraded database is backed up daily even if nothing was ever written to it.
		f := open(t, path, later(2, func(int, *bbolt.Tx, *bbolt.DB) error { return nil }))
		_, err := maintain(t, f, 13*day+time.Minute)
		must(t, err)
		if n := len(backups(t, path)); n != 16 {
			t.Errorf("%d backups, want 14 daily ones and the old format's 2", n)
		}
		_, err = maintain(t, f, day+time.Minute)
		must(t, err)
		if kept := backups(t, path); len(kept) != 14 || !strings.Contains(kept[13].Path, ".v2.") {
			t.Errorf("want 14 backups of the new format, got %v", kept)
		}
	})
}

func TestAFailedUpgradeChangesNothing(t *testing.T) {
	bug := errors.New("a bug")
	for name, c := range map[string]struct {
		afterBatch func(to *bbolt.DB) error
		want       error
	}{
		"an error": {func(*bbolt.DB) error { return bug }, bug},
		"no room": {func(to *bbolt.DB) error {
			to.MaxSize = 1
			return to.Update(func(tx *bbolt.Tx) error { return tx.Bucket(notes).Put(notes, make([]byte, 32<<20)) })
		}, bolterrors.ErrMaxSizeReached},
		"an unsound copy": {func(to *bbolt.DB) error {
			return to.Update(func(tx *bbolt.Tx) error { return tx.Bucket(notes).Put(notes, []byte("unsealed")) })
		}, ErrCorrupt},
	} {
		t.Run(name, func(t *testing.T) {
			path := database(t, few)
			before := read(t, path)
			for range 2 {
				_, err := Open(path, migrating(c.afterBatch))
				wantFault(t, err, c.want, "could not be upgraded from format 1", "unchanged")
			}
			if !bytes.Equal(read(t, path), before) || len(backups(t, path)) != 1 {
				t.Errorf("the database was changed, or backups piled up: %v", backups(t, path))
			}
			wantNoDrafts(t, path)
			open(t, path, v2)
		})
	}
}

func TestAKilledUpgradeIsBegunAgain(t *testing.T) {
	const variable = "BEDSIDE_TEST_UPGRADE"
	if path := os.Getenv(variable); path != "" {
		open(t, path, migrating(func(*bbolt.DB) error {
			fmt.Println("migrating")
			_, err := io.ReadAll(os.Stdin) // until it is killed
			return err
		}))
		return
	}
	path := database(t, few)
	before := read(t, path)
	for range 2 {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), variable+"="+path)
		_, err := child.StdinPipe()
		must(t, err)
		out, err := child.StdoutPipe()
		must(t, errors.Join(err, child.Start()))
		line, _ := bufio.NewReader(out).ReadString('\n')
		if line != "migrating\n" {
			t.Fatalf("the upgrade said %q", line)
		}
		must(t, child.Process.Kill())
		if child.Wait() == nil {
			t.Fatal("the upgrade finished")
		}
	}
	wantFiles(t, filepath.Dir(path), "backups", "table.db", "table.db.lock", "table.db.partial")
	if !bytes.Equal(read(t, path), before) {
		t.Error("the database was changed")
	}
	records := count(t, open(t, path, v2))
	copies := len(backups(t, path))
	if records != few || copies != 2 {
		t.Errorf("%d records and %d backups, want %d and 2", records, copies, few)
	}
	wantNoDrafts(t, path)
}

func TestALeftoverDraftIsClearedWithNoUpgrade(t *testing.T) {
	path := database(t, few)
	must(t, os.WriteFile(path+draftSuffix, []byte("half a page"), fileMode))
	open(t, path, v1)
	wantNoDrafts(t, path)
}

func TestALinkedDatabaseIsUpgradedWhereItLies(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege on Windows")
	}
	path := database(t, few)
	link := filepath.Join(t.TempDir(), "link.db")
	must(t, os.Symlink(path, link))
	must(t, open(t, link, v2).Close())
	_, err := Open(path, v1)
	wantFault(t, err, ErrNewer)
}

func TestNoMigrationWithoutABackup(t *testing.T) {
	path := database(t, few)
	must(t, os.RemoveAll(backupFolder(path)))
	must(t, os.WriteFile(backupFolder(path), nil, fileMode))
	_, err := Open(path, v2)
	wantFault(t, err, ErrUpgrade, "backups")
	open(t, path, v1)
}

func TestNoMigrationOfALargeDamagedDatabase(t *testing.T) {
	path := database(t, many)
	overwrite(t, path, "N")
	_, err := Open(path, v2)
	wantFault(t, err, ErrCorrupt, "bedside restore")
}
