package rules

import (
	"cmp"
	"math"
	"slices"

	"bedside/rules/sohl"
)

// A Prognosis is the exact odds of one course, taken by itself.
type Prognosis struct {
	Ailment Ailment
	// Endings[i] falls at First + i*Step from now.
	Endings     []sohl.Ending
	First, Step Minutes
}

// Prognosis solves one of a character's courses from where it stands.
func (c *Character) Prognosis(a Ailment) (Prognosis, error) {
	if !c.Course(a).Running() {
		return Prognosis{}, c.barred()
	}
	return c.solve(a, false), nil
}

// RetestOdds gives the chance of each thing that the coming Re-Test can lead to, the best first.
func (c *Character) RetestOdds() (recoveries []sohl.Recovery, chances []float64) {
	odds := sohl.Odds(c.RetestSum(0).Total())
	for grade, chance := range slices.Backward(odds[:]) {
		recovery := c.Shock.Retested(sohl.Grade(grade))
		if last := len(recoveries) - 1; last >= 0 && recoveries[last] == recovery {
			chances[last] += chance
		} else {
			recoveries = append(recoveries, recovery)
			chances = append(chances, chance)
		}
	}
	return recoveries, chances
}

// WhatIf solves a coma from its start, for a patient with no fatigue.
func WhatIf(healingBase int, hr sohl.HR) (Prognosis, error) {
	c := Character{Sheet: Sheet{}.With(HealingBase, healingBase), Coma: Coma{Course: Course{HR: hr}}}
	if err := cmp.Or(c.Sheet.check(), ComaHRRange.check("HR", int(hr))); err != nil {
		return Prognosis{}, err
	}
	return c.solve(OfComa, true), nil
}

func (c *Character) solve(a Ailment, fresh bool) Prognosis {
	course := sohl.Course{
		HR: c.Course(a).HR, Interval: ailments[a].die, Fresh: fresh, NeverKills: !a.CanKill(),
		Total: func(hr sohl.HR) int { return c.CourseSum(a, hr, 0).Total() },
	}
	return Prognosis{Ailment: a, Endings: course.Solve(), First: c.Course(a).NextRoll, Step: ailments[a].step}
}

func (p Prognosis) at(i int) Minutes { return p.First + Minutes(i)*p.Step }

// By gives the chance that the course has ended each way by some time from now.
func (p Prognosis) By(when Minutes) (sum sohl.Ending) {
	for i := 0; i < len(p.Endings) && p.at(i) <= when; i++ {
		sum.Recovers += p.Endings[i].Recovers
		sum.Dies += p.Endings[i].Dies
	}
	return sum
}

// InTheEnd gives the chance of each ending.
func (p Prognosis) InTheEnd() sohl.Ending { return p.By(math.MaxInt64) }

// MeanDays is the mean time from now until the course ends, either way.
func (p Prognosis) MeanDays() (days float64) {
	for i, end := range p.Endings {
		days += (end.Recovers + end.Dies) * float64(p.at(i)) / float64(Day)
	}
	return days
}

// Within gives the soonest time by which the course has ended with at least this chance.
func (p Prognosis) Within(chance float64) Minutes {
	const rounding = 1e-9
	for i, end := range p.Endings {
		chance -= end.Recovers + end.Dies
		if chance <= rounding {
			return p.at(i)
		}
	}
	return p.at(len(p.Endings) - 1)
}
