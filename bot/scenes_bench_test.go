package bot_test

import (
	"testing"

	"bedside/bot/bottest"
	"bedside/store"
)

// busyScene seats a GM in a scene of six, three of them bleeding out, in a campaign of some size.
func busyScene(b *testing.B, size int) bottest.Seat {
	gm := ward(bottest.New(b), size, 0).In(docks)
	gm.Does("/campaign scene character:%s", squad)
	gm.Does("/damage character:%s amount:%d type:lethal", awake, 7)
	gm.Does("/damage character:%s amount:%d type:lethal", bottest.Name(6), 13)
	gm.Does("/damage character:%s amount:%d type:lethal", bottest.Name(12), 19)
	return gm
}

// BenchmarkScene times a scene's commands among 2,000 characters and among 20, turn and turn about.
// None should cost more than twice as much among 2,000.
func BenchmarkScene(b *testing.B) {
	small, large := busyScene(b, 20), busyScene(b, store.MaxCharacters)
	for _, op := range []struct {
		name string
		run  func(gm bottest.Seat, watch *stopwatch)
	}{
		{"Next minute", func(gm bottest.Seat, watch *stopwatch) {
			list := gm.Does("/status")
			var reply bottest.Reply
			watch.time(func() { reply = gm.Presses(list, "Next minute") })
			reply.Has("6 minutes to live")
			gm.Does("/undo")
		}},
		{"time advance", func(gm bottest.Seat, watch *stopwatch) {
			timeLine(gm, watch, "/time advance span:1m").Has("6 minutes to live")
			gm.Does("/undo")
		}},
		{"status", func(gm bottest.Seat, watch *stopwatch) { timeLine(gm, watch, "/status").Has("In this scene") }},
		{"stabilize that asks whom", func(gm bottest.Seat, watch *stopwatch) { timeLine(gm, watch, "/stabilize").Asks(awake) }},
		{"stabilize", func(gm bottest.Seat, watch *stopwatch) {
			gm.Does("/ruling stable character:%s, %s", bottest.Name(6), bottest.Name(12))
			timeLine(gm, watch, "/stabilize healer:"+bottest.Name(18)).Done()
			gm.Does("/undo")
			gm.Does("/undo")
		}},
	} {
		b.Run(op.name, func(b *testing.B) {
			small.T, large.T = b, b
			var among20, among2000 stopwatch
			for b.Loop() {
				op.run(small, &among20)
				op.run(large, &among2000)
			}
			b.ReportMetric(float64(among2000.total)/float64(b.N), "ns/op")
			b.ReportMetric(float64(among2000.total)/float64(among20.total), "x-20-characters")
		})
	}
}

func timeLine(gm bottest.Seat, watch *stopwatch, line string) (reply bottest.Reply) {
	path, args := gm.Parse("%s", line)
	watch.time(func() { reply = gm.Send(path, args) })
	return reply
}
