package dbfile

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/errgroup"
)

const day = 24 * time.Hour

// maintain runs Maintain for a span of synctest's time, and returns what it logged.
func maintain(t *testing.T, f *File, span time.Duration) (string, error) {
	ctx, cancel := context.WithTimeout(t.Context(), span)
	defer cancel()
	var log strings.Builder
	err := f.Maintain(ctx, slog.New(slog.NewTextHandler(&log, nil)))
	return log.String(), err
}

func TestBackupsAreDailyAndRotated(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := database(t, few)
		neighbour := open(t, path+".old", v1)
		must(t, add(neighbour, 1))
		must(t, neighbour.BackUpIfUsed(t.Context(), quiet))

		_, err := maintain(t, open(t, path, v1), 20*day+time.Minute)
		must(t, err)
		kept := backups(t, path)
		if len(kept) != BackupsKept {
			t.Fatalf("%d backups, want %d", len(kept), BackupsKept)
		}
		for age, b := range kept {
			if got := int(time.Since(b.Day) / day); got != age {
				t.Errorf("backup %d is %d days old", age, got)
			}
		}
		if len(backups(t, path+".old")) != 1 {
			t.Error("another database's backup was rotated out")
		}
	})
}

func TestBackupsFromAWrongClockDoNotCrowdOutTodays(t *testing.T) {
	path := database(t, few)
	today := backups(t, path)[0].Path
	for year := range BackupsKept {
		must(t, os.Link(today, fmt.Sprintf("%s/table.db.%d-01-01.v1.backup", backupFolder(path), 3000+year)))
	}
	must(t, open(t, path, v1).rotate())
	_, err := os.Stat(today)
	must(t, err)
}

func TestTheAdviceNamesASoundBackup(t *testing.T) {
	path := database(t, few)
	sound := backups(t, path)[0].Path
	must(t, os.WriteFile(backupFolder(path)+"/table.db.3000-01-01.v1.backup", read(t, sound)[:9000], fileMode))
	overwrite(t, path, "N")
	_, err := Open(path, v1)
	wantFault(t, err, ErrCorrupt, "bedside restore "+sound)
}

func TestANewDatabaseIsBackedUpOnlyOnceUsed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "table.db")
		f := open(t, path, v1)
		for want := range 2 {
			_, err := maintain(t, f, time.Hour)
			must(t, err)
			if got := len(backups(t, path)); got != want {
				t.Fatalf("%d backups, want %d", got, want)
			}
			must(t, add(f, 1))
		}
	})
}

func TestACrashLoopRotatesNothingOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := database(t, few)
		time.Sleep(day)
		for range 2 * BackupsKept {
			f := open(t, path, v1)
			must(t, add(f, 1))
			_, err := maintain(t, f, time.Minute)
			must(t, err)
			must(t, f.Close())
		}
		if n := len(backups(t, path)); n != 2 {
			t.Errorf("%d backups, want yesterday's and today's", n)
		}
	})
}

func TestDamageWhileRunningStopsAndIsNotBackedUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := database(t, few)
		f := open(t, path, v1)
		overwrite(t, path, "N")
		_, err := maintain(t, f, 30*day)
		wantFault(t, err, ErrCorrupt, "bedside restore")
		files, err := os.ReadDir(backupFolder(path))
		must(t, err)
		if len(files) != 1 {
			t.Errorf("the folder holds %v, want only the good backup", files)
		}
	})
}

func TestAFailedBackupIsLoggedAndTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := database(t, few)
		must(t, os.RemoveAll(backupFolder(path)))
		must(t, os.WriteFile(backupFolder(path), nil, fileMode))
		time.AfterFunc(time.Minute, func() { os.Remove(backupFolder(path)) })
		log, err := maintain(t, open(t, path, v1), time.Hour)
		must(t, err)
		if !strings.Contains(log, "backup failed") || len(backups(t, path)) != 1 {
			t.Errorf("backups %v, log:\n%s", backups(t, path), log)
		}
	})
}

func TestATornCommitRecordIsSurvivedAndLogged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := database(t, few)
		data := read(t, path)
		copy(data, bytes.Repeat([]byte{0xa5}, 512))
		must(t, os.WriteFile(path, data, fileMode))
		f := open(t, path, v1)
		log, err := maintain(t, f, time.Minute)
		must(t, err)
		if !strings.Contains(log, "power cut") || count(t, f) != few {
			t.Errorf("%d records, log:\n%s", count(t, f), log)
		}
	})
}

func TestStoppingAbandonsACheckQuietly(t *testing.T) {
	path := database(t, many)
	overwrite(t, path, "N")
	log, err := maintain(t, open(t, path, v1), 0)
	if err != nil || log != "" {
		t.Errorf("got %v, log:\n%s", err, log)
	}
}

func TestChecksAndBackupsAreSoundBesideAWriter(t *testing.T) {
	path := database(t, many)
	f := open(t, path, v1)
	writing, stop := context.WithCancel(t.Context())
	var writer errgroup.Group
	writer.Go(func() (err error) {
		for err == nil && writing.Err() == nil {
			err = add(f, 1)
		}
		return err
	})
	for range 10 {
		must(t, f.FinishCheck(t.Context()))
		_, err := f.BackUp(t.Context(), "")
		must(t, err)
	}
	stop()
	must(t, writer.Wait())
}

func TestABackupFromTheFutureIsNotAdvisedOverTodays(t *testing.T) {
	path := database(t, few)
	today := backups(t, path)[0].Path
	must(t, os.Link(today, backupFolder(path)+"/table.db.3000-01-01.v1.backup"))
	overwrite(t, path, "N")
	_, err := Open(path, v1)
	wantFault(t, err, ErrCorrupt, "bedside restore "+today)
}

func TestALastBackupThatIsCutShortLeavesTheEarlierOne(t *testing.T) {
	path := database(t, few)
	today := backups(t, path)[0].Path
	before := read(t, today)
	ctx, cancel := context.WithCancel(t.Context())
	f := open(t, path, holdsDeleted(cancel))
	must(t, add(f, 1))
	wantFault(t, f.BackUpIfUsed(ctx, quiet), context.Canceled)
	if !bytes.Equal(read(t, today), before) {
		t.Error("the earlier backup was changed")
	}
	wantNoDrafts(t, path)
}
