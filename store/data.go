package store

import "bedside/rules"

// The types in this file are the format of both the database (CBOR) and an export (JSON).
// They stand apart from the rules' own, so that those can change and the format stay.

type settingsData struct {
	Edition      string `cbor:"1,keyasint" json:"edition"`
	Stabilize    string `cbor:"2,keyasint" json:"stabilize"`
	PatientRoll  string `cbor:"3,keyasint" json:"patient_roll"`
	AwakeMinutes int    `cbor:"4,keyasint" json:"awake_minutes"`
	PlayerDice   bool   `cbor:"5,keyasint" json:"player_dice"`
}

type characterData struct {
	Name      string     `cbor:"1,keyasint"            json:"name"`
	Hidden    bool       `cbor:"2,keyasint,omitempty"  json:"hidden,omitzero"`
	Mortal    *bool      `cbor:"3,keyasint,omitempty"  json:"mortal,omitzero"`
	Dead      bool       `cbor:"4,keyasint,omitempty"  json:"dead,omitzero"`
	Traits    traitsData `cbor:"5,keyasint,omitzero"   json:"traits,omitzero"`
	Track     trackData  `cbor:"6,keyasint,omitzero"   json:"track,omitzero"`
	Rouse     rouseData  `cbor:"7,keyasint,omitzero"   json:"rouse,omitzero"`
	Shock     shockData  `cbor:"8,keyasint,omitzero"   json:"shock,omitzero"`
	Extended  courseData `cbor:"9,keyasint,omitzero"   json:"extended_shock,omitzero"`
	Coma      comaData   `cbor:"10,keyasint,omitzero"  json:"coma,omitzero"`
	Weariness int        `cbor:"11,keyasint,omitempty" json:"weariness,omitzero"`
	Rested    int64      `cbor:"12,keyasint,omitempty" json:"rested_minutes,omitzero"`
	Lead      int64      `cbor:"13,keyasint,omitempty" json:"ahead_of_clock_minutes,omitzero"`
}

type traitsData struct {
	Health      *int `cbor:"1,keyasint,omitempty"  json:"health,omitzero"`
	Stamina     *int `cbor:"2,keyasint,omitempty"  json:"stamina,omitzero"`
	Resolve     *int `cbor:"3,keyasint,omitempty"  json:"resolve,omitzero"`
	Dexterity   *int `cbor:"4,keyasint,omitempty"  json:"dexterity,omitzero"`
	Medicine    *int `cbor:"5,keyasint,omitempty"  json:"medicine,omitzero"`
	Endurance   *int `cbor:"6,keyasint,omitempty"  json:"endurance,omitzero"`
	Will        *int `cbor:"7,keyasint,omitempty"  json:"will,omitzero"`
	HealingBase *int `cbor:"8,keyasint,omitempty"  json:"healing_base,omitzero"`
	Shock       *int `cbor:"9,keyasint,omitempty"  json:"shock,omitzero"`
	Fatigue     *int `cbor:"10,keyasint,omitempty" json:"fatigue,omitzero"`
}

type trackData struct {
	Boxes      int   `cbor:"1,keyasint"           json:"boxes"`
	Aggravated int   `cbor:"2,keyasint,omitempty" json:"aggravated,omitzero"`
	Lethal     int   `cbor:"3,keyasint,omitempty" json:"lethal,omitzero"`
	Bashing    int   `cbor:"4,keyasint,omitempty" json:"bashing,omitzero"`
	KnockedOut bool  `cbor:"5,keyasint,omitempty" json:"knocked_out,omitzero"`
	Stable     bool  `cbor:"6,keyasint,omitempty" json:"stable,omitzero"`
	FirstAid   int   `cbor:"7,keyasint,omitempty" json:"first_aid_successes,omitzero"`
	Mending    int64 `cbor:"8,keyasint,omitempty" json:"mending_minutes,omitzero"`
}

type rouseData struct {
	Attempts   int    `cbor:"1,keyasint,omitempty" json:"attempts,omitzero"`
	LastFailed bool   `cbor:"2,keyasint,omitempty" json:"last_failed,omitzero"`
	KeptUp     bool   `cbor:"3,keyasint,omitempty" json:"kept_up,omitzero"`
	BriefFor   int64  `cbor:"4,keyasint,omitempty" json:"briefly_awake_minutes,omitzero"`
	RuledOut   int64  `cbor:"5,keyasint,omitempty" json:"ruled_unconscious_minutes,omitzero"`
	Injuries   string `cbor:"6,keyasint,omitempty" json:"injuries,omitzero"`
	WakeIn     int64  `cbor:"7,keyasint,omitempty" json:"wake_in_minutes,omitzero"`
}

type shockData struct {
	State       string `cbor:"1,keyasint,omitempty" json:"state,omitzero"`
	ShockValue  int    `cbor:"2,keyasint,omitempty" json:"shock_value,omitzero"`
	InjuryLevel int    `cbor:"3,keyasint,omitempty" json:"injury_level,omitzero"`
	RetestIn    int64  `cbor:"4,keyasint,omitempty" json:"retest_in_minutes,omitzero"`
}

type courseData struct {
	HR       int   `cbor:"1,keyasint" json:"hr"`
	NextRoll int64 `cbor:"2,keyasint" json:"next_roll_minutes"`
}

type comaData struct {
	HR       int   `cbor:"1,keyasint"           json:"hr"`
	NextRoll int64 `cbor:"2,keyasint"           json:"next_roll_minutes"`
	Spent    int64 `cbor:"3,keyasint,omitempty" json:"spent_minutes"`
	Care     int   `cbor:"4,keyasint,omitempty" json:"care,omitzero"`
}

func (d *traitsData) slots() [10]**int {
	return [...]**int{
		rules.Health: &d.Health, rules.Stamina: &d.Stamina, rules.Resolve: &d.Resolve,
		rules.Dexterity: &d.Dexterity, rules.Medicine: &d.Medicine,
		rules.Endurance: &d.Endurance, rules.Will: &d.Will, rules.HealingBase: &d.HealingBase,
		rules.ShockSkill: &d.Shock, rules.Fatigue: &d.Fatigue,
	}
}
