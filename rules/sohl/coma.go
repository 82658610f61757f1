package sohl

import (
	"cmp"

	"bedside/rules/core"
)

// A Coma is a course that is counted in days.
type Coma struct {
	Course
	Spent core.Minutes `cbor:"3,keyasint,omitzero" json:"spent_minutes"`
	// Care is the GM's modifier to each of its rolls.
	Care int `cbor:"4,keyasint,omitzero" json:"care,omitzero"`
}

// Days is the whole days spent in the coma.
func (c Coma) Days() int { return int(c.Spent / core.Day) }

const longestComaWait = 365 * core.Day

// longestComa is where a coma's days stop counting, so that its weariness stays in range.
var longestComa = core.Minutes(ComaDaysRange.Max+1)*core.Day - 1

// StartComa records a coma whose Re-Test was rolled elsewhere.
func StartComa(trauma Trauma) Rule {
	return func(a Action) error {
		switch {
		case a.Coma.Running():
			return core.ErrBarred
		case !trauma.Known():
			return ErrNoTrauma
		}
		if err := cmp.Or(trauma.check(), a.Sheet.Require(HealingBase)); err != nil {
			return err
		}
		a.ReturnToPresent()
		a.Trauma = trauma
		a.Shock = Unconscious
		a.beginComa()
		return nil
	}
}

func (a Action) beginComa() {
	a.Coma = Coma{Course: Course{a.Trauma.ComaHR(), OfComa.wait(a.Dice)}}
	a.Tell(CourseBegan{Ailment: OfComa, Course: a.Coma.Course, Trauma: a.Trauma})
}

// A ComaCorrection changes a running coma. A nil field is left as it is.
type ComaCorrection struct {
	HR, Days, NextRollDays, Care *int
}

// CorrectComa lets a GM correct a coma, or take over one that was begun on paper.
func CorrectComa(fix ComaCorrection) Rule {
	return func(a Action) error {
		coma := &a.Coma
		bad := core.Only(coma.Running())
		if fix.HR != nil {
			bad = cmp.Or(bad, CourseHRRange.Check("HR", *fix.HR))
			coma.HR = HR(*fix.HR)
		}
		if fix.Days != nil {
			bad = cmp.Or(bad, ComaDaysRange.Check("days", *fix.Days))
			// The hours beyond whole days stay, so that rolls still fall on whole days.
			coma.Spent = core.Minutes(*fix.Days)*core.Day + coma.Spent%core.Day
		}
		if fix.NextRollDays != nil {
			bad = cmp.Or(bad, NextRollRange.Check("the next roll", *fix.NextRollDays))
			coma.NextRoll = core.Minutes(*fix.NextRollDays) * core.Day
		}
		if fix.Care != nil {
			bad = cmp.Or(bad, TestModifierRange.Check("care", *fix.Care))
			coma.Care = *fix.Care
		}
		a.Tell(ComaCorrected{Coma: *coma})
		return bad
	}
}

// EndComa ends a coma by the GM's word, leaving its weariness.
func EndComa(a Action) error {
	if !a.Coma.Running() {
		return core.ErrBarred
	}
	a.endCourse(OfComa)
	return nil
}

// restPerDay is the weariness that a night's sleep takes off.
const restPerDay = 15

func (p Patient) rests() bool { return !p.Dead && p.Weariness > 0 && !p.ShockLocked() }

func (p Patient) untilRests() core.Minutes {
	if !p.rests() {
		return 0
	}
	return core.Day - p.Rested
}

// UntilRested is the time that it will take to sleep off all weariness, if nothing interrupts.
func (s *InjuryState) UntilRested() core.Minutes {
	nights := (s.Weariness + restPerDay - 1) / restPerDay
	return core.Minutes(nights)*core.Day - s.Rested
}

func (a Action) rest() {
	// A coma or Extended Shock may have begun earlier in this minute.
	if a.rests() {
		weariness := max(0, a.Weariness-restPerDay)
		a.Tell(Rested{From: a.Weariness, To: weariness})
		a.Weariness = weariness
		a.Rested = 0
	}
}
