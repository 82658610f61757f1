package topics_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/rules/rulestest"
	"bedside/store"
	"bedside/store/archive"
)

// Each line takes a character's name. The last five are secret.
var modelLines = []string{
	"/damage character:%s amount:2 type:bashing", "/damage character:%s amount:7 type:lethal stable:true",
	"/damage character:%s amount:7 type:lethal", "/heal character:%s amount:2", "/stabilize patient:%s pool:3",
	"/care first-aid patient:%s pool:4", "/care intensive patient:%s pool:5", "/rouse patient:%s pool:6",
	"/coma start character:%s location:skull injury-level:2", "/shock set character:%s state:unconscious",
	"/wound set character:%s wound:left thigh injury-level:3 hr:4 bleeding:true", "/ruling infection character:%s hr:4",
	"/ruling unconscious character:%s for:1h", "/time advance character:%s span:10m", "/character remove character:%s",
	"/character add name:%s healing-base:12", "/character edit character:%s hidden:true name:King",
	"/character edit character:%s will:9", "/ruling wake character:%s in:20m", "/ruling injuries character:%s waking:easy",
	"/coma foresee character:%s", "/rouse patient:%s pool:1 secret:true",
}

// A model plays one game, and remembers how it stood after each change.
type model struct {
	t  *rapid.T
	gm bottest.Seat
	// quiet is all the time passed by ticks that left no entry. No undo takes it back.
	quiet core.Minutes
	past  map[store.EntryID]pastState
}

type pastState struct {
	archive.Archive
	quiet core.Minutes
}

func TestEverythingUndoesAndRedoesWithNoTimeLost(t *testing.T) {
	table := bottest.New(t)
	rulestest.Check(t, func(t *rapid.T) {
		gm, _, _ := table.Server()
		gm.T = t
		m := &model{t: t, gm: gm, past: map[store.EntryID]pastState{}}
		gm.Does("/character add name:Pat player:%d healing-base:12 endurance:12 stamina:2", bottest.Ana)
		gm.Does("/character add name:Guard healing-base:12 endurance:12 stamina:2")
		for range 14 {
			m.remember()
			m.step()
		}
		m.undoAndRedo(1000)
	})
}

func (m *model) step() {
	span := rapid.SampledFrom([]string{"1m", "7m", "15m", "1h", "3d"}).Draw(m.t, "span")
	switch rapid.SampledFrom([]string{"play", "tick", "play", "advance", "play", "tick", "play", "import", "undo"}).Draw(m.t, "step") {
	case "play":
		who := rapid.SampledFrom([]string{"Pat", "Guard"}).Draw(m.t, "who")
		m.agree(m.gm.Type(rapid.SampledFrom(modelLines).Draw(m.t, "line"), who))
	case "advance":
		m.agree(m.gm.Type("/time advance span:%s", span))
	case "tick":
		m.tick(span)
	case "import":
		saved := m.gm.Campaign()
		saved.Clock = core.Minutes(rapid.IntRange(0, 100).Draw(m.t, "clock"))
		m.gm.Load(saved)
	case "undo":
		m.undoAndRedo(rapid.IntRange(1, 3).Draw(m.t, "depth"))
	}
}

// agree presses the first button of a question, and gives 3 for each trait that a form asks for.
func (m *model) agree(reply bottest.Reply) {
	if reply.Form != nil {
		reply = m.gm.Fills(reply, slices.Repeat([]string{"3"}, len(reply.Form.Inputs))...)
	}
	if first := reply.Messages[0]; reply.Verdict == command.Refused && len(first.Buttons) > 0 {
		reply = m.gm.PressesID(first, first.Buttons[0].ID)
	}
	if reply.Verdict == command.Faulted {
		m.t.Fatal("a command faulted")
	}
}

func (m *model) tick(span string) {
	m.gm.Does("/time run span:%s every:1h", span)
	m.remember()
	before := m.campaign()
	m.gm.Table.Pass(time.Hour)
	if after := m.campaign(); after.LastChange == before.LastChange {
		m.quiet += after.Clock - before.Clock
	}
	m.remember()
	m.gm.Does("/time pause")
}

func (m *model) campaign() (c store.Campaign) {
	err := m.gm.Table.Store.View(store.ServerID(m.gm.Server), func(v *store.View) error {
		c = v.Campaign(store.FirstCampaign)
		return nil
	})
	if err != nil {
		m.t.Fatal(err)
	}
	return c
}

func (m *model) remember() { m.past[m.campaign().LastChange] = pastState{m.gm.Campaign(), m.quiet} }

// undoAndRedo goes back some changes, and then forward again. Each undo must give the state that was
// remembered, aged by the quiet ticks since. Each redo must give exactly the state that its undo found.
func (m *model) undoAndRedo(depth int) {
	var cards []bottest.Reply
	var found []string
	for len(cards) < depth && m.campaign().LastChange != 0 {
		found = append(found, m.exactly())
		cards = append(cards, m.gm.Does("/undo"))
		if then, known := m.past[m.campaign().LastChange]; known {
			m.require("undo", describe(then.Archive, m.quiet-then.quiet), describe(m.gm.Campaign(), 0))
		}
	}
	for i, card := range slices.Backward(cards) {
		m.gm.Presses(card, "Redo").Done()
		m.require("redo", found[i], m.exactly())
		m.remember()
	}
}

func (m *model) exactly() string { return fmt.Sprintf("%+v %v", m.gm.Campaign(), m.campaign().Spent) }

func (m *model) require(after, want, got string) {
	if diff := cmp.Diff(want, got); diff != "" {
		m.t.Fatalf("after the %s (-want +got):\n%s", after, diff)
	}
}

// describe gives a campaign as it should be after quiet ticks, which bring everything nearer for all who are not bleeding.
func describe(saved archive.Archive, quiet core.Minutes) string {
	text := fmt.Sprintln(saved.Settings, int64(saved.Clock+quiet))
	for _, c := range saved.Characters {
		text += fmt.Sprintln(c.Name, c.Hidden, c.Sheet, c.Condition(), c.Track, c.Attempts, c.Secrets.Injuries, c.Secrets.Foreseen)
		passed := quiet
		if c.LosingBlood() {
			passed = 0
		}
		for timer, left := range c.Running() {
			text += fmt.Sprintln(timer, int64(c.Ahead+left-c.Owed-passed))
		}
	}
	return text
}
