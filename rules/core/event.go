package core

// An Event is one thing that happened. It carries all of its working, so that whoever shows
// it need work nothing out again.
type Event interface {
	// Dice counts the dice that it drew.
	Dice() int
}

// NoDice, embedded, makes an [Event] of a type that draws none.
type NoDice struct{}

// Dice is 0.
func (NoDice) Dice() int { return 0 }

// ReturnedToPresent is a character who was a day or more ahead of the clock being put back on it.
type ReturnedToPresent struct {
	NoDice
	Ahead Minutes `cbor:"1,keyasint"`
}

// CareEnded is a GM stopping a patient's care, or intensive care having nothing left to do.
type CareEnded struct{ NoDice }

// Cause says what killed a character.
type Cause uint8

// The causes of death.
const (
	OfDamage Cause = iota
	OfBleedingOut
	OfShock
	OfFailedComa
	OfFailedExtendedShock
	OfBloodLoss
	// OfFailedInfection is found only in stored history.
	OfFailedInfection
	OfRuling
)

// Died is a character's death.
type Died struct {
	NoDice
	Cause Cause `cbor:"1,keyasint,omitzero"`
}
