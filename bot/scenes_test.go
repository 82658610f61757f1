package bot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/rulestest"
	"bedside/store"
)

// The channels of a city. A server's seats start in the square.
const (
	square command.Snowflake = 1 + iota
	docks
	crypt
	tower
)

var channels = []command.Snowflake{square, docks, crypt}

func anyChannel(random *rand.Rand) command.Snowflake { return channels[random.IntN(len(channels))] }

func moveAll(seats []bottest.Seat, channel command.Snowflake) {
	for i := range seats {
		seats[i] = seats[i].In(channel)
	}
}

func readStore(seat bottest.Seat, read func(*store.View, *store.Campaign)) {
	err := seat.Table.Store.View(store.ServerID(seat.Server), func(v *store.View) error {
		read(v, new(v.Campaign(store.FirstCampaign)))
		return nil
	})
	if err != nil {
		seat.T.Fatalf("%v", err)
	}
}

func storedCampaign(seat bottest.Seat) (campaign store.Campaign) {
	readStore(seat, func(_ *store.View, read *store.Campaign) { campaign = *read })
	return campaign
}

// A waitingButton is on the last card of some lines that are typed in the docks, about Kay.
type waitingButton struct {
	label string
	lines []string
	// gives is in the answer to it.
	gives string
}

const (
	kayBleeds = "/damage character:Kay amount:7 type:lethal"
	kaysComa  = "/coma start character:Kay location:skull injury-level:3 dice:6"
)

var waitingButtons = []waitingButton{
	{"Stabilize", []string{kayBleeds, "/time advance span:1m"}, "Kay"},
	{"Next minute", []string{kayBleeds}, "Kay.*6 minutes to live"},
	{"Next minute", []string{kayBleeds, "/status"}, "Kay.*6 minutes to live"},
	{"Advance anyway", []string{kayBleeds, "/time advance span:1h"}, "Kay bleeds to death"},
	{"Advance anyway", []string{kayBleeds, "/time advance span:1h character:Kay"}, "bleeds to death"},
	{"Next roll", []string{kaysComa}, "6 days pass"},
	{"Next roll", []string{kaysComa, "/time advance span:1d"}, "5 days pass"},
	{"Go on", []string{"/shock set character:Kay state:unconscious location:skull injury-level:3", "/time advance span:2d dice:30 9 14"}, "1 day 23 hours 50 minutes pass"},
	{"Undo", []string{kayBleeds}, "damage"},
	{"Undo", []string{kayBleeds, "/time advance span:2m"}, "time advance"},
	{"Redo", []string{kayBleeds, "/time advance span:2m", "/undo"}, "time advance"},
	{"left thigh", []string{
		"/wound set character:Kay wound:left thigh injury-level:3", "/wound set character:Kay wound:right thigh injury-level:2",
		"/wound set character:Kay wound:thigh injury-level:1",
	}, "left thigh"},
}

// elsewhereLines are for any place but the docks, and name nobody who is there.
var elsewhereLines = []string{
	"/campaign scene character:{Rook|Guard|Shade|Rook, Shade}",
	"/campaign scene end:true{| character:Rook}",
	"/damage character:{Rook|Guard|Shade} amount:{2|7} type:{bashing|lethal}",
	"/coma start character:{Rook|Guard|Shade} location:skull injury-level:3",
	"/wound add character:{Rook|Guard} location:abdomen aspect:edged injury-level:3",
	"/{stabilize|rouse} {pool:3|healer:Guard}",
	"/time advance span:{1m|1h|6d}", "/time advance span:{1m|1h|6d}",
	"/time advance span:{1m|6d} character:{Rook|Guard|Shade}",
	"/coma-advance",
	"/character remove character:{Rook|Shade}",
}

func TestNothingDoneElsewhereReachesIntoAScene(t *testing.T) {
	t.Parallel()
	loaded := &loadedDice{}
	table := bottest.New(t, bot.WithDice(loaded))
	rulestest.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "city"), 0))
		gm, _, _ := table.Server()
		gm.T = t
		loaded.face.Store(2)
		for _, who := range []string{"Kay player:" + fmt.Sprint(bottest.Ana), "Mara", "Rook player:" + fmt.Sprint(bottest.Bob), "Guard", "Shade hidden:true"} {
			gm.Does("/character add name:%s %s", who, fullSheet)
		}
		gm.Does("/time run span:1d every:24h")
		here := gm.In(docks)
		here.Does("/campaign scene character:Kay, Mara")
		gm.In(crypt).Does("/campaign scene character:Rook")
		gm.In(tower).Does("/campaign scene character:Shade")

		waiting := waitingButtons[random.IntN(len(waitingButtons))]
		var card bottest.Reply
		for _, line := range waiting.lines {
			t.Logf("in the docks: %s", line)
			card = here.Type("%s", line)
		}
		before := dockers(gm)
		for range 8 {
			loaded.face.Store(int64(10*random.IntN(10) + 1 + random.IntN(9)))
			playElsewhere(t, random, gm)
			if !slices.EqualFunc(before, dockers(gm), func(was, now store.Character) bool { return was.Same(&now) }) {
				t.Fatalf("the docks had\n%+v\nand now have\n%+v", before, dockers(gm))
			}
		}
		gm.Does("/time pause")
		reply := here.Presses(card, waiting.label)
		// The GM is asked who rolls, unless Guard has been put out of action.
		if strings.Contains(reply.Raw(), "[Mara]") {
			reply = here.Presses(reply, "Mara")
		}
		reply.Public().Has(waiting.gives)
	})
}

func dockers(seat bottest.Seat) (all []store.Character) {
	readStore(seat, func(v *store.View, campaign *store.Campaign) { all = v.Characters(campaign) })
	return slices.DeleteFunc(all, func(c store.Character) bool { return c.Name != "Kay" && c.Name != "Mara" })
}

// playElsewhere has the clock tick, or types a line and presses on through some of its cards.
func playElsewhere(t *rapid.T, random *rand.Rand, gm bottest.Seat) {
	if random.IntN(8) == 0 {
		t.Logf("a tick")
		gm.Table.Pass(24 * time.Hour)
		return
	}
	channel := []command.Snowflake{square, crypt, tower}[random.IntN(3)]
	line := oneOf(random, elsewhereLines...)
	t.Logf("in %d: %s", channel, line)
	reply := gm.In(channel).Type("%s", line)
	for _, label := range []string{"Advance anyway", "Go on", "Next minute", "Undo", "Redo"} {
		if strings.Contains(reply.Raw(), "["+label+"]") && random.IntN(3) > 0 {
			t.Logf("[%s]", label)
			reply = gm.In(channel).Presses(reply, label)
		}
	}
	if reply.Verdict == command.Faulted {
		t.Fatalf("%s faulted", line)
	}
}
