package sohl

import (
	"errors"
	"fmt"

	"bedside/rules/core"
)

// The ranges of the numbers that are not traits.
var (
	TargetRange       = core.Range{Min: -200, Max: 400}
	TestModifierRange = core.Range{Min: -100, Max: 100}
	ShockValueRange   = core.Range{Min: 1, Max: 20}
	InjuryLevelRange  = core.Range{Min: 0, Max: 5}
	WoundLevelRange   = core.Range{Min: 1, Max: 5}
	ImpactRange       = core.Range{Min: 1, Max: 999}
	WoundHRRange      = core.Range{Min: 1, Max: 6}
	BloodLostRange    = core.Range{Min: 0, Max: 99}
	WoundNumberRange  = core.Range{Min: 0, Max: 9_999_999}
	// CourseHRRange is the rates at which a course is still rolled for. A light wound's coma opens higher.
	CourseHRRange  = core.Range{Min: 1, Max: 5}
	ComaHRRange    = core.Range{Min: 1, Max: 11}
	ComaDaysRange  = core.Range{Min: 0, Max: 99_999}
	NextRollRange  = core.Range{Min: 1, Max: int(longestComaWait / core.Day)}
	WearinessRange = ComaDaysRange
)

// The refusals of this game's rules.
var (
	ErrNoTrauma       = errors.New("the wound that a coma would be reckoned from is unknown")
	ErrGlancingLevel  = errors.New("a glancing blow has Injury Level 0")
	ErrExtendedState  = errors.New("only the Incapacitated and the Unconscious can be in Extended Shock")
	ErrRetestNotDue   = errors.New("only a GM may call this Re-Test")
	ErrNursed         = errors.New("the patient has a nurse")
	ErrSleptOff       = errors.New("the coma has no Course Roll for a nurse to help")
	ErrHealerImpaired = errors.New("the healer's head, torso or arm is unusable")
	ErrTooManyWounds  = errors.New("there is no room for another wound")
	ErrNoWounds       = errors.New("there is no wound")
	ErrWoundBleeds    = errors.New("a wound is bleeding")
	ErrNotBleeding    = errors.New("there is no such bleeding wound")
	ErrStaunchTried   = errors.New("the wound has had its try before the next Blood Loss Test")
	ErrTreated        = errors.New("the wound has been treated")
	ErrNotInfected    = errors.New("there is no infection")
)

// NoSides is the error for naming the left or right of a location that has no sides, such as the neck.
type NoSides struct{ Location Location }

func (e NoSides) Error() string { return fmt.Sprintf("the %v has no left and right", e.Location) }
