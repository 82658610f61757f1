package rules

import (
	"reflect"

	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// A Character is everything that the rules know of one person. The zero Character is
// awake, unhurt and mortal, with a blank sheet. A countdown of 0 is not running.
type Character struct {
	Sheet Sheet `cbor:"1,keyasint,omitzero" json:",embed"`
	Dead  bool  `cbor:"2,keyasint,omitzero" json:"dead,omitzero"`
	// Lead is time that they have lived ahead of the campaign clock.
	Lead Minutes `cbor:"3,keyasint,omitzero" json:"ahead_of_clock_minutes,omitzero"`
	// Owed is time that the clock has passed and they have yet to live, which an undo can leave.
	Owed Minutes `cbor:"40,keyasint,omitzero" json:"behind_clock_minutes,omitzero"`

	Track nwod.Track `cbor:"4,keyasint,omitzero" json:"track,omitzero"`
	// KnockedOut is true once a track full of bashing has put them under.
	KnockedOut bool `cbor:"5,keyasint,omitzero" json:"knocked_out,omitzero"`
	// Stable is true where a track full of lethal damage has stopped bleeding.
	Stable bool `cbor:"6,keyasint,omitzero" json:"stable,omitzero"`
	// Stabilizing is the successes gathered so far in extended stabilising.
	Stabilizing int `cbor:"7,keyasint,omitzero" json:"stabilizing_successes,omitzero"`
	// Spared is true where this minute's box will not be lost to bleeding.
	Spared bool `cbor:"22,keyasint,omitzero" json:"box_spared,omitzero"`
	// Mending is how long the rightmost wound has been healing.
	Mending Minutes `cbor:"8,keyasint,omitzero" json:"mending_minutes,omitzero"`

	// Attempts counts the Rouse attempts that the next one pays for.
	Attempts int `cbor:"9,keyasint,omitzero" json:"rouse_attempts,omitzero"`
	// LastRouseFailed is true until the patient uses the second chance that it may earn.
	LastRouseFailed bool `cbor:"10,keyasint,omitzero" json:"last_rouse_failed,omitzero"`
	// KeptUp is true where a Rouse or the GM keeps them awake on a full track.
	KeptUp bool `cbor:"11,keyasint,omitzero" json:"kept_up,omitzero"`
	// BriefFor counts down a brief waking.
	BriefFor Minutes `cbor:"12,keyasint,omitzero" json:"briefly_awake_minutes,omitzero"`
	// RuledOutFor counts down an unconsciousness that the GM ruled.
	RuledOutFor Minutes `cbor:"13,keyasint,omitzero" json:"ruled_unconscious_minutes,omitzero"`
	Secrets     Secrets `cbor:"14,keyasint,omitzero" json:",embed"`

	// Shock is never sohl.Dead; Dead says that.
	Shock sohl.Shock `cbor:"15,keyasint,omitzero" json:"shock,omitzero"`
	// Wound is the one that last worsened the shock.
	Wound sohl.Wound `cbor:"16,keyasint,omitzero" json:"shock_wound,omitzero"`
	// RetestIn counts down ordinary shock: to its Re-Test or, for the Stunned, its end.
	RetestIn      Minutes `cbor:"17,keyasint,omitzero" json:"retest_in_minutes,omitzero"`
	ExtendedShock Course  `cbor:"18,keyasint,omitzero" json:"extended_shock,omitzero"`
	Coma          Coma    `cbor:"19,keyasint,omitzero" json:"coma,omitzero"`
	Weariness     int     `cbor:"20,keyasint,omitzero" json:"weariness,omitzero"`
	// Rested is the part of a day's rest that has been had.
	Rested Minutes `cbor:"21,keyasint,omitzero" json:"rested_minutes,omitzero"`

	// FirstAid is the successes gathered towards clearing a box, and FirstAidIn the wait after one is cleared.
	FirstAid      int           `cbor:"23,keyasint,omitzero" json:"first_aid_successes,omitzero"`
	FirstAidIn    Minutes       `cbor:"24,keyasint,omitzero" json:"next_first_aid_minutes,omitzero"`
	IntensiveCare IntensiveCare `cbor:"25,keyasint,omitzero" json:"intensive_care,omitzero"`
	Nursing       Nursing       `cbor:"26,keyasint,omitzero" json:"nursing,omitzero"`

	// Wounds are oldest first.
	Wounds    []Wound `cbor:"27,keyasint,omitempty" json:"wounds,omitempty"`
	BloodLost int     `cbor:"28,keyasint,omitzero" json:"blood_lost,omitzero"`
	// BloodIn counts down to the next test to regain some.
	BloodIn     Minutes      `cbor:"29,keyasint,omitzero" json:"regain_blood_minutes,omitzero"`
	Infection   Course       `cbor:"30,keyasint,omitzero" json:"infection,omitzero"`
	LastingHarm []Impairment `cbor:"31,keyasint,omitempty" json:"lasting_harm,omitempty"`
}

// clone gives a copy that shares no memory with the character. Each slice needs a line here.
func (c Character) clone() Character {
	c.Secrets.Foreseen = cloned(c.Secrets.Foreseen)
	c.Wounds = cloned(c.Wounds)
	c.LastingHarm = cloned(c.LastingHarm)
	return c
}

// cloned is nil for an empty list, so that Equal need not tell the two apart.
func cloned[Item any](list []Item) []Item { return append([]Item(nil), list...) }

// Normal gives a character from outside as the rules would hold them.
func (c Character) Normal() Character { return c.clone() }

// Equal reports whether two characters are in the same state.
func (c *Character) Equal(other *Character) bool { return reflect.DeepEqual(c, other) }

// A Condition sums a character up in a word or two.
type Condition uint8

// The conditions, worst first. The numbers are stored, so a new one goes in a gap.
const (
	Dead            Condition = 10
	InComa          Condition = 20
	BleedingOut     Condition = 30
	InExtendedShock Condition = 40
	Unconscious     Condition = 50
	BrieflyAwake    Condition = 60
	Incapacitated   Condition = 70
	Stunned         Condition = 80
	Awake           Condition = 90
)

var conditionNames = map[Condition]string{
	Dead:            "Dead",
	InComa:          "Coma",
	BleedingOut:     "Bleeding out",
	InExtendedShock: "Extended Shock",
	Unconscious:     "Unconscious",
	BrieflyAwake:    "Briefly awake",
	Incapacitated:   "Incapacitated",
	Stunned:         "Stunned",
	Awake:           "Awake",
}

func (c Condition) String() string { return conditionNames[c] }

// Condition is the first of the conditions that holds.
func (c *Character) Condition() Condition {
	switch {
	case c.Dead:
		return Dead
	case c.Coma.Running():
		return InComa
	case c.Bleeding():
		return BleedingOut
	case c.ExtendedShock.Running():
		return InExtendedShock
	case c.BriefFor > 0:
		return BrieflyAwake
	case c.under():
		return Unconscious
	case c.Shock == sohl.Incapacitated:
		return Incapacitated
	case c.Shock == sohl.Stunned:
		return Stunned
	}
	return Awake
}
