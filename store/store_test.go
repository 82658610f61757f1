package store

import (
	"errors"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"go.etcd.io/bbolt"
	"go.uber.org/goleak"
)

const server ServerID = 9

func open(t *testing.T) *Store {
	t.Helper()
	s, err := Open(filepath.Join(t.TempDir(), "bedside.db"))
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// update makes a change to the first campaign, with an entry.
func update(s *Store, id EntryID, edit func(*View, *Change) error) error {
	return s.Update(server, func(v *View) (*Change, error) {
		c := NewChange(id, v.Campaign(FirstCampaign))
		c.Entry.Command = "test"
		return c, edit(v, c)
	})
}

func tick(_ *View, c *Change) error {
	c.Campaign.Clock++
	return nil
}

// inspect gives the count of commits, and of rows in the log and the questions.
func inspect(t *testing.T, s *Store) (commits, rows int) {
	t.Helper()
	must(t, s.file.View(func(tx *bbolt.Tx) error {
		b := openBuckets(tx)
		commits, rows = tx.ID(), b.log.Stats().KeyN+b.questions.Stats().KeyN+b.doomed.Stats().KeyN
		return nil
	}))
	return commits, rows
}

func TestWhatIsQueuedSharesOneCommitAndFailsAlone(t *testing.T) {
	s := open(t)
	before, _ := inspect(t, s)
	const queued = 30
	refusal := errors.New("no")
	errs, runs := make([]error, queued), 0
	var callers sync.WaitGroup
	must(t, update(s, 1, func(v *View, c *Change) error {
		for i := range queued {
			callers.Go(func() {
				errs[i] = update(s, EntryID(2+i), func(v *View, c *Change) error {
					runs++
					if _ = tick(v, c); i == 0 {
						panic("boom")
					} else if i == 1 {
						return refusal
					}
					return nil
				})
			})
		}
		for len(s.jobs) < queued {
			time.Sleep(time.Millisecond)
		}
		// A reader does not wait for this writer.
		return errors.Join(tick(v, c), s.View(server, func(*View) error { return nil }))
	}))
	callers.Wait()
	if !strings.Contains(errs[0].Error(), "boom") || !errors.Is(errs[1], refusal) || errors.Join(errs[2:]...) != nil || runs != queued {
		t.Errorf("%d runs ended in %v", runs, errs)
	}
	if after, _ := inspect(t, s); after != before+1 {
		t.Errorf("%d commits, want 1", after-before)
	}
	must(t, s.View(server, func(v *View) error {
		if clock := v.Campaign(FirstCampaign).Clock; clock != 1+queued-2 {
			t.Errorf("%d updates took effect", clock)
		}
		return nil
	}))
}

func TestAFailureAfterAChangeShowsIsNotCalledNothing(t *testing.T) {
	s := open(t)
	err := update(s, 1, func(v *View, c *Change) error {
		v.state.Tx().OnCommit(func() { panic("stands in for a failure of the last sync") })
		return tick(v, c)
	})
	if !errors.Is(err, ErrUnsure) || errors.Is(err, ErrNotSaved) || s.Health() == nil {
		t.Errorf("got %v, with health %v", err, s.Health())
	}
}

func TestAServerKeepsOneUnansweredFile(t *testing.T) {
	s := open(t)
	for id, file := range [][]byte{{1}, nil, {2}, nil} {
		must(t, s.Update(server, func(v *View) (*Change, error) {
			c := NewChange(EntryID(1+id), v.Campaign(FirstCampaign))
			c.Ask(Question{Asked: time.Now().Unix(), File: file})
			return c, nil
		}))
	}
	must(t, s.View(server, func(v *View) error {
		for id, want := range []bool{false, true, true, true} {
			if _, open := v.Question(EntryID(1 + id)); open != want {
				t.Errorf("question %d: open is %v", 1+id, open)
			}
		}
		return nil
	}))
}

func TestCloseLeavesNoWriter(t *testing.T) {
	others := goleak.IgnoreCurrent()
	s := open(t)
	must(t, s.Close())
	goleak.VerifyNone(t, others)
	if err := update(s, 1, tick); !errors.Is(err, ErrClosed) {
		t.Errorf("got %v", err)
	}
}

func TestTheSweepLeavesNothingOfADeletedCampaignOrALapsedQuestion(t *testing.T) {
	s := open(t)
	for id := range EntryID(3) {
		must(t, update(s, 1+id*10_000, func(_ *View, c *Change) error {
			for n := range sweepStep / 2 {
				c.Add(Character{Name: string(rune(0x4e00 + int(id)*sweepStep + n))}, "added")
			}
			return nil
		}))
	}
	ask := func(id EntryID, age time.Duration) {
		must(t, s.Update(server, func(v *View) (*Change, error) {
			c := NewChange(id, v.Campaign(FirstCampaign))
			c.Ask(Question{Asked: time.Now().Add(-age).Unix()})
			return c, nil
		}))
	}
	ask(40_000, QuestionLife+time.Minute)
	ask(40_001, QuestionLife-time.Minute)
	must(t, update(s, 50_000, func(_ *View, c *Change) error {
		c.Delete(c.Campaign)
		return nil
	}))
	// The deletion's own entry and the fresh question stay.
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		if _, rows := inspect(t, s); rows == 2 {
			break
		} else if rows < 2 || time.Now().After(deadline) {
			t.Fatalf("%d rows are left", rows)
		}
	}
	must(t, s.View(server, func(v *View) error {
		if _, open := v.Question(40_001); !open || len(v.Characters(new(v.Campaign(FirstCampaign)))) > 0 {
			t.Error("the wrong rows were kept")
		}
		return nil
	}))
}
