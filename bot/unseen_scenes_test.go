package bot_test

import (
	"slices"
	"testing"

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

// A vampire never heals, so a secret wait is the only reason for one to have a part in a scene's advance.
func TestASecretCountdownLeavesNoTraceOnAScenesAdvance(t *testing.T) {
	table := bottest.New(t)
	var shown []string
	for _, waits := range []bool{false, true} {
		gm, ana, _ := table.Server()
		gm.Does("/campaign scene")
		ana.Does("/character add name:Pat health:7 kind:vampire")
		blow := ana.Does("/damage character:Pat amount:7 type:lethal").Has("Torpor")
		if waits {
			gm.Does("/ruling wake character:Pat in:9d").Private()
		}
		w := world{seats: [3]bottest.Seat{gm}}
		var seen string
		for _, reply := range []bottest.Reply{
			gm.Does("/time advance span:1h").ForPlayers(), ana.Does("/history"), ana.Does("/history character:Pat"),
			ana.Presses(blow, "Undo"), gm.Does("/undo").ForPlayers(), ana.Does("/history character:Pat"),
		} {
			seen += w.take(gmsSeat, reply)
		}
		shown = append(shown, seen)
	}
	if shown[0] != shown[1] {
		t.Errorf("with no wait, players saw:\n%s\n\nand with one:\n%s", shown[0], shown[1])
	}
}
