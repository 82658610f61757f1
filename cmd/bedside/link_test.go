//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"
)

func (h host) wantLink() {
	h.Helper()
	if _, err := os.Readlink("bedside.db"); err != nil {
		h.Fatalf("the link has been replaced: %v", err)
	}
}

func TestALinkAndTheRealPathAreOneDatabase(t *testing.T) {
	h := newHost(t)
	must(t, os.Mkdir("disk", 0o700))
	must(t, os.Symlink("disk/real.db", "bedside.db"))
	h.expect(h.command("doctor"), 0, "real.db will be made")
	bot := h.startWith("Pat")
	h.wantLink()
	for _, path := range []string{"bedside.db", "disk/real.db"} {
		t.Setenv("BEDSIDE_DB", path)
		h.expect(h.command("backup"), 0, "disk/backups/real.db.")
		h.expect(h.command("backup", path+".copy"), 0)
		h.expect(h.command("restore", path+".copy"), 1, "Stop that copy")
		h.expect(h.command("doctor"), 0, "running Bedside", "1 sound")
	}
	bot.stop()

	t.Setenv("BEDSIDE_DB", "bedside.db")
	h.play("/character add name:Zebedee")
	h.expect(h.command("restore", "bedside.db.copy"), 0)
	h.wantLink()
	if h.holds("disk/real.db", "Zebedee") || !h.holds("disk/real.db", "Pat") {
		t.Error("the real file was not restored")
	}

	must(t, os.Remove("disk/real.db"))
	h.expect(h.command(), 1, "but it has backups")
	h.expect(h.command("restore", "bedside.db.copy"), 0)
	h.wantLink()
}

func TestAChainOfLinksIsFollowedAsTheSystemWould(t *testing.T) {
	h := newHost(t)
	must(t, os.MkdirAll("disk/deep", 0o700))
	last, err := filepath.Abs("near/last.db")
	must(t, err)
	must(t, os.Symlink("disk/deep", "near"))
	must(t, os.Symlink(last, "bedside-play.db"))
	must(t, os.Symlink("../real.db", last))
	h.play("/character add name:Pat")
	if !h.holds("disk/real.db", "Pat") {
		t.Error("Pat is not in the real file")
	}
}

func TestALinkThatLeadsNowhereIsRefusedAndKept(t *testing.T) {
	for target, says := range map[string]string{"unmounted/real.db": "folder that is missing", "bedside.db": "too many links"} {
		t.Run(says, func(t *testing.T) {
			h := newHost(t)
			must(t, os.Symlink(target, "bedside.db"))
			for _, args := range [][]string{nil, {"doctor"}, {"backup"}} {
				h.expect(h.command(args...), 1, says)
			}
			h.wantLink()
		})
	}
}
