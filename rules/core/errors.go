package core

import (
	"errors"
	"fmt"
	"strings"
)

// The refusals that both games make.
var (
	// ErrBarred means that the patient's condition rules an action out. Package rules adds which condition.
	ErrBarred          = errors.New("the patient's condition rules this out")
	ErrHealerCannotAct = errors.New("the healer cannot act")
	ErrNoPool          = errors.New("neither a healer nor a pool was given")
)

// Only returns [ErrBarred] unless the action is allowed.
func Only(allowed bool) error {
	if !allowed {
		return ErrBarred
	}
	return nil
}

// MissingTraits is the error for an action that needs traits which are unknown.
type MissingTraits []Trait

func (e MissingTraits) Error() string { return "the sheet lacks " + strings.Join(Words(e), " and ") }

// A Range is the least and the most that a number may be.
type Range struct{ Min, Max int }

// Check returns [OutOfRange] unless the value is in the range.
func (r Range) Check(what string, value int) error { return Within(what, value, r.Min, r.Max) }

// OutOfRange is the error for a number outside its [Range].
type OutOfRange struct {
	What            string
	Value, Min, Max int64
}

func (e OutOfRange) Error() string {
	return fmt.Sprintf("%s is %d, but must be from %d to %d", e.What, e.Value, e.Min, e.Max)
}

// Within returns [OutOfRange] unless the value is from least to most.
func Within[N ~int | ~int64](what string, value, least, most N) error {
	if value < least || value > most {
		return OutOfRange{what, int64(value), int64(least), int64(most)}
	}
	return nil
}
