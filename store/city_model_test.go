package store_test

import (
	"bedside/bot/bottest"
	"bedside/bot/command"
	"bedside/rules/core"
)

// A citizen is what the model knows of a character. Their scene is a number that the model gave it, or 0 for none.
type citizen struct {
	Scene             int
	Bleeding, Removed bool
	// Lived includes any time that they are owed outside a scene. Lead is on their own timeline.
	Lived, Lead core.Minutes
	// Excused is the time that the rules let them gain or lose, which only a blow or bleeding does.
	Excused core.Minutes
}

// A cityModel is the rules of scenes, with no records, no dates and no undo.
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

// on gives those whom a GM's advance of a timeline would reach.
func (m *cityModel) on(scene int) map[string]bool {
	present := map[string]bool{}
	for name, c := range m.People {
		present[name] = c.Scene == scene && !c.Removed
	}
	return present
}

func (m *cityModel) difference(c *citizen) core.Minutes { return c.Lived - c.Excused - m.Clocks[0] }

// advance passes a timeline's time. Present lists who was there for it, since an undo can put back someone who was
// not. They are owed the campaign's time unless they are bleeding, and get none of a scene's. A tick has no such list.
func (m *cityModel) advance(scene int, span core.Minutes, present map[string]bool) {
	m.Clocks[scene] += span
	for name, c := range m.People {
		switch {
		case c.Scene != scene:
		case present[name], scene == 0 && !c.Bleeding:
			used := min(c.Lead, span)
			c.Lead -= used
			c.Lived += span - used
		case scene == 0:
			c.Excused -= span
		}
	}
}

func (m *cityModel) advanceAlone(who string, span core.Minutes) {
	m.People[who].Lived += span
	m.People[who].Lead += span
}

// hurt is a blow that is struck where a scene is played, or none is.
func (m *cityModel) hurt(who string, scene int, bleeds bool) {
	c := m.People[who]
	c.Bleeding = c.Bleeding || bleeds
	c.Excused += c.Lead
	c.Lead = 0
	if c.Scene == 0 {
		c.Scene = scene
	}
}

func (m *cityModel) takeOut(c *citizen) {
	if c.Scene == 0 {
		return
	}
	if c.Bleeding {
		c.Excused += m.difference(c)
	}
	c.Scene = 0
	c.Lead = max(0, m.difference(c))
	c.Lived += max(0, -m.difference(c))
}

func (m *cityModel) end(scene int) {
	delete(m.Open, scene)
	for _, c := range m.People {
		if c.Scene == scene {
			m.takeOut(c)
		}
	}
}

func (m *cityModel) endAll(scenes map[int]command.Snowflake) {
	for scene := range scenes {
		m.end(scene)
	}
}
