package rules

import (
	"cmp"

	"bedside/rules/dice"
	"bedside/rules/sohl"
)

// An Ailment is something that runs a course.
type Ailment uint8

// The ailments.
const (
	OfComa Ailment = iota
	OfExtendedShock
	OfInfection
)

// Ailments lists every Ailment.
var Ailments = []Ailment{OfComa, OfExtendedShock, OfInfection}

// ailments holds all that sets the courses apart.
var ailments = [...]struct {
	course func(*Character) *Course
	// A wait between rolls is one step for each pip of the die. A die of one side is not rolled.
	step Minutes
	die  dice.Die
	// death is for an ailment that can kill.
	death Cause
}{
	OfComa:          {func(c *Character) *Course { return &c.Coma.Course }, Day, sohl.ComaDie, OfFailedComa},
	OfExtendedShock: {func(c *Character) *Course { return &c.ExtendedShock }, ExtendedShockPace, 1, OfFailedExtendedShock},
	OfInfection:     {func(c *Character) *Course { return &c.Infection }, HealingPace, 1, 0},
}

// CanKill is false of an infection, whose rate stops at 1.
func (ailment Ailment) CanKill() bool { return ailment != OfInfection }

// diceFor counts the dice that were drawn for a course's next wait.
func (ailment Ailment) diceFor(course Course) int {
	if ailments[ailment].die > 1 && course.NextRoll > 0 {
		return 1
	}
	return 0
}

// A Course is an ailment on its way. The zero Course is none.
type Course struct {
	HR       sohl.HR `cbor:"1,keyasint" json:"hr"`
	NextRoll Minutes `cbor:"2,keyasint" json:"next_roll_minutes"`
}

// Running reports whether there is a course.
func (c Course) Running() bool { return c.HR > 0 }

// A Coma is a course that is counted in days.
type Coma struct {
	Course
	Spent Minutes `cbor:"3,keyasint,omitzero" json:"spent_minutes"`
	// Care is the GM's modifier to each of its rolls.
	Care int `cbor:"4,keyasint,omitzero" json:"care,omitzero"`
}

// Days is the whole days spent in the coma.
func (c Coma) Days() int { return int(c.Spent / Day) }

const longestComaWait = 365 * Day

// ExtendedShockPace is the time between Extended Shock's Course Rolls.
const ExtendedShockPace = 4 * Hour

// longestComa is where a coma's days stop counting, so that its weariness stays in range.
var longestComa = Minutes(ComaDaysRange.Max+1)*Day - 1

// StartComa records a coma whose Re-Test was rolled elsewhere.
func (r Referee) StartComa(c Character, wound sohl.Wound) (Effect, error) {
	bad := cmp.Or(checkWound(wound), c.Sheet.Require(HealingBase))
	if !wound.Known() {
		bad = ErrNoWound
	}
	return r.rule(c, !c.Dead && !c.Coma.Running(), bad, func(a *action) {
		a.cancelLead()
		a.Wound = wound
		a.Shock = sohl.Unconscious
		a.beginComa()
	})
}

// A Correction changes a running coma. A nil field is left as it is.
type Correction struct {
	HR, Days, NextRollDays, Care *int
}

// CorrectComa lets a GM correct a coma, or take over one that was begun on paper.
func (r Referee) CorrectComa(c Character, fix Correction) (Effect, error) {
	coma := c.Coma
	var bad error
	if fix.HR != nil {
		bad = cmp.Or(bad, CourseHRRange.check("HR", *fix.HR))
		coma.HR = sohl.HR(*fix.HR)
	}
	if fix.Days != nil {
		bad = cmp.Or(bad, ComaDaysRange.check("days", *fix.Days))
		// The part of a day stays, so that rolls still fall on whole days.
		coma.Spent = Minutes(*fix.Days)*Day + coma.Spent%Day
	}
	if fix.NextRollDays != nil {
		bad = cmp.Or(bad, NextRollRange.check("the next roll", *fix.NextRollDays))
		coma.NextRoll = Minutes(*fix.NextRollDays) * Day
	}
	if fix.Care != nil {
		bad = cmp.Or(bad, TestModifierRange.check("care", *fix.Care))
		coma.Care = *fix.Care
	}
	return r.rule(c, c.Coma.Running(), bad, func(a *action) {
		a.tell(ComaCorrected{Coma: coma})
		a.Coma = coma
	})
}

// EndComa ends a coma by the GM's word, leaving its weariness.
func (r Referee) EndComa(c Character) (Effect, error) {
	return r.rule(c, c.Coma.Running(), nil, func(a *action) { a.endCourse(OfComa) })
}

func (a *action) beginComa() {
	a.Coma = Coma{Course: Course{a.Wound.ComaHR(), OfComa.wait(a.referee.Dice)}}
	a.tell(CourseBegan{Ailment: OfComa, Course: a.Coma.Course, Wound: a.Wound})
}

func (a *action) beginCourse(ailment Ailment, hr sohl.HR) {
	*a.Course(ailment) = Course{hr, ailment.wait(a.referee.Dice)}
	a.tell(CourseBegan{Ailment: ailment, Course: *a.Course(ailment)})
}

// wait gives the time until the next Course Roll.
func (ailment Ailment) wait(from dice.Source) Minutes {
	pace := ailments[ailment]
	if pace.die > 1 {
		return Minutes(from.Roll(pace.die)) * pace.step
	}
	return pace.step
}

// Course returns the character's course of some ailment.
func (c *Character) Course(ailment Ailment) *Course { return ailments[ailment].course(c) }

// CourseSum is the working of a Course Roll at a given rate.
func (c *Character) CourseSum(ailment Ailment, hr sohl.HR, modifier int) Sum {
	sum := c.healingSum(hr)
	if ailment == OfComa {
		sum = sum.plus(FromCare, c.Coma.Care)
	}
	// An infection's weakness follows its rate.
	atThatRate := *c
	atThatRate.Course(ailment).HR = hr
	return atThatRate.testSum(sum.plus(FromNursing, c.Nursing.Bonus), modifier)
}

// runCourse resolves a course whose countdown has run out.
func (a *action) runCourse(ailment Ailment) {
	course := a.Course(ailment)
	referee := a.referee
	modifier := 0
	if ailment == OfComa {
		modifier = a.comaModifier
		referee.Dice = a.comaDice()
	}
	// A coma that opened at the recovery rate is slept off, with no roll.
	if from := course.HR; !from.Recovered() {
		test := referee.test(a.CourseSum(ailment, from, modifier))
		course.HR = from.After(test.Grade)
		if !ailment.CanKill() {
			course.HR = course.HR.Survivable()
		}
		if !course.HR.Fatal() && !course.HR.Recovered() {
			course.NextRoll = ailment.wait(referee.Dice)
		}
		a.tell(CourseRolled{Ailment: ailment, Test: test, From: from, To: *course})
	}
	switch {
	case course.HR.Fatal():
		a.die(ailments[ailment].death)
	case course.HR.Recovered():
		a.endCourse(ailment)
	}
}

// endCourse ends one course. A coma or Extended Shock takes the shock state with it, unless the other still runs.
func (a *action) endCourse(ailment Ailment) {
	e := CourseEnded{Ailment: ailment}
	if ailment == OfComa {
		e.Days = a.Coma.Days()
		a.Weariness = min(a.Weariness+e.Days, WearinessRange.Max)
		a.Coma = Coma{}
	}
	*a.Course(ailment) = Course{}
	// This cannot wait for the minute's end, by when a new infection may have begun.
	if !a.Ailing() {
		a.Nursing = Nursing{}
	}
	switch {
	case ailment == OfInfection || a.onCourse():
	case a.WoundBleeds():
		// Shock does not improve while a wound bleeds, so it goes on as ordinary shock.
		a.Wound = cmp.Or(a.Wound, a.Wounds[a.ToStaunch()].forShock())
	default:
		a.Shock = sohl.NoShock
	}
	a.tell(e)
}
