package sohl

import "bedside/rules/dice"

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

// A CourseModel is a coma, Extended Shock or an infection, as far as its odds go.
type CourseModel struct {
	HR HR
	// Total gives a Course Roll's mastery, modifiers and fatigue at each rate.
	Total func(HR) int
	// Interval is the die that gives the steps between rolls; a die of one side is a fixed pace.
	Interval dice.Die
	// Fresh is true where the wait for the first roll is still to be drawn. Otherwise
	// that roll is at step 0.
	Fresh bool
	// NeverKills is true of an infection, whose rate stops at 1.
	NeverKills bool
}

// An Ending is the chance that a course ends at one step, either way.
type Ending struct{ Recovers, Dies float64 }

// negligible is the chance left over at which solving stops: far below any figure shown.
const negligible = 1e-12

// lingeringSteps is where solving stops for a course that never kills, and so can last for
// ages. It is a year of an infection's rolls.
const lingeringSteps = 73

// Solve gives the chance of each ending, step by step, by carrying every roll's chances forward.
// For a course that never kills, the chances may add up to less than 1.
func (c CourseModel) Solve() []Ending {
	var odds [RecoveryHR][CriticalSuccess + 1]float64
	for hr := HR(1); hr < RecoveryHR; hr++ {
		odds[hr] = Odds(c.Total(hr))
	}
	// due[0] holds, by rate, the chance that a roll falls on the present step. A coma that
	// opens at RecoveryHR or more waits in the last column, and is slept off.
	due := make([][RecoveryHR + 1]float64, c.Interval+1)
	wait := func(hr HR, chance float64) {
		for steps := 1; steps <= int(c.Interval); steps++ {
			due[steps][hr] += chance / float64(c.Interval)
		}
	}
	opening := min(c.HR, RecoveryHR)
	if c.Fresh {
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
				if c.NeverKills {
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
		if c.NeverKills && len(endings) == lingeringSteps {
			break
		}
		left -= end.Recovers + end.Dies
		copy(due, due[1:])
		clear(due[c.Interval][:])
	}
	return endings
}
