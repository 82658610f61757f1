package clock_test

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"bedside/bot/bottest"
	"bedside/bot/clock"
	"bedside/store"
)

const (
	troubled store.ServerID = 1
	quiet    store.ServerID = 2
)

// Both servers have three ticks to make, and the troubled one's first comes soonest.
func TestOneServersTickHoldsUpNoOthers(t *testing.T) {
	troubles := map[string]func(context.Context) error{
		"never ends": func(ctx context.Context) error {
			<-ctx.Done()
			return ctx.Err()
		},
		"fails": func(context.Context) error { return errors.New("the disk is full") },
	}
	for name, trouble := range troubles {
		t.Run(name, func(t *testing.T) {
			table := bottest.OpenOffline(t, filepath.Join(t.TempDir(), "bedside.db"))
			table.GM(troubled).Does("/time run span:1m every:1h")
			table.GM(quiet).Does("/time run span:1m every:1h")
			table.Jump(3 * time.Hour)

			ticked := make(chan store.ServerID, 100)
			tick := func(ctx context.Context, clock store.Address) error {
				ticked <- clock.Server
				if clock.Server == troubled {
					return trouble(ctx)
				}
				return table.Store.Update(ctx, clock.Server, func(tx *store.Tx) error {
					campaign := tx.Campaign(clock.Campaign)
					tx.SetPace(&campaign, campaign.Pace.AfterDueTicks(campaign.Pace.Next))
					return nil
				})
			}
			s := clock.Schedule{
				Store: table.Store, Log: slog.New(slog.DiscardHandler), Now: table.Now, Tick: tick,
				Serves: func(store.ServerID) bool { return true },
			}
			ctx, stop := context.WithTimeout(t.Context(), time.Minute)
			var running sync.WaitGroup
			running.Go(func() { s.Run(ctx) })
			defer running.Wait()
			defer stop()

			counts := map[store.ServerID]int{}
			for counts[quiet] < 3 || counts[troubled] == 0 {
				select {
				case server := <-ticked:
					counts[server]++
				case <-ctx.Done():
					t.Fatalf("the ticks stopped at %v", counts)
				}
			}
			if counts[troubled] != 1 {
				t.Errorf("the troubled server's tick was started %d times", counts[troubled])
			}
		})
	}
}
