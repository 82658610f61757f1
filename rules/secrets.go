package rules

import "slices"

// Secrets are the rulings that players are not shown.
type Secrets struct {
	Injuries Injuries `cbor:"1,keyasint,omitzero" json:"injuries,omitzero"`
	// WakeIn counts down to a waking that the GM has set.
	WakeIn Minutes `cbor:"2,keyasint,omitzero" json:"wake_in_minutes,omitzero"`
	// Foreseen holds the dice of a coma's coming Course Rolls.
	Foreseen []ForeseenRoll `cbor:"3,keyasint,omitempty" json:"foreseen_rolls,omitempty"`
}

// Injuries is the GM's call on what an ordinary Success can do for a patient.
type Injuries uint8

// The three calls.
const (
	// NormalInjuries let it wake them briefly.
	NormalInjuries Injuries = iota
	// PrecludedInjuries stop it from waking them.
	PrecludedInjuries
	// EasyInjuries let it keep them up.
	EasyInjuries
)

// InjuryRulings lists every Injuries.
var InjuryRulings = []Injuries{NormalInjuries, PrecludedInjuries, EasyInjuries}

func (i Injuries) String() string { return [...]string{"normal", "precluded", "easy"}[i] }

// WakesUnannounced reports whether it is the Storyteller's to say when a stable patient comes round.
func (c *Character) WakesUnannounced() bool { return c.Stable && !c.KeptUp }

// WithoutSecrets is the character as players may know them. Their condition is the same.
func (c Character) WithoutSecrets() Character {
	c = c.clone()
	c.Secrets = Secrets{}
	if c.RuledOutFor > 0 {
		c.RuledOutFor = DefaultRuledOut
	}
	if c.WakesUnannounced() {
		c.Mending = 0
	}
	return c
}

// WithoutSheet leaves out the sheet, and the healing that would show who is mortal. The healing
// stays while the track keeps them under, since that lasts as long for the undying.
func (c Character) WithoutSheet() Character {
	c = c.clone()
	c.Sheet = Sheet{}
	if !c.UnderFromTrack() {
		c.Mending = 0
	}
	return c
}

// WithSecretChange copies onto the character each secret that differs between was and now.
// Each trait counts as one secret.
func (c Character) WithSecretChange(was, now *Character) Character {
	c = c.clone()
	copyIfChanged(&c.Secrets.Injuries, was.Secrets.Injuries, now.Secrets.Injuries)
	copyIfChanged(&c.Secrets.WakeIn, was.Secrets.WakeIn, now.Secrets.WakeIn)
	if !slices.Equal(was.Secrets.Foreseen, now.Secrets.Foreseen) {
		c.Secrets.Foreseen = slices.Clone(now.Secrets.Foreseen)
	}
	copyIfChanged(&c.RuledOutFor, was.RuledOutFor, now.RuledOutFor)
	copyIfChanged(&c.Sheet.Undying, was.Sheet.Undying, now.Sheet.Undying)
	for trait, value := range now.Sheet.ChangesFrom(was.Sheet) {
		c.Sheet = c.Sheet.With(trait, value)
	}
	c.settle()
	return c
}

func copyIfChanged[T comparable](field *T, was, now T) {
	if was != now {
		*field = now
	}
}
