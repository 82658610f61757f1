package rules

import (
	"reflect"
	"slices"

	"bedside/rules/core"

	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// A Character is everything that the rules know of one person. The zero Character is
// awake, unhurt and mortal, with a blank sheet.
type Character struct {
	core.Life
	nwod.HealthState
	Secrets Secrets `cbor:"14,keyasint,omitzero" json:",embed"`
	sohl.InjuryState
}

// NWoD is the character as the New World of Darkness sees them.
func (c *Character) NWoD() nwod.Patient {
	return nwod.Patient{Life: &c.Life, HealthState: &c.HealthState, Secrets: &c.Secrets.SecretRulings, UnderFromShock: c.Shock == sohl.Unconscious}
}

// SoHL is the character as Song of Heroic Lands sees them.
func (c *Character) SoHL() sohl.Patient {
	return sohl.Patient{Life: &c.Life, InjuryState: &c.InjuryState, Secrets: &c.Secrets.Foresight, Lifeless: nwod.BodyOf(&c.Sheet).Lifeless}
}

// AsPlainMortal is the character as players judge one of the GM's own: in the same state, but without the
// kind and the Iron Stamina that a forecast, a button or a refusal would give away.
func (c Character) AsPlainMortal() *Character {
	c.Sheet = nwod.Mortal.On(c.Sheet).With(nwod.IronStamina, 0)
	return &c
}

// Game is the one game that the character shows signs of, or core.BothGames if they show signs of both or neither.
func (c *Character) Game() core.Game {
	inNWoD := c.NWoD().ShowsSigns()
	switch {
	case inNWoD == c.SoHL().ShowsSigns():
		return core.BothGames
	case inNWoD:
		return core.NWoD
	}
	return core.SoHL
}

// Traits lists the traits of both games.
var Traits = slices.Concat(nwod.Traits, sohl.Traits)

// Clone gives a copy that shares no memory with the character. Its empty lists are nil, so that
// Equal need not tell the two apart.
func (c Character) Clone() Character {
	c.Wounds = append([]sohl.Wound(nil), c.Wounds...)
	c.LastingHarm = append([]sohl.Impairment(nil), c.LastingHarm...)
	c.Secrets.Foreseen = append([]sohl.ForeseenRoll(nil), c.Secrets.Foreseen...)
	return c
}

// Equal reports whether two characters are in the same state.
func (c *Character) Equal(other *Character) bool { return reflect.DeepEqual(c, other) }

// Secrets are all that only GMs know of a character. An undo keeps or restores them whole.
type Secrets struct {
	nwod.SecretRulings
	sohl.Foresight
}

// WithSecrets is the character with the Secrets that another would have after a span, less any that
// cannot apply. The span may be negative. A countdown that would end within it is left with a minute to go.
func (c Character) WithSecrets(of Character, after core.Minutes) Character {
	of = of.Clone()
	before := of.timesLeft()
	of.pass(after, &before)
	for i, left := range before {
		if left > 0 && timers[i].Countdown != nil {
			countdown := timers[i].Countdown(&of)
			*countdown = max(1, *countdown)
		}
	}
	c = c.Clone()
	c.Secrets = of.Secrets
	if of.Torpor && !c.Torpor {
		c.Secrets.WakeIn = 0 // It was set for the Torpor, and may be years off.
	}
	c.settle()
	return c
}
