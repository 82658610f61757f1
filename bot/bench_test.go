package bot_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"maps"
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

// The people of a [bottest.Ward], by how they are.
var (
	awake, stable, comatose = bottest.Name(0), bottest.Name(1), bottest.Name(2)
	inShock                 = bottest.Name(10)
	// Three more who are awake, and all six as a list.
	helpers = bottest.Name(6) + ", " + bottest.Name(12) + ", " + bottest.Name(18)
	squad   = awake + ", " + helpers + ", " + bottest.Name(5) + ", " + bottest.Name(11)
)

const (
	// bareRouse is for no character, and asks for none since it gives a patient's penalty.
	bareRouse = "/rouse pool:5 aggravated:0"
	misspelt  = "Marnyspe"
)

// An operation is one thing to time. Whatever it changes is undone, off the clock.
type operation struct {
	name string
	// first are lines that go before it, off the clock too. The last one's card has the button.
	first        []string
	line, button string
	// byPlayer has the button pressed by a player with no character.
	byPlayer bool
	// fill is the answer to the form that the button opens. With one, only the answer is timed.
	fill string
	// asks is true of a line that is answered with a question or a refusal.
	asks bool
	// complete is "path|option|typed", and given are the other options typed so far.
	complete string
	given    command.Args
}

func operations() []operation {
	bleeding := "/damage character:" + awake + " amount:7 type:lethal"
	stayingUp := "/damage character:" + awake + " amount:7 type:bashing dice:8 8"
	stunned := "/shock set character:" + awake + " state:stunned"
	squadLeaves := "/character remove character:" + squad
	mooks := "/character add name:Mook count:6"
	mooksBleeding := "/damage character:Mook 1-6 amount:7 type:lethal"
	failedAid := "/stabilize patient:" + awake + " pool:1 dice:2"
	blow := "/wound add character:" + awake + " location:thigh side:left aspect:edged injury-level:4 dice:5"
	cut := "/wound set character:" + awake + " wound:left thigh injury-level:3"
	secondCut := "/wound set character:" + awake + " wound:right thigh injury-level:2"
	infected := "/ruling infection character:" + awake + " hr:4"
	bruised := "/damage character:" + awake + " amount:2 type:bashing"
	inHospital := "/care intensive patient:" + stable + " pool:5"
	running := "/time run span:1d every:24h"
	vampire := "/character edit character:" + awake + " kind:vampire"
	scene := "/campaign scene character:" + squad
	card := "/status character:" + stable
	lines := [][]string{
		{bareRouse}, {"/rouse patient:" + stable + " healer:" + awake},
		{bleeding, "/stabilize patient:" + awake + " pool:4"}, {"/self-rouse character:" + stable},
		{bleeding}, {stayingUp, "/stay-up character:" + awake}, {"/heal character:" + stable + " amount:2"},
		{"/status"}, {"/status character:" + comatose},
		{"/rouse patient:" + stable + " healer:" + awake + " helpers:" + helpers},
		{bleeding, "/stabilize patient:" + awake + " pool:4 helpers:" + helpers}, {bleeding, "/stabilize healer:" + bottest.Name(6)},
		{squadLeaves}, {squadLeaves, mooks}, {squadLeaves, mooks, mooksBleeding},
		{"/damage character:" + squad + " amount:2 type:lethal"},
		{squadLeaves, mooks, mooksBleeding, "/heal character:Mook 1-6 amount:1"},
		{"/ruling track character:" + stable + " lethal:1"}, {"/coma foresee character:" + comatose},
		{"/prognosis character:" + comatose}, {"/prognosis pool:9"},
		{"/character remove character:" + awake, "/character add name:Newcomer stamina:3"},
		{"/character edit character:" + awake + " will:9"}, {"/character remove character:" + awake}, {"/character list"},
		{"/shock test character:" + awake + " location:thigh injury-level:4"}, {stunned, "/shock retest character:" + awake}, {stunned},
		{"/coma start character:" + awake + " location:neck injury-level:2"}, {"/coma set character:" + comatose + " care:5"},
		{"/coma end character:" + comatose}, {"/coma-advance character:" + comatose + " until:outcome"}, {"/coma-advance"},
		{"/time advance span:1m"}, {"/time advance span:15m"}, {"/time advance span:3650d"}, {"/time show"},
		{running}, {running, "/time pause"}, {"/campaign board"}, {"/campaign board", "/campaign board off:true"},
		{"/character edit character:" + awake + " notify:false"},
		{"/ruling injuries character:" + stable + " waking:easy"}, {"/ruling wake character:" + stable},
		{"/ruling unconscious character:" + awake}, {bleeding, "/ruling stable character:" + awake},
		{"/ruling attempts character:" + stable + " count:3"},
		{"/shock set character:" + inShock + " state:dead", "/ruling revive character:" + inShock},
		{blow}, {blow, "/wound staunch patient:" + awake + " physician:55"}, {cut}, {cut, "/wound treat patient:" + awake + " physician:55"},
		{infected}, {"/ruling blood character:" + awake + " lost:1"}, {infected, "/prognosis character:" + awake},
		{bruised, "/care first-aid patient:" + awake + " pool:5"}, {"/care nurse patient:" + comatose + " physician:55"},
		{inHospital}, {inHospital, "/care stop patient:" + stable},
		{"/roll pool dice-count:12"}, {"/roll test target:50"}, {"/history"}, {"/history character:" + stable}, {bleeding, "/undo"},
		{"/campaign list"}, {"/campaign use name:Main"}, {fmt.Sprint("/campaign gm who:", bottest.Bob)},
		{"/ruling dead character:" + awake}, {"/ruling unconscious character:" + squad}, {"/character edit character:" + squad + " kind:werewolf"},
		{"/time advance span:1d character:" + squad}, {vampire, "/damage character:" + awake + " amount:8 type:lethal"}, {scene}, {scene, "/campaign scene end:true"},
		{scene, "/time advance span:2m"}, {"/help topic:torpor"},
		{"/campaign settings edition:2e"}, {"/campaign export"}, {"/help"}, {"/privacy"},
	}
	var all []operation
	for _, l := range lines {
		line := l[len(l)-1]
		name := strings.NewReplacer("/", "", squad, "six", helpers, "three", bottest.Name(6), "H", awake, "A", stable, "S", comatose, "C", inShock, "K").Replace(line)
		all = append(all, operation{name: name, first: l[:len(l)-1], line: line})
	}
	triage := []string{squadLeaves, mooks, mooksBleeding, "/status"}
	all = append(all,
		operation{name: "status of a misspelt name", line: "/status character:" + misspelt, asks: true},
		operation{name: "rouse that asks whom", line: "/rouse pool:5", asks: true},
		operation{name: "status with six bleeding", first: triage[:3], line: "/status"},
		operation{name: "stabilize with no minute left", first: []string{bleeding, failedAid}, line: failedAid, asks: true},
		operation{name: "Damage form", first: []string{card}, button: "Damage", fill: "amount:1,type:bashing"},
		operation{name: "Heal form", first: []string{card}, button: "Heal", fill: "1"},
		operation{name: "Pass time form", first: []string{"/status"}, button: "Pass time", fill: "1m"},
		operation{name: "Wound form", first: []string{"/status"}, button: "Wound", fill: "character:" + awake + ",location:calf,aspect:blunt,impact:2"},
		operation{name: "button that opens a form", first: triage, button: "Stabilize Mook 1", byPlayer: true},
		operation{name: "form", first: triage, button: "Stabilize Mook 1", byPlayer: true, fill: "4"},
		operation{name: "button of a patient", first: []string{bleeding, "/stabilize pool:4"}, button: awake},
		operation{name: "prognosis of a Re-Test", first: []string{stunned}, line: "/prognosis character:" + awake},
		operation{name: "status with wounds", first: []string{cut, secondCut, infected}, line: "/status character:" + awake},
		operation{name: "button of a wound", first: []string{cut, secondCut, "/wound treat patient:" + awake + " wound:thigh physician:55"}, button: "left thigh"},
		operation{name: "Physician's form", first: []string{cut}, button: "Treat", byPlayer: true, fill: "55"},
		operation{name: "complete wound treat wound", first: []string{cut, secondCut}, complete: "wound treat|wound|th", given: command.Args{"patient": awake}},
		operation{name: "complete wound set wound", first: []string{cut, secondCut}, complete: "wound set|wound|", given: command.Args{"character": awake}},
		operation{name: "button of a near name", first: []string{"/heal amount:1 character:" + stable + "x"}, button: stable},
	)
	for _, pressed := range [][]string{
		{"Rouse", "/rouse patient:" + stable + " pool:3 dice:2"},
		{"Stabilize", bleeding, failedAid + " secret:true"}, {"Next minute", bleeding, "/status"}, {"Redo", bleeding, "/undo"},
		{"Just roll", "/rouse pool:5"}, {"Status", squadLeaves, mooks, mooksBleeding, "/stabilize patient:Mook 1 pool:1 dice:8"},
		{"Stay up", stayingUp}, {"Re-Test", stunned}, {"Next roll", "/status character:" + comatose}, {"Undo", bleeding},
		{"Add and apply", "/character remove character:" + awake, bleeding},
		{"Advance anyway", bleeding, "/time advance span:1h character:" + awake},
		{"Staunch", blow, secondCut + " bleeding:true", "/wound staunch patient:" + awake + " physician:55 dice:100"},
		{"Treat", cut, secondCut, "/wound treat patient:" + awake + " physician:55 dice:11"},
		{"Nurse", infected, cut, "/wound treat patient:" + awake + " physician:55 dice:11"},
		{"First aid", bruised, "/care first-aid patient:" + awake + " pool:1 dice:2"},
		{"Mine", "/status"}, {"Characters", "/status"}, {"Correct", card}, {"History", card}, {"Odds", "/status character:" + comatose},
		{"End scene 1", scene, "/time show"},
		{"Next", "/character list"}, {"Older", "/history"}, {"Erase", "/privacy erase:true"},
	} {
		all = append(all, operation{name: "button " + pressed[0], button: pressed[0], first: pressed[1:]})
	}
	for _, c := range []string{"rouse|patient|", "rouse|patient|gwyn", "ruling revive|character|", "rouse|healer|a", "wound treat|healer|", "campaign use|name|", "help|topic|co"} {
		all = append(all, operation{name: "complete " + strings.ReplaceAll(c, "|", " "), complete: c})
	}
	return all
}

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
	presser := gm
	if op.byPlayer {
		presser.User = bottest.Ana
		presser.Permissions = 0
	}
	var watch stopwatch
	for b.Loop() {
		var replies []bottest.Reply
		for _, line := range op.first {
			replies = append(replies, gm.Type("%s", line))
		}
		switch c := strings.Split(op.complete, "|"); {
		case op.complete != "":
			args := command.Args{c[1]: c[2]}
			maps.Copy(args, op.given)
			var choices []string
			watch.time(func() { choices = gm.Table.Complete(gm.Seat, c[0], args, c[1]).Choices })
			if op.given != nil && len(choices) == 0 {
				b.Fatal("nothing was offered")
			}
		case op.fill != "":
			form := presser.Presses(replies[len(replies)-1], op.button)
			watch.time(func() { replies = append(replies, presser.Fills(form, strings.Split(op.fill, ",")...).Done()) })
		case op.button != "":
			watch.time(func() { replies = append(replies, presser.Presses(replies[len(replies)-1], op.button)) })
			if last := replies[len(replies)-1]; last.Form == nil {
				last.Done()
			}
		default:
			path, args := gm.Parse("%s", op.line)
			watch.time(func() { replies = append(replies, gm.Send(path, args)) })
			if last := replies[len(replies)-1]; !op.asks {
				last.Done()
			}
		}
		for range changesLeft(replies) {
			gm.Does("/undo")
		}
	}
	if each := watch.report(b); op.line == bareRouse {
		plainRouse = each
	}
}

// changesLeft counts the changes that some replies made and did not undo.
func changesLeft(replies []bottest.Reply) (count int) {
	for _, reply := range replies {
		switch {
		case strings.Contains(reply.Raw(), "[Undo]"):
			count++
		case strings.Contains(reply.Raw(), "[Redo]"):
			count--
		}
	}
	return count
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
	for _, size := range [][2]int{{20, 100}, {200, 1000}, {2000, 100_000}} {
		b.Run(fmt.Sprintf("%d characters,%d entries", size[0], size[1]), func(b *testing.B) {
			table := bottest.New(b)
			gm := ward(table, size[0], size[1])
			export := func(b *testing.B) { operation{line: "/campaign export"}.run(b, gm) }
			for _, op := range operations() {
				// The export goes first, before the others have lengthened the history.
				hasNoSecondPage := op.button == "Next" && size[0] == 20
				if op.line != "/campaign export" && !hasNoSecondPage {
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
		"/prognosis character:" + comatose, "/status\npress Characters", "/time advance span:30d\npress Undo",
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
