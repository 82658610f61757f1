package sohl

import (
	"cmp"

	"bedside/rules/core"
	"bedside/rules/dice"
)

// HR is a Healing Rate: how well a wound heals, or where a course stands between death and recovery.
type HR int

// RecoveryHR is where a course ends well.
const RecoveryHR HR = 6

// After moves the rate by the result of a Course Roll.
func (hr HR) After(g Grade) HR { return hr + [...]HR{-2, -1, 1, 2}[g] }

// Survivable holds a rate short of death, as an infection's is.
func (hr HR) Survivable() HR { return max(hr, 1) }

// Fatal reports death.
func (hr HR) Fatal() bool { return hr <= 0 }

// Recovered reports that the course is over and the patient lives.
func (hr HR) Recovered() bool { return hr >= RecoveryHR }

// ComaDie gives the days from one of a coma's Course Rolls to the next.
const ComaDie = dice.D10

// An Ailment is a coma, Extended Shock or an infection. Each is rolled for at intervals until it ends.
type Ailment uint8

// The ailments.
const (
	OfComa Ailment = iota
	OfExtendedShock
	OfInfection
)

// Ailments lists every Ailment.
var Ailments = []Ailment{OfComa, OfExtendedShock, OfInfection}

// ailments holds all that sets the three courses apart.
var ailments = [...]struct {
	name  string
	timer core.Timer
	rates core.Range
	// The wait between rolls is one step for each pip of the die. A die of one side is not rolled.
	step        core.Minutes
	die         dice.Die
	longestWait core.Minutes
	// death is the cause that is given, if the ailment can kill.
	death core.Cause
}{
	OfComa:          {"Coma", ToComaRoll, ComaHRRange, core.Day, ComaDie, longestComaWait, core.OfFailedComa},
	OfExtendedShock: {"Extended Shock", ToExtendedShockRoll, CourseHRRange, ExtendedShockPace, 1, ExtendedShockPace, core.OfFailedExtendedShock},
	OfInfection:     {"Infection", ToInfectionRoll, CourseHRRange, HealingPace, 1, HealingPace, 0},
}

// Timer is the wait for the ailment's next Course Roll.
func (ailment Ailment) Timer() core.Timer { return ailments[ailment].timer }

// CanKill reports whether the ailment can be fatal. An infection cannot, since its rate stops at 1.
func (ailment Ailment) CanKill() bool { return ailment != OfInfection }

// diceFor counts the dice that were drawn for a course's next wait.
func (ailment Ailment) diceFor(course Course) int {
	if ailments[ailment].die > 1 && course.NextRoll > 0 {
		return 1
	}
	return 0
}

// wait gives the time until the next Course Roll.
func (ailment Ailment) wait(from dice.Source) core.Minutes {
	pace := ailments[ailment]
	if pace.die > 1 {
		return core.Minutes(from.Roll(pace.die)) * pace.step
	}
	return pace.step
}

// ExtendedShockPace is the time between Extended Shock's Course Rolls.
const ExtendedShockPace = 4 * core.Hour

// A Course is the progress of one ailment. The zero Course means that the patient does not have it.
type Course struct {
	HR       HR           `cbor:"1,keyasint" json:"hr"`
	NextRoll core.Minutes `cbor:"2,keyasint" json:"next_roll_minutes"`
}

// Running reports whether there is a course.
func (c Course) Running() bool { return c.HR > 0 }

// Course returns the patient's course of some ailment.
func (s *InjuryState) Course(ailment Ailment) *Course {
	return [...]*Course{OfComa: &s.Coma.Course, OfExtendedShock: &s.ExtendedShock, OfInfection: &s.Infection}[ailment]
}

func (a Action) beginCourse(ailment Ailment, hr HR) {
	*a.Course(ailment) = Course{hr, ailment.wait(a.Dice)}
	a.Tell(CourseBegan{Ailment: ailment, Course: *a.Course(ailment)})
}

// CourseSum is the working of a Course Roll at a given rate.
func (p Patient) CourseSum(ailment Ailment, hr HR, modifier int) core.Sum {
	sum := p.healingSum(hr)
	if ailment == OfComa {
		sum = sum.Plus(core.FromCare, p.Coma.Care)
	}
	// An infection's weakness follows its rate.
	atThatRate := *p.InjuryState
	atThatRate.Course(ailment).HR = hr
	return Patient{Life: p.Life, InjuryState: &atThatRate}.testSum(sum.Plus(core.FromNursing, p.Nursing.Bonus), modifier)
}

// runCourse resolves a course whose countdown has run out.
func (a Action) runCourse(ailment Ailment) {
	course := a.Course(ailment)
	source := a.Dice
	modifier := 0
	if ailment == OfComa {
		modifier = a.ComaModifier
		source = a.comaDice()
	}
	// A coma that opened at the recovery rate is slept off, with no roll.
	if from := course.HR; !from.Recovered() {
		test := roll(a.CourseSum(ailment, from, modifier), source)
		course.HR = from.After(test.Grade)
		if !ailment.CanKill() {
			course.HR = course.HR.Survivable()
		}
		if !course.HR.Fatal() && !course.HR.Recovered() {
			course.NextRoll = ailment.wait(source)
		}
		a.Tell(CourseRolled{Ailment: ailment, Test: test, From: from, To: *course})
	}
	switch {
	case course.HR.Fatal():
		a.die(ailments[ailment].death)
	case course.HR.Recovered():
		a.endCourse(ailment)
	}
}

// endCourse ends one course. A coma or Extended Shock takes the shock state with it, unless the other still runs.
func (a Action) endCourse(ailment Ailment) {
	e := CourseEnded{Ailment: ailment}
	if ailment == OfComa {
		e.Days = a.Coma.Days()
		a.Weariness = min(a.Weariness+e.Days, WearinessRange.Max)
		a.Coma = Coma{}
	}
	*a.Course(ailment) = Course{}
	// The nurse leaves now and not at the minute's end, by when a new infection may have begun.
	if !a.Ailing() {
		a.Nursing = Nursing{}
	}
	switch {
	case ailment == OfInfection || a.ShockLocked():
	case a.WoundBleeds():
		// Shock does not improve while a wound bleeds, so it goes on as ordinary shock.
		a.Trauma = cmp.Or(a.Trauma, a.Wounds[a.ToStaunch()].trauma())
	default:
		a.Shock = NoShock
	}
	a.Tell(e)
}

// Nursing is what a nurse adds to Course Rolls, which may be nothing. The zero value is no nurse.
type Nursing struct {
	Now   bool `cbor:"1,keyasint" json:"now"`
	Bonus int  `cbor:"2,keyasint,omitzero" json:"bonus"`
}

// TakesANurse reports whether a nurse could start now.
func (s *InjuryState) TakesANurse() bool { return s.HasCourseRolls() && !s.Nursing.Now }

// HasCourseRolls reports a course that will be rolled for. A coma that opened at the recovery rate is only slept off.
func (s *InjuryState) HasCourseRolls() bool {
	return s.Coma.Running() && !s.Coma.HR.Recovered() || s.ExtendedShock.Running() || s.Infection.Running()
}

// Nurse is one Physician test, whose value helps the patient's Course Rolls for as long as there are any.
func Nurse(e Effort) Rule {
	return func(a Action) error {
		switch {
		case !a.Ailing():
			return core.ErrBarred
		case !a.HasCourseRolls():
			return ErrSleptOff
		case a.Nursing.Now:
			return ErrNursed
		}
		test, err := e.test(a.Dice, core.FromModifier, 0)
		if err != nil {
			return err
		}
		a.Nursing = Nursing{Now: true, Bonus: NursingBonus(test.Sum[0].Value, test.Grade)}
		a.Tell(Nursed{Test: test, Bonus: a.Nursing.Bonus})
		return nil
	}
}
