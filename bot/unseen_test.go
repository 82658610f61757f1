package bot_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
	"bedside/store"
	"bedside/store/archive"
)

// In these lines, {a|b} is one of its choices. Pat is Ana's and Mara is Bob's. Guard and Clerk are the
// GM's own, and no roll uses Clerk. Zorvath and Quillon are hidden, where they exist at all.
var (
	playersLines = []string{
		"/damage character:{Pat|Mara|Pat|Mara|Zorvath|Zorvth} amount:{1|2|7} type:{bashing|lethal}",
		"/heal character:{Pat|Mara|Quillon} amount:{1|7}",
		"/rouse patient:{Pat|Mara|Guard|Zorvath} {pool:0|pool:3|pool:7|healer:Mara|healer:Quillon} secret:{false|false|true}",
		"/stabilize patient:{Pat|Mara|Guard} pool:3",
		"/stabilize patient:{Pat|Mara|Guard} pool:{0|3} {helpers:Mara|helpers:Mara, Zorvath|secret:true}",
		"/{rouse|stabilize} {pool:3|untrained:4|healer:Mara}",
		"/{damage type:lethal|heal} amount:1 character:{Pat, Zorvath|Pat and Quillon|Zorvath, Quillon}",
		"/shock test character:{Pat|Mara} location:skull injury-level:{2|3}",
		"/character add name:{Zorvath|Quillon}",
		"/character edit character:{Pat|Mara} {medicine:3|health:9|health:7|mortal:false|kind:vampire|kind:werewolf}",
		"/character remove character:{Zorvath|Quillon}",
		"/prognosis character:{Pat|Guard|Zorvath} {pool:3|healer:Clerk}",
		"/wound add character:{Pat|Mara|Guard|Zorvath} location:{forearm|abdomen} aspect:edged injury-level:{1|3}",
		"/wound {staunch|treat} patient:{Pat|Mara|Guard|Zorvath} {physician:55|healer:Mara|healer:Quillon|physician:55 wound:neck} secret:{false|true}",
		"/care nurse patient:{Pat|Guard|Zorvath} {physician:72|healer:Mara}",
		"/care first-aid patient:{Pat|Mara|Guard|Zorvath} {pool:0|pool:7|healer:Mara}",
		"/prognosis character:{Pat|Guard|Zorvath}",
		"/undo", "/undo", "/undo",
	}
	gmsLines = []string{
		"/damage character:{Pat|Mara|Guard} amount:{1|7} type:{bashing|lethal} stable:{true|false}",
		"/heal character:{Pat|Mara|Guard} amount:{1|7}",
		"/ruling {stable|wake|revive} character:{Pat|Mara|Guard}",
		"/shock set character:{Pat|Guard} state:{none|stunned|unconscious} location:skull injury-level:3",
		"/damage character:{Pat, Guard|Pat, Mara} amount:{7|12} type:lethal",
		"/ruling track character:{Pat|Mara|Guard} lethal:{0|3|7}",
		"/stabilize patient:{Pat|Guard} pool:1",
		"/wound set character:{Pat|Guard} wound:{left thigh|neck} injury-level:{1|4} bleeding:{true|false}",
		"/ruling {infection hr:4|infection hr:6|blood lost:1} character:{Pat|Guard}",
		"/care {intensive pool:5|stop} patient:{Pat|Guard}",
		"/status",
		"/time advance span:{1m|15m|1h}",
		"/time advance span:{1m|15m} character:{Pat|Mara|Guard}",
		"/campaign scene{| character:Pat| character:Mara, Guard| end:true| end:true character:Pat}",
	}
	// daysLines are for a game with no timed ruling, which days would bring into the open.
	daysLines = []string{
		"/coma start character:{Pat|Mara|Guard} location:skull injury-level:3",
		"/coma-advance character:{Pat|Mara|Guard}",
		"/coma-advance until:{next-roll|outcome}",
		"/time advance span:{1d|3d|5d}",
	}
	readingLines = []string{
		"/status", "/character list", "/time show", "/history",
		"/{status|history} character:{Pat|Mara|Guard|Clerk|Zorvath|Quilon}",
	}
	secretLines = []string{
		"/damage character:{Zorvath|Quillon} (hidden) amount:{2|7} type:{bashing|lethal}",
		"/coma start character:{Zorvath|Quillon} (hidden) location:skull injury-level:3",
		"/time advance span:2d character:{Zorvath|Quillon} (hidden)",
		"/character remove character:{Zorvath|Quillon} (hidden)",
		"/character add name:{Zorvath|Quillon} hidden:true healing-base:12",
		"/character edit character:Guard {resolve:4|will:9|dexterity:2}",
		"/character edit character:Clerk {mortal:false|dexterity:4 medicine:4|shock:60}",
		"/wound set character:{Zorvath|Quillon} (hidden) wound:neck injury-level:3 bleeding:{true|false}",
		"/ruling infection character:{Zorvath|Quillon} (hidden) hr:3",
		"/character edit character:Clerk {physician:70|intelligence:4}",
		"/character edit character:Clerk kind:{mortal|quick-healer|werewolf|vampire} iron-stamina:{0|2}",
		"/character edit character:Guard iron-stamina:{1|3}",
		"/roll pool dice-count:3 secret:true",
		"/campaign scene end:true character:{Zorvath|Quillon} (hidden)",
		"/{rouse|stabilize|care first-aid} patient:{Zorvath|Quillon} (hidden) {pool:3|healer:Mara|healer:Quillon (hidden)}",
		"/rouse healer:Mara aggravated:0 secret:true",
		"/damage character:{Zorvath|Quillon} (hidden) amount:{7|13} type:lethal",
		"/ruling track character:{Zorvath|Quillon} (hidden) aggravated:6 lethal:1 bashing:0",
	}
)

const (
	injuriesLine = "/ruling injuries character:{Pat|Mara|Guard} waking:{precluded|easy|normal}"
	foreseeLine  = "/coma foresee character:{Pat|Mara|Guard}"
	// A game of steps that last an hour at most is over before these run out.
	stepsInAGame = 30
	wakeLine     = "/ruling wake character:{Pat|Mara|Guard} in:{40|48}h"
	underLine    = "/ruling unconscious character:{Pat|Mara|Guard} for:"
)

// loadedDice all show the same face until they are next set, so nobody's rolls shift anyone else's.
type loadedDice struct{ face atomic.Int64 }

func (l *loadedDice) Roll(d dice.Die) int { return 1 + (int(l.face.Load())-1)%int(d) }

// A world is one of the two servers in which a game is played.
type world struct {
	seats [3]bottest.Seat
	// cards are the messages that have buttons, in the same order in both worlds.
	cards []dealtCard
	// formSeen is all that a player saw of the form that led to the newest reply.
	formSeen string
	// kept is what players saw left on the card that was pressed for the newest reply.
	kept string
}

const gmsSeat = 0

type dealtCard struct {
	command.Message
	to int
}

// A doubleGame is played in a world where the GM has secrets, and in one where they have none.
type doubleGame struct {
	*rand.Rand
	t             *rapid.T
	dice          *loadedDice
	secret, plain world
	lastsDays     bool
	// injuriesRuled keeps Rouses from succeeding, which would bring the ruling into the open.
	injuriesRuled bool
	secretCards   []bottest.Reply
	// hasScenes has the game played in three channels, two of which start with a scene.
	hasScenes bool
}

func TestPlayersCannotTellWhetherTheGMHasSecrets(t *testing.T) {
	t.Parallel()
	loaded := &loadedDice{}
	table := bottest.New(t, bot.WithDice(loaded))
	rulestest.Check(t, func(t *rapid.T) {
		g := &doubleGame{Rand: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "game"), 0)), t: t, dice: loaded}
		g.lastsDays = g.IntN(3) == 0
		g.secret = newWorld(t, table, "Zorvath", "Quillon")
		g.plain = newWorld(t, table)
		g.dice.face.Store(1)
		g.opensScenes()
		g.types(gmsSeat, oneOf(g.Rand, "/damage character:Guard amount:7 type:{bashing|lethal} stable:true"))
		g.types(1, oneOf(g.Rand, "/damage character:Pat amount:{6|7} type:bashing"))
		// Days would bring Clerk a Healing Test, which only the mortal have.
		if !g.lastsDays {
			g.types(gmsSeat, "/wound set character:Clerk wound:skull injury-level:2")
		}
		for range stepsInAGame {
			g.step()
		}
		g.types(1, "/history")
		g.types(2, "/status")
	})
}

func newWorld(t *rapid.T, table *bottest.Table, hidden ...string) world {
	gm, ana, bob := table.Server()
	gm.T, ana.T, bob.T = t, t, t
	var sheet core.Sheet
	for trait, value := range map[core.Trait]int{nwod.Stamina: 2, sohl.HealingBase: 12, sohl.ShockSkill: 45, sohl.Strength: 12} {
		sheet = sheet.With(trait, value)
	}
	saved := archive.Archive{Settings: rules.DefaultSettings()}
	add := func(name string, player command.Snowflake, sheet core.Sheet) {
		made, err := rules.Referee{Settings: saved.Settings}.Edit(rules.Character{}, sheet, 0)
		if err != nil {
			t.Fatal(err)
		}
		c := store.Character{Name: name, Hidden: slices.Contains(hidden, name), Character: made.Character}
		saved.Characters = append(saved.Characters, archive.Archived{Character: c, Player: store.UserID(player)})
	}
	medic := sheet.With(nwod.Dexterity, 3).With(nwod.Medicine, 2).With(sohl.Physician, 55)
	for _, name := range hidden {
		add(name, bottest.Ana, medic)
	}
	add("Pat", bottest.Ana, sheet)
	add("Mara", bottest.Bob, medic)
	add("Guard", 0, sheet)
	add("Clerk", 0, sheet)
	gm.Load(saved)
	return world{seats: [...]bottest.Seat{gm, ana, bob}}
}

var choices = regexp.MustCompile(`\{.*?\}`)

// oneOf picks one of some lines, and in it one of the choices between each pair of braces.
func oneOf(random *rand.Rand, lines ...string) string {
	return choices.ReplaceAllStringFunc(lines[random.IntN(len(lines))], func(group string) string {
		return oneOf(random, strings.Split(strings.Trim(group, "{}"), "|")...)
	})
}

func (g *doubleGame) step() {
	// A d10 that always showed 10 would add dice for ever.
	highest := 9
	if g.injuriesRuled {
		highest = 7
	}
	g.dice.face.Store(int64(10*g.IntN(10) + 1 + g.IntN(highest)))
	g.changesChannel()
	player := 1 + g.IntN(2)
	switch kind := g.IntN(20); {
	case kind < 6:
		g.types(player, oneOf(g.Rand, playersLines...))
	case kind < 8:
		g.types(player, oneOf(g.Rand, readingLines...))
	case kind < 9:
		g.completes(player)
	case kind < 12:
		g.presses(g.IntN(3))
		g.presses(g.IntN(3))
	case kind < 15:
		g.types(gmsSeat, oneOf(g.Rand, gmsLines...))
	case kind < 16 && g.lastsDays:
		g.passesDays()
	case kind < 16:
		line := oneOf(g.Rand, underLine)
		g.both(gmsSeat, line, func(w *world) bottest.Reply { return w.seats[gmsSeat].Type("%s%dh", line, 40+g.IntN(30)) })
	default:
		g.actsInSecret()
	}
}

func (g *doubleGame) passesDays() {
	line := oneOf(g.Rand, daysLines...)
	// Waiting on hidden comas alone moves the clock, which everyone can read.
	if !strings.Contains(line, "until:") || g.knownComa() {
		g.types(gmsSeat, line)
	}
}

func (g *doubleGame) knownComa() bool {
	return slices.ContainsFunc(g.plain.seats[gmsSeat].Campaign().Characters, func(c archive.Archived) bool { return c.Coma.Running() })
}

func (g *doubleGame) actsInSecret() {
	gm, line := g.secret.seats[gmsSeat], oneOf(g.Rand, secretLines...)
	var reply bottest.Reply
	switch kind := g.IntN(8); {
	case kind == 0 && len(g.secretCards) > 0:
		card := g.IntN(len(g.secretCards))
		g.t.Logf("in secret: undoes secret card %d", card)
		reply = gm.Presses(g.secretCards[card], "Undo")
	case kind == 1:
		g.injuriesRuled = true
		line = oneOf(g.Rand, injuriesLine)
	case kind == 4 && sceneIsOpenAt(gm):
		line = oneOf(g.Rand, joinInSecretLine)
	case kind < 4 && !g.lastsDays:
		line = oneOf(g.Rand, wakeLine)
	case kind < 4:
		g.foresees(gm)
		return
	}
	if reply.Messages == nil {
		reply = gm.Type("%s", line)
		g.t.Logf("in secret: %s (%s)", line, reply.Verdict)
	}
	if reply.Verdict == command.Faulted || len(reply.ForPlayers().Messages) > 0 {
		g.t.Fatalf("a secret act was %s:\n%s", reply.Verdict, reply.Text())
	}
	if reply.Verdict == command.Answered && strings.Contains(reply.Raw(), "[Undo]") {
		g.secretCards = append(g.secretCards, reply)
	}
}

// foresees compares what players can read, and then takes the dice back, since the other world lacks them.
func (g *doubleGame) foresees(gm bottest.Seat) {
	reply := gm.Type("%s", oneOf(g.Rand, foreseeLine))
	if reply.Verdict == command.Refused {
		return
	}
	reply.Private()
	for _, line := range []string{"/status", "/history", "/status character:{Pat|Mara|Guard}", "/prognosis character:{Pat|Mara|Guard}"} {
		g.types(1, oneOf(g.Rand, line))
	}
	gm.Presses(reply, "Undo").Private()
}

func (g *doubleGame) types(seat int, line string) {
	g.both(seat, line, func(w *world) bottest.Reply { return w.seats[seat].Type("%s", line) })
}

// presses picks a button from the last few cards.
func (g *doubleGame) presses(seat int) {
	if len(g.plain.cards) == 0 {
		return
	}
	place := max(0, len(g.plain.cards)-1-g.IntN(3))
	card := g.plain.cards[place]
	if card.Private {
		seat = card.to
	}
	button := g.IntN(len(card.Buttons))
	label := card.Buttons[button].Label
	if seat == gmsSeat && slices.ContainsFunc(gmsOwnBusiness, func(start string) bool { return strings.HasPrefix(label, start) }) {
		return
	}
	values := g.Uint64()
	g.both(seat, fmt.Sprintf("[%s] on %q", label, card.Content), func(w *world) bottest.Reply {
		on := w.cards[place].Message
		reply := w.seats[seat].PressesID(on, on.Buttons[button].ID)
		if reply.Form == nil {
			return w.noteKept(seat, on, reply)
		}
		characters := "{Pat|Mara|Guard}"
		if seat != gmsSeat {
			characters = "{Pat|Mara|Guard|Zorvath|Zorvth|Pat, Quillon|me}"
			w.formSeen = fmt.Sprintln(reply.Raw(), helpsOf(reply.Form))
		}
		return w.noteKept(seat, on, w.seats[seat].Fills(reply, anyValues(rand.New(rand.NewPCG(values, 0)), reply.Form, characters)...))
	})
}

// noteKept records the buttons that a press left on a card, unless only the GM can see it.
func (w *world) noteKept(seat int, on command.Message, reply bottest.Reply) bottest.Reply {
	isGMsAlone := on.Private && seat == gmsSeat
	if reply.Kept == nil || isGMsAlone {
		return reply
	}
	w.kept = "\nthe pressed card keeps:"
	for _, b := range reply.Kept {
		w.kept += " [" + b.Label + "]"
	}
	return reply
}

// gmsOwnBusiness starts the labels of buttons with which a GM brings their own secrets into the open. They roll with the
// sheets of the GM's own, or wait on hidden comas.
var gmsOwnBusiness = []string{"Rouse", "Stabilize", "Staunch", "Treat", "Nurse", "First aid", "Stay up", "Re-Test", "Next roll", "Go on"}

func (g *doubleGame) completes(seat int) {
	option, typed := oneOf(g.Rand, "patient", "healer"), oneOf(g.Rand, "", "", "Zor", "(hidden)")
	wounds := command.Args{"patient": oneOf(g.Rand, "{Pat|Guard|Zorvath|Quillon}{| (hidden)}"), "wound": ""}
	g.same("wounds", g.secret.seats[seat].CompletesAmong("wound treat", "wound", wounds), g.plain.seats[seat].CompletesAmong("wound treat", "wound", wounds))
	g.same("autocomplete", g.secret.seats[seat].Completes("rouse", option, typed), g.plain.seats[seat].Completes("rouse", option, typed))
}

// both does one thing in each world, and compares what players are shown.
func (g *doubleGame) both(seat int, what string, do func(*world) bottest.Reply) {
	var shown []string
	wasAsked := false
	for _, w := range []*world{&g.secret, &g.plain} {
		reply := do(w)
		if seat == gmsSeat && strings.Contains(reply.Raw(), "[Advance anyway]") {
			reply = w.seats[seat].Presses(reply, "Advance anyway")
			wasAsked = true
		}
		// A question is a private answer, so the card that led to it is left alone, even if only a hidden character was in danger.
		if wasAsked {
			w.kept = ""
		}
		if w == &g.secret {
			g.t.Logf("%s: %s (%s)", w.seats[seat].Name, what, reply.Verdict)
		}
		switch {
		case reply.Verdict == command.Faulted:
			g.t.Fatalf("%s faulted", what)
		case seat == gmsSeat && reply.Verdict == command.Refused && w == &g.secret:
			// A GM's own secrets may stop them, and no player hears of it.
			return
		case seat == gmsSeat:
			reply = reply.ForPlayers()
		}
		shown = append(shown, w.take(seat, reply))
	}
	g.same(what, shown[0], shown[1])
}

var timestamp = regexp.MustCompile(`<t:\d+:R>`)

// take keeps a reply's cards, and gives all that can be seen of it.
func (w *world) take(seat int, reply bottest.Reply) string {
	text := w.formSeen + timestamp.ReplaceAllString(reply.Raw(), "") + w.kept
	w.formSeen = ""
	w.kept = ""
	// The worlds are on different servers, so a channel is known by its number there.
	for _, channel := range channels {
		text = strings.ReplaceAll(text, fmt.Sprint(w.seats[seat].In(channel).Channel), fmt.Sprint(channel))
	}
	for _, m := range reply.Messages {
		text += fmt.Sprintf("\nprivate: %t, in place: %t, colour: %x", m.Private, m.Replaces, m.Colour)
		if len(m.Buttons) > 0 {
			w.cards = append(w.cards, dealtCard{m, seat})
		}
	}
	return text
}

func (g *doubleGame) same(what, secret, plain string) {
	if secret != plain {
		g.t.Fatalf("%s showed, with secrets:\n%s\n\nand without:\n%s", what, secret, plain)
	}
}
