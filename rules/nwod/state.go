// Package nwod holds the rules of the New World of Darkness: dice pools, the health track, bleeding out,
// Rouse Patient, first aid and intensive care.
package nwod

import (
	"slices"

	"bedside/rules/core"
)

// HealthState is the part of a character that this game keeps. A countdown of 0 is not running.
type HealthState struct {
	Track Track `cbor:"4,keyasint,omitzero" json:"track,omitzero"`
	// KnockedOut is true once a track full of bashing has made the character unconscious.
	KnockedOut bool `cbor:"5,keyasint,omitzero" json:"knocked_out,omitzero"`
	// Stable is true where a track full of lethal damage has stopped bleeding.
	Stable bool `cbor:"6,keyasint,omitzero" json:"stable,omitzero"`
	// Torpor lasts until a GM ends it, however the track heals.
	Torpor bool `cbor:"45,keyasint,omitzero" json:"torpor,omitzero"`
	// Stabilizing is the successes gathered so far in extended stabilising.
	Stabilizing int `cbor:"7,keyasint,omitzero" json:"stabilizing_successes,omitzero"`
	// Spared is true where this minute's box will not be lost to bleeding out.
	Spared bool `cbor:"22,keyasint,omitzero" json:"box_spared,omitzero"`
	// Mending is how long the rightmost marked box has been healing.
	Mending core.Minutes `cbor:"8,keyasint,omitzero" json:"mending_minutes,omitzero"`

	// Attempts counts the Rouse attempts so far, each of which costs the next one a die.
	Attempts int `cbor:"9,keyasint,omitzero" json:"rouse_attempts,omitzero"`
	// LastRouseFailed is true from a plain Failure until the patient uses the second chance that it may earn.
	LastRouseFailed bool `cbor:"10,keyasint,omitzero" json:"last_rouse_failed,omitzero"`
	// KeptUp is true where a Rouse or the GM keeps the character awake on a full track.
	KeptUp bool `cbor:"11,keyasint,omitzero" json:"kept_up,omitzero"`

	// FirstAid is the successes gathered towards clearing a box.
	FirstAid int `cbor:"23,keyasint,omitzero" json:"first_aid_successes,omitzero"`
	// FirstAidIn counts down until first aid may clear another box.
	FirstAidIn    core.Minutes  `cbor:"24,keyasint,omitzero" json:"next_first_aid_minutes,omitzero"`
	IntensiveCare IntensiveCare `cbor:"25,keyasint,omitzero" json:"intensive_care,omitzero"`
}

// SecretRulings are this game's part of what only GMs know of a character.
type SecretRulings struct {
	Injuries Injuries `cbor:"1,keyasint,omitzero" json:"injuries,omitzero"`
	// WakeIn counts down to a waking that the GM has set.
	WakeIn core.Minutes `cbor:"2,keyasint,omitzero" json:"wake_in_minutes,omitzero"`
}

// A Patient is a character as this game sees them. It points into the character, and copies nothing.
type Patient struct {
	*core.Life
	*HealthState
	Secrets *SecretRulings
	// UnderFromShock is true while the other game's shock keeps the character unconscious.
	UnderFromShock bool
}

// An Action is a rule being applied to a patient.
type Action struct {
	Patient
	*core.Play
	HouseRules
	// Unrousable says why no Rouse can be tried, which depends on both games. It is nil if one can.
	Unrousable error
}

// A Rule changes a living patient, or returns why it cannot.
type Rule func(Action) error

// The traits. Their numbers are stored.
const (
	Health       core.Trait = 0
	Stamina      core.Trait = 1
	Resolve      core.Trait = 2
	Dexterity    core.Trait = 3
	Medicine     core.Trait = 4
	Intelligence core.Trait = 10
	IronStamina  core.Trait = 13
)

var dots = core.Range{Min: 0, Max: 20}

// Traits lists this game's traits.
var Traits = core.DeclareTraits(core.NWoD, []core.TraitRule{
	{Trait: Health, Name: "Health", Range: core.Range{Min: 1, Max: 50}, Derive: deriveHealth},
	{Trait: Stamina, Name: "Stamina", Range: dots},
	{Trait: Resolve, Name: "Resolve", Range: dots},
	{Trait: Dexterity, Name: "Dexterity", Range: dots},
	{Trait: Intelligence, Name: "Intelligence", Range: dots},
	{Trait: Medicine, Name: "Medicine", Range: dots},
	{Trait: IronStamina, Name: "Iron Stamina", Range: core.Range{Min: 0, Max: 3}},
})

func deriveHealth(s core.Sheet) (int, bool) {
	if stamina, given := s.Given(Stamina); given {
		return stamina + 5, true
	}
	return 0, false
}

// ShowsSigns reports whether the patient has a health track, or any of this game's kinds or traits.
func (p Patient) ShowsSigns() bool {
	return p.Track.Boxes > 0 || p.Sheet.Kind != 0 || slices.ContainsFunc(Traits, p.Sheet.Has)
}

// WoundPenalty is the dice that the track costs the patient, less one for each dot of Iron Stamina.
func (p Patient) WoundPenalty() int { return max(0, p.Track.Penalty()-p.Sheet.Value(IronStamina)) }

// BleedingOut reports whether the patient loses a box each minute.
func (p Patient) BleedingOut() bool { return !p.Dead && p.Track.Last() == Lethal && !p.Stable }

// StayingUp reports whether the patient must roll Stamina each turn to stay awake.
func (p Patient) StayingUp() bool {
	return p.Track.Last() == Bashing && !p.KnockedOut && !p.Dead && !p.Under() && !p.Body().staysUp
}

// Under reports whether the track, the GM or shock keeps the patient unconscious. It ignores a brief waking.
func (p Patient) Under() bool { return p.UnderFromTrack() || p.RuledOutFor > 0 || p.UnderFromShock }

// UnderFromTrack reports whether the health track keeps the patient unconscious. It ignores a brief waking.
func (s *HealthState) UnderFromTrack() bool { return s.Torpor || s.downedByTrack() && !s.KeptUp }

// downedByTrack is true where the track has made the patient unconscious, even if they have been woken since.
func (s *HealthState) downedByTrack() bool { return s.KnockedOut || s.Track.Last() == Lethal }

// WakesUnannounced reports whether it is the Storyteller's to say when the patient comes round.
func (s *HealthState) WakesUnannounced() bool { return s.Torpor || s.Stable && !s.KeptUp }

// Wakeable reports whether there is an unconsciousness that the GM's waking would end.
func (p Patient) Wakeable() bool {
	under := p.UnderFromTrack() || p.RuledOutFor > 0
	return under && !p.Dead && !p.BleedingOut()
}
