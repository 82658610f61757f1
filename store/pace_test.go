package store_test

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.etcd.io/bbolt"
	"pgregory.net/rapid"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/rules/rulestest"
	"bedside/store"
	"bedside/store/dbfile"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "bedside.db") }

func after(d time.Duration) store.Instant { return store.InstantOf(bottest.OfflineStart.Add(d)) }

func TestAPaceCountsItsTicks(t *testing.T) {
	const day = 24 * time.Hour
	for _, c := range []struct {
		every, late time.Duration
		ticks       int64
		days        core.Minutes
		needsGM     bool
	}{
		{time.Hour, -day, 0, 0, false},
		{time.Hour, -time.Millisecond, 0, 0, false},
		{time.Hour, 0, 1, 1, false},
		{time.Hour, time.Hour - time.Millisecond, 1, 1, false},
		{time.Hour, time.Hour, 2, 2, false},
		{day, 29 * day, 30, 30, false},
		{day, 30 * day, 31, 31, true},
		{time.Minute, day, 1441, 1441, false},
		{time.Minute, day + time.Second, 1441, 1441, true},
		{5 * time.Second, 10 * time.Hour, 7201, 3650, false},
	} {
		pace := store.Pace{Span: core.Day, Every: c.every, Next: after(0)}
		now := after(c.late)
		if pace.TicksDue(now) != c.ticks || pace.SpanDue(now) != c.days*core.Day || pace.GapNeedsGM(now) != c.needsGM {
			t.Errorf("%+v gave %d ticks, %v and %v", c, pace.TicksDue(now), pace.SpanDue(now), pace.GapNeedsGM(now))
		}
		if got := pace.AfterDueTicks(now).Next; got != after(time.Duration(c.ticks)*c.every) {
			t.Errorf("%+v goes on at %v", c, got.Time())
		}
		pace.HostClockConfirmed = now
		if pace.GapNeedsGM(now) || pace.TicksDue(now) != c.ticks {
			t.Errorf("%+v is not made up on a GM's word", c)
		}
	}
	if paused := (store.Pace{}); paused.TicksDue(after(0)) != 0 || paused.GapNeedsGM(after(0)) {
		t.Error("a paused clock has ticks due")
	}
}

func TestTheIndexOfTicksSurvivesARebuild(t *testing.T) {
	path := newPath(t)
	table := bottest.OpenOffline(t, path)
	table.GM(1).Does("/time run span:1d every:100d")
	table.GM(2).Does("/time run span:1d every:36h")
	table.GM(3).Does("/time run span:1d every:1h")
	table.GM(3).Does("/time pause")
	table.GM(4).Does("/time run span:1d every:1m") // This one is left waiting for a GM's word.
	table.Pass(48 * time.Hour)
	want := []store.DueTick{
		{At: after(72 * time.Hour), Address: store.Address{Server: 2}},
		{At: after(2400 * time.Hour), Address: store.Address{Server: 1}},
	}
	requireTicks(t, table, want)

	check(t, table.Store.File().Update(func(tx *bbolt.Tx) error {
		check(t, tx.DeleteBucket([]byte("index")))
		_, err := tx.CreateBucket([]byte("index"))
		return err
	}))
	check(t, table.Store.Close())
	requireTicks(t, bottest.OpenOffline(t, path), want)
}

func requireTicks(t *testing.T, table *bottest.Offline, want []store.DueTick) {
	t.Helper()
	got, err := table.Store.NextTicks(store.DueTick{}, 10)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v (-want +got)\n%s", err, diff)
	}
}

func TestARestorePausesClocksAndClearsTheOutbox(t *testing.T) {
	table := bottest.OpenOffline(t, newPath(t))
	for server := range store.ServerID(2) {
		gm := table.GM(1 + server)
		gm.Does("/character add name:Pat")
		gm.Does("/damage character:Pat amount:3 type:bashing")
		gm.Does("/time run span:15m every:1h")
	}
	table.Pass(time.Hour)
	table.GM(2).Does("/time pause")
	if len(stateOf(t, table.GM(1)).Posts) != 1 || len(stateOf(t, table.GM(2)).Posts) != 1 {
		t.Fatal("the ticks' posts are not waiting")
	}
	backup := newPath(t)
	check(t, table.Store.File().View(func(tx *bbolt.Tx) error { return tx.CopyFile(backup, 0o600) }))

	path := newPath(t)
	_, _, err := dbfile.Restore(t.Context(), path, backup, store.Format)
	check(t, err)
	table = bottest.OpenOffline(t, path)
	requireTicks(t, table, nil)
	ran := stateOf(t, table.GM(1))
	if ran.Pace.Running() || ran.Clock != 15 || len(ran.Posts) != 1 || ran.Posts[0].Kind != store.TellRestored {
		t.Errorf("the running clock came back as %+v", ran)
	}
	if posts := stateOf(t, table.GM(2)).Posts; posts != nil {
		t.Errorf("the paused clock still has %+v", posts)
	}
}

func TestUndoRedoAndTicksLeaveNothingImpossibleOrOverdue(t *testing.T) {
	lines := []string{
		"/damage character:%s amount:2 type:bashing", "/damage character:%s amount:7 type:lethal stable:true", "/heal character:%s amount:1",
		"/coma start character:%s location:skull injury-level:2", "/coma foresee character:%s", "/coma-advance character:%s days:2",
		"/shock set character:%s state:unconscious", "/ruling unconscious character:%s for:1h", "/ruling wake character:%s in:20m",
		"/wound set character:%s wound:left thigh injury-level:3 hr:4", "/ruling infection character:%s hr:4", "/ruling blood character:%s lost:1",
		"/rouse patient:%s pool:9", "/care intensive patient:%s pool:5", "/character edit character:%s will:9", "/time advance character:%s span:10m",
	}
	spans := rapid.SampledFrom([]string{"1m", "7m", "15m", "1h", "1d", "6d"})
	var ticks, redos int
	rulestest.Check(t, func(rt *rapid.T) {
		table := bottest.OpenOffline(rt, newPath(t), bot.WithDice(rulestest.Seeded(rapid.Uint64().Draw(rt, "dice"))))
		table.Store.File().NoSync = true
		gm := table.GM(1)
		gm.Does("/character add name:Pat count:2 healing-base:12 endurance:12 stamina:2")
		var buttons []command.Button
		keep := func(reply command.Reply) {
			for _, m := range reply.Messages {
				buttons = append(buttons, slices.DeleteFunc(m.Buttons, func(b command.Button) bool { return b.Label != "Undo" && b.Label != "Redo" })...)
			}
		}
		for range 40 {
			switch step := rapid.SampledFrom([]string{"play", "tick", "undo", "press", "play", "tick", "advance"}).Draw(rt, "step"); {
			case step == "play":
				keep(gm.Type(rapid.SampledFrom(lines).Draw(rt, "line"), rapid.SampledFrom([]string{"Pat 1", "Pat 2"}).Draw(rt, "who")))
			case step == "advance":
				keep(gm.Type("/time advance span:%s", spans.Draw(rt, "span")))
			case step == "tick":
				gm.Does("/time run span:%s every:1h", spans.Draw(rt, "span"))
				table.Pass(time.Hour)
			case step == "undo":
				keep(gm.Type("/undo"))
			case len(buttons) > 0:
				button := buttons[len(buttons)-1-rapid.IntRange(0, len(buttons)-1).Draw(rt, "buttons ago")]
				reply := gm.Press(button.ID)
				keep(reply)
				if button.Label == "Redo" && reply.Verdict == command.Answered {
					redos++
				}
			}
			requireLiving(rt, gm)
		}
		ticks += len(stateOf(rt, gm).Ticks)
	})
	if ticks == 0 || redos == 0 {
		t.Errorf("only %d ticks had news, and %d redos went through", ticks, redos)
	}
}

// requireLiving fails unless everyone is possible, and the index will find them when their next event falls due.
func requireLiving(t *rapid.T, gm bottest.OfflineGM) {
	err := gm.Store.View(gm.Server, func(v *store.View) error {
		campaign := v.Campaign(store.FirstCampaign)
		for _, c := range v.Characters(&campaign) {
			if err := c.Validate(); err != nil {
				t.Errorf("%v: %+v", err, c)
			}
			listed, _ := v.Named(&campaign, c.Name, c.Hidden)
			due := c.NextDue()
			if due < 0 || due > 0 && !c.LosingBlood() && listed.DueAt > campaign.Clock+c.Ahead+due-c.Owed && listed.DueAt > campaign.Clock {
				t.Errorf("what is due in %d minutes will not be found: %+v", due, c)
			}
		}
		return nil
	})
	if err != nil || t.Failed() {
		t.Fatal(err)
	}
}
