package rules

// Secrets are the rulings that players are not shown.
type Secrets struct {
	Injuries Injuries `cbor:"1,keyasint,omitzero" json:"injuries,omitzero"`
	// WakeIn counts down to a waking that the GM has set.
	WakeIn Minutes `cbor:"2,keyasint,omitzero" json:"wake_in_minutes,omitzero"`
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
	c.Secrets = Secrets{}
	if c.RuledOutFor > 0 {
		c.RuledOutFor = DefaultRuledOut
	}
	if c.WakesUnannounced() {
		c.Mending = 0
	}
	return c
}

// WithoutSheet also leaves out the sheet, and the healing that would show who is mortal.
// Mortal or not, a knock-out lasts as long.
func (c Character) WithoutSheet() Character {
	c.Sheet = Sheet{}
	if !c.UnderFromTrack() {
		c.Mending = 0
	}
	return c
}

// WithSecretChange makes on one character the change of secrets that took another from was to now.
func (c Character) WithSecretChange(was, now *Character) Character {
	carry(&c.Secrets.Injuries, was.Secrets.Injuries, now.Secrets.Injuries)
	carry(&c.Secrets.WakeIn, was.Secrets.WakeIn, now.Secrets.WakeIn)
	carry(&c.RuledOutFor, was.RuledOutFor, now.RuledOutFor)
	carry(&c.Sheet, was.Sheet, now.Sheet)
	c.settle()
	return c
}

func carry[T comparable](field *T, was, now T) {
	if was != now {
		*field = now
	}
}
