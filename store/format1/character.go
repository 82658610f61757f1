// Package format1 reads what the first release stored: its database's records (CBOR), and its
// exports (JSON). Nothing in it may change.
package format1

// Settings are a campaign's settings, as format 1 stored them.
type Settings struct {
	Edition      string `cbor:"1,keyasint" json:"edition"`
	Stabilize    string `cbor:"2,keyasint" json:"stabilize"`
	PatientRoll  string `cbor:"3,keyasint" json:"patient_roll"`
	AwakeMinutes int    `cbor:"4,keyasint" json:"awake_minutes"`
	PlayerDice   bool   `cbor:"5,keyasint" json:"player_dice"`
}

// A Character is the same in a database and in an export.
type Character struct {
	Name      string     `cbor:"1,keyasint"            json:"name"`
	Hidden    bool       `cbor:"2,keyasint"  json:"hidden"`
	Mortal    *bool      `cbor:"3,keyasint"  json:"mortal"`
	Dead      bool       `cbor:"4,keyasint"  json:"dead"`
	Traits    traitsData `cbor:"5,keyasint"   json:"traits"`
	Track     trackData  `cbor:"6,keyasint"   json:"track"`
	Rouse     rouseData  `cbor:"7,keyasint"   json:"rouse"`
	Shock     shockData  `cbor:"8,keyasint"   json:"shock"`
	Extended  courseData `cbor:"9,keyasint"   json:"extended_shock"`
	Coma      comaData   `cbor:"10,keyasint"  json:"coma"`
	Weariness int        `cbor:"11,keyasint" json:"weariness"`
	Rested    int64      `cbor:"12,keyasint" json:"rested_minutes"`
	Lead      int64      `cbor:"13,keyasint" json:"ahead_of_clock_minutes"`
}

type traitsData struct {
	Health      *int `cbor:"1,keyasint"  json:"health"`
	Stamina     *int `cbor:"2,keyasint"  json:"stamina"`
	Resolve     *int `cbor:"3,keyasint"  json:"resolve"`
	Dexterity   *int `cbor:"4,keyasint"  json:"dexterity"`
	Medicine    *int `cbor:"5,keyasint"  json:"medicine"`
	Endurance   *int `cbor:"6,keyasint"  json:"endurance"`
	Will        *int `cbor:"7,keyasint"  json:"will"`
	HealingBase *int `cbor:"8,keyasint"  json:"healing_base"`
	Shock       *int `cbor:"9,keyasint"  json:"shock"`
	Fatigue     *int `cbor:"10,keyasint" json:"fatigue"`
}

type trackData struct {
	Boxes      int   `cbor:"1,keyasint"           json:"boxes"`
	Aggravated int   `cbor:"2,keyasint" json:"aggravated"`
	Lethal     int   `cbor:"3,keyasint" json:"lethal"`
	Bashing    int   `cbor:"4,keyasint" json:"bashing"`
	KnockedOut bool  `cbor:"5,keyasint" json:"knocked_out"`
	Stable     bool  `cbor:"6,keyasint" json:"stable"`
	FirstAid   int   `cbor:"7,keyasint" json:"first_aid_successes"`
	Mending    int64 `cbor:"8,keyasint" json:"mending_minutes"`
}

type rouseData struct {
	Attempts   int    `cbor:"1,keyasint" json:"attempts"`
	LastFailed bool   `cbor:"2,keyasint" json:"last_failed"`
	KeptUp     bool   `cbor:"3,keyasint" json:"kept_up"`
	BriefFor   int64  `cbor:"4,keyasint" json:"briefly_awake_minutes"`
	RuledOut   int64  `cbor:"5,keyasint" json:"ruled_unconscious_minutes"`
	Injuries   string `cbor:"6,keyasint" json:"injuries"`
	WakeIn     int64  `cbor:"7,keyasint" json:"wake_in_minutes"`
}

type shockData struct {
	State       string `cbor:"1,keyasint" json:"state"`
	ShockValue  int    `cbor:"2,keyasint" json:"shock_value"`
	InjuryLevel int    `cbor:"3,keyasint" json:"injury_level"`
	RetestIn    int64  `cbor:"4,keyasint" json:"retest_in_minutes"`
}

type courseData struct {
	HR       int   `cbor:"1,keyasint" json:"hr"`
	NextRoll int64 `cbor:"2,keyasint" json:"next_roll_minutes"`
}

type comaData struct {
	HR       int   `cbor:"1,keyasint"           json:"hr"`
	NextRoll int64 `cbor:"2,keyasint"           json:"next_roll_minutes"`
	Spent    int64 `cbor:"3,keyasint" json:"spent_minutes"`
	Care     int   `cbor:"4,keyasint" json:"care"`
}
