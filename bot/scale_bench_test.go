package bot_test

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/store"
	"bedside/store/dbfile"
	"bedside/store/migrate"
)

var failedRouse = command.Args{"patient": "Pat", "pool": "1", "dice": "5"}

// servers opens some servers, each with one stable patient.
func servers(table *bottest.Table, n int) []bottest.Seat {
	seats := make([]bottest.Seat, n)
	first, _, _ := table.Server()
	inParallel(n, first, func(_ bottest.Seat, i int) {
		gm, _, _ := table.Server()
		gm.Send("character add", command.Args{"name": "Pat"}).Done()
		gm.Send("damage", command.Args{"character": "Pat", "amount": "7", "type": "lethal", "stable": "true"}).Done()
		seats[i-1] = gm
	})
	return seats
}

// BenchmarkServers times the opening of the database, and a lone command, with few servers and many.
func BenchmarkServers(b *testing.B) {
	for _, n := range []int{10, 10_000} {
		table := bottest.New(b)
		seats := servers(table, n)
		b.Run(fmt.Sprint(n, "/rouse"), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				seats[i*7919%n].Send("rouse", failedRouse).Done()
			}
		})
		b.Run(fmt.Sprint(n, "/open"), func(b *testing.B) {
			path := b.TempDir() + "/copy.db"
			if err := table.Store.File().View(func(tx *bbolt.Tx) error { return tx.CopyFile(path, 0o600) }); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				records, err := store.Open(path, migrate.Upgrade)
				if err != nil || records.Close() != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkBusy keeps 64 stored commands in flight over 64 servers. With -benchtime 1000000x it
// shows whether memory stays flat: the heap is measured a tenth of the way in, and at the end.
func BenchmarkBusy(b *testing.B) {
	table := bottest.New(b)
	seats := servers(table, 64)
	rouse := func(n int) (heapMiB float64, stored int64) {
		inParallel(n, seats[0], func(seat bottest.Seat, i int) {
			seat.Server, seat.Channel = seats[i%64].Server, seats[i%64].Channel
			seat.Send("rouse", failedRouse).Done()
		})
		_ = table.Store.File().View(func(tx *bbolt.Tx) error {
			stored = tx.Size()
			return nil
		})
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc) / (1 << 20), stored
	}
	b.ResetTimer()
	early, before := rouse(b.N / 10)
	late, after := rouse(b.N - b.N/10)
	b.ReportMetric(early, "MiB-early")
	b.ReportMetric(late, "MiB-late")
	b.ReportMetric(float64(after-before)/float64(b.N-b.N/10), "stored-B/op")
}

// BenchmarkBystander times a stored command on one server while another does something large.
func BenchmarkBystander(b *testing.B) {
	table := bottest.New(b)
	busy, bystander := ward(table, store.MaxCharacters, 100_000), servers(table, 1)[0]
	file, _ := busy.Campaign().JSON()
	for _, work := range []struct {
		name string
		do   func()
	}{
		{"prognosis", func() { busy.Does("/prognosis healing-base:12 hr:4") }},
		{"export", func() { busy.Does("/campaign export") }},
		{"backup", func() { backUp(b, table) }},
		{"largest advance", func() { busy.Does("/time advance span:3650d"); busy.Does("/undo") }},
		{"import", func() { busy.Presses(busy.Imports(file), "Replace").Done() }},
	} {
		b.Run(work.name, func(b *testing.B) {
			var worst time.Duration
			for b.Loop() {
				done := make(chan struct{})
				go func() { defer close(done); work.do() }()
				for running := true; running; {
					began := time.Now()
					bystander.Send("rouse", failedRouse).Done()
					worst = max(worst, time.Since(began))
					select {
					case <-done:
						running = false
					default:
					}
				}
			}
			b.ReportMetric(float64(worst)/float64(time.Millisecond), "worst-wait-ms")
		})
	}
}

// BenchmarkBystandersTick times how late one server's tick is while another's waits behind its own heavy work.
func BenchmarkBystandersTick(b *testing.B) {
	table := bottest.New(b)
	busy, bystander := ward(table, store.MaxCharacters, 0), servers(table, 1)[0]
	busy.Does("/time run span:1m every:1h")
	bystander.Does("/time run span:1m every:1h")
	isDue := func(server command.Snowflake) bool {
		ticks, err := table.Store.NextTicks(store.DueTick{}, 2)
		return err == nil && slices.ContainsFunc(ticks, func(t store.DueTick) bool {
			return t.Server == store.ServerID(server) && !t.At.Time().After(table.Now())
		})
	}
	var load sync.WaitGroup
	var stop atomic.Bool
	for person := range command.Snowflake(8) {
		gm := busy
		gm.User += 100 + person
		load.Go(func() {
			for !stop.Load() {
				gm.Type("/time advance span:3650d")
				gm.Type("/undo")
			}
		})
	}
	var worst time.Duration
	for b.Loop() {
		began := time.Now()
		table.Jump(time.Hour)
		for isDue(bystander.Server) {
			time.Sleep(100 * time.Microsecond)
		}
		worst = max(worst, time.Since(began))
		time.Sleep(20 * time.Millisecond)
	}
	stop.Store(true)
	load.Wait()
	b.ReportMetric(float64(worst)/float64(time.Millisecond), "worst-late-ms")
}

// backUp has the day's backup made, and then removes it so that another will be due.
func backUp(b *testing.B, table *bottest.Table) {
	ctx, stop := context.WithCancel(b.Context())
	var maintain sync.WaitGroup
	maintain.Go(func() { _ = table.Store.File().Maintain(ctx, slog.New(slog.DiscardHandler)) })
	var backups []dbfile.Backup
	for ; len(backups) == 0 && ctx.Err() == nil; time.Sleep(time.Millisecond) {
		backups, _ = dbfile.Backups(table.Path)
	}
	stop()
	maintain.Wait()
	if err := os.Remove(backups[0].Path); err != nil {
		b.Error(err)
	}
}

// BenchmarkQuietMinute times a minute in which nothing falls due for 2,000 patients, against a stored /rouse.
func BenchmarkQuietMinute(b *testing.B) {
	table := bottest.New(b)
	gm, bystander := ward(table, store.MaxCharacters, 0), servers(table, 1)[0]
	var minute, rouse stopwatch
	for b.Loop() {
		minute.time(func() { gm.Send("time advance", command.Args{"span": "1m"}).Has("Nothing falls due") })
		gm.Does("/undo")
		rouse.time(func() { bystander.Send("rouse", failedRouse).Has("Failure") })
	}
	b.ReportMetric(float64(minute.total)/float64(b.N), "ns/op")
	b.ReportMetric(float64(minute.total)/float64(rouse.total), "x-stored-rouse")
}
