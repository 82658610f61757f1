package store_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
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

const (
	longSleep = 3000 * core.Day
	cityTick  = 8
	longGame  = 50
)

var (
	// Sleepers are ruled unconscious for a longSleep, so what is left of it measures the time that they have lived.
	sleepers = []string{"Pat", "Rook", "Shade"}
	// Idlers have no countdown until they are hurt, so a scene's advance writes nothing for them.
	idlers   = []string{"Guard", "Wren"}
	citizens = slices.Concat(sleepers, idlers)
)

// A deed is one change to the model. The model is all of them played in order, less those that are undone.
type deed struct {
	play   func(*cityModel)
	undone bool
	// removes is the character whom it removes, and advances the scene whose time it passes, if any.
	removes  string
	advances int
	// undoneTo is the model as the deed's last undo left it.
	undoneTo *cityModel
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
	// strays are those whom the model has lost track of, and hurt those who have ever taken a blow.
	strays, hurt map[string]bool
	// outlived gives the scene of each whose removal was undone after it had ended.
	outlived map[string]int
	// seen counts what happened, over all the games.
	seen map[string]int
}

func TestEveryoneInACityLivesTheCampaignsTimeGiveOrTakeTheirDifference(t *testing.T) {
	t.Parallel()
	table := bottest.New(t)
	seen := map[string]int{}
	rulestest.Check(t, func(rt *rapid.T) {
		gm, _, _ := table.Server()
		gm.T = rt
		c := &city{
			Rand: rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "city"), 0)), t: rt, gm: gm,
			byEntry: map[store.EntryID]*deed{}, scenes: map[store.SceneID]int{}, seen: seen,
			strays: map[string]bool{}, hurt: map[string]bool{}, outlived: map[string]int{},
		}
		start := c.begin()
		// Most games are short and skip the restart that rebuilds the index, to keep the test quick.
		steps := []int{10, 10, 15, longGame}[c.IntN(4)]
		for range steps {
			c.step()
			c.requireModel()
		}
		if steps == longGame {
			kept := rowsOf(t, table, "index")
			if diff := cmp.Diff(kept, rebuiltIndex(t, table)); diff != "" {
				rt.Fatalf("the index differs (-kept +rebuilt):\n%.2000s", diff)
			}
		}
		for c.campaign().LastChange != start {
			c.typesUndo()
			c.requireModel()
		}
	})
	t.Log(seen)
	for _, what := range []string{
		"Undo", "Redo", "Undo refused", "Redo refused", "tick with news", "import", "removal undone", "caught up on leaving",
		"owed", "bleeding in a scene", "lead in a scene", "ahead in a scene", "behind in a scene",
	} {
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
	whose := map[string]string{"Pat": fmt.Sprint("player:", bottest.Ana), "Wren": fmt.Sprint("player:", bottest.Bob), "Shade": "hidden:true"}
	for _, name := range citizens {
		c.gm.Does("/character add name:%s health:50 %s", name, whose[name])
	}
	for _, name := range sleepers {
		c.gm.Does("/ruling unconscious character:%s for:3000d", name)
	}
	start := c.campaign().LastChange
	for channel := range command.Snowflake(2) {
		c.opens(c.gm.In(2+channel), nil)
	}
	return start
}

func (c *city) step() {
	m := c.model()
	here := c.gm.In(command.Snowflake(1 + c.IntN(3)))
	scene := m.sceneAt(here)
	who := citizens[c.IntN(len(citizens))]
	// Spans are short, so that nobody with 50 boxes bleeds to death.
	span := core.Minutes(1 + c.IntN(4))
	switch kind := c.IntN(50); {
	case kind < 8:
		c.advances(here, scene, span)
	case kind < 12:
		c.ticks()
	case kind < 14 && scene != 0:
		c.leaves(here, "", func(m *cityModel) { m.end(scene) })
	case kind == 14:
		c.imports()
	case kind == 15 && c.IntN(4) == 0:
		c.gm.Table.Restart()
	case kind < 20 && c.byEntry[c.campaign().LastChange] != nil:
		c.typesUndo()
	case kind < 31 || m.People[who].Removed:
		c.pressesAnOldCard()
	case kind < 39:
		c.opens(c.gm.In(command.Snowflake(2+c.IntN(2))), []string{who})
	case kind < 42:
		c.leaves(here, "character:"+who, func(m *cityModel) { m.takeOut(m.People[who]) })
	case kind < 45:
		c.hurts(here, scene, who)
	case kind < 46:
		c.does(here, "/ruling track aggravated:0 lethal:0 bashing:1 character:"+who, func(m *cityModel) { m.People[who].Bleeding = false })
	case kind < 48:
		c.does(here, fmt.Sprintf("/time advance span:%dm character:%s", span, who), func(m *cityModel) { m.advanceAlone(who, span) })
	default:
		c.does(here, "/character remove character:"+who, func(m *cityModel) { m.People[who].Removed = true }).removes = who
	}
}

func (c *city) advances(here bottest.Seat, scene int, span core.Minutes) {
	present := c.model().on(scene)
	done := c.does(here, fmt.Sprintf("/time advance span:%dm", span), func(m *cityModel) { m.advance(scene, span, present) })
	done.advances = scene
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

// leaves takes someone out of a scene, or ends it. Whoever was behind must have lived that time at once.
func (c *city) leaves(here bottest.Seat, who string, play func(*cityModel)) {
	before := c.characters()
	shown := shownDifferences(c.gm)
	c.does(here, "/campaign scene end:true "+who, play)
	for name, now := range c.characters() {
		if before[name].Scene == store.NoScene || now.Scene != store.NoScene || shown[name] >= 0 {
			continue
		}
		c.seen["caught up on leaving"]++
		if left := shownDifferences(c.gm)[name]; left != 0 {
			c.t.Fatalf("%s left a scene behind, and differs by %d minutes", name, left)
		}
	}
}

func (c *city) imports() {
	c.t.Logf("export and import")
	open := c.model().Open
	before := c.campaign().LastChange
	reply := c.gm.Imports(c.gm.Does("/campaign export").Messages[0].Files[0].Data)
	if reply.Verdict == command.Refused {
		reply = c.gm.Presses(reply, "Replace").Done()
	}
	if c.campaign().LastChange != before {
		c.seen["import"]++
		c.did(&deed{play: func(m *cityModel) { m.endAll(open) }}, reply)
	}
}

// hurts starts a character bleeding, or gives a bruise that will heal within two ticks. Either drops their lead.
func (c *city) hurts(here bottest.Seat, scene int, who string) {
	bleeds := c.IntN(2) == 0
	blow := "amount:1 type:bashing"
	if bleeds && !c.model().People[who].Bleeding {
		blow = "amount:50 type:lethal"
	}
	c.hurt[who] = true
	c.does(here, fmt.Sprintf("/damage character:%s %s", who, blow), func(m *cityModel) { m.hurt(who, scene, bleeds) })
}

func (c *city) ticks() {
	if !c.campaign().Pace.Running() {
		c.does(c.gm, fmt.Sprintf("/time run span:%dm every:24h", cityTick), func(*cityModel) {})
	}
	c.t.Logf("a tick")
	before := c.campaign().LastChange
	c.gm.Table.Pass(24 * time.Hour)
	tick := &deed{play: func(m *cityModel) { m.advance(0, cityTick, nil) }}
	c.deeds = append(c.deeds, tick)
	// A tick in which nothing happened has no entry, and so is never undone.
	c.view(func(v *store.View, campaign *store.Campaign) {
		if id := campaign.LastChange; id != before && v.Entry(campaign, id).Tick {
			c.byEntry[id] = tick
			c.seen["tick with news"]++
		}
	})
}

func (c *city) does(here bottest.Seat, line string, play func(*cityModel)) *deed {
	c.t.Logf("in %d: %s", here.Channel-here.Server, line)
	done := &deed{play: play}
	reply := here.Does("%s", line)
	if strings.Contains(reply.Raw(), "[Undo]") {
		c.did(done, reply)
	} else {
		reply.Has("nothing to undo")
	}
	return done
}

func (c *city) did(d *deed, card bottest.Reply) {
	c.deeds = append(c.deeds, d)
	c.stands(d, card)
}

// stands notes the entry that has just done or redone a deed.
func (c *city) stands(d *deed, card bottest.Reply) {
	d.undone = false
	c.byEntry[c.campaign().LastChange] = d
	c.reversers = append(c.reversers, reverser{card, "Undo", d})
}

func (c *city) fell(d *deed, card bottest.Reply) {
	if d.removes != "" {
		c.seen["removal undone"]++
		// One whose scene has ended comes back outside it, and may stay there if the ending too is undone.
		if was := c.modelBefore(d).People[d.removes].Scene; was != 0 && c.model().Open[was] == 0 {
			c.outlived[d.removes] = was
		}
	}
	d.undone = true
	d.undoneTo = c.model()
	for name, scene := range c.outlived {
		c.strays[name] = c.strays[name] || d.undoneTo.Open[scene] != 0
	}
	c.reversers = append(c.reversers, reverser{card, "Redo", d})
}

// redid notes a redo. A scene's advance is then lived by the idlers who are there now, which playing deeds in
// their first order cannot follow.
func (c *city) redid(d *deed, card bottest.Reply) {
	now := c.model()
	for _, name := range idlers {
		was, is := d.undoneTo.People[name], now.People[name]
		if d.advances != 0 && (was.Scene == d.advances || is.Scene == d.advances) && *was != *is {
			c.strays[name] = true
		}
	}
	c.stands(d, card)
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
		c.redid(button.of, reply)
	}
}

func (c *city) model() *cityModel { return c.modelBefore(nil) }

func (c *city) modelBefore(last *deed) *cityModel {
	m := newCityModel()
	for _, name := range citizens {
		m.People[name] = &citizen{}
	}
	for _, d := range c.deeds {
		if d == last {
			break
		}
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

// A standing is what can be seen of a citizen. Time that they are owed counts as lived, as it does in the model.
type standing struct {
	Scene             int
	Bleeding          bool
	Lived, Difference core.Minutes
}

func (c *city) requireModel() {
	m := c.model()
	campaign := c.campaign()
	c.requireTimelines(m, &campaign)
	shown := shownDifferences(c.gm)
	people := c.characters()
	for _, name := range citizens {
		person, exists := people[name]
		modelled := m.People[name]
		if exists == modelled.Removed {
			c.t.Fatalf("%s: in the campaign is %v, and removed is %v", name, exists, modelled.Removed)
		}
		if !exists {
			continue
		}
		if person.Scene != store.NoScene && campaign.Scene(person.Scene) == nil {
			c.t.Fatalf("%s is in a scene that is not open", name)
		}
		c.note(&person, shown[name])
		got := standing{Scene: c.scenes[person.Scene], Bleeding: person.LosingBlood(), Difference: shown[name] + person.Owed}
		want := standing{Scene: modelled.Scene, Bleeding: modelled.Bleeding, Difference: m.difference(modelled)}
		if slices.Contains(sleepers, name) {
			lived := longSleep - person.RuledOutFor
			// This is the property itself, and it needs no model.
			if !c.hurt[name] && lived != campaign.Clock+shown[name] {
				c.t.Fatalf("%s has lived %d minutes of the campaign's %d, but the card gives %+d", name, lived, campaign.Clock, shown[name])
			}
			got.Lived = lived + person.Owed
			want.Lived = modelled.Lived
		}
		if c.strays[name] {
			c.seen["checks without the model"]++
			continue
		}
		c.seen["checks with the model"]++
		if got != want {
			c.t.Fatalf("%s is %+v, but by the rules is %+v", name, got, want)
		}
	}
}

func (c *city) requireTimelines(want *cityModel, campaign *store.Campaign) {
	got := newCityModel()
	got.People = want.People
	got.Clocks[0] = campaign.Clock
	for _, scene := range campaign.Scenes {
		got.Open[c.scenes[scene.ID]] = command.Snowflake(scene.Channel)
		got.Clocks[c.scenes[scene.ID]] = scene.Clock
	}
	if diff := cmp.Diff(want, got); diff != "" {
		c.t.Fatalf("the timelines differ (-model +stored):\n%s", diff)
	}
}

var differenceLine = regexp.MustCompile(`(\w+)(?: \(hidden\))? is (?:(\d+) hours? )?(?:(\d+) minutes? )?(ahead of|behind) the clock`)

// shownDifferences reads the GM's /time show, which leaves out those who are level.
func shownDifferences(gm bottest.Seat) map[string]core.Minutes {
	shown := map[string]core.Minutes{}
	for _, line := range differenceLine.FindAllStringSubmatch(gm.Does("/time show").Text(), -1) {
		// A unit that is left out reads as 0.
		hours, _ := strconv.Atoi(line[2])
		minutes, _ := strconv.Atoi(line[3])
		difference := core.Minutes(60*hours + minutes)
		if line[4] == "behind" {
			difference = -difference
		}
		shown[line[1]] = difference
	}
	return shown
}

func (c *city) characters() map[string]store.Character {
	people := map[string]store.Character{}
	c.view(func(v *store.View, campaign *store.Campaign) {
		for _, person := range v.Characters(campaign) {
			people[person.Name] = person
		}
	})
	return people
}

func (c *city) note(person *store.Character, difference core.Minutes) {
	inAScene := person.Scene != store.NoScene
	for what, holds := range map[string]bool{
		"owed": person.Owed > 0, "bleeding in a scene": inAScene && person.LosingBlood(), "lead in a scene": inAScene && person.Ahead > 0,
		"ahead in a scene": inAScene && difference > 0, "behind in a scene": inAScene && difference < 0,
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
