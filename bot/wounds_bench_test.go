package bot_test

import (
	"fmt"
	"runtime"
	"testing"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/sohl"
	"bedside/store"
	"bedside/store/archive"
)

// An infirmary is a campaign in which everyone has five wounds, each a day older than the last,
// so that no two of a character's Healing Tests fall due together.
type infirmary struct {
	name   string
	levels [5]sohl.Level
	// treated gives each wound the Healing Rate of a Marginal Success.
	treated bool
}

func (i infirmary) campaign(b *testing.B, size int) archive.Archive {
	table := rules.Referee{Settings: rules.DefaultSettings()}
	saved := archive.Archive{Settings: table.Settings}
	for n := range size {
		patient := rules.Character{
			Life: core.Life{Sheet: core.Sheet{}.With(sohl.HealingBase, 8+n%8).With(sohl.ShockSkill, 45)},
		}
		for days, level := range i.levels {
			wound := sohl.Description{Location: sohl.Locations[(n+days)%len(sohl.Locations)], Aspect: sohl.Blunt, Level: level}
			fix := sohl.WoundCorrection{Days: &days}
			if i.treated {
				fix.HR = new(int(sohl.TreatedHR(level.Severity(), sohl.MarginalSuccess)))
			}
			effect, err := table.SoHL(patient, sohl.RecordWound(wound, fix))
			if err != nil {
				b.Fatal(err)
			}
			patient = effect.Character
		}
		saved.Characters = append(saved.Characters, archive.Archived{Character: store.Character{Name: bottest.Name(n), Character: patient}})
	}
	return saved
}

// BenchmarkWounds times a campaign's advance from Discord's side, with few events and many.
func BenchmarkWounds(b *testing.B) {
	for _, wounded := range []infirmary{
		{name: "untreated", levels: [5]sohl.Level{1, 2, 3, 4, 5}},
		{name: "treated", levels: [5]sohl.Level{1, 2, 3, 4, 5}, treated: true},
		{name: "all G5 and treated", levels: [5]sohl.Level{5, 5, 5, 5, 5}, treated: true},
	} {
		for _, size := range []int{200, store.MaxCharacters} {
			b.Run(fmt.Sprint(wounded.name, "/", size, " characters"), func(b *testing.B) {
				gm, _, _ := bottest.New(b).Server()
				gm.Load(wounded.campaign(b, size))
				spans := []string{"30d", "365d"}
				// Untreated wounds never end, so a year of so many is more than one advance resolves.
				if !wounded.treated && size == store.MaxCharacters {
					spans = spans[:1]
				}
				for _, span := range spans {
					b.Run(span, func(b *testing.B) { timeAdvance(b, gm, span) })
				}
			})
		}
	}
}

// timeAdvance leaves the undo out of both the time and the bytes.
func timeAdvance(b *testing.B, gm bottest.Seat, span string) {
	gm.T = b
	var watch stopwatch
	var allocated uint64
	for b.Loop() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		watch.time(func() { gm.Send("time advance", command.Args{"span": span}).Done() })
		runtime.ReadMemStats(&after)
		allocated += after.TotalAlloc - before.TotalAlloc
		gm.Does("/undo")
	}
	watch.report(b)
	b.ReportMetric(float64(allocated)/float64(b.N)/(1<<20), "MiB/op")
}
