package nwod

// HouseRules are a campaign's choices among this game's rules.
type HouseRules struct {
	Edition       Edition       `cbor:"1,keyasint,omitzero" json:"edition"`
	StabilizeRule StabilizeRule `cbor:"2,keyasint,omitzero" json:"stabilize"`
	PatientRoll   PatientRoll   `cbor:"3,keyasint,omitzero" json:"patient_roll"`
	// AwakeMinutes is how long an ordinary Success keeps a patient awake.
	AwakeMinutes int `cbor:"4,keyasint" json:"awake_minutes"`
}

// Validate returns an error for a setting that is out of range.
func (h HouseRules) Validate() error { return AwakeMinutesRange.Check("awake minutes", h.AwakeMinutes) }

// StabilizeRule says how many successes stop the bleeding.
type StabilizeRule uint8

// The ways to stabilise.
const (
	// CoreStabilizing needs one success.
	CoreStabilizing StabilizeRule = iota
	// ExtendedStabilizing adds successes up until they reach the aggravated boxes.
	ExtendedStabilizing
)

// StabilizeRules lists every StabilizeRule.
var StabilizeRules = []StabilizeRule{CoreStabilizing, ExtendedStabilizing}

func (s StabilizeRule) String() string { return [...]string{"core", "extended"}[s] }

// PatientRoll says when a patient rolls Resolve + Stamina without a GM calling for it.
type PatientRoll uint8

// The readings of the patient's own roll.
const (
	NoPatientRoll PatientRoll = iota
	// SecondChance lets the player roll once whenever a Rouse is a plain Failure.
	SecondChance
	// Confirms has the patient roll after an ordinary Success, which counts only if their roll succeeds too.
	Confirms
)

// PatientRolls lists every PatientRoll.
var PatientRolls = []PatientRoll{NoPatientRoll, SecondChance, Confirms}

func (p PatientRoll) String() string { return [...]string{"off", "second-chance", "confirms"}[p] }
