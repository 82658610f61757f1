package dbfile

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	killedDatabase = "BEDSIDE_TEST_KILLED"
	killedBackup   = "BEDSIDE_TEST_KILLED_BACKUP"
	killedCode     = 9
)

// killBackup has another process die in the middle of a backup, with nothing cleared up.
func killBackup(t *testing.T, path, to string) {
	t.Helper()
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestTheDraftOfAKilledBackupIsRemoved$")
	child.Env = append(os.Environ(), killedDatabase+"="+path, killedBackup+"="+to)
	output, err := child.CombinedOutput()
	if child.ProcessState.ExitCode() != killedCode {
		t.Fatalf("it was not killed: %v\n%s", err, output)
	}
}

func wantMatches(t *testing.T, pattern string, want int) {
	t.Helper()
	files, err := filepath.Glob(pattern)
	must(t, err)
	if len(files) != want {
		t.Fatalf("%s matches %v, want %d", pattern, files, want)
	}
}

func TestTheDraftOfAKilledBackupIsRemoved(t *testing.T) {
	if path := os.Getenv(killedDatabase); path != "" {
		_, err := BackUp(t.Context(), path, os.Getenv(killedBackup), holdsDeleted(func() { os.Exit(killedCode) }))
		t.Fatal(err)
	}
	for name, next := range map[string]func(t *testing.T, path string){
		"by a start": func(t *testing.T, path string) { open(t, path, v1) },
		"by a backup": func(t *testing.T, path string) {
			_, err := BackUp(t.Context(), path, path+".copy", v1)
			must(t, err)
		},
		"by a restore": func(t *testing.T, path string) {
			_, err := Restore(t.Context(), path, backups(t, path)[0].Path, v1)
			must(t, err)
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := database(t, few)
			elsewhere := t.TempDir()
			for _, kill := range []struct{ to, drafts string }{
				{filepath.Join(elsewhere, "keep.backup"), filepath.Join(elsewhere, "*")},
				{"", filepath.Join(backupFolder(path), "*.partial")},
			} {
				killBackup(t, path, kill.to)
				wantMatches(t, kill.drafts, 1)
				t.Run("next", func(t *testing.T) { next(t, path) })
				wantMatches(t, kill.drafts, 0)
				wantMatches(t, path+noteInfix+"*", 0)
				must(t, removeIfThere(path+".copy"))
			}
		})
	}
}

func TestADraftOnAnUnpluggedDiskIsRemovedOnceItIsBack(t *testing.T) {
	path := database(t, few)
	disk := t.TempDir()
	killBackup(t, path, filepath.Join(disk, "keep.backup"))
	must(t, os.Rename(disk, disk+".away"))
	must(t, open(t, path, v1).Close())
	must(t, os.Rename(disk+".away", disk))

	drafts := UnfinishedBackups(path)
	if len(drafts) != 1 {
		t.Fatalf("the unfinished backups are %v, want one", drafts)
	}
	if _, err := Restore(t.Context(), path, drafts[0], v1); err == nil || !strings.Contains(err.Error(), "unfinished") {
		t.Errorf("restoring the draft gave %v", err)
	}
	open(t, path, v1)
	wantMatches(t, filepath.Join(disk, "*"), 0)
}

func TestANoteRemovesNothingButItsOwnDraft(t *testing.T) {
	path := database(t, few)
	backup := backups(t, path)[0].Path
	must(t, os.WriteFile(path+noteInfix+"ABCDEFGH", []byte(backup), fileMode))
	open(t, path, v1)
	wantMatches(t, backup, 1)
}
