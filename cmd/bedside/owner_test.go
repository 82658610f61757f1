//go:build unix

package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

const serviceUser, serviceGroup = 4321, 4322

// wantServiceOwns checks everything in a folder.
func (h host) wantServiceOwns(folder, after string) {
	h.Helper()
	must(h.T, filepath.Walk(folder, func(path string, info fs.FileInfo, err error) error {
		if err != nil {
			return err
		}
		if stat := info.Sys().(*syscall.Stat_t); stat.Uid != serviceUser || stat.Gid != serviceGroup {
			h.Errorf("after %s, %s belongs to %d:%d", after, path, stat.Uid, stat.Gid)
		}
		return nil
	}))
}

func TestWhatRootMakesBelongsToTheService(t *testing.T) {
	old, err := filepath.Abs("../../store/testdata/v1/bedside.db")
	must(t, err)
	h := newHost(t)
	must(t, os.Mkdir("data", 0o700))
	if err := os.Chown("data", serviceUser, serviceGroup); err != nil {
		t.Skipf("only root can give files away: %v", err)
	}

	t.Setenv("BEDSIDE_DB", "data/moved/here/table.db")
	h.expect(h.command("restore", old), 0)
	h.wantServiceOwns("data", "a restore on a new machine")
	h.expect(h.command("servers"), 0)
	h.wantServiceOwns("data", "an upgrade")

	t.Setenv("BEDSIDE_DB", "data/table.db")
	bot := h.startWith("Pat")
	must(t, bot.cmd.Process.Kill())
	_ = bot.cmd.Wait()
	h.wantServiceOwns("data", "a first run and a kill")

	must(t, os.Remove("data/table.db.lock"))
	h.expect(h.command("backup"), 0)
	h.expect(h.command("backup", "data/keep.backup"), 0)
	h.answer("yes", 0, "Forgotten", "forget", "server", "1")
	h.wantServiceOwns("data", "backup and forget")

	must(t, os.Chown("data", 0, 0))
	h.expect(h.command("restore", "data/keep.backup"), 0)
	h.wantServiceOwns("data/table.db", "a restore in root's folder")
}
