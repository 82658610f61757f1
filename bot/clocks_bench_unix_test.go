//go:build unix

package bot_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/bot/discord"
	"bedside/bot/discord/discordtest"
	"bedside/store"
)

func cpuUsed(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// liveMiB is the heap and the stacks, after a collection.
func liveMiB() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc+memory.StackInuse) / (1 << 20)
}

// A postLog takes every post at once, so that only the bot's own limiter slows them.
type postLog struct {
	mutex    sync.Mutex
	arrivals []time.Time
}

func (l *postLog) take(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.arrivals = append(l.arrivals, time.Now())
	fmt.Fprint(w, `{"id":"1"}`)
}

func (l *postLog) mostInASecond() (most int) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for first, at := range l.arrivals {
		past, _ := slices.BinarySearchFunc(l.arrivals, at.Add(time.Second), time.Time.Compare)
		most = max(most, past-first)
	}
	return most
}

// BenchmarkClocks runs 10,000 clocks that all fall due at once, each with news. It is for -benchtime 1x.
func BenchmarkClocks(b *testing.B) {
	const clocks, watched = 10_000, 5 * time.Second
	table := bottest.OpenOffline(b, filepath.Join(b.TempDir(), "bedside.db"))
	onEachServer := func(line string) {
		var gms sync.WaitGroup
		for first := range store.ServerID(64) {
			gms.Go(func() {
				for server := 1 + first; server <= clocks; server += 64 {
					table.GM(server).Does("%s", line)
				}
			})
		}
		gms.Wait()
	}
	onEachServer("/character add name:Pat")
	onEachServer("/damage character:Pat amount:1 type:bashing")
	var posts postLog
	loopback := discordtest.New(b)
	loopback.Set(func(c *discordtest.Conditions) { c.Intercept = posts.take })
	g, err := discord.New(discord.Config{Token: discordtest.Token, APIURL: loopback.APIURL(), Commands: bot.Specs(), Handle: table.Bot.Handle, Log: slog.Default()})
	if err != nil {
		b.Fatal(err)
	}

	paused := liveMiB()
	defer table.Serve(g.Poster())()
	onEachServer("/time run span:15m every:1h")
	b.ReportMetric(liveMiB()-paused, "MiB-idle")
	time.Sleep(time.Second)
	before := cpuUsed(b)
	time.Sleep(watched)
	b.ReportMetric((cpuUsed(b)-before).Seconds()*1000/watched.Seconds(), "idle-cpu-ms/s")

	began := time.Now()
	table.Jump(time.Hour)
	var ticking, worst time.Duration
	for n := 0; ticking == 0 || time.Since(began) < ticking+watched; n++ {
		asked := time.Now()
		if table.GM(store.ServerID(1+n*7919%clocks)).Type("/roll test target:50").Verdict != command.Answered {
			b.Fatal("a command was refused")
		}
		worst = max(worst, time.Since(asked))
		next, err := table.Store.NextTicks(store.DueTick{}, 1)
		if ticking == 0 && err == nil && next[0].At.Time().After(table.Now()) {
			ticking = time.Since(began)
		}
		time.Sleep(time.Millisecond)
	}
	b.ReportMetric(liveMiB()-paused, "MiB-posting")
	b.ReportMetric(ticking.Seconds(), "all-ticked-s")
	b.ReportMetric(worst.Seconds()*1000, "worst-wait-ms")
	b.ReportMetric(float64(posts.mostInASecond()), "most-posts/s")
}
