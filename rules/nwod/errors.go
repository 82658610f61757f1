package nwod

import (
	"errors"
	"fmt"

	"bedside/rules/core"
)

// The ranges of the numbers that are not traits.
var (
	PoolRange         = core.Range{Min: -50, Max: 50}
	PoolModifierRange = core.Range{Min: -50, Max: 50}
	AggravatedRange   = core.Range{Min: 0, Max: 50}
	AttemptsRange     = core.Range{Min: 0, Max: 9_999_999}
	AmountRange       = core.Range{Min: 1, Max: 150}
	AwakeMinutesRange = core.Range{Min: 1, Max: int(core.Day)}
)

// The refusals of this game's rules.
var (
	ErrNothingToHeal      = errors.New("there is no such wound to heal")
	ErrNoPatientRoll      = errors.New("the patient has no roll of their own now")
	ErrNoBashing          = errors.New("there is no bashing damage")
	ErrFirstAidHad        = errors.New("first aid has cleared a box in the last 24 hours")
	ErrPastMedicine       = errors.New("medicine does nothing for this kind of body")
	ErrNothingToDowngrade = errors.New("there is no lethal or aggravated damage")
)

// HelperError is the reason why one of an [Effort]'s helpers cannot roll.
type HelperError struct {
	Place int
	Err   error
}

func (e HelperError) Error() string { return fmt.Sprintf("helper %d: %v", e.Place+1, e.Err) }
