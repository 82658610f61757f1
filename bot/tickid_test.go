package bot_test

import (
	"log/slog"
	"path/filepath"
	"testing"
	"time"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/store"
)

// A tick's id comes from the host's clock, which can be set back while the bot is stopped.
func TestATickAtARepeatedInstantGetsAnIDOfItsOwn(t *testing.T) {
	table := bottest.OpenOffline(t, filepath.Join(t.TempDir(), "bedside.db"))
	gm := table.GM(1)
	gm.Does("/character add name:Pat")
	tickOnce := func() {
		gm.Does(nap)
		gm.Does(dayAnHour)
		table.Pass(time.Hour)
		gm.Does("/time pause")
	}
	tickOnce()
	table.Jump(-time.Hour)
	table.Bot = bot.New(table.Store, slog.Default(), bot.WithClock(table.Now))
	tickOnce()
	// The posts carry the ticks' ids. A history with one id twice would loop, so it is not read.
	err := table.Store.View(gm.Server, func(view *store.View) error {
		if posts := view.Outbox().Posts(store.FirstCampaign); len(posts) != 2 || posts[0].ID == posts[1].ID {
			t.Errorf("the outbox holds %+v, want the posts of two different ticks", posts)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
