package store_test

import (
	"bedside/bot/bottest"
	"bedside/store"
)

// A campaignState is a server's first campaign as it is stored.
type campaignState struct {
	store.Campaign
	Characters []store.Character
	Posts      []store.Post
	// Ticks are the entries that ticks made, newest first.
	Ticks []store.EntryID
}

func stateOf(t bottest.Tester, gm bottest.OfflineGM) (s campaignState) {
	t.Helper()
	err := gm.Store.View(gm.Server, func(v *store.View) error {
		s.Campaign = v.Campaign(store.FirstCampaign)
		s.Characters = v.Characters(&s.Campaign)
		s.Posts = v.Outbox().Posts(s.ID)
		for o := range v.History(&s.Campaign, store.HistoryQuery{}) {
			if o.Tick {
				s.Ticks = append(s.Ticks, o.ID)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return s
}
