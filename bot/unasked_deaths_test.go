package bot_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/store"
)

// warningOf has the words in which a card warns of each death that time can bring.
var warningOf = map[core.Cause]string{
	core.OfBleedingOut:         "would bleed to death",
	core.OfBloodLoss:           "could die of a Blood Loss Test",
	core.OfFailedExtendedShock: "could die of Extended Shock",
	core.OfFailedComa:          "could die in a coma",
}

// playedCast all have players. Shade is hidden, so time does not stop where they sink.
var playedCast = []string{"Kay", "Rook", "Shade"}

// cruelDice are seeded, and fail far more often than fair ones.
type cruelDice struct {
	sync.Mutex
	random *rand.Rand
}

func (c *cruelDice) seed(seed uint64) {
	c.Lock()
	defer c.Unlock()
	c.random = rand.New(rand.NewPCG(seed, 1))
}

func (c *cruelDice) Roll(d dice.Die) int {
	c.Lock()
	defer c.Unlock()
	if d == dice.D100 {
		return []int{100, 100, 100, 99, 99, 1}[c.random.IntN(6)]
	}
	return 1 + c.random.IntN(3)
}

type doom struct {
	name  string
	cause core.Cause
}

// A perilCard is a GM's card, with all that pressing on through it agrees to.
type perilCard struct {
	bottest.Reply
	seat   bottest.Seat
	agreed map[doom]bool
}

// A perilousGame checks every death in its history against what the GM had been shown.
type perilousGame struct {
	*rand.Rand
	t       *testing.T
	gm, ana bottest.Seat
	// waiting is the newest question or stop that the GM has not pressed on from.
	waiting *perilCard
	checked store.EntryID
	log     []string
	seen    map[string]int
}

var (
	perilousHarm = []string{
		"/damage character:WHO amount:7 type:lethal",
		"/wound set character:WHO wound:{thigh|neck} injury-level:4{| bleeding:true}",
		"/wound add character:WHO location:{abdomen|forearm} aspect:edged injury-level:{2|3}",
		"/shock set character:WHO state:{incapacitated|unconscious} location:skull injury-level:{3|5}",
		"/shock set character:WHO state:{incapacitated|unconscious} location:skull injury-level:{3|5}",
		"/shock set character:WHO state:unconscious hr:{1|3|5}",
		"/coma start character:WHO location:skull injury-level:{1|3|5}",
	}
	perilousCare = []string{
		"/wound {treat|staunch} patient:WHO physician:40",
		"/ruling stable character:WHO",
		"/undo",
	}
	perilousTime = []string{
		"/time advance span:{1m|10m|9h|3d|20d|2d6 days}",
		"/time advance span:{1m|10m|9h|3d|20d}",
		"/time advance span:{10m|9h|6d} character:{WHO|Kay, Rook}",
		"/coma-advance{| character:WHO}{| until:outcome| days:6}",
		"/campaign scene character:{WHO|Kay, Rook, Shade}",
		"/campaign scene end:true{| character:WHO}",
	}
	perilousPlay = []string{
		"/damage character:WHO amount:1 type:bashing",
		"/heal character:WHO amount:1",
		"/wound {treat|staunch} patient:WHO physician:40",
		"/care nurse patient:WHO physician:40",
		"/character edit character:WHO will:{9|10}",
		"/undo",
	}
)

func TestNoPlayersCharacterDiesOfTimeUnasked(t *testing.T) {
	t.Parallel()
	cruel := &cruelDice{}
	table := bottest.New(t, bot.WithDice(cruel))
	seen := map[string]int{}
	for seed := range uint64(80) {
		cruel.seed(seed)
		g := perilousGame{Rand: rand.New(rand.NewPCG(seed, 0)), t: t, seen: seen}
		g.gm, g.ana, _ = table.Server()
		for _, name := range playedCast {
			g.gm.Does("/character add name:%s hidden:%t player:%d %s", name, name == "Shade", bottest.Ana, fullSheet)
		}
		g.gm.In(docks).Does("/campaign scene character:Rook")
		g.gm.Does("/time run span:2d every:24h")
		if seed%2 == 0 {
			g.leaveRookBehind()
		}
		for range 30 {
			g.step()
		}
		g.gm.Type("/time pause")
	}
	t.Log(seen)
	wanted := []string{"death by Advance anyway", "death by Go on", "death in a scene's ending", "death in a catch-up", "a second question", "a player refused"}
	for _, what := range slices.AppendSeq(wanted, maps.Values(warningOf)) {
		if seen[what] == 0 {
			t.Errorf("no game had %q", what)
		}
	}
}

func (g *perilousGame) line(lines []string) string {
	return strings.ReplaceAll(oneOf(g.Rand, lines...), "WHO", playedCast[g.IntN(len(playedCast))])
}

func (g *perilousGame) step() {
	channel := []command.Snowflake{square, docks}[g.IntN(2)]
	gm := g.gm.In(channel)
	switch n := g.IntN(20); {
	case g.waiting != nil && n%2 == 0:
		g.pressOn()
	case g.waiting != nil && g.IntN(2) == 0:
		g.gmTypes(gm, g.line(slices.Concat(perilousCare, perilousHarm)))
		g.pressOn()
	case n < 6:
		g.gmTypes(gm, g.line(perilousHarm))
	case n < 8:
		g.gmTypes(gm, g.line(perilousCare))
	case n < 15:
		g.gmTypes(gm, g.line(perilousTime))
	case n < 18:
		g.playerTypes(g.ana.In(channel), g.line(perilousPlay))
	case n < 19:
		g.log = append(g.log, "a tick")
		g.gm.Table.Pass(24 * time.Hour)
		g.newDeaths() // A running clock asks nothing.
	default:
		g.reimport()
	}
}

// leaveRookBehind sets up what chance alone would seldom bring: a patient who is owed dangerous time.
func (g *perilousGame) leaveRookBehind() {
	g.gmTypes(g.gm.In(docks), strings.ReplaceAll(oneOf(g.Rand, perilousHarm...), "WHO", "Rook"))
	g.gmTypes(g.gm, "/time advance span:9d")
	if g.IntN(2) == 0 {
		g.reimport()
		g.playerTypes(g.ana, g.line(perilousPlay))
	}
}

// reimport ends the scenes, and leaves their characters behind the clock.
func (g *perilousGame) reimport() {
	g.log = append(g.log, "an import")
	g.gm.Load(g.gm.Campaign())
	g.check(nil, "")
	g.gmTypes(g.gm, "/time run span:2d every:24h")
}

func (g *perilousGame) gmTypes(gm bottest.Seat, line string) {
	g.log = append(g.log, fmt.Sprint("GM in ", gm.Channel-gm.Server, ": ", line))
	agreed := map[doom]bool{}
	for _, name := range playedCast {
		agreed[doom{name, core.OfFailedComa}] = strings.HasPrefix(line, "/coma-advance")
	}
	g.read(perilCard{gm.Type("%s", line), gm, agreed}, "a command")
}

func (g *perilousGame) playerTypes(player bottest.Seat, line string) {
	g.log = append(g.log, fmt.Sprint("player in ", player.Channel-player.Server, ": ", line))
	reply := player.Type("%s", line)
	if onwardLabel(reply) != "" {
		g.fail("a player was offered an advance")
	}
	if strings.Contains(reply.Text(), "could die in that time") {
		g.seen["a player refused"]++
	}
	g.check(nil, "")
}

func onwardLabel(reply bottest.Reply) string {
	for _, label := range []string{"Advance anyway", "Go on"} {
		if strings.Contains(reply.Raw(), "["+label+"]") {
			return label
		}
	}
	return ""
}

func (g *perilousGame) pressOn() {
	card := *g.waiting
	g.waiting = nil
	label := onwardLabel(card.Reply)
	g.log = append(g.log, fmt.Sprintf("[%s] on %q", label, card.Text()))
	card.Reply = card.seat.Presses(card.Reply, label)
	if onwardLabel(card.Reply) == "Advance anyway" {
		g.seen["a second question"]++
	}
	g.read(card, label)
}

// read checks the deaths that led to a card, and only then adds what that card warns of.
func (g *perilousGame) read(card perilCard, by string) {
	if card.Verdict == command.Faulted {
		g.fail("a command faulted")
	}
	g.check(card.agreed, by)
	if onwardLabel(card.Reply) == "" {
		return
	}
	for cause, words := range warningOf {
		sentence := regexp.MustCompile(`[^.\n]*` + words).FindString(card.Text())
		for _, name := range playedCast {
			if strings.Contains(sentence, name) {
				card.agreed[doom{name, cause}] = true
			}
		}
	}
	g.waiting = &card
}

func (g *perilousGame) check(agreed map[doom]bool, by string) {
	for death, entry := range g.newDeaths() {
		if !agreed[death] {
			g.fail(fmt.Sprintf("%s died, and nobody was told that they %s", death.name, warningOf[death.cause]))
		}
		g.seen[warningOf[death.cause]]++
		g.seen["death by "+by]++
		if entry.Command == "campaign scene" {
			g.seen["death in a scene's ending"]++
		}
		if store.Has[store.CaughtUp](entry.Events) {
			g.seen["death in a catch-up"]++
		}
	}
}

// newDeaths gives the deaths by time since it was last called, each with its entry.
func (g *perilousGame) newDeaths() map[doom]*store.Outcome {
	deaths := map[doom]*store.Outcome{}
	since := g.checked
	readStore(g.gm, func(v *store.View, campaign *store.Campaign) {
		for entry := range v.History(campaign, store.HistoryQuery{}) {
			if entry.ID == since {
				break
			}
			if g.checked == since {
				g.checked = entry.ID
			}
			for part := range v.Parts(entry.ID) {
				if death, died := store.Find[core.Died](part.Events); died && warningOf[death.Cause] != "" {
					deaths[doom{part.After.Name, death.Cause}] = entry
				}
			}
		}
	})
	return deaths
}

func (g *perilousGame) fail(why string) {
	g.t.Fatalf("%s, after:\n%s", why, strings.Join(g.log, "\n"))
}
