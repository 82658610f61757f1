package rules

import "fmt"

// A Range is the least and the most that a number may be.
type Range struct{ Min, Max int }

// The range of each number that is not a [Trait].
var (
	PoolRange         = Range{-50, 50}
	PoolModifierRange = Range{-50, 50}
	AggravatedRange   = Range{0, 50}
	AttemptsRange     = Range{0, 9_999_999}
	AmountRange       = Range{1, 150}
	AwakeMinutesRange = Range{1, int(Day)}

	TargetRange       = Range{-200, 400}
	TestModifierRange = Range{-100, 100}
	ShockValueRange   = Range{1, 20}
	InjuryLevelRange  = Range{0, 5}
	WoundLevelRange   = Range{1, 5}
	ImpactRange       = Range{1, 999}
	WoundHRRange      = Range{1, 6}
	BloodLostRange    = Range{0, 99}
	WoundNumberRange  = Range{0, 9_999_999}
	// CourseHRRange is a course that is still rolled for; a light wound's coma opens higher.
	CourseHRRange  = Range{1, 5}
	ComaHRRange    = Range{1, 11}
	ComaDaysRange  = Range{0, 99_999}
	NextRollRange  = Range{1, int(longestComaWait / Day)}
	WearinessRange = ComaDaysRange
	DaysRange      = Range{1, 3650}
)

// Limits on game time.
const (
	MaxAdvance = 3650 * Day
	MaxWakeIn  = 2 * Day
	// MaxTime is where a clock or a lead stops counting: a million years.
	MaxTime = 365_000_000 * Day
)

// OutOfRange is the error for a number outside its [Range].
type OutOfRange struct {
	What            string
	Value, Min, Max int64
}

func (e OutOfRange) Error() string {
	return fmt.Sprintf("%s is %d, but must be from %d to %d", e.What, e.Value, e.Min, e.Max)
}

func within[N ~int | ~int64](what string, value, least, most N) error {
	if value < least || value > most {
		return OutOfRange{what, int64(value), int64(least), int64(most)}
	}
	return nil
}

func (r Range) check(what string, value int) error { return within(what, value, r.Min, r.Max) }
