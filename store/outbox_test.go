package store_test

import (
	"slices"
	"testing"

	"bedside/bot/bottest"
	"bedside/store"
)

func TestAFullOutboxDropsItsOldestTickAndNeverATakeDown(t *testing.T) {
	gm := bottest.OpenOffline(t, newPath(t)).GM(1)
	change := func(do func(*store.Tx, *store.Campaign)) {
		t.Helper()
		check(t, gm.Store.Update(t.Context(), gm.Server, func(tx *store.Tx) error {
			do(tx, new(tx.Campaign(store.FirstCampaign)))
			return nil
		}))
	}
	var last store.EntryID
	queue := func(kind store.PostKind, count int) {
		for range count {
			last++
			change(func(tx *store.Tx, c *store.Campaign) {
				tx.Outbox().Queue(c, store.Post{ID: last, Kind: kind, Channel: 1})
			})
		}
	}
	requireOldest := func(want ...store.EntryID) {
		t.Helper()
		var got []store.EntryID
		for _, p := range stateOf(t, gm).Posts {
			got = append(got, p.ID)
		}
		if len(got) != 51 || !slices.Equal(got[:len(want)], want) {
			t.Fatalf("want a take-down and 50 posts, beginning %v, got %v", want, got)
		}
	}

	queue(store.TakeDownBoard, 1)
	queue(store.TellHeld, 1)
	queue(store.TellTick, 2)
	queue(store.TellHeld, 47)
	requireOldest(1, 2, 3, 4, 5)
	queue(store.TellHeld, 1)
	requireOldest(1, 2, 4, 5)
	queue(store.TellHeld, 1)
	requireOldest(1, 2, 5)
	// With no tick left, the oldest other post goes.
	queue(store.TellHeld, 1)
	requireOldest(1, 5)
}
