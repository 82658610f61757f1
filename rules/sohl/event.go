package sohl

import (
	"bedside/rules/core"
)

// A Test is a d100 test with its working. As an event, it is a plain roll.
type Test struct {
	Sum    core.Sum `cbor:"1,keyasint"`
	Graded `cbor:"2,keyasint"`
}

// Dice is the d100.
func (Test) Dice() int { return 1 }

// ShockTested is a blow's Shock Test.
type ShockTested struct {
	Trauma   Trauma     `cbor:"1,keyasint"`
	Glancing bool       `cbor:"2,keyasint,omitzero"`
	Index    ShockIndex `cbor:"3,keyasint"`
	Final    ShockIndex `cbor:"4,keyasint"`
	// Test is nil where the index called for no roll.
	Test *Test `cbor:"5,keyasint,omitzero"`
	From Shock `cbor:"6,keyasint,omitzero"`
	To   Shock `cbor:"7,keyasint,omitzero"`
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
	From Shock `cbor:"2,keyasint,omitzero"`
	To   Shock `cbor:"3,keyasint,omitzero"`
}

// CourseBegan is a course opening.
type CourseBegan struct {
	Ailment Ailment `cbor:"1,keyasint,omitzero"`
	Course  Course  `cbor:"2,keyasint"`
	// Trauma is what a coma was reckoned from.
	Trauma Trauma `cbor:"3,keyasint,omitzero"`
}

// Dice is a coma's d10.
func (e CourseBegan) Dice() int { return e.Ailment.diceFor(e.Course) }

// CourseRolled is a Course Roll.
type CourseRolled struct {
	Ailment Ailment `cbor:"1,keyasint,omitzero"`
	Test    Test    `cbor:"2,keyasint"`
	From    HR      `cbor:"3,keyasint"`
	// To has a NextRoll of 0 where this ended the course.
	To Course `cbor:"4,keyasint"`
}

// Dice is the d100, and the d10 of a coma that goes on.
func (e CourseRolled) Dice() int { return 1 + e.Ailment.diceFor(e.To) }

// CourseEnded is a course ending with the patient alive.
type CourseEnded struct {
	core.NoDice
	Ailment Ailment `cbor:"1,keyasint,omitzero"`
	// Days is a coma's length, and so the weariness that it adds.
	Days int `cbor:"2,keyasint,omitzero"`
}

// Rested is weariness wearing off. In an advance, a run of it is one event.
type Rested struct {
	core.NoDice
	From int `cbor:"1,keyasint"`
	To   int `cbor:"2,keyasint"`
}

// Nursed is a nurse's one test.
type Nursed struct {
	Test  `cbor:"1,keyasint"`
	Bonus int `cbor:"2,keyasint,omitzero"`
}

// ShockRuled is the GM setting a state of shock.
type ShockRuled struct {
	core.NoDice
	State Shock `cbor:"1,keyasint"`
}

// ComaCorrected is the GM correcting a coma. It holds the coma as it now is.
type ComaCorrected struct {
	core.NoDice
	Coma Coma `cbor:"1,keyasint"`
}

// Sinks reports whether an event begins a coma or Extended Shock.
func Sinks(event core.Event) bool {
	began, isBeginning := event.(CourseBegan)
	return isBeginning && began.Ailment != OfInfection
}
