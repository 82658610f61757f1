package bot_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/bot/command/route"
	"bedside/bot/discord/discordtest"
	"bedside/rules/core"
	"bedside/rules/rulestest"
)

// patAndDoc seats a table at which every die shows 2, so every roll fails.
func patAndDoc(t *testing.T) (gm, ana, bob bottest.Seat) {
	t.Helper()
	twos := &loadedDice{}
	twos.face.Store(2)
	gm, ana, bob = bottest.New(t, bot.WithGame(core.NWoD), bot.WithDice(twos)).Server()
	ana.Does("/character add name:Pat health:7")
	bob.Does("/character add name:Doc dexterity:3 medicine:2")
	return gm, ana, bob
}

// goneFrom lists the buttons that a card would lose as dead. It asks by pressing an added button,
// whose public answer changes nothing and repeats nothing.
func goneFrom(seat bottest.Seat, card command.Message) (gone []command.Button) {
	probe := command.Button{Label: "Probe", ID: route.ID(route.Open{Command: "character list"})}
	own := card.Buttons
	card.Buttons = append(slices.Clone(own[:min(len(own), 24)]), probe)
	reply := seat.PressesID(card, probe.ID).Public()
	for _, b := range card.Buttons {
		isRepeat := slices.ContainsFunc(reply.Messages[0].Buttons, func(again command.Button) bool { return again.Label == b.Label })
		if reply.Kept != nil && !slices.Contains(reply.Kept, b) && !isRepeat {
			gone = append(gone, b)
		}
	}
	return gone
}

func requireGone(seat bottest.Seat, card bottest.Reply, want ...string) {
	seat.T.Helper()
	var labels []string
	for _, b := range goneFrom(seat, card.Messages[0]) {
		labels = append(labels, b.Label)
	}
	if !slices.Equal(labels, want) {
		seat.T.Fatalf("the card lost %q, want %q:\n%s", labels, want, card.Text())
	}
}

func TestThePressedCardLosesWhatIsDeadOrRepeated(t *testing.T) {
	gm, _, bob := patAndDoc(t)
	blow := gm.Does("/damage character:Pat amount:7 type:lethal")
	bob.Presses(blow, "Stabilize").Public().Keeps("Damage", "Hit another")
	gm.Fills(gm.Presses(blow, "Damage").TakesNoButton(), "amount:1").Public().Keeps()
}

func TestARepeatIsTheSameActionAndNotTheSameLabel(t *testing.T) {
	gm, _, _ := patAndDoc(t)
	blow := gm.Does("/damage character:Pat amount:1 type:lethal")
	gm.Fills(gm.Presses(blow, "Hit another"), "character:Doc", "amount:1").Keeps("Damage", "Undo")
	status := gm.Does("/status")
	reply := gm.Fills(gm.Presses(status, "Damage"), "character:Doc", "amount:1", "type:lethal")
	if len(reply.Kept) == 0 || slices.ContainsFunc(reply.Kept, func(b command.Button) bool { return b.Label == "Damage" }) {
		t.Errorf("Hit another repeats Damage, but the list kept %v", reply.Kept)
	}
}

func TestEachKindOfButtonGoesOnceItIsDead(t *testing.T) {
	const graze = "/damage character:Pat amount:1 type:bashing"
	for name, c := range map[string]struct {
		card        string
		since, gone []string
	}{
		"nothing since":       {graze, nil, nil},
		"another's change":    {graze, []string{"/damage character:Doc amount:1 type:bashing"}, nil},
		"a later change":      {graze, []string{graze}, []string{"First aid", "Undo"}},
		"a change undone":     {graze, []string{graze, "/undo"}, []string{"First aid"}},
		"undone":              {graze, []string{"/undo"}, []string{"First aid", "Undo"}},
		"time passed":         {graze, []string{"/time advance span:1m"}, []string{"Undo"}},
		"too long ago to say": {graze, slices.Repeat([]string{graze, "/heal character:Pat amount:1"}, 11), []string{"First aid"}},
		"death":               {graze, []string{"/ruling dead character:Pat"}, []string{"First aid", "Damage", "Undo"}},
		"removal":             {graze, []string{"/character remove character:Pat"}, []string{"First aid", "Damage", "Undo"}},
		"a sheet's If":        {"/status character:Pat", []string{"/ruling dead character:Pat"}, []string{"Damage", "Heal"}},
	} {
		t.Run(name, func(t *testing.T) {
			gm, ana, _ := patAndDoc(t)
			card := gm.Does("%s", c.card)
			for _, line := range c.since {
				gm.Does("%s", line)
			}
			requireGone(ana, card, c.gone...)
		})
	}
}

func TestAButtonThatSettlesSomethingGoesWithItsFellows(t *testing.T) {
	gm, _, _ := patAndDoc(t)
	gm.Presses(gm.Type("/damage character:Rat amount:1 type:bashing"), "Add and apply").Keeps()
	gm.Presses(gm.Does("/undo"), "Redo").Keeps()
	gm.Does("/campaign scene")
	shown := gm.Does("/time show")
	gm.Does("/campaign scene end:true")
	if !slices.ContainsFunc(goneFrom(gm, shown.Messages[0]), func(b command.Button) bool { return strings.HasPrefix(b.Label, "End scene") }) {
		t.Error("End scene outlived its scene")
	}

	table, gm, _ := byPost(t)
	gm.Does(dayAnHour)
	table.Pass(40 * time.Hour)
	gm.Presses(gm.Posts(1), "Skip it").Keeps()
}

func TestARefusalAPrivateAnswerAndTheBoardTakeNoButton(t *testing.T) {
	gm, ana, bob := patAndDoc(t)
	blow := gm.Does("/damage character:Pat amount:7 type:lethal stable:true")
	sheet := ana.Does("/status character:Pat")
	bob.Presses(blow, "Rouse").Public()
	bob.Presses(blow, "Rouse").Refused().TakesNoButton()
	ana.Presses(sheet, "History").Private().TakesNoButton().InPlace(false)
	settled(gm, "/campaign board")
	board := gm.Posts(1)
	bob.Presses(board, board.Messages[0].Buttons[0].Label).Public().TakesNoButton()
}

func TestARejectedEditCostsNoAnswer(t *testing.T) {
	gm, _, bob := patAndDoc(t)
	gm.Table.Set(func(c *discordtest.Conditions) { c.ButtonsEdit = discordtest.UnknownMessage })
	bob.Presses(gm.Does("/damage character:Pat amount:7 type:lethal"), "Stabilize").Public().Has("5 dice").TakesNoButton()
}

func TestAPrivateCardMakesWayUnlessEitherStoresOrAsks(t *testing.T) {
	gm, ana, bob := patAndDoc(t)
	mine := ana.Presses(ana.Does("/status"), "Mine").Private().InPlace(false)
	ana.Presses(mine, "History").Private().InPlace(true)
	bob.Presses(mine, "Edit").Refused().InPlace(false)
	gm.Presses(gm.Presses(gm.Does("/status"), "Campaign"), "Export").Private().InPlace(false)

	gm.Does("/character add name:Spy hidden:true")
	card := gm.Does("/damage character:Spy amount:1 type:lethal").Private().Has(`\[Undo\]`).Messages[0]
	gm.PressesID(card, route.ID(route.Open{Command: "history"})).Private().InPlace(false)
	corrections := gm.Presses(gm.Does("/status character:Spy"), "Correct").InPlace(true)
	gm.Presses(corrections, "Dead").Private().InPlace(false)
}

func TestAButtonThatGoesAsDeadIsRefused(t *testing.T) {
	t.Parallel()
	loaded := &loadedDice{}
	table := bottest.New(t, bot.WithDice(loaded))
	tried := 0
	rulestest.Check(t, func(t *rapid.T) {
		gm, ana, bob := table.Server()
		gm.T, ana.T, bob.T = t, t, t
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "evening"), 0))
		e := &evening{Rand: random, t: t, seats: []bottest.Seat{gm, ana, bob}, carriedOut: map[string]int{}}
		e.hasScenes = e.IntN(2) == 0
		loaded.face.Store(8)
		e.begin(core.BothGames)
		for range pressesInAnEvening {
			loaded.face.Store(int64(10*e.IntN(10) + 1 + e.IntN(9)))
			e.press()
			e.read(gmsSeat, e.seats[gmsSeat].Type("%s", oneOf(e.Rand, "/undo", "/time advance span:1m{| character:Pat}", "/heal character:{Pat|Mook} amount:1")))
			card := e.cards[e.IntN(len(e.cards))].Message
			for _, b := range goneFrom(gm, card) {
				if !onlyStopsBeingOffered(b) {
					tried++
					gm.PressesID(card, b.ID).Refused().Lacks(`anyway`)
				}
			}
		}
	})
	if tried == 0 {
		t.Error("no button went, so the test saw too little")
	}
}

// onlyStopsBeingOffered is true of a button that goes when its If fails, though its command may still run.
func onlyStopsBeingOffered(b command.Button) bool {
	switch route.Parse(b.ID).(type) {
	case route.Open, route.Form:
		return true
	}
	return false
}
