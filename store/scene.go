package store

import (
	"slices"

	"bedside/rules/core"
)

// A Timeline is a game clock, with what belongs to its present minute.
type Timeline struct {
	Clock core.Minutes `cbor:"3,keyasint,omitzero"`
	// Spent lists those who have had their roll in this minute.
	Spent []spentMinute `cbor:"11,keyasint,omitempty"`
	// Advanced is the newest entry in which a GM moved the clock. A button that passes time works until the next.
	Advanced EntryID `cbor:"20,keyasint,omitzero"`
}

// LastAdvance is a stamp that changes whenever a GM advances the timeline, or advances one character alone.
// It takes that character's Advanced, or 0 for none.
func (t *Timeline) LastAdvance(alone EntryID) EntryID { return t.Advanced ^ alone }

// pass moves the clock by the time that an outcome has passed.
func (t *Timeline) pass(passed TimePassed, by *Outcome) {
	t.Clock = t.Clock.Plus(passed.Span)
	if !passed.KeepsMinute {
		t.Spent = nil
	}
	if !by.Tick {
		t.Advanced = by.ID
	}
}

// A Roller is someone who has one stabilising or first-aid roll in each minute: a character or,
// for a roll with none, the person who typed it.
type Roller struct {
	Character CharacterID `cbor:"1,keyasint,omitzero"`
	Person    Person      `cbor:"2,keyasint,omitzero"`
}

type spentMinute struct {
	Roller
	Entry EntryID `cbor:"3,keyasint"`
}

// HasRolled reports whether someone has had their roll in this minute.
func (t *Timeline) HasRolled(roller Roller) bool {
	return slices.ContainsFunc(t.Spent, func(spent spentMinute) bool { return spent.Roller == roller })
}

// A SceneID is the entry that opened a scene. NoScene stands for the campaign's own timeline.
type SceneID uint64

// SceneCommand is the one that the history gives for any ending of a scene.
const SceneCommand = "campaign scene"

// NoScene is the scene of those who live by the campaign clock.
const NoScene SceneID = 0

// A Scene is a channel or a thread whose characters have time of their own.
type Scene struct {
	ID SceneID `cbor:"1,keyasint"`
	// Channel is the thread, for one that has a Parent.
	Channel ChannelID `cbor:"2,keyasint"`
	Parent  ChannelID `cbor:"4,keyasint,omitzero"`
	Timeline
}

type (
	// SceneOpened opens a scene, whose id is that of its entry.
	SceneOpened struct {
		core.NoDice
		Channel ChannelID `cbor:"1,keyasint"`
		Parent  ChannelID `cbor:"2,keyasint,omitzero"`
	}
	// SceneEnded ends a scene. Each of its characters has a part, in which they leave it.
	SceneEnded struct {
		core.NoDice
		Scene   SceneID   `cbor:"1,keyasint"`
		Channel ChannelID `cbor:"2,keyasint"`
	}
	// Moved is a character joining the scene in a channel or, with none, going back to the campaign clock.
	Moved struct {
		core.NoDice
		To ChannelID `cbor:"1,keyasint,omitzero"`
	}
)

// Scene gives an open scene, or nil.
func (c *Campaign) Scene(id SceneID) *Scene {
	for i := range c.Scenes {
		if c.Scenes[i].ID == id {
			return &c.Scenes[i]
		}
	}
	return nil
}

// SceneAt gives the scene of the first of some places that has one. Give the thread and then its channel.
func (c *Campaign) SceneAt(places ...ChannelID) SceneID {
	for _, place := range places {
		if i := slices.IndexFunc(c.Scenes, func(s Scene) bool { return s.Channel == place }); i >= 0 {
			return c.Scenes[i].ID
		}
	}
	return NoScene
}

// TimelineOf gives a scene's timeline, or the campaign's for NoScene. That of a scene which has ended is blank.
func (c *Campaign) TimelineOf(id SceneID) *Timeline {
	if id == NoScene {
		return &c.Timeline
	}
	if scene := c.Scene(id); scene != nil {
		return &scene.Timeline
	}
	return &Timeline{}
}

func (c *Campaign) endScene(id SceneID) {
	c.Scenes = slices.DeleteFunc(c.Scenes, func(s Scene) bool { return s.ID == id })
}

// scenesNotIn lists the campaign's scenes that another state of it lacks.
func (c *Campaign) scenesNotIn(other *Campaign) []Scene {
	return slices.DeleteFunc(slices.Clone(c.Scenes), func(s Scene) bool { return other.Scene(s.ID) != nil })
}

// DifferenceOf is the time that a character has lived, less the campaign's: above 0 for one who is ahead, and
// below 0 for one who is behind.
func (c *Campaign) DifferenceOf(character *Character) core.Minutes {
	if character.Scene == NoScene || character.Dead {
		return character.Difference()
	}
	return character.Date - c.Clock + character.Difference()
}

// placed gives a character as they would be in a scene, or in none, with the same difference from the campaign clock.
func (c *Campaign) placed(character Character, in SceneID) Character {
	switch {
	case character.Scene == in:
	case in == NoScene:
		character.SetDifference(c.DifferenceOf(&character))
		character.Date = 0
	case character.Scene == NoScene:
		character.Date = c.Clock
	}
	character.Scene = in
	return character
}

// Move has an outcome put a character in a scene, or in none for the zero Scene. One who leaves behind the
// campaign clock is owed the difference.
func (c *Campaign) Move(o *Outcome, character *Character, to Scene) {
	if character.Scene == to.ID {
		return
	}
	i := slices.IndexFunc(o.Parts, func(p Part) bool { return p.Before.ID == character.ID })
	if i < 0 {
		i = len(o.Parts)
		o.Parts = append(o.Parts, Part{Before: *character, After: *character, Routine: true})
	}
	c.MoveAfter(&o.Parts[i], to)
}

// MoveAfter ends a part with its character's going to a scene, or to none for the zero Scene.
func (c *Campaign) MoveAfter(p *Part, to Scene) {
	p.After = c.placed(p.After, to.ID)
	p.Events = slices.Concat(p.Events, EventsOf(Moved{To: to.Channel}))
}

// EndScenes gives the outcome that ends some scenes. Those who leave behind the campaign clock are owed the difference.
func (v *View) EndScenes(campaign *Campaign, scenes ...Scene) Outcome {
	o := Outcome{Kind: SceneChange, ForCampaign: true}
	for _, scene := range scenes {
		o.Events = append(o.Events, EventsOf(SceneEnded{Scene: scene.ID, Channel: scene.Channel})...)
		for l := range v.ListingsOn(campaign, scene.ID) {
			c := v.Character(campaign, l.ID)
			part := Part{Before: c, After: c, Routine: true}
			campaign.MoveAfter(&part, Scene{})
			o.Parts = append(o.Parts, part)
		}
	}
	return o
}

// ScenesLostBy lists the scenes whose places an outcome gives to another campaign.
func (v *View) ScenesLostBy(campaign *Campaign, o *Outcome) (lost []Scene) {
	created, _ := Find[CampaignCreated](o.Events)
	given := created.Channel
	if tied, ok := Find[ChannelTied](o.Events); ok && tied.Campaign != campaign.ID {
		given = tied.Channel
	}
	if given == 0 {
		return nil
	}
	for _, scene := range campaign.Scenes {
		followsParent := scene.Parent == given && v.state(channelRow, scene.Channel) == nil
		if scene.Channel == given || followsParent {
			lost = append(lost, scene)
		}
	}
	return lost
}

// ChannelOf gives the place of a scene, whether it is open or has ended. It is 0 for NoScene.
func (v *View) ChannelOf(campaign *Campaign, id SceneID) ChannelID {
	if id == NoScene {
		return 0
	}
	if open := campaign.Scene(id); open != nil {
		return open.Channel
	}
	opening := v.entry(campaign.ID, EntryID(id))
	if opening == nil {
		return 0
	}
	opened, _ := Find[SceneOpened](opening.Events)
	return opened.Channel
}

// OutOfScene reads a character as they would be in no scene, with the same difference from the campaign clock.
func (v *View) OutOfScene(campaign *Campaign, id CharacterID) Character {
	return campaign.placed(v.Character(campaign, id), NoScene)
}
