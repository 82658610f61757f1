package bot_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/bot/console"
	"bedside/store"
	"bedside/store/migrate"
)

// A stopwatch reports an operation's own time, and its ratio to a plain /rouse in the same run.
type stopwatch struct{ total time.Duration }

var plainRouse time.Duration

func (s *stopwatch) time(run func()) {
	began := time.Now()
	run()
	s.total += time.Since(began)
}

func (s *stopwatch) report(b *testing.B) time.Duration {
	each := s.total / time.Duration(b.N)
	b.ReportMetric(float64(each), "ns/op")
	if plainRouse > 0 {
		b.ReportMetric(float64(each)/float64(plainRouse), "x-rouse")
	}
	return each
}

func (op operation) run(b *testing.B, gm bottest.Seat) {
	gm.T = b
	var watch stopwatch
	for b.Loop() {
		op.once(gm, &watch)
	}
	if each := watch.report(b); op.line == bareRouse {
		plainRouse = each
	}
}

// ward seats a GM at a campaign of some size, whose history has some length.
func ward(table *bottest.Table, characters, entries int) bottest.Seat {
	gm, _, _ := table.Server()
	gm.Load(bottest.Ward(characters, bottest.Name))
	inParallel(entries, gm, func(seat bottest.Seat, n int) {
		seat.Send("ruling attempts", command.Args{"character": stable, "count": fmt.Sprint(1 + n%2)}).Done()
	})
	gm.Does("/ruling attempts character:%s count:0", stable)
	return gm
}

// inParallel does n things from 64 seats at once.
func inParallel(n int, gm bottest.Seat, do func(seat bottest.Seat, n int)) {
	var next atomic.Int64
	var people sync.WaitGroup
	for person := range command.Snowflake(64) {
		seat := gm
		seat.User += 100 + person
		people.Go(func() {
			for i := int(next.Add(1)); i <= n; i = int(next.Add(1)) {
				do(seat, i)
			}
		})
	}
	people.Wait()
}

// BenchmarkGateway times every command, button, form and autocomplete, one at a time, from Discord's side.
func BenchmarkGateway(b *testing.B) {
	for _, size := range [][2]int{{20, 100}, {2000, 100_000}} {
		b.Run(fmt.Sprintf("%d characters,%d entries", size[0], size[1]), func(b *testing.B) {
			table := bottest.New(b)
			gm := ward(table, size[0], size[1])
			export := func(b *testing.B) { operation{line: "/campaign export"}.run(b, gm) }
			for _, op := range operations() {
				// The export goes first, before the others have lengthened the history.
				if op.line != "/campaign export" {
					b.Run(op.name, func(b *testing.B) { op.run(b, gm) })
				}
				if op.line == bareRouse {
					b.Run("campaign export", export)
				}
			}
			file, _ := gm.Campaign().JSON()
			var steps [4]stopwatch
			names := [...]string{"campaign create", "campaign import", "button Replace", "button Delete campaign"}
			for i, name := range names {
				b.Run(name, func(b *testing.B) {
					steps = [4]stopwatch{}
					for seat := gm.In(2); b.Loop(); {
						steps[0].time(func() { seat.Does("/campaign create name:Passing") })
						steps[1].time(func() { seat.Imports(file).Done() })
						question := seat.Imports(file)
						steps[2].time(func() { seat.Presses(question, "Replace").Done() })
						question = seat.Type("/campaign delete")
						steps[3].time(func() { seat.Presses(question, "Delete campaign").Done() })
					}
					steps[i].report(b)
				})
			}
		})
	}
}

// BenchmarkPlay times lines piped through the terminal's front end.
func BenchmarkPlay(b *testing.B) {
	scripts := []string{
		bareRouse, "/rouse patient:" + stable + " pool:1 dice:2", "/status", "/history", "/time advance span:1m", "/character list",
		"/prognosis character:" + comatose, "/status\npress Campaign\npress Characters", "/time advance span:30d\npress Undo",
		"/status character:" + stable + "\npress Heal\nfill 1\npress Undo",
		"/campaign scene character:" + squad + "\n/time advance span:1m\n/campaign scene end:true",
	}
	for _, characters := range []int{20, store.MaxCharacters} {
		for _, line := range scripts {
			b.Run(fmt.Sprint(characters, " characters/", strings.NewReplacer("/", "", "\n", ",", squad, "six").Replace(line)), func(b *testing.B) {
				folder := b.TempDir()
				file, _ := bottest.Ward(characters, bottest.Name).JSON()
				records, err := store.Open(filepath.Join(folder, "play.db"), migrate.Upgrade)
				if err != nil || os.WriteFile(filepath.Join(folder, "ward.json"), file, 0o600) != nil {
					b.Fatal("cannot set up: ", err)
				}
				defer records.Close()
				table := bot.New(records, slog.Default())
				play(b, table, folder, "/campaign import file:ward.json", io.Discard)
				b.ResetTimer()
				play(b, table, folder, strings.Repeat(line+"\n", b.N), io.Discard)
			})
		}
	}
}

func play(tb testing.TB, b *bot.Bot, folder, lines string, out io.Writer) {
	tb.Helper()
	err := console.Run(context.Background(), console.Config{Commands: bot.Specs(), Handle: b.Handle, In: bytes.NewBufferString(lines), Out: out, Folder: folder})
	if err != nil {
		tb.Fatal(err)
	}
}
