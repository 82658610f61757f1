package bot_test

import (
	"testing"
	"time"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/sohl"
	"bedside/store"
)

// fillUp plays until a server with a small limit refuses, and gives the refusal.
func fillUp(t *testing.T, gm bottest.Seat) bottest.Reply {
	t.Helper()
	for range 200 {
		if reply := gm.Type("/ruling unconscious character:Pat for:1h"); reply.Verdict == command.Refused {
			return reply
		}
	}
	t.Fatal("the limit was never reached")
	return bottest.Reply{}
}

func TestAFullServerCanStillReadExportAndMakeRoom(t *testing.T) {
	table, gm, ana := byPost(t)
	table.Store.LimitServers(4 << 10)
	gm.Does(dayAnHour)
	fillUp(t, gm).Has("limit", "/campaign delete", "/campaign export")
	gm.Type("/campaign create name:Second").Refused()
	ana.Does("/status character:Pat").Has("Unconscious")
	ana.Does("/history")
	gm.Does("/campaign export")
	neighbour, _, _ := table.Server()
	neighbour.Does("/character add name:Kay")

	table.Pass(70 * time.Minute)
	gm.Posts(1).Has("paused", "storage")
	requireDay(ana, 1)

	gm.Presses(gm.Type("/campaign delete"), "Delete everything in it").Done()
	ana.Does("/character add name:Pat")
}

func TestTheLimitCountsAllOfAServersCampaigns(t *testing.T) {
	table, gm, _ := byPost(t)
	table.Store.LimitServers(4 << 10)
	gm.Does("/campaign create name:Second")
	gm.Does("/character add name:Pat")
	fillUp(t, gm)
	gm.Does("/campaign use name:Main")
	gm.Type("/character add name:Kay").Refused().Has("limit")
	gm.Does("/campaign use name:Second")
	gm.Presses(gm.Type("/campaign delete"), "Delete campaign").Done()
	gm.Does("/character add name:Kay")
}

func TestTheLargestCampaignsExportCanBeImported(t *testing.T) {
	t.Parallel()
	for _, size := range []int{1000, store.MaxCharacters} {
		archive := bottest.Ward(size, bottest.Name)
		for i := range archive.Characters {
			for range sohl.MostWounds {
				wound := sohl.Wound{Description: sohl.Description{Location: sohl.Locations[len(sohl.Locations)-1], Side: sohl.Right, Aspect: sohl.Piercing, Level: 5}}
				wound.HR = 4
				wound.Treated = true
				wound.Clean = true
				wound.MayLast = true
				wound.Age = 999_999
				archive.Characters[i].Wounds = append(archive.Characters[i].Wounds, wound)
			}
		}
		file, err := archive.JSON()
		if err == nil {
			_, err = store.ReadArchive(file)
		}
		if err != nil {
			t.Errorf("%d characters, in %d bytes: %v", size, len(file), err)
		}
	}
}
