package bot_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bedside/bot"
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/rules/rulestest"
)

const pressesInAnEvening = 15

var (
	// Any command but /status is one that the table does not know. A refusal to undo may say whose card it was.
	namesACommand = regexp.MustCompile("(?:^|[^\\\\])`/(?:[^s]|s[^t]|sta[^t]|status[^`])")
	whoseUndo     = regexp.MustCompile("your `/[a-z -]+`")
	// givesALine is a command with an option filled in, which is there only to be typed.
	givesALine = regexp.MustCompile("`/[a-z -]+:")
)

// eveningStarts give each host's Pat and Mook some harm, so that an evening need not be long to reach every card.
var eveningStarts = map[core.Game][]string{
	core.NWoD: {"/damage character:%s amount:{2|7|9} type:{bashing|lethal} stable:{true|false}"},
	core.SoHL: {
		"/wound set character:%s wound:{neck|left thigh} injury-level:{2|4} bleeding:{true|false}",
		"/shock set character:%s state:{stunned|unconscious} location:skull injury-level:3",
		"/coma start character:%s location:skull injury-level:3",
	},
}

// An evening is played with buttons and forms alone. The loopback Discord fails the test on anything past its limits.
type evening struct {
	*rand.Rand
	t     *rapid.T
	seats []bottest.Seat
	cards []dealtCard
	// sheets are the GM's cards of Pat and Mook, from the start of the evening.
	sheets  []bottest.Reply
	foreign string
	// hasScenes has the evening played in three channels, two of which start with a scene.
	hasScenes bool
	// carriedOut counts, by label, the buttons that led to an answer.
	carriedOut map[string]int
}

func TestAnEveningOfRandomButtonsHasNoFaultAndNoDeadEnd(t *testing.T) {
	t.Parallel()
	for _, host := range []core.Game{core.NWoD, core.SoHL, core.BothGames} {
		t.Run(host.String(), func(t *testing.T) {
			loaded := &loadedDice{}
			table := bottest.New(t, bot.WithGame(host), bot.WithDice(loaded))
			carriedOut := map[string]int{}
			rulestest.Check(t, func(t *rapid.T) {
				gm, ana, bob := table.Server()
				gm.T, ana.T, bob.T = t, t, t
				random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "evening"), 0))
				e := &evening{Rand: random, t: t, seats: []bottest.Seat{gm, ana, bob}, foreign: foreignWords[host], carriedOut: carriedOut}
				e.hasScenes = e.IntN(2) == 0
				loaded.face.Store(8)
				e.begin(host)
				for range pressesInAnEvening {
					loaded.face.Store(int64(10*e.IntN(10) + 1 + e.IntN(9)))
					e.press()
				}
				e.requireSoundCampaign()
			})
			for _, label := range []string{"Mine", "Edit", "Correct", "Pass time", "Fill in", "Dead", "Undo", "End scene 1"} {
				if carriedOut[label] == 0 {
					t.Errorf("%s never worked, so the test saw too little", label)
				}
			}
		})
	}
}

func (e *evening) begin(host core.Game) {
	gm, ana := e.seats[gmsSeat], e.seats[1]
	played := host
	if host == core.BothGames {
		played = []core.Game{core.NWoD, core.SoHL}[e.IntN(2)]
	}
	sheet := "{stamina:2|dexterity:3 medicine:2|dexterity:2}"
	if played == core.SoHL {
		sheet = "healing-base:12 shock:45 strength:12{| physician:55}"
	}
	ana.Does("/character add name:Pat %s", oneOf(e.Rand, sheet))
	gm.Does("/character add name:Mook %s", oneOf(e.Rand, sheet))
	gm.Does("/character add name:Spy hidden:true")
	if e.hasScenes {
		e.read(gmsSeat, gm.In(docks).Does("/campaign scene"))
		e.read(gmsSeat, gm.In(crypt).Does("/campaign scene character:Spy"))
	}
	for _, name := range []string{"Pat", "Mook"} {
		e.changeChannel()
		e.read(gmsSeat, e.seats[gmsSeat].Does(oneOf(e.Rand, eveningStarts[played]...), name))
		e.sheets = append(e.sheets, sheetOf(gm, name))
	}
}

func (e *evening) changeChannel() {
	if e.hasScenes {
		moveAll(e.seats, anyChannel(e.Rand))
	}
}

func (e *evening) press() {
	e.changeChannel()
	who := max(0, e.IntN(4)-1)
	switch e.IntN(10) {
	case 0, 1:
		e.read(who, e.seats[who].Type("%s", oneOf(e.Rand, "/status", "/status character:{Pat|Mook}")))
	case 2, 3:
		// Chance alone seldom gets as far as the corrections.
		e.read(gmsSeat, e.seats[gmsSeat].Presses(e.sheets[e.IntN(len(e.sheets))], "Correct"))
	case 4:
		e.read(gmsSeat, e.seats[gmsSeat].Does("/time show"))
	}
	// Most presses are on the newest card, and some on any.
	card := e.cards[len(e.cards)-1]
	if e.IntN(4) == 0 {
		card = e.cards[e.IntN(len(e.cards))]
	}
	if card.Private {
		who = card.to
	}
	button := card.Buttons[e.IntN(len(card.Buttons))]
	e.t.Logf("%s: [%s] on %q", e.seats[who].Name, button.Label, card.Content)
	reply := e.seats[who].PressesID(card.Message, button.ID)
	if reply.Form != nil {
		e.read(who, reply)
		values := anyValues(e.Rand, reply.Form, "{Pat|Mook|Spy|me|Pat, Mook|Troll|Rat 1-3}")
		e.t.Logf("fills in %.80q", values)
		reply = e.seats[who].Fills(reply, values...)
	}
	e.read(who, reply)
	e.requireAWayOn(reply)
	if reply.Verdict == command.Answered {
		e.carriedOut[button.Label]++
	}
}

// read checks a reply, and keeps its cards.
func (e *evening) read(who int, reply bottest.Reply) {
	if reply.Verdict == command.Faulted {
		e.t.Fatalf("a fault:\n%s", reply.Text())
	}
	if e.foreign != "" {
		reply.Lacks(e.foreign)
		if word := regexp.MustCompile(e.foreign).FindString(fmt.Sprint(helpsOf(reply.Form))); word != "" {
			e.t.Fatalf("a form's help has %q:\n%s", word, reply.Text())
		}
	}
	for _, m := range reply.Messages {
		if len(m.Buttons) > 0 {
			e.cards = append(e.cards, dealtCard{m, who})
		}
	}
}

func helpsOf(form *command.Form) (helps []string) {
	if form == nil {
		return nil
	}
	for _, input := range form.Inputs {
		helps = slices.Concat(helps, []string{input.Help}, input.Choices)
	}
	return helps
}

func (e *evening) requireAWayOn(reply bottest.Reply) {
	text := namesNoStep.ReplaceAllString(whoseUndo.ReplaceAllString(reply.Raw(), ""), "")
	isRefusal := reply.Verdict == command.Refused
	switch {
	case givesALine.MatchString(text), isRefusal && namesACommand.MatchString(text):
		e.t.Fatalf("the answer to a button is to type a command:\n%s", reply.Raw())
	case isRefusal && !strings.Contains(text, "\n["):
		e.t.Fatalf("a refusal has no button:\n%s", reply.Raw())
	}
}

// requireSoundCampaign has the import's checks pass on what the forms left.
func (e *evening) requireSoundCampaign() {
	gm := e.seats[gmsSeat]
	gm.Load(gm.Campaign())
}

// namesNoStep matches a line of history, and the asides on rolling for someone who has no sheet and on taking down the board.
var namesNoStep = regexp.MustCompile(`(?m)^<t:.*$|To roll for someone who has no sheet.*|/campaign board off:true`)
