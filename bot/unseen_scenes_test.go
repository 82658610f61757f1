package bot_test

import (
	"slices"

	"bedside/bot/bottest"
	"bedside/store"
)

// joinInSecretLine is only for a place that has a scene, since opening one is public.
const joinInSecretLine = "/campaign scene character:{Zorvath (hidden)|Quillon (hidden)|Zorvath (hidden), Quillon (hidden)}"

// opensScenes gives half of the games two scenes. The crypt starts with hidden characters alone, where there are any.
func (g *doubleGame) opensScenes() {
	g.hasScenes = g.IntN(2) == 0
	if !g.hasScenes {
		return
	}
	g.both(gmsSeat, "opens the docks", func(w *world) bottest.Reply { return w.seats[gmsSeat].In(docks).Does("/campaign scene") })
	g.both(gmsSeat, "opens the crypt", func(w *world) bottest.Reply { return w.seats[gmsSeat].In(crypt).Does("/campaign scene") })
	line := oneOf(g.Rand, joinInSecretLine)
	g.secret.seats[gmsSeat].In(crypt).Does("%s", line).Private()
	g.changesChannel()
}

func (g *doubleGame) changesChannel() {
	if !g.hasScenes || g.IntN(3) > 0 {
		return
	}
	channel := anyChannel(g.Rand)
	g.t.Logf("all go to channel %d", channel)
	moveAll(g.secret.seats[:], channel)
	moveAll(g.plain.seats[:], channel)
}

func sceneIsOpenAt(seat bottest.Seat) bool {
	return slices.ContainsFunc(storedCampaign(seat).Scenes, func(s store.Scene) bool { return s.Channel == store.ChannelID(seat.Channel) })
}
