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
	ErrShockHolds      = errors.New("it is shock that keeps the patient under")
)
