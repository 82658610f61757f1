package bot_test

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/dice"
	"bedside/rules/rulestest"
	"bedside/store"
	"bedside/store/archive"
)

// countedDice count what is drawn from them.
type countedDice struct {
	from  dice.Source
	drawn atomic.Int64
}

func (c *countedDice) Roll(d dice.Die) int {
	c.drawn.Add(1)
	return c.from.Roll(d)
}

func TestAPlayerRollsOnlyAsTheirOwnCharacter(t *testing.T) {
	gm, _, bob := firefight(t)
	gm.Does("/character add name:Baron dexterity:4 medicine:3")
	for _, line := range []string{"/stabilize patient:Pat healer:Mara", "/rouse aggravated:0 healer:Baron", "/prognosis healer:Baron"} {
		bob.Type("%s", line).Refused("not your character").Lacks("Dexterity")
	}
	bob.Type("/stabilize patient:Pat pool:3 helpers:Baron").Refused("only a GM").Lacks("Dexterity")
	gm.Type("/stabilize patient:Pat healer:Mara helpers:Baron").Public()
}

func TestAPlayerMayNotRiskAnothersLife(t *testing.T) {
	for name, c := range map[string]struct{ damage, risky, safe, refusal string }{
		"stabilising": {"amount:13 type:lethal", "/stabilize patient:Pat pool:0", "/stabilize patient:Pat pool:1", "would kill Pat"},
		"a helper's botch": {
			"amount:13 type:lethal", "/stabilize patient:Pat pool:4 helpers:Ida", "/stabilize patient:Pat pool:5 helpers:Ida", "would kill Pat",
		},
		"a Rouse":   {"amount:13 type:lethal stable:true", "/rouse patient:Pat pool:6", "/rouse patient:Pat pool:7", "would kill Pat"},
		"first aid": {"amount:13 type:bashing", "/care first-aid patient:Pat pool:0", "/care first-aid patient:Pat pool:1", "start Pat bleeding out"},
	} {
		t.Run(name, func(t *testing.T) {
			gm, ana, bob := bottest.New(t, bot.WithDice(dice.Worst{})).Server()
			ana.Does("/character add name:Pat")
			bob.Does("/character add name:Ida dexterity:1 medicine:0")
			gm.Does("/damage character:Pat %s", c.damage)
			bob.Type("%s", c.risky).Refused(c.refusal, "GM")
			for _, allowed := range []bottest.Seat{ana, gm} {
				allowed.Type("%s", c.risky).Public()
				gm.Does("/undo")
			}
			bob.Type("%s secret:true", c.safe).Public()
		})
	}
}

func TestARefusedRiskDoesNotTellWhoIsMortal(t *testing.T) {
	gm, ana, _ := bottest.Server(t)
	gm.Does("/character add name:Golem mortal:false")
	gm.Does("/damage character:Golem amount:13 type:bashing")
	ana.Type("/rouse patient:Golem pool:0").Refused("start Golem bleeding out")
}

// carelessLines are what a careless or unkind player might type, beside each command's example.
var carelessLines = []string{
	"/{rouse|stabilize|care first-aid} patient:{Pat|Kit|Mook|Spy} {pool:0|pool:1|pool:4|untrained:1|healer:Mara|healer:Ida} {secret:true|helpers:Ida|helpers:Mara|rote:true|modifier:-9}",
	"/{rouse|stabilize|care first-aid} patient:{Pat|Kit|Mook} pool:{0|2|7}",
	"/{wound staunch|wound treat|care nurse} patient:{Pat|Kit|Mook|Spy} {physician:0|physician:90|healer:Mara} secret:{true|false}",
	"/{damage|heal} character:{Pat|Kit|Mook|Mara|Pat, Kit} amount:{1|6|13} type:{bashing|lethal}",
	"/{shock test|shock retest} character:{Pat|Kit} location:skull injury-level:{1|3|5}",
	"/{self-rouse|stay-up|status|prognosis} character:{Pat|Kit|Mook}",
	"/{undo|status|rouse|stabilize|time advance span:1m|coma-advance}",
}

func TestNoPlayerMovesTimeKillsAnothersOrThrowsADieAway(t *testing.T) {
	t.Parallel()
	loaded := &loadedDice{}
	counted := &countedDice{from: loaded}
	table := bottest.New(t, bot.WithDice(counted))
	lines := slices.Clone(carelessLines)
	for _, spec := range bot.Specs() {
		if !spec.TransfersFile && spec.Path != "campaign gm" {
			lines = append(lines, "/"+spec.Path+" "+spec.Example)
		}
	}
	rolls := 0
	rulestest.Check(t, func(t *rapid.T) {
		gm, ana, bob := table.Server()
		gm.T, ana.T, bob.T = t, t, t
		loaded.face.Store(3)
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		ana.Does("/character add name:Pat %s", fullSheet)
		ana.Does("/character add name:Mara dexterity:2 medicine:1 physician:40")
		bob.Does("/character add name:Kit %s", fullSheet)
		bob.Does("/character add name:Ida dexterity:1 medicine:0")
		gm.Does("/character add name:Mook %s", fullSheet)
		gm.Does("/character add name:Spy hidden:true %s", fullSheet)
		var cards []command.Message
		for _, name := range []string{"Pat", "Kit", "Mook", "Spy"} {
			harm := oneOf(random,
				"/damage character:%s amount:13 type:{bashing|lethal} stable:{true|false}",
				"/wound set character:%s wound:neck injury-level:4 bleeding:{true|false}",
				"/shock set character:%s state:{incapacitated|unconscious} location:skull injury-level:3")
			cards = append(cards, gm.Does(harm, name).ForPlayers().Messages...)
		}
		for range 12 {
			loaded.face.Store(int64(rapid.SampledFrom([]int{1, 1, 3, 8, 95}).Draw(t, "face")))
			seat := rapid.SampledFrom([]bottest.Seat{ana, bob}).Draw(t, "seat")
			before, drawn := gm.Campaign(), counted.drawn.Load()
			var reply bottest.Reply
			if card := rapid.SampledFrom(cards).Draw(t, "card"); len(card.Buttons) > 0 && rapid.Bool().Draw(t, "presses") {
				reply = seat.PressesID(card, rapid.SampledFrom(card.Buttons).Draw(t, "button").ID)
			} else {
				reply = seat.Type("%s", oneOf(random, oneOf(random, lines...), oneOf(random, carelessLines...)))
			}
			if reply.Form != nil {
				reply = seat.Fills(reply, goodValues(random, reply.Form, "{Pat|Kit|Mook|Spy}")...)
			}
			cards = append(cards, reply.ForPlayers().Messages...)
			rolled := counted.drawn.Load() > drawn
			if rolled {
				rolls++
				reply.Done()
			}
			requireOthersUnharmed(t, before, gm.Campaign(), store.UserID(seat.User))
		}
	})
	if rolls < 50 {
		t.Errorf("only %d tries drew dice, which shows too little", rolls)
	}
}

func requireOthersUnharmed(t *rapid.T, before, after archive.Archive, player store.UserID) {
	if after.Clock != before.Clock {
		t.Fatalf("a player moved the clock from %v to %v", before.Clock, after.Clock)
	}
	for _, was := range before.Characters {
		i := slices.IndexFunc(after.Characters, func(c archive.Archived) bool { return c.Name == was.Name && c.Hidden == was.Hidden })
		if was.Player == player {
			continue
		}
		if i < 0 {
			t.Fatalf("a player removed %s", was.Name)
		}
		now := after.Characters[i]
		if now.Dead != was.Dead || now.Ahead != was.Ahead || now.NWoD().BleedingOut() && !was.NWoD().BleedingOut() {
			t.Fatalf("a player turned %+v into %+v", was, now)
		}
	}
}
