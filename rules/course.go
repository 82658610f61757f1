package rules

import (
	"cmp"

	"bedside/rules/sohl"
)

// ExtendedShockPace is the time between Extended Shock's Course Rolls.
const ExtendedShockPace = 4 * Hour

// longestComa is where a coma's days stop counting, so that its weariness stays in range.
var longestComa = Minutes(ComaDaysRange.Max+1)*Day - 1

// StartComa records a coma whose Re-Test was rolled elsewhere.
func (t Table) StartComa(c Character, wound sohl.Wound) (Outcome, error) {
	bad := cmp.Or(checkWound(wound), c.Sheet.Needs(HealingBase))
	if !wound.Known() {
		bad = ErrNoWound
	}
	return t.rule(c, !c.Dead && !c.Coma.Running(), bad, func(p *play) {
		p.Lead, p.Wound, p.Shock = 0, wound, sohl.Unconscious
		p.beginComa()
	})
}

// A Correction changes a running coma. A nil field is left as it is.
type Correction struct {
	HR, Days, NextRollDays, Care *int
}

// CorrectComa lets a GM correct a coma, or take over one that was begun on paper.
func (t Table) CorrectComa(c Character, fix Correction) (Outcome, error) {
	coma := c.Coma
	var bad error
	given := func(what string, value *int, r Range) bool {
		if value != nil {
			bad = cmp.Or(bad, r.check(what, *value))
		}
		return value != nil
	}
	if given("HR", fix.HR, CourseHRRange) {
		coma.HR = sohl.HR(*fix.HR)
	}
	if given("days", fix.Days, ComaDaysRange) {
		// The part of a day stays, so that rolls still fall on whole days.
		coma.Spent = Minutes(*fix.Days)*Day + coma.Spent%Day
	}
	if given("the next roll", fix.NextRollDays, NextRollRange) {
		coma.NextRoll = Minutes(*fix.NextRollDays) * Day
	}
	if given("care", fix.Care, TestModifierRange) {
		coma.Care = *fix.Care
	}
	return t.rule(c, c.Coma.Running(), bad, func(p *play) { p.Coma = coma })
}

// EndComa ends a coma by the GM's word, leaving its weariness.
func (t Table) EndComa(c Character) (Outcome, error) {
	return t.rule(c, c.Coma.Running(), nil, func(p *play) { p.endCourse(OfComa) })
}

func (p *play) beginComa() {
	p.Coma = Coma{Course: Course{p.Wound.ComaHR(), p.waitFor(OfComa)}}
	p.tell(CourseBegan{Ailment: OfComa, Course: p.Coma.Course, Wound: p.Wound})
}

func (p *play) beginExtendedShock(hr sohl.HR) {
	p.ExtendedShock = Course{hr, p.waitFor(OfExtendedShock)}
	p.tell(CourseBegan{Ailment: OfExtendedShock, Course: p.ExtendedShock})
}

func (p *play) waitFor(a Ailment) Minutes {
	if a == OfComa {
		return Minutes(p.table.Dice.Roll(sohl.ComaDie)) * Day
	}
	return ExtendedShockPace
}

// Course returns the coma or the Extended Shock.
func (c *Character) Course(a Ailment) *Course {
	if a == OfComa {
		return &c.Coma.Course
	}
	return &c.ExtendedShock
}

// CourseSum is the working of a Course Roll at a given rate.
func (c *Character) CourseSum(a Ailment, hr sohl.HR, modifier int) Sum {
	sum := Sum{{Factor: FromCourse, Value: c.Sheet.value(HealingBase) * int(hr), Times: int(hr)}}
	if a == OfComa {
		sum = sum.plus(FromCare, c.Coma.Care)
	}
	return c.testSum(sum, modifier)
}

// runCourse resolves a course whose countdown has run out.
func (p *play) runCourse(a Ailment, modifier int) {
	course := p.Course(a)
	// A coma that opened at the recovery rate is slept off, with no roll.
	if from := course.HR; !from.Recovered() {
		test := p.table.test(p.CourseSum(a, from, modifier))
		course.HR = from.After(test.Grade)
		if !course.HR.Fatal() && !course.HR.Recovered() {
			course.NextRoll = p.waitFor(a)
		}
		p.tell(CourseRolled{Ailment: a, Test: test, From: from, To: *course})
	}
	switch {
	case course.HR.Fatal():
		p.die([...]Cause{OfComa: OfFailedComa, OfExtendedShock: OfFailedExtendedShock}[a])
	case course.HR.Recovered():
		p.endCourse(a)
	}
}

// endCourse ends one course, and the shock state with it unless the other still runs.
func (p *play) endCourse(a Ailment) {
	e := CourseEnded{Ailment: a}
	if a == OfComa {
		e.Days = p.Coma.Days()
		p.Coma, p.Weariness = Coma{}, e.Days
	} else {
		p.ExtendedShock = Course{}
	}
	if !p.onCourse() {
		p.Shock = sohl.NoShock
	}
	p.tell(e)
}
