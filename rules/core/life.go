// Package core holds what both games' rules are built from: game time, the sheet, sums, events,
// timers and invariants. It knows the rules of neither game.
package core

import (
	"bedside/rules/dice"
)

// Life is the part of a character that belongs to neither game. A countdown of 0 is not running.
type Life struct {
	Sheet Sheet `cbor:"1,keyasint,omitzero" json:",embed"`
	Dead  bool  `cbor:"2,keyasint,omitzero" json:"dead,omitzero"`
	// Ahead is time that the character has lived ahead of their timeline, whose later advances use it up.
	Ahead Minutes `cbor:"3,keyasint,omitzero" json:"ahead_of_clock_minutes,omitzero"`
	// Owed is time that the clock has passed and the character has yet to live. Nobody in a scene is owed any.
	Owed Minutes `cbor:"40,keyasint,omitzero" json:"behind_clock_minutes,omitzero"`
	// BriefFor counts down a brief waking, whatever it is that keeps the character unconscious.
	BriefFor Minutes `cbor:"12,keyasint,omitzero" json:"briefly_awake_minutes,omitzero"`
	// RuledOutFor counts down an unconsciousness that the GM ruled.
	RuledOutFor Minutes `cbor:"13,keyasint,omitzero" json:"ruled_unconscious_minutes,omitzero"`
}

// Play is what an action has in either game: whose life it acts on, the dice, and the events so far.
type Play struct {
	Whose  *Life
	Dice   dice.Source
	Events []Event
}

// Tell adds an event to the action's account.
func (p *Play) Tell(e Event) { p.Events = append(p.Events, e) }

// Die kills the character.
func (p *Play) Die(cause Cause) {
	p.Whose.Dead = true
	p.Tell(Died{Cause: cause})
}

// ReturnToPresent puts a character who is ahead of the campaign clock back on it, because something
// has happened to them in the present.
func (p *Play) ReturnToPresent() {
	if p.Whose.Ahead >= Day {
		p.Tell(ReturnedToPresent{Ahead: p.Whose.Ahead})
	}
	p.Whose.Ahead = 0
}

// A Game is one of the two whose rules Bedside runs, or both.
type Game uint8

// The games. Both is for what every table has, and for a character who shows no sign of either.
const (
	BothGames Game = iota
	// NWoD is the New World of Darkness.
	NWoD
	// SoHL is Song of Heroic Lands.
	SoHL
)

// Overlaps reports whether the two have a game in common.
func (g Game) Overlaps(other Game) bool { return g == BothGames || other == BothGames || g == other }

// String gives the name by which a table knows the game.
func (g Game) String() string {
	return [...]string{BothGames: "Either game", NWoD: "World of Darkness", SoHL: "Heroic Lands"}[g]
}
