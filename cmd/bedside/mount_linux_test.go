package main

import (
	"bytes"
	"os"
	"strings"
	"syscall"
	"testing"
)

const ownMounts = "BEDSIDE_TEST_OWN_MOUNTS"

// rerunWithOwnMounts runs the test again in a process whose mounts nobody else sees.
func rerunWithOwnMounts(t *testing.T) {
	var output bytes.Buffer
	child := host{T: t}.command("-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), ownMounts+"=1")
	child.Stdout = &output
	child.Stderr = &output
	child.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}},
	}
	if err := child.Start(); err != nil {
		t.Skipf("this system gives no mount namespace: %v", err)
	}
	if err := child.Wait(); err != nil {
		t.Fatalf("%v\n%s", err, &output)
	}
	if strings.Contains(output.String(), "--- SKIP") {
		t.Skip(&output)
	}
}

func (h host) mount(from, to string) {
	if err := syscall.Mount(from, to, "", syscall.MS_BIND, ""); err != nil {
		h.Skipf("this system allows no bind mount: %v", err)
	}
	h.Cleanup(func() { must(h.T, syscall.Unmount(to, syscall.MNT_DETACH)) })
}

func TestADatabaseMountedAsASingleFileIsToldAndNeverCopied(t *testing.T) {
	if os.Getenv(ownMounts) == "" {
		rerunWithOwnMounts(t)
		return
	}
	const advice = "mount the folder instead"
	old, err := os.ReadFile("../../store/testdata/v1/bedside.db")
	must(t, err)
	h := newHost(t)
	must(t, os.Mkdir("data", 0o700))
	h.mount("data", "data")
	t.Setenv("BEDSIDE_DB", "data/table.db")
	h.startWith("Pat").stop()
	h.expect(h.command("doctor"), 0)

	h.mount("data/table.db", "data/table.db")
	h.expect(h.command("doctor"), 1, advice)
	h.expect(h.command("backup", "keep.backup"), 0)
	h.expect(h.command("restore", "keep.backup"), 1, advice)
	h.answer("yes", 1, advice, "forget", "server", "1")

	// The first backup is made in the same round of upkeep as the first rewrite would be.
	must(t, os.RemoveAll("data/backups"))
	bot := h.start()
	bot.await(advice)
	bot.await("backed up")
	h.expect(h.command("doctor"), 1, "running Bedside", advice)
	must(t, bot.cmd.Process.Signal(syscall.SIGTERM))
	for bot.log.Scan() {
		if strings.Contains(bot.log.Text(), "deleted data") {
			t.Errorf("it tried to rewrite the file: %s", bot.log.Text())
		}
	}

	for name, content := range map[string][]byte{"empty.db": nil, "old.db": old} {
		must(t, os.WriteFile(name, content, 0o600))
		h.mount(name, name)
		t.Setenv("BEDSIDE_DB", name)
		h.expect(h.command(), 1, advice)
	}
}
