package console

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"bedside/bot/command"
)

func withFile(data string) command.Message {
	return command.Message{Files: []command.File{{Name: "log.txt", Data: []byte(data)}}}
}

func TestFilesNeverOverwrite(t *testing.T) {
	b := answering(withFile("one"), withFile("two"))
	b.folder = t.TempDir()
	out := b.pipe(t, "/help\n/help\n")
	for name, want := range map[string]string{"log.txt": "one", "log-2.txt": "two"} {
		path := filepath.Join(b.folder, name)
		contains(t, out, "│ Saved "+path+"\n")
		data, _ := os.ReadFile(path)
		equal(t, string(data), want)
		if info, err := os.Stat(path); err == nil && runtime.GOOS != "windows" {
			equal(t, info.Mode().Perm(), 0o600)
		}
	}
}

func TestAFileThatCannotBeSavedIsReported(t *testing.T) {
	b := answering(withFile("one"))
	b.folder = filepath.Join(t.TempDir(), "missing")
	contains(t, b.pipe(t, "/help"), "Could not save log.txt")
}

func TestUploads(t *testing.T) {
	b := answering()
	b.folder = t.TempDir()
	path := filepath.Join(b.folder, "my game.json")
	if err := os.WriteFile(path, []byte("0123456789"), 0o600); err != nil {
		t.Fatal(err)
	}
	b.pipe(t, "/campaign import file:my game.json\n/campaign import file:"+path+"\n/campaign import file:gone")

	for _, r := range b.asked[:2] {
		equal(t, r.Args["file"], "my game.json")
		data, err := r.Download(t.Context(), 4)
		equal(t, err, nil)
		equal(t, string(data), "01234")
	}
	if _, err := b.asked[2].Download(t.Context(), 4); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
