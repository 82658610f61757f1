// Package sohl holds rules based on Song of Heroic Lands: the d100 test, shock, comas, wounds,
// blood loss and infection.
package sohl

import (
	"slices"

	"bedside/rules/core"
)

// InjuryState is the part of a character that this game keeps. A countdown of 0 is not running.
type InjuryState struct {
	// Shock is never Dead, which core.Life records.
	Shock Shock `cbor:"15,keyasint,omitzero" json:"shock,omitzero"`
	// Trauma is what last worsened the shock.
	Trauma Trauma `cbor:"16,keyasint,omitzero" json:"shock_wound,omitzero"`
	// RetestIn counts down ordinary shock: to its Re-Test or, for the Stunned, its end.
	RetestIn      core.Minutes `cbor:"17,keyasint,omitzero" json:"retest_in_minutes,omitzero"`
	ExtendedShock Course       `cbor:"18,keyasint,omitzero" json:"extended_shock,omitzero"`
	Coma          Coma         `cbor:"19,keyasint,omitzero" json:"coma,omitzero"`
	Weariness     int          `cbor:"20,keyasint,omitzero" json:"weariness,omitzero"`
	// Rested is how much of a day's rest the character has had.
	Rested  core.Minutes `cbor:"21,keyasint,omitzero" json:"rested_minutes,omitzero"`
	Nursing Nursing      `cbor:"26,keyasint,omitzero" json:"nursing,omitzero"`

	// Wounds are oldest first.
	Wounds    []Wound `cbor:"27,keyasint,omitempty" json:"wounds,omitempty"`
	BloodLost int     `cbor:"28,keyasint,omitzero" json:"blood_lost,omitzero"`
	// BloodIn counts down to the next test to regain lost blood.
	BloodIn     core.Minutes `cbor:"29,keyasint,omitzero" json:"regain_blood_minutes,omitzero"`
	Infection   Course       `cbor:"30,keyasint,omitzero" json:"infection,omitzero"`
	LastingHarm []Impairment `cbor:"31,keyasint,omitempty" json:"lasting_harm,omitempty"`
}

// Foresight is this game's part of what only GMs know of a character.
type Foresight struct {
	// Foreseen holds the dice of a coma's coming Course Rolls.
	Foreseen []ForeseenRoll `cbor:"3,keyasint,omitempty" json:"foreseen_rolls,omitempty"`
}

// A Patient is a character as this game sees them. It points into the character, and copies nothing.
type Patient struct {
	*core.Life
	*InjuryState
	Secrets *Foresight
	// Lifeless is true of a body whose wounds neither bleed nor heal with time.
	Lifeless bool
}

// An Action is a rule being applied to a patient.
type Action struct {
	Patient
	*core.Play
	// UnderFromTrack is true while the other game's health track keeps the patient unconscious.
	UnderFromTrack bool
	// ComaModifier applies to a coma's Course Rolls.
	ComaModifier int
}

// A Rule changes a living patient, or returns why it cannot.
type Rule func(Action) error

// die kills the patient, and at once ends their shock, their courses and their bleeding.
func (a Action) die(cause core.Cause) {
	a.Die(cause)
	Invariants.Restore(a.Patient)
}

// The traits. Their numbers are stored.
const (
	Endurance   core.Trait = 5
	Will        core.Trait = 6
	HealingBase core.Trait = 7
	ShockSkill  core.Trait = 8
	Fatigue     core.Trait = 9
	Strength    core.Trait = 11
	Physician   core.Trait = 12
)

var (
	attributeRange = core.Range{Min: 1, Max: 100}
	masteryRange   = core.Range{Min: 0, Max: 200}
)

// Traits lists this game's traits.
var Traits = core.DeclareTraits(core.SoHL, []core.TraitRule{
	{Trait: Strength, Name: "Strength", Range: attributeRange},
	{Trait: Endurance, Name: "Endurance", Range: attributeRange},
	{Trait: Will, Name: "Will", Range: attributeRange},
	{Trait: HealingBase, Name: "Healing Base", Range: attributeRange, Derive: deriveHealingBase},
	{Trait: ShockSkill, Name: "Shock", Range: masteryRange},
	{Trait: Physician, Name: "Physician", Range: masteryRange},
	{Trait: Fatigue, Name: "Fatigue", Range: masteryRange},
})

func deriveHealingBase(s core.Sheet) (int, bool) {
	if !s.Has(Endurance) || !s.Has(Will) {
		return 0, false
	}
	return HealingBaseOf(s.Value(Endurance), s.Value(Will)), true
}

// ShowsSigns reports whether the patient has shock, an ailment, a wound, lasting harm or any of this game's traits.
func (p Patient) ShowsSigns() bool {
	return p.Shock != NoShock || p.Ailing() || len(p.Wounds) > 0 || len(p.LastingHarm) > 0 || slices.ContainsFunc(Traits, p.Sheet.Has)
}

// ShockLocked reports a coma or Extended Shock. While either runs there is no Re-Test, and shock cannot improve.
func (s *InjuryState) ShockLocked() bool { return s.Coma.Running() || s.ExtendedShock.Running() }

// InOrdinaryShock reports shock with neither a coma nor Extended Shock.
func (s *InjuryState) InOrdinaryShock() bool { return s.Shock != NoShock && !s.ShockLocked() }

// Ailing reports whether the patient is in a coma, in Extended Shock or infected.
func (s *InjuryState) Ailing() bool { return s.ShockLocked() || s.Infection.Running() }

// AwaitsRetest reports a shock that a Re-Test could end now.
func (s *InjuryState) AwaitsRetest() bool { return s.InOrdinaryShock() && !s.WoundBleeds() }

// Fatigue is what comes off each of the patient's d100 tests.
func (p Patient) Fatigue() int { return p.Weariness + p.Weakness() + p.Sheet.Value(Fatigue) }

// Weakness is the fatigue from lost blood and from an infection.
func (s *InjuryState) Weakness() int {
	return s.BloodLost*weaknessPerPoint + InfectionWeakness(s.Infection.HR)
}
