package core

import (
	"errors"
)

// A Timer names one of the things that time brings.
type Timer string

// A TimerRule is the whole of one timed state: when it next falls due, what happens then, and what
// values it may hold. A game gives its own types for the patient and for the action under way.
type TimerRule[Patient, Action any] struct {
	Name Timer
	// Countdown, unless nil, is the field that holds the time left, from 0 to Longest.
	Countdown func(Patient) *Minutes
	Longest   Minutes
	// Left gives the time until the timer falls due, or 0 while it is not running. If nil, the countdown says.
	Left func(Patient) Minutes
	// Pass, unless nil, counts a span in which the timer runs on fields other than the countdown.
	Pass func(Patient, Minutes)
	// Due, unless nil, is what happens when the time is up.
	Due func(Action)
	// Check, unless nil, checks the ranges of the state's other fields.
	Check func(Patient) error
}

// An Invariant says in which states some fields of a character may be set.
type Invariant[Patient any] struct {
	// Rule completes the sentence "A character can ...".
	Rule    string
	Broken  func(Patient) bool
	Restore func(Patient)
}

// Invariants are restored after every action, so that no action has to remember to drop what no
// longer applies. Each may rely on those before it.
type Invariants[Patient any] []Invariant[Patient]

// Restore mends each invariant that is broken.
func (all Invariants[Patient]) Restore(p Patient) {
	for i := range all {
		if all[i].Broken(p) {
			all[i].Restore(p)
		}
	}
}

// Check returns an error that states the first invariant that is broken.
func (all Invariants[Patient]) Check(p Patient) error {
	for _, invariant := range all {
		if invariant.Broken(p) {
			return errors.New("a character can " + invariant.Rule)
		}
	}
	return nil
}
