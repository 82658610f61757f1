package rules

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

// WithSecrets is the character with the Secrets that another would have after a span, less any that
// cannot apply. The span may be negative. A countdown that would end within it is left with a minute to go.
func (c Character) WithSecrets(of Character, after Minutes) Character {
	of = of.clone()
	for i, left := range of.pass(after) {
		if countdown := timers[i].countdown; countdown != nil && left > 0 {
			*countdown(&of) = max(1, *countdown(&of))
		}
	}
	c = c.clone()
	c.Secrets = of.Secrets
	c.settle()
	return c
}
