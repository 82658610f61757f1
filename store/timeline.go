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
