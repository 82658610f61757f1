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
			_, _, err := Restore(t.Context(), path, backups(t, path)[0].Path, v1)
			must(t, err)
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := database(t, few)
			drafts := filepath.Join(backupFolder(path), "*.partial")
			killBackup(t, path, "")
			wantMatches(t, drafts, 1)
			next(t, path)
			wantMatches(t, drafts, 0)
		})
	}
}

func TestANamedBackupsDraftIsNeverRestoredAndGoesAtTheNextTry(t *testing.T) {
	path := database(t, few)
	to := filepath.Join(t.TempDir(), "keep.backup")
	killBackup(t, path, to)
	wantMatches(t, to+draftSuffix, 1)
	if _, _, err := Restore(t.Context(), path, to+draftSuffix, v1); err == nil || !strings.Contains(err.Error(), "unfinished") {
		t.Errorf("restoring the draft gave %v", err)
	}
	_, err := BackUp(t.Context(), path, to, v1)
	must(t, err)
	wantMatches(t, to+"*", 1)
}
