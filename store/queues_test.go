package store_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"

	"go.etcd.io/bbolt"

	"bedside/store"
	"bedside/store/archive"
	"bedside/store/migrate"
)

// busyStore runs a test on fake time, with a heavy read under way in server 1 until the test ends.
func busyStore(t *testing.T, test func(t *testing.T, s *store.Store, finish func())) {
	synctest.Test(t, func(t *testing.T) {
		s, err := store.Open(filepath.Join(t.TempDir(), "bedside.db"), migrate.Upgrade)
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		finished := make(chan struct{})
		finish := sync.OnceFunc(func() { close(finished) })
		defer finish()
		go func() {
			_ = s.Read(context.Background(), 1, func(v *store.View) error {
				err := heavily(v)
				<-finished
				return err
			})
		}()
		synctest.Wait()
		test(t, s, finish)
	})
}

func heavily(v *store.View) error { return v.Weigh(archive.Weight(make([]byte, 1<<20))) }

func lightly(v *store.View) error { return v.Weigh(archive.Weight(make([]byte, 20<<10))) }

func TestLightWorkDoesNotWaitForAnotherServersHeavyWork(t *testing.T) {
	busyStore(t, func(t *testing.T, s *store.Store, _ func()) {
		if err := s.Read(t.Context(), 2, lightly); err != nil {
			t.Errorf("another server's read: %v", err)
		}
		if err := s.Read(t.Context(), 1, lightly); !errors.Is(err, store.ErrBusy) {
			t.Errorf("the same server's read: %v", err)
		}
	})
}

func TestHeavyWorkTakesTurns(t *testing.T) {
	busyStore(t, func(t *testing.T, s *store.Store, finish func()) {
		done := make(chan error, 1)
		go func() { done <- s.Read(t.Context(), 2, heavily) }()
		synctest.Wait()
		if len(done) > 0 {
			t.Fatal("two heavy reads ran at once")
		}
		finish()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
}

func TestHeavyWorkThatGetsNoTurnChangesNothing(t *testing.T) {
	busyStore(t, func(t *testing.T, s *store.Store, _ func()) {
		err := s.Update(t.Context(), 2, func(tx *store.Tx) error {
			o := store.CampaignOutcome(store.CampaignCreated{Name: "Second", Channel: 5})
			o.ID = 7
			tx.Record(tx.Campaign(store.FirstCampaign), &o)
			_ = heavily(tx.View) // Even a handler that passes over the error must fail.
			return nil
		})
		if !errors.Is(err, store.ErrBusy) {
			t.Errorf("got %v", err)
		}
		err = s.View(2, func(v *store.View) error {
			if n := len(v.Campaigns()); n != 1 {
				t.Errorf("%d campaigns", n)
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	})
}

func TestWorkThatWaitedForItsTurnIsStoredOnce(t *testing.T) {
	busyStore(t, func(t *testing.T, s *store.Store, finish func()) {
		done := make(chan error)
		var run store.EntryID
		go func() {
			done <- s.Update(t.Context(), 2, func(tx *store.Tx) error {
				run++
				tx.Outbox().Queue(new(tx.Campaign(store.FirstCampaign)), store.Post{ID: run, Kind: store.TellHeld, Channel: 5})
				return heavily(tx.View)
			})
		}()
		synctest.Wait()
		finish()
		if err := <-done; err != nil {
			t.Fatal(err)
		}
		boxes, err := s.Mailboxes()
		if err != nil || len(boxes) != 1 || boxes[0].Posts != 1 || boxes[0].Oldest != run {
			t.Errorf("after %d runs: %+v, %v", run, boxes, err)
		}
	})
}

// tightStore opens a store with no room to spare in its memory map, and gives a size that the map is below.
func tightStore(t *testing.T) (s *store.Store, pastMap int64) {
	path := filepath.Join(t.TempDir(), "bedside.db")
	s, err := store.Open(path, migrate.Upgrade)
	if err != nil {
		t.Fatal(err)
	}
	synctest.Wait() // The first sweep reads the file.
	if err := s.File().DB.Close(); err != nil {
		t.Fatal(err)
	}
	s.File().DB, err = bbolt.Open(path, 0o600, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s, 2 * sizeOf(t, s)
}

func sizeOf(t *testing.T, s *store.Store) int64 {
	info, err := os.Stat(s.File().Path())
	if err != nil {
		t.Fatal(err)
	}
	return info.Size()
}

// A commit that outgrows the map waits for every open transaction, and every new one waits for that commit.
func TestABystanderIsAnsweredWhenHeavyWorkOutgrowsTheMap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, pastMap := tightStore(t)
		defer s.Close()
		ctx, giveUp := context.WithCancel(t.Context())
		defer giveUp()
		grow := make(chan struct{})
		grown := make(chan error)
		go func() {
			grown <- s.Update(t.Context(), 1, func(tx *store.Tx) error {
				err := heavily(tx.View)
				<-grow
				tx.Ask(7, store.Question{Of: tx.Enrol(store.Account{User: 9})}, make([]byte, 2*pastMap))
				return err
			})
		}()
		synctest.Wait()
		waited := make(chan error)
		go func() { waited <- s.Read(ctx, 2, heavily) }()
		synctest.Wait()
		if open := s.File().Stats().OpenTxN; open != 1 {
			t.Errorf("%d transactions are open, so one is waiting for its turn", open)
			giveUp() // Fake time stands still while anything waits for a lock, so the test would hang.
		}

		close(grow)
		synctest.Wait()
		if err := s.Read(t.Context(), 3, lightly); err != nil {
			t.Errorf("the bystander: %v", err)
		}
		if err := errors.Join(<-grown, <-waited); err != nil {
			t.Errorf("the heavy work: %v", err)
		}
		if size := sizeOf(t, s); size < 2*pastMap {
			t.Errorf("at %d bytes the file may still fit its map", size)
		}
	})
}
