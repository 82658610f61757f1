package rules

import (
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// A Character is everything that the rules know of one person. The zero Character is
// awake, unhurt and mortal, with a blank sheet. A countdown of 0 is not running.
type Character struct {
	Sheet Sheet
	Dead  bool
	// Lead is time that they have lived ahead of the campaign clock.
	Lead Minutes

	Track nwod.Track
	// KnockedOut is true once a track full of bashing has put them under.
	KnockedOut bool
	// Stable is true where a track full of lethal damage has stopped bleeding.
	Stable bool
	// FirstAid is the successes gathered so far in extended stabilising.
	FirstAid int
	// Mending is how long the rightmost wound has been healing.
	Mending Minutes

	// Attempts counts the Rouse attempts that the next one pays for.
	Attempts int
	// LastRouseFailed is true until the patient uses the second chance that it may earn.
	LastRouseFailed bool
	// KeptUp is true where a Rouse or the GM keeps them awake on a full track.
	KeptUp bool
	// BriefFor counts down a brief waking.
	BriefFor Minutes
	// RuledOutFor counts down an unconsciousness that the GM ruled.
	RuledOutFor Minutes
	Secrets     Secrets

	// Shock is never sohl.Dead; Dead says that.
	Shock sohl.Shock
	// Wound is the one that last worsened the shock.
	Wound sohl.Wound
	// RetestIn counts down ordinary shock: to its Re-Test or, for the Stunned, its end.
	RetestIn      Minutes
	ExtendedShock Course
	Coma          Coma
	Weariness     int
	// Rested is the part of a day's rest that has been had.
	Rested Minutes
}

// Secrets are the rulings that players are not shown.
type Secrets struct {
	Injuries Injuries
	// WakeIn counts down to a waking that the GM has set.
	WakeIn Minutes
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

// A Course is Extended Shock or a coma on its way. The zero Course is none.
type Course struct {
	HR       sohl.HR
	NextRoll Minutes
}

// Running reports whether there is a course.
func (c Course) Running() bool { return c.HR > 0 }

// A Coma is a course that is counted in days.
type Coma struct {
	Course
	Spent Minutes
	// Care is the GM's modifier to each of its rolls.
	Care int
}

// Days is the whole days spent in the coma.
func (c Coma) Days() int { return int(c.Spent / Day) }
