package bot_test

import (
	"fmt"
	"testing"

	"bedside/bot/bottest"
	"bedside/store"
)

// BenchmarkOpeningAForm times each kind of form against a stored /rouse, turn and turn about.
// A form cannot be deferred, so none should cost more than twice as much.
func BenchmarkOpeningAForm(b *testing.B) {
	for _, size := range []int{20, store.MaxCharacters} {
		table := bottest.New(b)
		gm, bystander := ward(table, size, 0), servers(table, 1)[0]
		// Ana has a character, and no healer, so the search for one cannot stop early.
		ana := gm
		ana.User = bottest.Ana
		ana.Permissions = 0
		gm.Does("/character remove character:%s", inShock)
		ana.Does("/character add name:Bare strength:12")
		gm.Does("/wound set character:%s wound:left thigh injury-level:3", awake)
		list, own, patient := gm.Does("/status"), sheetOf(ana, "Bare"), sheetOf(gm, stable)
		pressing := func(seat bottest.Seat, card bottest.Reply, label string) func() bottest.Reply {
			return func() bottest.Reply { return seat.Presses(card, label) }
		}
		typing := func(line string) func() bottest.Reply {
			path, args := ana.Parse("%s", line)
			return func() bottest.Reply { return ana.Send(path, args) }
		}
		for _, form := range []struct {
			name string
			open func() bottest.Reply
		}{
			{"Damage", pressing(gm, list, "Damage")},
			{"Wound", pressing(ana, own, "Wound")},
			{"Pass time", pressing(gm, list, "Pass time")},
			{"New character", pressing(ana, ana.Presses(ana.Does("/help"), "New character"), "Heroic Lands")},
			{"Edit", pressing(ana, own, "Edit")},
			{"Damage to six again", pressing(gm, gm.Does("/damage character:%s amount:1 type:bashing", squad), "Damage")},
			{"Track", pressing(gm, gm.Presses(patient, "Correct"), "Track")},
			{"Wounds", pressing(gm, corrects(gm, awake, "Wounds"), "left thigh")},
			{"Fill in", pressing(gm, gm.Fills(gm.Presses(list, "Pass time"), "soon"), "Fill in")},
			{"a button's pool", pressing(ana, patient, "Rouse")},
			{"a command's pool", typing("/rouse patient:" + stable)},
			{"a command's traits", typing("/shock test character:Bare location:skull injury-level:3")},
		} {
			b.Run(fmt.Sprint(size, " characters/", form.name), func(b *testing.B) {
				var opening, rouse stopwatch
				for b.Loop() {
					var reply bottest.Reply
					opening.time(func() { reply = form.open() })
					if reply.Form == nil {
						b.Fatalf("no form opened:\n%s", reply.Text())
					}
					rouse.time(func() { bystander.Send("rouse", failedRouse).Done() })
				}
				b.ReportMetric(float64(opening.total)/float64(b.N), "ns/op")
				b.ReportMetric(float64(opening.total)/float64(rouse.total), "x-stored-rouse")
			})
		}
	}
}
