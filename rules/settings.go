package rules

import (
	"bedside/rules/nwod"
)

// Settings are a campaign's choices among the rules.
type Settings struct {
	Edition     nwod.Edition
	Stabilize   Stabilizing
	PatientRoll PatientRoll
	// AwakeMinutes is how long an ordinary Success keeps a patient awake.
	AwakeMinutes int
	// PlayerDice lets players enter real dice, as a GM always may.
	PlayerDice bool
}

// DefaultSettings are those of a new campaign.
func DefaultSettings() Settings { return Settings{AwakeMinutes: 5} }

// Validate reports a setting that is out of range.
func (s Settings) Validate() error { return AwakeMinutesRange.check("awake minutes", s.AwakeMinutes) }

// Stabilizing says how many successes stop the bleeding.
type Stabilizing uint8

// The ways to stabilise.
const (
	// CoreStabilizing needs one success.
	CoreStabilizing Stabilizing = iota
	// ExtendedStabilizing adds successes up until they reach the aggravated boxes.
	ExtendedStabilizing
)

// Stabilizings lists every Stabilizing.
var Stabilizings = []Stabilizing{CoreStabilizing, ExtendedStabilizing}

func (s Stabilizing) String() string { return [...]string{"core", "extended"}[s] }

// PatientRoll says when a patient rolls Resolve + Stamina without a GM calling for it.
type PatientRoll uint8

// The readings of the patient's own roll.
const (
	NoPatientRoll PatientRoll = iota
	// SecondChance lets the player roll once whenever a Rouse is a plain Failure.
	SecondChance
	// Confirms rolls after an ordinary Success, which counts only if this succeeds too.
	Confirms
)

// PatientRolls lists every PatientRoll.
var PatientRolls = []PatientRoll{NoPatientRoll, SecondChance, Confirms}

func (p PatientRoll) String() string { return [...]string{"off", "second-chance", "confirms"}[p] }
