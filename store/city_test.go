package store_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.etcd.io/bbolt"
	"pgregory.net/rapid"

	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/core"
	"bedside/rules/rulestest"
	"bedside/store"
)

// Everyone in the city is ruled unconscious for this long, so what is left of it measures the time that they have lived.
const (
	longSleep    = 3000 * core.Day
	cityTick     = 10
	stepsInACity = 40
)

var citizens = []string{"Pat", "Rook", "Guard", "Shade"}

// A citizen is what the model knows of a character. Their scene is a number that the model gave it, or 0 for none.
type citizen struct {
	Scene       int
	Bleeding    bool
	Lived, Lead core.Minutes
}

// A cityModel is the rules of scenes, with no records and no undo.
type cityModel struct {
	People map[string]*citizen
	// Open gives each open scene's channel, and Clocks the time that each timeline has passed.
	Open   map[int]command.Snowflake
	Clocks map[int]core.Minutes
}

func newCityModel() *cityModel {
	return &cityModel{People: map[string]*citizen{}, Open: map[int]command.Snowflake{}, Clocks: map[int]core.Minutes{}}
}

func (m *cityModel) sceneAt(here bottest.Seat) int {
	for scene, channel := range m.Open {
		if channel == here.Channel {
			return scene
		}
	}
	return 0
}

func (m *cityModel) advance(scene int, span core.Minutes, isTick bool) {
	m.Clocks[scene] += span
	for _, c := range m.People {
		if c.Scene != scene || isTick && c.Bleeding {
			continue
		}
		used := min(c.Lead, span)
		c.Lead -= used
		c.Lived += span - used
	}
}

// A deed is one change to the model. The model is all of them played in order, less those that are undone.
type deed struct {
	play   func(*cityModel)
	undone bool
}

// A reverser is an Undo or a Redo button.
type reverser struct {
	card  bottest.Reply
	label string
	of    *deed
}

type city struct {
	*rand.Rand
	t  *rapid.T
	gm bottest.Seat

	deeds     []*deed
	byEntry   map[store.EntryID]*deed
	reversers []reverser
	// scenes gives the model's number for each scene that has been opened.
	scenes map[store.SceneID]int
	// seen counts what happened, over all the games.
	seen map[string]int
}

func TestEveryoneInACityLivesTheTimeOfTheirTimelines(t *testing.T) {
	t.Parallel()
	table := bottest.New(t)
	seen := map[string]int{}
	rulestest.Check(t, func(rt *rapid.T) {
		gm, _, _ := table.Server()
		gm.T = rt
		c := &city{
			Rand: rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "city"), 0)), t: rt, gm: gm,
			byEntry: map[store.EntryID]*deed{}, scenes: map[store.SceneID]int{}, seen: seen,
		}
		start := c.begin()
		for range stepsInACity {
			c.step()
			c.requireModel()
		}
		kept := rowsOf(t, table, "index")
		if diff := cmp.Diff(kept, rebuiltIndex(t, table)); diff != "" {
			rt.Fatalf("the index differs (-kept +rebuilt):\n%.2000s", diff)
		}
		for c.campaign().LastChange != start {
			c.typesUndo()
			c.requireModel()
		}
	})
	for _, what := range []string{"Undo", "Redo", "Undo refused", "Redo refused", "tick with news", "owed", "bleeding in a scene", "lead in a scene"} {
		if seen[what] == 0 {
			t.Errorf("no game had %q, so the test saw too little", what)
		}
	}
}

// rebuiltIndex restarts the bot with no mark of the index's version.
func rebuiltIndex(t *testing.T, table *bottest.Table) map[string]string {
	t.Helper()
	err := table.Store.File().Update(func(tx *bbolt.Tx) error { return tx.Bucket([]byte("index")).Delete([]byte{0}) })
	if err != nil {
		t.Fatal(err)
	}
	table.Restart()
	return rowsOf(t, table, "index")
}

// begin gives the newest change that the model starts from.
func (c *city) begin() store.EntryID {
	for i, whose := range []string{fmt.Sprint("player:", bottest.Ana), fmt.Sprint("player:", bottest.Bob), "", "hidden:true"} {
		c.gm.Does("/character add name:%s health:50 %s", citizens[i], whose)
		c.gm.Does("/ruling unconscious character:%s for:3000d", citizens[i])
	}
	start := c.campaign().LastChange
	for channel := range command.Snowflake(3) {
		c.opens(c.gm.In(2+channel), nil)
	}
	return start
}

func (c *city) step() {
	here := c.gm.In(command.Snowflake(1 + c.IntN(4)))
	scene := c.model().sceneAt(here)
	who := citizens[c.IntN(len(citizens))]
	// Spans are short, so that nobody with 50 boxes bleeds to death.
	span := core.Minutes(1 + c.IntN(2))
	switch kind := c.IntN(40); {
	case kind < 6 && here.Channel != c.gm.Channel:
		c.opens(here, []string{who})
	case kind < 9:
		c.does(here, "/campaign scene end:true character:"+who, func(m *cityModel) { m.People[who].Scene = 0 })
	case kind < 11 && scene != 0:
		c.ends(here, scene)
	case kind < 15:
		c.hurts(here, scene, who)
	case kind < 17:
		c.does(here, "/ruling track aggravated:0 lethal:0 bashing:1 character:"+who, func(m *cityModel) { m.People[who].Bleeding = false })
	case kind < 22:
		c.does(here, fmt.Sprintf("/time advance span:%dm", span), func(m *cityModel) { m.advance(scene, span, false) })
	case kind < 24:
		c.does(here, fmt.Sprintf("/time advance span:%dm character:%s", span, who), func(m *cityModel) {
			m.People[who].Lived += span
			m.People[who].Lead += span
		})
	case kind < 29:
		c.ticks()
	case kind < 31 && c.byEntry[c.campaign().LastChange] != nil:
		c.typesUndo()
	case kind == 31 && c.IntN(4) == 0:
		c.gm.Table.Restart()
	default:
		c.pressesAnOldCard()
	}
}

func (c *city) opens(here bottest.Seat, joining []string) {
	scene := c.model().sceneAt(here)
	isOpen := scene != 0
	if !isOpen {
		scene = len(c.scenes) + 1
	}
	line := "/campaign scene"
	if joining != nil {
		line += " character:" + strings.Join(joining, ", ")
	}
	c.does(here, line, func(m *cityModel) {
		if !isOpen {
			m.Open[scene] = here.Channel
		}
		for _, who := range joining {
			m.People[who].Scene = scene
		}
	})
	if !isOpen {
		c.scenes[store.SceneID(c.campaign().LastChange)] = scene
	}
}

func (c *city) ends(here bottest.Seat, scene int) {
	c.does(here, "/campaign scene end:true", func(m *cityModel) {
		delete(m.Open, scene)
		for _, person := range m.People {
			if person.Scene == scene {
				person.Scene = 0
			}
		}
	})
}

// hurts starts a character bleeding, or gives a bruise that will heal within two ticks. Either drops their lead.
func (c *city) hurts(here bottest.Seat, scene int, who string) {
	bleeds := c.IntN(2) == 0
	blow := "amount:1 type:bashing"
	if bleeds && !c.model().People[who].Bleeding {
		blow = "amount:50 type:lethal"
	}
	c.does(here, fmt.Sprintf("/damage character:%s %s", who, blow), func(m *cityModel) {
		person := m.People[who]
		person.Bleeding = person.Bleeding || bleeds
		person.Lead = 0
		if person.Scene == 0 {
			person.Scene = scene
		}
	})
}

func (c *city) ticks() {
	if !c.campaign().Pace.Running() {
		c.does(c.gm, fmt.Sprintf("/time run span:%dm every:24h", cityTick), func(*cityModel) {})
	}
	c.t.Logf("a tick")
	before := c.campaign().LastChange
	c.gm.Table.Pass(24 * time.Hour)
	tick := &deed{play: func(m *cityModel) { m.advance(0, cityTick, true) }}
	c.deeds = append(c.deeds, tick)
	// A tick in which nothing happened has no entry, and so is never undone.
	c.view(func(v *store.View, campaign *store.Campaign) {
		if id := campaign.LastChange; id != before && v.Entry(campaign, id).Tick {
			c.byEntry[id] = tick
			c.seen["tick with news"]++
		}
	})
}

func (c *city) does(here bottest.Seat, line string, play func(*cityModel)) {
	c.t.Logf("in %d: %s", here.Channel-here.Server, line)
	reply := here.Does("%s", line)
	if !strings.Contains(reply.Raw(), "[Undo]") {
		reply.Has("nothing to undo")
		return
	}
	done := &deed{play: play}
	c.deeds = append(c.deeds, done)
	c.stands(done, reply)
}

// stands notes the entry that has just done or redone a deed.
func (c *city) stands(d *deed, card bottest.Reply) {
	d.undone = false
	c.byEntry[c.campaign().LastChange] = d
	c.reversers = append(c.reversers, reverser{card, "Undo", d})
}

func (c *city) fell(d *deed, card bottest.Reply) {
	d.undone = true
	c.reversers = append(c.reversers, reverser{card, "Redo", d})
}

// typesUndo must always work, whatever has been undone out of turn.
func (c *city) typesUndo() {
	c.t.Logf("/undo")
	newest := c.byEntry[c.campaign().LastChange]
	reply := c.gm.Type("/undo")
	if reply.Verdict == command.Refused {
		reply = c.gm.Presses(reply.Has("another channel"), "Undo").Done()
	}
	// A character's catching up is an entry that changes nothing in the model.
	if newest != nil {
		c.fell(newest, reply)
	}
}

// pressesAnOldCard may be refused. Either way the model must still hold.
func (c *city) pressesAnOldCard() {
	place := c.IntN(len(c.reversers))
	if c.IntN(3) > 0 {
		place = max(0, len(c.reversers)-1-c.IntN(4))
	}
	button := c.reversers[place]
	reply := c.gm.Presses(button.card, button.label)
	c.t.Logf("[%s] on %.100q: %s", button.label, button.card.Text(), reply.Verdict)
	if reply.Verdict != command.Answered {
		reply.Refused("later entry|already")
		c.seen[button.label+" refused"]++
		return
	}
	c.seen[button.label]++
	c.reversers = slices.Delete(c.reversers, place, place+1)
	if button.label == "Undo" {
		c.fell(button.of, reply)
	} else {
		c.stands(button.of, reply)
	}
}

func (c *city) model() *cityModel {
	m := newCityModel()
	for _, name := range citizens {
		m.People[name] = &citizen{}
	}
	for _, d := range c.deeds {
		if !d.undone {
			d.play(m)
		}
	}
	// Only an open timeline's clock can be read.
	clocks := map[int]core.Minutes{0: m.Clocks[0]}
	for scene := range m.Open {
		clocks[scene] = m.Clocks[scene]
	}
	m.Clocks = clocks
	return m
}

func (c *city) requireModel() {
	got := newCityModel()
	c.view(func(v *store.View, campaign *store.Campaign) {
		got.Clocks[0] = campaign.Clock
		for _, scene := range campaign.Scenes {
			got.Open[c.scenes[scene.ID]] = command.Snowflake(scene.Channel)
			got.Clocks[c.scenes[scene.ID]] = scene.Clock
		}
		for _, person := range v.Characters(campaign) {
			if person.Scene != store.NoScene && campaign.Scene(person.Scene) == nil {
				c.t.Fatalf("%s is in a scene that is not open", person.Name)
			}
			got.People[person.Name] = &citizen{
				Scene: c.scenes[person.Scene], Bleeding: person.LosingBlood(),
				Lived: longSleep - person.RuledOutFor + person.Owed, Lead: person.Ahead,
			}
			c.note(&person)
		}
	})
	if diff := cmp.Diff(c.model(), got); diff != "" {
		c.t.Fatalf("the city differs (-model +stored):\n%s", diff)
	}
}

func (c *city) note(person *store.Character) {
	inAScene := person.Scene != store.NoScene
	for what, holds := range map[string]bool{
		"owed": person.Owed > 0, "bleeding in a scene": inAScene && person.LosingBlood(), "lead in a scene": inAScene && person.Ahead > 0,
	} {
		if holds {
			c.seen[what]++
		}
	}
}

func (c *city) view(read func(*store.View, *store.Campaign)) {
	err := c.gm.Table.Store.View(store.ServerID(c.gm.Server), func(v *store.View) error {
		read(v, new(v.Campaign(store.FirstCampaign)))
		return nil
	})
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *city) campaign() (campaign store.Campaign) {
	c.view(func(_ *store.View, read *store.Campaign) { campaign = *read })
	return campaign
}
