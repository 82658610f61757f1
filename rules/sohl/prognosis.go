package sohl

import (
	"cmp"
	"math"
	"slices"

	"bedside/rules/core"
)

// ClearsWithin is the time over which an infection's odds are given.
const ClearsWithin = 30 * core.Day

// A Prognosis is the exact odds of one course, taken by itself.
type Prognosis struct {
	Ailment Ailment
	// Endings[i] falls at First + i*Step from now.
	Endings     []Ending
	First, Step core.Minutes
}

// Prognosis solves one of a character's courses from where it stands.
func (p Patient) Prognosis(a Ailment) (Prognosis, error) {
	if !p.Course(a).Running() {
		return Prognosis{}, core.ErrBarred
	}
	return p.solve(a, false), nil
}

// A ComingRetest gives the chance of each thing that a Re-Test can lead to, the best first.
type ComingRetest struct {
	From       Shock
	Sum        core.Sum
	Recoveries []Recovery
	Chances    []float64
	// Improves is the chance of a milder state.
	Improves float64
}

// ComingRetest gives the odds of the patient's next Re-Test. It is nil outside ordinary shock, or with no Shock skill.
func (p Patient) ComingRetest() *ComingRetest {
	if !p.InOrdinaryShock() || !p.Sheet.Has(ShockSkill) {
		return nil
	}
	retest := &ComingRetest{From: p.Shock, Sum: p.retestSum(0)}
	odds := Odds(retest.Sum.Total())
	for grade, chance := range slices.Backward(odds[:]) {
		recovery := p.Shock.Retested(Grade(grade))
		if recovery.Shock < p.Shock {
			retest.Improves += chance
		}
		if last := len(retest.Recoveries) - 1; last >= 0 && retest.Recoveries[last] == recovery {
			retest.Chances[last] += chance
		} else {
			retest.Recoveries = append(retest.Recoveries, recovery)
			retest.Chances = append(retest.Chances, chance)
		}
	}
	return retest
}

// WhatIf solves a coma from its start, for a patient with no fatigue.
func WhatIf(healingBase int, hr HR) (Prognosis, error) {
	p := Patient{Life: &core.Life{Sheet: core.Sheet{}.With(HealingBase, healingBase)}, InjuryState: &InjuryState{}}
	p.Coma.HR = hr
	if err := cmp.Or(p.Sheet.Check(), ComaHRRange.Check("HR", int(hr))); err != nil {
		return Prognosis{}, err
	}
	return p.solve(OfComa, true), nil
}

// An Ending is the chance that a course ends at one step, either way.
type Ending struct{ Recovers, Dies float64 }

// negligible is the chance left over at which solving stops: far below any figure shown.
const negligible = 1e-12

// lingeringSteps is where solving stops for a course that never kills, and so can last for
// ages. It is a year of an infection's rolls.
const lingeringSteps = 73

// solve gives the chance of each ending of a course, step by step, by carrying every roll's chances forward.
// A fresh course has yet to draw the wait for its first roll. For one that never kills, the chances may add up to less than 1.
func (p Patient) solve(a Ailment, fresh bool) Prognosis {
	interval := ailments[a].die
	var odds [RecoveryHR][CriticalSuccess + 1]float64
	for hr := HR(1); hr < RecoveryHR; hr++ {
		odds[hr] = Odds(p.CourseSum(a, hr, 0).Total())
	}
	// due[0] holds, by rate, the chance that a roll falls on the present step. A coma that
	// opens at RecoveryHR or more waits in the last column, and is slept off.
	due := make([][RecoveryHR + 1]float64, interval+1)
	wait := func(hr HR, chance float64) {
		for steps := 1; steps <= int(interval); steps++ {
			due[steps][hr] += chance / float64(interval)
		}
	}
	opening := min(p.Course(a).HR, RecoveryHR)
	if fresh {
		wait(opening, 1)
	} else {
		due[0][opening] = 1
	}
	var endings []Ending
	for left := 1.0; left > negligible; {
		end := Ending{Recovers: due[0][RecoveryHR]}
		for hr := HR(1); hr < RecoveryHR; hr++ {
			for g, ofGrade := range odds[hr] {
				next := hr.After(Grade(g))
				if !a.CanKill() {
					next = next.Survivable()
				}
				chance := ofGrade * due[0][hr]
				switch {
				case next.Fatal():
					end.Dies += chance
				case next.Recovered():
					end.Recovers += chance
				default:
					wait(next, chance)
				}
			}
		}
		endings = append(endings, end)
		if !a.CanKill() && len(endings) == lingeringSteps {
			break
		}
		left -= end.Recovers + end.Dies
		copy(due, due[1:])
		clear(due[interval][:])
	}
	return Prognosis{Ailment: a, Endings: endings, First: p.Course(a).NextRoll, Step: ailments[a].step}
}

func (p Prognosis) at(i int) core.Minutes { return p.First + core.Minutes(i)*p.Step }

// By gives the chance that the course has ended each way by some time from now.
func (p Prognosis) By(when core.Minutes) (sum Ending) {
	for i := 0; i < len(p.Endings) && p.at(i) <= when; i++ {
		sum.Recovers += p.Endings[i].Recovers
		sum.Dies += p.Endings[i].Dies
	}
	return sum
}

// InTheEnd gives the chance of each ending.
func (p Prognosis) InTheEnd() Ending { return p.By(math.MaxInt64) }

// MeanDays is the mean time from now until the course ends, either way.
func (p Prognosis) MeanDays() (days float64) {
	for i, end := range p.Endings {
		days += (end.Recovers + end.Dies) * float64(p.at(i)) / float64(core.Day)
	}
	return days
}

// Within gives the soonest time by which the course has ended with at least this chance.
func (p Prognosis) Within(chance float64) core.Minutes {
	const rounding = 1e-9
	for i, end := range p.Endings {
		chance -= end.Recovers + end.Dies
		if chance <= rounding {
			return p.at(i)
		}
	}
	return p.at(len(p.Endings) - 1)
}

// EndsWell is the chance of living through the course or, for an infection, of its clearing in time.
func (p Prognosis) EndsWell() float64 {
	if p.Ailment == OfInfection {
		return p.By(ClearsWithin).Recovers
	}
	return p.InTheEnd().Recovers
}
