package bot_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/store"
)

// The people of a [bottest.Ward], by how they are.
var (
	awake, stable, comatose = bottest.Name(0), bottest.Name(1), bottest.Name(2)
	inShock                 = bottest.Name(10)
	// Three more who are awake, and all six as a list.
	helpers = bottest.Name(6) + ", " + bottest.Name(12) + ", " + bottest.Name(18)
	squad   = awake + ", " + helpers + ", " + bottest.Name(5) + ", " + bottest.Name(11)
)

const (
	// bareRouse is for no character, and asks for none since it gives a patient's penalty.
	bareRouse = "/rouse pool:5 aggravated:0"
	misspelt  = "Marnyspe"
)

// An operation is one thing to time. Whatever it changes is undone, off the clock.
type operation struct {
	name string
	// first are lines, or "press" and a label, that go before it, off the clock too. The last one's card has the button.
	first        []string
	line, button string
	// byPlayer has the button pressed by a player with no character.
	byPlayer bool
	// fill is the answer to the form that the button opens. With one, only the answer is timed.
	fill string
	// asks is true of a line that is answered with a question or a refusal.
	asks bool
	// complete is "path|option|typed", and given are the other options typed so far.
	complete string
	given    command.Args
}

func operations() []operation {
	bleeding := "/damage character:" + awake + " amount:7 type:lethal"
	stayingUp := "/damage character:" + awake + " amount:7 type:bashing dice:8 8"
	stunned := "/shock set character:" + awake + " state:stunned"
	squadLeaves := "/character remove character:" + squad
	mooks := "/character add name:Mook count:6"
	mooksBleeding := "/damage character:Mook 1-6 amount:7 type:lethal"
	failedAid := "/stabilize patient:" + awake + " pool:1 dice:2"
	blow := "/wound add character:" + awake + " location:thigh side:left aspect:edged injury-level:4 dice:5"
	cut := "/wound set character:" + awake + " wound:left thigh injury-level:3"
	secondCut := "/wound set character:" + awake + " wound:right thigh injury-level:2"
	infected := "/ruling infection character:" + awake + " hr:4"
	bruised := "/damage character:" + awake + " amount:2 type:bashing"
	inHospital := "/care intensive patient:" + stable + " pool:5"
	running := "/time run span:1d every:24h"
	vampire := "/character edit character:" + awake + " kind:vampire"
	scene := "/campaign scene character:" + squad
	card := "/status character:" + stable
	lines := [][]string{
		{bareRouse}, {"/rouse patient:" + stable + " healer:" + awake},
		{bleeding, "/stabilize patient:" + awake + " pool:4"}, {"/self-rouse character:" + stable},
		{bleeding}, {stayingUp, "/stay-up character:" + awake}, {"/heal character:" + stable + " amount:2"},
		{"/status"}, {"/status character:" + comatose},
		{"/rouse patient:" + stable + " healer:" + awake + " helpers:" + helpers},
		{bleeding, "/stabilize patient:" + awake + " pool:4 helpers:" + helpers}, {bleeding, "/stabilize healer:" + bottest.Name(6)},
		{squadLeaves}, {squadLeaves, mooks}, {squadLeaves, mooks, mooksBleeding},
		{"/damage character:" + squad + " amount:2 type:lethal"},
		{squadLeaves, mooks, mooksBleeding, "/heal character:Mook 1-6 amount:1"},
		{"/ruling track character:" + stable + " lethal:1"}, {"/coma foresee character:" + comatose},
		{"/prognosis character:" + comatose}, {"/prognosis pool:9"},
		{"/character remove character:" + awake, "/character add name:Newcomer stamina:3"},
		{"/character edit character:" + awake + " will:9"}, {"/character remove character:" + awake}, {"/character list"},
		{"/shock test character:" + awake + " location:thigh injury-level:4"}, {stunned, "/shock retest character:" + awake}, {stunned},
		{"/coma start character:" + awake + " location:neck injury-level:2"}, {"/coma set character:" + comatose + " care:5"},
		{"/coma end character:" + comatose}, {"/coma-advance character:" + comatose + " until:outcome"}, {"/coma-advance"},
		{"/time advance span:1m"}, {"/time advance span:15m"}, {"/time advance span:3650d"}, {"/time show"},
		{running}, {running, "/time pause"}, {"/campaign board"}, {"/campaign board", "/campaign board off:true"},
		{"/character edit character:" + awake + " notify:false"},
		{"/ruling injuries character:" + stable + " waking:easy"}, {"/ruling wake character:" + stable},
		{"/ruling unconscious character:" + awake}, {bleeding, "/ruling stable character:" + awake},
		{"/ruling attempts character:" + stable + " count:3"},
		{"/shock set character:" + inShock + " state:dead", "/ruling revive character:" + inShock},
		{blow}, {blow, "/wound staunch patient:" + awake + " physician:55"}, {cut}, {cut, "/wound treat patient:" + awake + " physician:55"},
		{infected}, {"/ruling blood character:" + awake + " lost:1"}, {infected, "/prognosis character:" + awake},
		{bruised, "/care first-aid patient:" + awake + " pool:5"}, {"/care nurse patient:" + comatose + " physician:55"},
		{inHospital}, {inHospital, "/care stop patient:" + stable},
		{"/roll pool dice-count:12"}, {"/roll test target:50"}, {"/history"}, {"/history character:" + stable}, {bleeding, "/undo"},
		{"/campaign list"}, {"/campaign use name:Main"}, {fmt.Sprint("/campaign gm who:", bottest.Bob)},
		{"/ruling dead character:" + awake}, {"/ruling unconscious character:" + squad}, {"/character edit character:" + squad + " kind:werewolf"},
		{"/time advance span:1d character:" + squad}, {vampire, "/damage character:" + awake + " amount:8 type:lethal"}, {scene}, {scene, "/campaign scene end:true"},
		{scene, "/time advance span:2m"}, {"/help topic:torpor"},
		{"/campaign settings edition:2e"}, {"/campaign export"}, {"/help"}, {"/privacy"},
	}
	var all []operation
	for _, l := range lines {
		line := l[len(l)-1]
		name := strings.NewReplacer("/", "", squad, "six", helpers, "three", bottest.Name(6), "H", awake, "A", stable, "S", comatose, "C", inShock, "K").Replace(line)
		all = append(all, operation{name: name, first: l[:len(l)-1], line: line})
	}
	triage := []string{squadLeaves, mooks, mooksBleeding, "/status"}
	all = append(all,
		operation{name: "status of a misspelt name", line: "/status character:" + misspelt, asks: true},
		operation{name: "rouse that asks whom", line: "/rouse pool:5", asks: true},
		operation{name: "status with six bleeding", first: triage[:3], line: "/status"},
		operation{name: "stabilize with no minute left", first: []string{bleeding, failedAid}, line: failedAid, asks: true},
		operation{name: "Damage form", first: []string{card}, button: "Damage", fill: "amount:1,type:bashing"},
		operation{name: "Heal form", first: []string{card}, button: "Heal", fill: "1"},
		operation{name: "Pass time form", first: []string{"/status"}, button: "Pass time", fill: "1m"},
		operation{name: "Track form", first: []string{card, "press Correct"}, button: "Track", fill: "lethal:1"},
		operation{name: "Intensive care form", first: []string{card, "press Correct", "press Intensive care"}, button: "Give the dice", fill: "pool:5"},
		operation{name: "Coma form", first: []string{"/status character:" + comatose, "press Correct"}, button: "Coma", fill: "care:10"},
		operation{name: "Settings form", first: []string{"/status", "press Campaign"}, button: "Settings", fill: "awake-minutes:7"},
		operation{name: "Run the clock form", first: []string{"/status", "press Campaign"}, button: "Run the clock", fill: "span:1d,every:24h"},
		operation{name: "New character form", first: []string{squadLeaves, "/help", "press New character"}, button: "World of Darkness", fill: "name:Ida,stamina:2"},
		operation{name: "Wound form", first: []string{"/status"}, button: "Wound", fill: "character:" + awake + ",location:calf,aspect:blunt,impact:2"},
		operation{name: "button that opens a form", first: triage, button: "Stabilize Mook 1", byPlayer: true},
		operation{name: "form", first: triage, button: "Stabilize Mook 1", byPlayer: true, fill: "4"},
		operation{name: "button of a patient", first: []string{bleeding, "/stabilize pool:4"}, button: awake},
		operation{name: "prognosis of a Re-Test", first: []string{stunned}, line: "/prognosis character:" + awake},
		operation{name: "status with wounds", first: []string{cut, secondCut, infected}, line: "/status character:" + awake},
		operation{name: "button of a wound", first: []string{cut, secondCut, "/wound treat patient:" + awake + " wound:thigh physician:55"}, button: "left thigh"},
		operation{name: "Physician's form", first: []string{cut}, button: "Treat", byPlayer: true, fill: "55"},
		operation{name: "complete wound treat wound", first: []string{cut, secondCut}, complete: "wound treat|wound|th", given: command.Args{"patient": awake}},
		operation{name: "complete wound set wound", first: []string{cut, secondCut}, complete: "wound set|wound|", given: command.Args{"character": awake}},
		operation{name: "button of a near name", first: []string{"/heal amount:1 character:" + stable + "x"}, button: stable},
	)
	for _, pressed := range [][]string{
		{"Rouse", "/rouse patient:" + stable + " pool:3 dice:2"},
		{"Stabilize", bleeding, failedAid + " secret:true"}, {"Next minute", bleeding, "/status"}, {"Redo", bleeding, "/undo"},
		{"Just roll", "/rouse pool:5"}, {"Status", "/help"},
		{"Stay up", stayingUp}, {"Re-Test", stunned}, {"Next roll", "/status character:" + comatose}, {"Undo", bleeding},
		{"Add and apply", "/character remove character:" + awake, bleeding},
		{"Advance anyway", bleeding, "/time advance span:1h character:" + awake},
		{"Staunch", blow, secondCut + " bleeding:true", "/wound staunch patient:" + awake + " physician:55 dice:100"},
		{"Treat", cut, secondCut, "/wound treat patient:" + awake + " physician:55 dice:11"},
		{"Nurse", infected, cut, "/wound treat patient:" + awake + " physician:55 dice:11"},
		{"First aid", bruised, "/care first-aid patient:" + awake + " pool:1 dice:2"},
		{"Mine", "/help"}, {"Campaign", "/status"}, {"Characters", "/status", "press Campaign"},
		{"Open a scene", "/status", "press Campaign"}, {"Export", "/status", "press Campaign"}, {"Pause", running, "/status", "press Campaign"},
		{"Wake", card, "press Correct"}, {"Dead", card, "press Correct"}, {"Remove", card, "press Correct"},
		{"Foresee", "/status character:" + comatose, "press Correct"}, {"End coma", "/status character:" + comatose, "press Correct"},
		{"Whole log", squadLeaves, mooks + " health:20", "/damage character:Mook 1-6 amount:19 type:aggravated", "/care intensive patient:Mook 1-6 pool:0", "/time advance span:12d character:Mook 1-6"},
		{"Correct", card}, {"History", card}, {"Odds", "/status character:" + comatose},
		{"End scene 1", scene, "/time show"},
		{"Next", "/status"}, {"Older", "/history"}, {"Erase", "/privacy erase:true"},
	} {
		all = append(all, operation{name: "button " + pressed[0], button: pressed[0], first: pressed[1:]})
	}
	for _, c := range []string{"rouse|patient|", "rouse|patient|gwyn", "ruling revive|character|", "rouse|healer|a", "wound treat|healer|", "campaign use|name|", "help|topic|co"} {
		all = append(all, operation{name: "complete " + strings.ReplaceAll(c, "|", " "), complete: c})
	}
	return all
}

// once does the operation, times it, and undoes it.
func (op operation) once(gm bottest.Seat, watch *stopwatch) {
	presser := gm
	if op.byPlayer {
		presser.User = bottest.Ana
		presser.Permissions = 0
	}
	before := lastChange(gm)
	var card bottest.Reply
	for _, line := range op.first {
		if label, isPress := strings.CutPrefix(line, "press "); isPress {
			card = gm.Presses(card, label)
		} else {
			card = gm.Type("%s", line)
		}
	}
	switch c := strings.Split(op.complete, "|"); {
	case op.complete != "":
		args := command.Args{c[1]: c[2]}
		maps.Copy(args, op.given)
		var choices []string
		watch.time(func() { choices = gm.Table.Complete(gm.Seat, c[0], args, c[1]).Choices })
		if op.given != nil && len(choices) == 0 {
			gm.T.Fatalf("nothing was offered")
		}
	case op.fill != "":
		form := presser.Presses(card, op.button)
		watch.time(func() { card = presser.Fills(form, strings.Split(op.fill, ",")...) })
	case op.button != "":
		watch.time(func() { card = presser.Presses(card, op.button) })
	default:
		path, args := gm.Parse("%s", op.line)
		watch.time(func() { card = gm.Send(path, args) })
	}
	if op.complete == "" && !op.asks && card.Form == nil {
		card.Done()
	}
	for lastChange(gm) > before {
		gm.Does("/undo")
	}
}

func lastChange(gm bottest.Seat) (id store.EntryID) {
	err := gm.Table.Store.View(store.ServerID(gm.Server), func(v *store.View) error {
		id = v.CampaignAt().LastChange
		return nil
	})
	if err != nil {
		gm.T.Fatalf("cannot read the campaign: %v", err)
	}
	return id
}

// Nothing else runs the operations between one timing and the next.
func TestEveryTimedOperationIsAnswered(t *testing.T) {
	t.Parallel()
	gm := ward(bottest.New(t), 20, 100)
	for _, op := range operations() {
		t.Run(op.name, func(t *testing.T) {
			gm.T = t
			op.once(gm, new(stopwatch))
		})
	}
}
