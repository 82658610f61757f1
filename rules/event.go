package rules

import (
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// An Event is one thing that happened to a character. It carries all of its working,
// so that whoever shows it need work nothing out again.
type Event interface{ event() }

type happened struct{}

func (happened) event() {}

// Purpose says what a pool was thrown for.
type Purpose uint8

// The purposes.
const (
	PlainRoll Purpose = iota
	ToRouse
	ToStabilize
	ToStayUp
	ToWakeThemselves
)

// Thrown is a dice pool being rolled.
type Thrown struct {
	happened
	Purpose Purpose
	Sum     Sum
	Throw   nwod.Throw
}

// Unconfirmed is the patient's confirming roll being skipped, for want of these traits.
type Unconfirmed struct {
	happened
	Missing MissingTraits
}

// TrackStarted is a first wound giving a character a health track.
type TrackStarted struct {
	happened
	Boxes int
}

// Change says why a track changed.
type Change uint8

// The ways in which a track changes. In an advance, a run of bleeding or mending is one event.
const (
	Wounded Change = iota
	Bled
	Healed
	Mended
	Resized
)

// TrackChanged is boxes being marked, worsened or cleared.
type TrackChanged struct {
	happened
	How      Change
	From, To nwod.Track
}

// AidGathered is a stabilising roll that left the patient short of stable.
type AidGathered struct {
	happened
	Have, Need int
}

// Stabilized is the bleeding being stopped.
type Stabilized struct{ happened }

// Became is time changing a character's condition, by a waking or a relapse.
type Became struct {
	happened
	Condition Condition
}

// A Test is a d100 test with its working.
type Test struct {
	Sum Sum
	sohl.Test
}

// ShockTested is a blow's Shock Test. Test is nil where the index called for no roll.
type ShockTested struct {
	happened
	Wound        sohl.Wound
	Glancing     bool
	Index, Final sohl.ShockIndex
	Test         *Test
	From, To     sohl.Shock
}

// Retested is a Shock Re-Test.
type Retested struct {
	happened
	Test     Test
	From, To sohl.Shock
}

// Ailment names one of the two courses.
type Ailment uint8

// The two courses.
const (
	OfComa Ailment = iota
	OfExtendedShock
)

// CourseBegan is a coma or Extended Shock opening.
type CourseBegan struct {
	happened
	Ailment Ailment
	Course  Course
	// Wound is what a coma was reckoned from.
	Wound sohl.Wound
}

// CourseRolled is a Course Roll. To's NextRoll is 0 where it ended the course.
type CourseRolled struct {
	happened
	Ailment Ailment
	Test    Test
	From    sohl.HR
	To      Course
}

// CourseEnded is a coma or Extended Shock ending with the patient alive.
type CourseEnded struct {
	happened
	Ailment Ailment
	// Days is a coma's length, and so the weariness that it leaves.
	Days int
}

// Rested is weariness wearing off. In an advance, a run of it is one event.
type Rested struct {
	happened
	From, To int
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
)

// Died is a character's death.
type Died struct {
	happened
	Cause Cause
}
