package store

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"go.etcd.io/bbolt"
	"go.uber.org/goleak"

	"bedside/rules"
)

const server ServerID = 9

// Migrate is set by the external tests, since this package cannot import the migrations.
var Migrate func(int, *bbolt.Tx, *bbolt.DB) error

func open(t *testing.T) *Store {
	t.Helper()
	s, err := Open(filepath.Join(t.TempDir(), "bedside.db"), nil)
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

// record stores an outcome in a server's first campaign.
func record(s *Store, server ServerID, id EntryID, o Outcome) error {
	return s.Update(context.Background(), server, func(tx *Tx) error {
		o.ID = id
		o.Command = "test"
		tx.Record(tx.Campaign(FirstCampaign), &o)
		return nil
	})
}

var minute = CampaignOutcome(TimePassed{Span: 1})

func ask(t *testing.T, s *Store, id EntryID, age time.Duration, file []byte) {
	t.Helper()
	must(t, s.Update(t.Context(), server, func(tx *Tx) error {
		q := Question{Campaign: 7, Of: Person(id), Asked: time.Now().Add(-age).Unix()}
		tx.Ask(id, q, file)
		put(tx, questionsBucket, idBytes(tx.server, q.Of, id), &q) // Ask dates it now.
		return nil
	}))
}

// inspect gives the count of commits, and of the rows that are not present state.
func inspect(t *testing.T, s *Store) (commits, rows int) {
	t.Helper()
	must(t, s.View(server, func(v *View) error {
		commits = v.bolt.ID()
		for _, b := range []bucket{logBucket, questionsBucket, uploadsBucket, toSweepBucket} {
			rows += v.open(b).Stats().KeyN
		}
		return nil
	}))
	return commits, rows
}

func TestWhatIsQueuedSharesOneCommitAndFailsAlone(t *testing.T) {
	s := open(t)
	before, _ := inspect(t, s)
	// Holding bbolt's own write lock keeps the writer waiting with the first job.
	held, err := s.file.Begin(true)
	must(t, err)
	const servers = 30
	errs := make([]error, servers)
	var callers sync.WaitGroup
	for i := range servers {
		callers.Go(func() { errs[i] = record(s, ServerID(1+i), EntryID(1+i), minute) })
	}
	for len(s.jobs) < servers-1 {
		time.Sleep(time.Millisecond)
	}
	// Deciding does not wait for the writer, and nor does a panic or a refusal reach it.
	refusal := errors.New("no")
	if err := s.Update(t.Context(), 99, func(*Tx) error { panic("boom") }); !strings.Contains(err.Error(), "boom") {
		t.Errorf("a panic gave %v", err)
	}
	err = s.Update(t.Context(), 99, func(tx *Tx) error {
		tx.Record(tx.Campaign(FirstCampaign), &Outcome{ID: 99})
		return refusal
	})
	must(t, held.Rollback())
	callers.Wait()
	must(t, errors.Join(errs...))
	if after, rows := inspect(t, s); after != before+1 || rows != servers || !errors.Is(err, refusal) {
		t.Errorf("%d commits stored %d entries, and the refusal gave %v", after-before, rows, err)
	}
}

func TestAFailureAfterAChangeShowsIsNotCalledNothing(t *testing.T) {
	s := open(t)
	err := s.commit(func(bolt *bbolt.Tx) error {
		bolt.OnCommit(func() { panic("stands in for a failure of the last sync") })
		return nil
	})
	if !errors.Is(err, ErrUnsure) || errors.Is(err, ErrNotSaved) || s.Health() == nil {
		t.Errorf("got %v, with health %v", err, s.Health())
	}
}

func TestAServerKeepsOneUnansweredFile(t *testing.T) {
	s := open(t)
	for id, file := range [][]byte{{1}, nil, {2}, nil} {
		ask(t, s, EntryID(1+id), 0, file)
	}
	must(t, s.View(server, func(v *View) error {
		for id, want := range [][]byte{nil, nil, {2}, nil} {
			if got := v.Upload(EntryID(1 + id)); !bytes.Equal(got, want) {
				t.Errorf("question %d has the file %v", 1+id, got)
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
	if err := record(s, server, 1, minute); !errors.Is(err, ErrClosed) {
		t.Errorf("got %v", err)
	}
}

func TestTheSweepLeavesNothingOfADeletedCampaignOrALapsedQuestion(t *testing.T) {
	s := open(t)
	for id := range EntryID(3) {
		var added Outcome
		for n := range batchRows / 2 {
			c := Character{Name: string(rune(0x4e00 + int(id)*batchRows + n))}
			added.Parts = append(added.Parts, c.Affected(rules.Effect{}))
		}
		must(t, record(s, server, 1+id*10_000, added))
	}
	ask(t, s, 40_000, QuestionLife+time.Minute, []byte("file"))
	ask(t, s, 40_001, QuestionLife-time.Minute, nil)
	must(t, record(s, server, 50_000, CampaignOutcome(CampaignDeleted{Emptied: true})))
	// The deletion's own entry and the fresh question stay.
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		if _, rows := inspect(t, s); rows == 2 {
			break
		} else if rows < 2 || time.Now().After(deadline) {
			t.Fatalf("%d rows are left", rows)
		}
	}
	must(t, s.View(server, func(v *View) error {
		if v.Question(40_001) == nil || len(v.Characters(new(v.Campaign(FirstCampaign)))) > 0 {
			t.Error("the wrong rows were kept")
		}
		return nil
	}))
}
