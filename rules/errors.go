package rules

import (
	"errors"
	"strings"
)

// Barred is the error for an action that the character's condition rules out.
type Barred struct{ Condition Condition }

func (e Barred) Error() string { return "not possible for one who is " + e.Condition.String() }

// MissingTraits is the error for an action that needs traits which are unknown.
type MissingTraits []Trait

func (e MissingTraits) Error() string { return "the sheet lacks " + strings.Join(Words(e), " and ") }

// The other ways in which an action can be forbidden.
var (
	ErrHealerCannotAct = errors.New("the healer cannot act")
	ErrNoPool          = errors.New("neither a healer nor a pool was given")
	ErrNothingToHeal   = errors.New("there is no such wound to heal")
	ErrNoWound         = errors.New("the wound that a coma would be reckoned from is unknown")
	ErrGlancingLevel   = errors.New("a glancing blow has Injury Level 0")
	ErrExtendedState   = errors.New("only the Incapacitated and the Unconscious can be in Extended Shock")
	ErrNoPatientRoll   = errors.New("the patient has no roll of their own now")
	ErrRetestNotDue    = errors.New("only a GM may call this Re-Test")
	ErrTooMuchHappens  = errors.New("more falls due in that time than one advance resolves")

	ErrNoBashing          = errors.New("there is no bashing damage")
	ErrFirstAidHad        = errors.New("first aid has cleared a box in the last 24 hours")
	ErrNothingToDowngrade = errors.New("there is no lethal or aggravated damage")
	ErrNursed             = errors.New("the patient has a nurse")
	ErrNoCare             = errors.New("the patient is in nobody's care")

	ErrHealerImpaired = errors.New("the healer's head, torso or arm is unusable")
	ErrTooManyWounds  = errors.New("there is no room for another wound")
	ErrNoWounds       = errors.New("there is no wound")
	ErrWoundBleeds    = errors.New("a wound is bleeding")
	ErrNotBleeding    = errors.New("there is no such bleeding wound")
	ErrStaunchTried   = errors.New("the wound has had its try before the next Blood Loss Test")
	ErrTreated        = errors.New("the wound has been treated")
	ErrNotInfected    = errors.New("there is no infection")
	ErrShockHolds     = errors.New("it is shock that keeps the patient under")
)
