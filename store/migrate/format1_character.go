package migrate

import (
	"cmp"
	"fmt"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// format1Settings are a campaign's settings, as format 1 stored them.
type format1Settings struct {
	Edition      string `cbor:"1,keyasint"`
	Stabilize    string `cbor:"2,keyasint"`
	PatientRoll  string `cbor:"3,keyasint"`
	AwakeMinutes int    `cbor:"4,keyasint"`
	PlayerDice   bool   `cbor:"5,keyasint"`
}

// A Format1Character is the same in a database and in an export, but for its Player and its traits.
type Format1Character struct {
	Player store.UserID `cbor:"-" json:"player"`
	Name   string       `cbor:"1,keyasint"            json:"name"`
	Hidden bool         `cbor:"2,keyasint"  json:"hidden"`
	Mortal *bool        `cbor:"3,keyasint"  json:"mortal"`
	Dead   bool         `cbor:"4,keyasint"  json:"dead"`
	// An export gives the traits by name, and a database by number.
	Traits    core.Scores  `cbor:"-" json:"traits"`
	Numbered  map[int]*int `cbor:"5,keyasint" json:"-"`
	Track     trackData    `cbor:"6,keyasint"   json:"track"`
	Rouse     rouseData    `cbor:"7,keyasint"   json:"rouse"`
	Shock     shockData    `cbor:"8,keyasint"   json:"shock"`
	Extended  sohl.Course  `cbor:"9,keyasint"   json:"extended_shock"`
	Coma      sohl.Coma    `cbor:"10,keyasint"  json:"coma"`
	Weariness int          `cbor:"11,keyasint" json:"weariness"`
	Rested    core.Minutes `cbor:"12,keyasint" json:"rested_minutes"`
	Lead      core.Minutes `cbor:"13,keyasint" json:"ahead_of_clock_minutes"`
}

// format1Traits gives the trait that a database stored under each number.
var format1Traits = []core.Trait{
	1: nwod.Health, nwod.Stamina, nwod.Resolve, nwod.Dexterity, nwod.Medicine,
	sohl.Endurance, sohl.Will, sohl.HealingBase, sohl.ShockSkill, sohl.Fatigue,
}

type trackData struct {
	nwod.Track
	KnockedOut bool         `cbor:"5,keyasint" json:"knocked_out"`
	Stable     bool         `cbor:"6,keyasint" json:"stable"`
	FirstAid   int          `cbor:"7,keyasint" json:"first_aid_successes"`
	Mending    core.Minutes `cbor:"8,keyasint" json:"mending_minutes"`
}

type rouseData struct {
	Attempts   int          `cbor:"1,keyasint" json:"attempts"`
	LastFailed bool         `cbor:"2,keyasint" json:"last_failed"`
	KeptUp     bool         `cbor:"3,keyasint" json:"kept_up"`
	BriefFor   core.Minutes `cbor:"4,keyasint" json:"briefly_awake_minutes"`
	RuledOut   core.Minutes `cbor:"5,keyasint" json:"ruled_unconscious_minutes"`
	Injuries   string       `cbor:"6,keyasint" json:"injuries"`
	WakeIn     core.Minutes `cbor:"7,keyasint" json:"wake_in_minutes"`
}

type shockData struct {
	State       string       `cbor:"1,keyasint" json:"state"`
	ShockValue  int          `cbor:"2,keyasint" json:"shock_value"`
	InjuryLevel int          `cbor:"3,keyasint" json:"injury_level"`
	RetestIn    core.Minutes `cbor:"4,keyasint" json:"retest_in_minutes"`
}

func read[T fmt.Stringer](into *T, all []T, what, word string) (err error) {
	*into, err = core.ReadWord(all, word)
	if err != nil {
		return fmt.Errorf("%s %w", what, err)
	}
	return nil
}

// Current gives the settings as they are held now.
func (d format1Settings) Current() (rules.Settings, error) {
	s := rules.Settings{HouseRules: nwod.HouseRules{AwakeMinutes: d.AwakeMinutes}, PlayerDice: d.PlayerDice}
	err := cmp.Or(
		read(&s.Edition, nwod.Editions, "edition", d.Edition),
		read(&s.StabilizeRule, nwod.StabilizeRules, "stabilize", d.Stabilize),
		read(&s.PatientRoll, nwod.PatientRolls, "patient_roll", d.PatientRoll))
	return s, err
}

// Current gives the character as one is held now.
func (d *Format1Character) Current() (store.Character, error) {
	c := rules.Character{
		Life: core.Life{
			Sheet:       core.Sheet{Scores: d.Traits, NotMortal: d.Mortal != nil && !*d.Mortal},
			Dead:        d.Dead,
			Ahead:       d.Lead,
			BriefFor:    d.Rouse.BriefFor,
			RuledOutFor: d.Rouse.RuledOut,
		},
		HealthState: nwod.HealthState{
			Track:           d.Track.Track,
			KnockedOut:      d.Track.KnockedOut,
			Stable:          d.Track.Stable,
			Stabilizing:     d.Track.FirstAid,
			Mending:         d.Track.Mending,
			Attempts:        d.Rouse.Attempts,
			LastRouseFailed: d.Rouse.LastFailed,
			KeptUp:          d.Rouse.KeptUp,
		},
		InjuryState: sohl.InjuryState{
			Weariness:     d.Weariness,
			Rested:        d.Rested,
			Trauma:        sohl.Trauma{ShockValue: d.Shock.ShockValue, InjuryLevel: d.Shock.InjuryLevel},
			RetestIn:      d.Shock.RetestIn,
			ExtendedShock: d.Extended,
			Coma:          d.Coma,
		},
		Secrets: rules.Secrets{SecretRulings: nwod.SecretRulings{WakeIn: d.Rouse.WakeIn}},
	}
	for number, trait := range format1Traits {
		if value := d.Numbered[number]; value != nil {
			c.Sheet = c.Sheet.With(trait, *value)
		}
	}
	err := cmp.Or(
		read(&c.Secrets.Injuries, nwod.InjuryRulings, "injuries", d.Rouse.Injuries),
		read(&c.Shock, sohl.Shocks, "the shock state", d.Shock.State))
	return store.Character{Name: d.Name, Hidden: d.Hidden, Character: c}, err
}
