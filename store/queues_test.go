package store_test

import (
	"context"
	"errors"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"

	"bedside/store"
)

// busyStore runs a test on fake time, with a heavy read under way in server 1 until the test ends.
func busyStore(t *testing.T, test func(t *testing.T, s *store.Store, finish func())) {
	synctest.Test(t, func(t *testing.T) {
		s, err := store.Open(filepath.Join(t.TempDir(), "bedside.db"))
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

func heavily(v *store.View) error { return v.Weigh(store.WeightOfFile(make([]byte, 1<<20))) }

func lightly(v *store.View) error { return v.Weigh(store.WeightOfFile(make([]byte, 20<<10))) }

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
