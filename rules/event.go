package rules

import (
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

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

// Purpose says what a pool was thrown for.
type Purpose uint8

// The purposes.
const (
	PlainRoll Purpose = iota
	ToRouse
	ToStabilize
	ToStayUp
	ToWakeThemselves
	ToHelp
	ToGiveFirstAid
	ToGiveIntensiveCare
)

// Thrown is a dice pool being rolled.
type Thrown struct {
	Purpose Purpose    `cbor:"1,keyasint,omitzero"`
	Sum     Sum        `cbor:"2,keyasint"`
	Throw   nwod.Throw `cbor:"3,keyasint"`
}

// Dice counts the faces.
func (e Thrown) Dice() int { return len(e.Throw.First) + len(e.Throw.Rerolled) + len(e.Throw.Added) }

// Unconfirmed is the patient's confirming roll being skipped, for want of these traits.
type Unconfirmed struct {
	NoDice
	Missing MissingTraits `cbor:"1,keyasint"`
}

// Damaged is a blow landing.
type Damaged struct {
	NoDice
	Amount int         `cbor:"1,keyasint"`
	Kind   nwod.Damage `cbor:"2,keyasint"`
}

// TrackStarted is a first wound giving a character a health track.
type TrackStarted struct {
	NoDice
	Boxes int `cbor:"1,keyasint"`
}

// A TrackCause says why a track changed.
type TrackCause uint8

// The causes.
const (
	Wounded TrackCause = iota
	Bled
	Healed
	Mended
	Resized
	Corrected
	Downgraded
)

// TrackChanged is boxes being marked, worsened or cleared. In an advance, a run of bleeding or
// mending is one event.
type TrackChanged struct {
	NoDice
	How  TrackCause `cbor:"1,keyasint,omitzero"`
	From nwod.Track `cbor:"2,keyasint"`
	To   nwod.Track `cbor:"3,keyasint"`
}

// StabilizingGathered is a stabilising roll that left the patient short of stable.
type StabilizingGathered struct {
	NoDice
	Have int `cbor:"1,keyasint"`
	Need int `cbor:"2,keyasint"`
}

// BoxSpared is an Exceptional Success buying a bleeding patient one more minute.
type BoxSpared struct{ NoDice }

// Stabilized is the bleeding being stopped.
type Stabilized struct{ NoDice }

// Became is time changing a character's condition, by a waking or a relapse.
type Became struct {
	NoDice
	Condition Condition `cbor:"1,keyasint"`
}

// LeadCancelled is a character who was a day or more ahead of the clock coming back to the present.
type LeadCancelled struct {
	NoDice
	Lead Minutes `cbor:"1,keyasint"`
}

// A Test is a d100 test with its working. As an event, it is a plain roll.
type Test struct {
	Sum       Sum `cbor:"1,keyasint"`
	sohl.Test `cbor:"2,keyasint"`
}

// Dice is the d100.
func (Test) Dice() int { return 1 }

// AsTest gives the test of any event that embeds one.
func (t Test) AsTest() Test { return t }

// ShockTested is a blow's Shock Test.
type ShockTested struct {
	Wound    sohl.Wound      `cbor:"1,keyasint"`
	Glancing bool            `cbor:"2,keyasint,omitzero"`
	Index    sohl.ShockIndex `cbor:"3,keyasint"`
	Final    sohl.ShockIndex `cbor:"4,keyasint"`
	// Test is nil where the index called for no roll.
	Test *Test      `cbor:"5,keyasint,omitzero"`
	From sohl.Shock `cbor:"6,keyasint,omitzero"`
	To   sohl.Shock `cbor:"7,keyasint,omitzero"`
}

// Dice is the d100, if it was needed.
func (e ShockTested) Dice() int {
	if e.Test == nil {
		return 0
	}
	return 1
}

// Retested is a Shock Re-Test.
type Retested struct {
	Test `cbor:"1,keyasint"`
	From sohl.Shock `cbor:"2,keyasint,omitzero"`
	To   sohl.Shock `cbor:"3,keyasint,omitzero"`
}

// CourseBegan is a course opening.
type CourseBegan struct {
	Ailment Ailment `cbor:"1,keyasint,omitzero"`
	Course  Course  `cbor:"2,keyasint"`
	// Wound is what a coma was reckoned from.
	Wound sohl.Wound `cbor:"3,keyasint,omitzero"`
}

// Dice is a coma's d10.
func (e CourseBegan) Dice() int { return e.Ailment.diceFor(e.Course) }

// CourseRolled is a Course Roll.
type CourseRolled struct {
	Ailment Ailment `cbor:"1,keyasint,omitzero"`
	Test    Test    `cbor:"2,keyasint"`
	From    sohl.HR `cbor:"3,keyasint"`
	// To has a NextRoll of 0 where this ended the course.
	To Course `cbor:"4,keyasint"`
}

// Dice is the d100, and the d10 of a coma that goes on.
func (e CourseRolled) Dice() int { return 1 + e.Ailment.diceFor(e.To) }

// CourseEnded is a course ending with the patient alive.
type CourseEnded struct {
	NoDice
	Ailment Ailment `cbor:"1,keyasint,omitzero"`
	// Days is a coma's length, and so the weariness that it adds.
	Days int `cbor:"2,keyasint,omitzero"`
}

// Rested is weariness wearing off. In an advance, a run of it is one event.
type Rested struct {
	NoDice
	From int `cbor:"1,keyasint"`
	To   int `cbor:"2,keyasint"`
}

// Cause says what killed a character.
type Cause uint8

// The causes of death.
const (
	OfWounds Cause = iota
	OfBleeding
	OfShock
	OfFailedComa
	OfFailedExtendedShock
	OfBloodLoss
	// OfFailedInfection is found only in stored history.
	OfFailedInfection
)

// Died is a character's death.
type Died struct {
	NoDice
	Cause Cause `cbor:"1,keyasint,omitzero"`
}
