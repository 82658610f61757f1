package store

import (
	"bufio"
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.etcd.io/bbolt"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/store/dbfile"
)

var rewriteKills = flag.Int("rewrite-kills", 10, "how often to kill a store that is being rewritten")

func openAt(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(path, Migrate)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func holds(t *testing.T, path, text string) bool {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return bytes.Contains(data, []byte(text))
}

func adding(name string, count int) (o Outcome) {
	for n := range count {
		c := Character{Name: fmt.Sprint(name, n)}
		o.Parts = append(o.Parts, c.Affected(rules.Effect{}))
	}
	return o
}

var emptying = CampaignOutcome(CampaignDeleted{Emptied: true})

func compact(t *testing.T, s *Store) bool {
	t.Helper()
	done, err := s.file.Compact(t.Context())
	must(t, err)
	return done
}

func TestABackupLeavesOutHistoryThatAwaitsTheSweep(t *testing.T) {
	s := open(t)
	must(t, record(s, 1, 1, adding("Living", 1)))
	must(t, record(s, server, 100, adding("Zebedee", 50)))
	must(t, record(s, server, 200, minute))
	synctest.Test(t, func(t *testing.T) { // A store in a bubble sweeps only when the test waits.
		path := filepath.Join(t.TempDir(), "unswept.db")
		_, err := s.file.BackUp(t.Context(), path)
		must(t, err)
		unswept := openAt(t, path)
		synctest.Wait()
		must(t, unswept.Update(t.Context(), server, func(tx *Tx) error {
			tx.deleteCampaign(new(tx.Campaign(FirstCampaign)), 300)
			tx.needsSweep = false
			return nil
		}))
		backup, err := unswept.file.BackUp(t.Context(), "")
		must(t, err)
		if _, rows := inspect(t, unswept); rows < 50 {
			t.Fatalf("the sweep has left only %d rows", rows)
		}
		if holds(t, backup, "Zebedee") || !holds(t, backup, "Living") {
			t.Error("the backup should hold the living and not the deleted")
		}
	})
}

func TestDeletedDataLeavesTheFileAfterARestartAndGivesItsSpaceBack(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bedside.db")
	s := openAt(t, path)
	must(t, record(s, 1, 1, adding("Living", 1)))
	for id := range EntryID(8) {
		must(t, record(s, server, 10_000*(id+1), adding(fmt.Sprint("Zebedee", id, "of the long and winding name"), 1000)))
	}
	if compact(t, s) {
		t.Error("it was rewritten with nothing deleted")
	}
	must(t, record(s, server, 100_000, emptying))
	must(t, s.Close())
	before, err := os.Stat(path)
	must(t, err)

	link := path
	if runtime.GOOS != "windows" {
		link = filepath.Join(t.TempDir(), "link.db")
		must(t, os.Symlink(path, link))
	}
	s = openAt(t, link)
	if !holds(t, path, "Zebedee") || !compact(t, s) || compact(t, s) {
		t.Error("it should be rewritten once")
	}
	must(t, record(s, 1, 200_000, adding("Later", 1)))
	after, err := os.Stat(path)
	must(t, err)
	if holds(t, path, "Zebedee") || !holds(t, path, "Living") || !holds(t, path, "Later") || after.Size() > before.Size()/4 {
		t.Errorf("it holds the wrong names, or went from %d bytes to %d", before.Size(), after.Size())
	}
}

func TestEveryKindOfDeletionLeavesTheFileWithinADay(t *testing.T) {
	const user = 77
	for name, remove := range map[string]func(*Store) error{
		"lapse": func(*Store) error {
			time.Sleep(QuestionLife)
			return nil
		},
		"delete": func(s *Store) error { return record(s, server, 9, emptying) },
		"erase": func(s *Store) error {
			erased := CampaignOutcome(Erased{})
			erased.By = 1
			erased.Unrecorded = true
			return record(s, server, 9, erased)
		},
		"forget user":   func(s *Store) error { return s.ForgetUser(context.Background(), user) },
		"forget server": func(s *Store) error { return s.ForgetServer(context.Background(), server) },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				path := filepath.Join(t.TempDir(), "bedside.db")
				s := openAt(t, path)
				go func() { _ = s.file.Maintain(t.Context(), slog.New(slog.DiscardHandler)) }()
				must(t, record(s, 5, 5, emptying)) // So that it has only just been rewritten.
				time.Sleep(11 * time.Minute)
				for _, at := range []ServerID{server, server + 1} {
					must(t, s.Update(t.Context(), at, func(tx *Tx) error {
						asked := Question{Of: tx.Enrol(Account{User: user + UserID(at-server)})}
						tx.Ask(EntryID(at)+100, asked, fmt.Append(nil, "the file of ", at))
						return nil
					}))
				}
				must(t, remove(s))
				time.Sleep(12 * time.Hour)
				if holds(t, path, "the file of 9") || holds(t, path, "the file of 10") != (name != "lapse") {
					t.Error("only the other server's file should be left, until it lapses")
				}
			})
		})
	}
}

func TestAQuestionFromTheFutureHoldsUpNoOtherAndLapsesItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t)
		ask(t, s, 1, -1000*QuestionLife, nil)
		ask(t, s, 2, 0, nil)
		for id := range EntryID(questionsAStep + 1) {
			ask(t, s, 3+id, QuestionLife-time.Hour, nil)
		}
		for _, step := range []struct {
			wait time.Duration
			left int
		}{{2 * time.Hour, 2}, {QuestionLife, 0}} {
			time.Sleep(step.wait)
			if _, rows := inspect(t, s); rows != step.left {
				t.Errorf("%d questions are left, want %d", rows, step.left)
			}
		}
	})
}

func TestAForgottenServerLeavesNoRow(t *testing.T) {
	s := open(t)
	fill := func(at ServerID) {
		must(t, record(s, at, EntryID(at)*100, adding("Pat", 3)))
		must(t, s.Update(t.Context(), at, func(tx *Tx) error {
			c := new(tx.Campaign(FirstCampaign))
			tx.SetPace(c, Pace{Span: 1, Every: time.Hour, Next: 5})
			tx.Outbox().Queue(c, Post{ID: 1, Kind: TellHeld})
			tx.putBytes(stateBucket, tx.key(channelRow, ChannelID(4)), idBytes(FirstCampaign))
			tx.Ask(EntryID(at), Question{Of: tx.Enrol(Account{User: 3})}, []byte("file"))
			return nil
		}))
	}
	keys := func() (all string) {
		must(t, s.file.View(func(tx *bbolt.Tx) error {
			return tx.ForEach(func(name []byte, b *bbolt.Bucket) error {
				return b.ForEach(func(key, _ []byte) error {
					all += fmt.Sprintf("%s %x\n", name, key)
					return nil
				})
			})
		}))
		return all
	}
	fill(server - 1)
	fill(server + 1)
	compact(t, s)
	want := keys()
	fill(server)
	must(t, s.ForgetServer(t.Context(), server))
	compact(t, s)
	for _, rows := inspect(t, s); rows > 12; _, rows = inspect(t, s) {
		time.Sleep(time.Millisecond) // A step of the sweep may have waited for the rewrite.
	}
	if got := keys(); got != want {
		t.Errorf("the rows are\n%swant\n%s", got, want)
	}
}

func TestTheFirstReleasesDeletedDataIsInNeitherTheUpgradeNorItsBackup(t *testing.T) {
	data, err := os.ReadFile("testdata/v1/bedside.db")
	must(t, err)
	path := filepath.Join(t.TempDir(), "bedside.db")
	must(t, os.WriteFile(path, data, 0o600))
	old, err := bbolt.Open(path, 0o600, nil)
	must(t, err)
	// Entry 2, which follows entry 1, and each has a note.
	older := append([]byte{0xa1, 3, 0x67}, "Zebedee"...)
	newer := append([]byte{0xa2, 22, 0x82, 1, 1, 3, 0x67}, "Zebedee"...)
	var tx Tx
	tx.putBytes(logBucket, idBytes(EntryID(1)), older)
	tx.putBytes(logBucket, idBytes(EntryID(2)), newer)
	tx.putBytes(toSweepBucket, idBytes(EntryID(2)), nil)
	tx.putBytes(questionsBucket, idBytes(EntryID(3)), []byte("Zebedee"))
	must(t, old.Update(func(bolt *bbolt.Tx) error { return writeAll(bolt, tx.writes) }))
	must(t, old.Close())

	must(t, openAt(t, path).Close())
	backups, err := dbfile.Backups(path)
	must(t, err)
	for _, file := range []string{path, backups[0].Path} {
		if holds(t, file, "Zebedee") || !holds(t, file, "Aldric") {
			t.Errorf("%s should hold the living and not the deleted", file)
		}
	}
}

const (
	rewrittenDatabase = "BEDSIDE_TEST_REWRITTEN"
	playingServers    = 3
)

func clockOf(t *testing.T, s *Store, at ServerID) (clock core.Minutes) {
	must(t, s.View(at, func(v *View) error {
		clock = v.Campaign(FirstCampaign).Clock
		return nil
	}))
	return clock
}

func minuteID(at ServerID, clock core.Minutes) EntryID { return EntryID(at)<<32 + EntryID(clock) }

// rewriteUntilKilled deletes and compacts over and over, while servers pass minutes and print each that is saved.
func rewriteUntilKilled(t *testing.T, path string) {
	s := openAt(t, path)
	for at := ServerID(1); at <= playingServers; at++ {
		go func() {
			for clock := clockOf(t, s, at) + 1; ; clock++ {
				if err := record(s, at, minuteID(at, clock), minute); err != nil {
					panic(err)
				}
				fmt.Println("saved", at, int(clock))
			}
		}()
	}
	for {
		must(t, record(s, server, EntryID(time.Now().UnixNano()), adding("Zebedee", 5)))
		must(t, s.ForgetServer(t.Context(), server))
		compact(t, s)
		fmt.Println("rewritten")
	}
}

func TestAKillDuringARewriteLosesNothing(t *testing.T) {
	if path := os.Getenv(rewrittenDatabase); path != "" {
		rewriteUntilKilled(t, path)
	}
	path := filepath.Join(t.TempDir(), "bedside.db")
	luck := rand.New(rand.NewPCG(1, 0))
	var drafts, rewrites int
	for range *rewriteKills {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), rewrittenDatabase+"="+path)
		child.Stderr = t.Output()
		pipe, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		out := bufio.NewReader(pipe)
		var printed strings.Builder
		for line := ""; line != "rewritten\n"; printed.WriteString(line) {
			line, err = out.ReadString('\n')
			if err != nil {
				t.Fatalf("it ended by itself: %s", &printed)
			}
		}
		time.AfterFunc(time.Duration(luck.Int64N(int64(40*time.Millisecond))), func() { _ = child.Process.Kill() })
		_, err = io.Copy(&printed, out)
		must(t, err)
		if child.Wait() == nil || strings.Contains(printed.String(), "FAIL") || child.ProcessState.ExitCode() == 2 {
			t.Fatalf("it ended by itself: %s", &printed)
		}
		rewrites += strings.Count(printed.String(), "rewritten")
		if _, err := os.Stat(path + ".partial"); err == nil {
			drafts++
		}
		requireAllThatWasSaved(t, path, printed.String())
	}
	t.Logf("%d kills, %d of them with a draft under way, over %d rewrites", *rewriteKills, drafts, rewrites)
}

func requireAllThatWasSaved(t *testing.T, path, printed string) {
	_, err := dbfile.Check(t.Context(), path, Format)
	must(t, err)
	s := openAt(t, path)
	for line := range strings.Lines(printed) {
		var at ServerID
		var saved int
		if _, err := fmt.Sscanf(line, "saved %d %d\n", &at, &saved); err == nil && int(clockOf(t, s, at)) < saved {
			t.Fatalf("server %d lost minute %d", at, saved)
		}
	}
	for at := ServerID(1); at <= playingServers; at++ {
		must(t, s.View(at, func(v *View) error {
			for clock := v.Campaign(FirstCampaign).Clock; clock > 0; clock-- {
				if v.value(logBucket, idBytes(minuteID(at, clock))) == nil {
					return fmt.Errorf("server %d lost the entry of minute %d", at, clock)
				}
			}
			return nil
		}))
	}
	must(t, s.Close())
}
