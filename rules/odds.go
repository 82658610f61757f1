package rules

import (
	"slices"

	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// A Chance is how likely something is, from 0 to 1.
type Chance struct {
	Share float64
	// Margin is how far out an estimate could be. It is 0 where the share is exact.
	Margin float64
}

// Odds say what will come of a patient if nobody helps further. No secret ruling changes them.
type Odds struct {
	// Lives is the chance of coming through. It is nil where nothing threatens their life.
	Lives *Chance
	// Clears is the chance that an infection clears in time, if they live. It is nil where there is none, or it Recurs.
	Clears *Chance
	// Recurs is true of an infection that would come back if it cleared, since a wound is untreated.
	Recurs bool
	// Sole is the course that alone decides Lives or, without that, Clears. It is nil where more matters.
	Sole *SoleCourse
	// Courses are those that are running.
	Courses []RunningCourse
	// Retest is nil outside ordinary shock.
	Retest *sohl.ComingRetest

	// MinutesToLive is above 0 for one who is bleeding out.
	MinutesToLive int
	ComaDays      int
	WoundBleeds   bool
	// MayBeInfected is true where a wound could start an infection.
	MayBeInfected bool
}

// A SoleCourse is a course whose odds are exact.
type SoleCourse struct {
	sohl.Prognosis
	// Nursed is true where the odds count a nurse.
	Nursed bool
	// Otherwise gives the odds without that nurse, or else with some that there might be.
	Otherwise []NursedChance
}

// A NursedChance is that of a course ending well, with a nurse who adds so much.
type NursedChance struct {
	Bonus int
	Share float64
}

// A RunningCourse is where an ailment stands.
type RunningCourse struct {
	Ailment sohl.Ailment
	sohl.Course
	// Sum is the working of its next roll.
	Sum core.Sum
}

// HasOdds reports whether anything ails them that [Character.Odds] covers.
func (c *Character) HasOdds() bool { return c.LosingBlood() || c.Ailing() || c.InOrdinaryShock() }

// InAComaAlone reports a coma that nothing else can bear on. It does not look at the sheet.
func (c *Character) InAComaAlone() bool {
	otherwiseIll := c.LosingBlood() || c.ExtendedShock.Running() || c.Infection.Running()
	return c.Coma.Running() && !otherwiseIll && c.BloodLost == 0 && !c.MayBeInfected()
}

// inDanger is true while time alone could kill them.
func inDanger(c *Character) bool {
	return c.LosingBlood() || c.ShockLocked() || c.Shock >= sohl.Incapacitated
}

// Odds works out the patient's odds: exactly where one course is all that matters, and otherwise by play.
func (c *Character) Odds() Odds {
	odds := Odds{
		Retest: c.SoHL().ComingRetest(), MinutesToLive: c.NWoD().MinutesToLive(), ComaDays: c.Coma.Days(),
		WoundBleeds: c.WoundBleeds(), MayBeInfected: c.MayBeInfected(),
	}
	for _, a := range sohl.Ailments {
		if course := *c.Course(a); course.Running() {
			odds.Courses = append(odds.Courses, RunningCourse{a, course, c.SoHL().CourseSum(a, course.HR, 0)})
		}
	}
	odds.Recurs = c.Infection.Running() && c.HasUntreatedWound() && !c.SoHL().Lifeless
	if c.Infection.Running() && !odds.Recurs {
		odds.Clears, odds.Sole = chanceToClear(c)
	}
	if inDanger(c) {
		odds.Lives, odds.Sole = chanceToLive(c)
	}
	return odds
}

func chanceToLive(c *Character) (*Chance, *SoleCourse) {
	if c.NWoD().BleedingOut() {
		return &Chance{}, nil
	}
	patient := forOdds(*c)
	for _, a := range []sohl.Ailment{sohl.OfComa, sohl.OfExtendedShock} {
		if sole := soleCourse(&patient, a); sole != nil {
			return &Chance{Share: sole.EndsWell()}, sole
		}
	}
	lives := func(run *trial) bool {
		for inDanger(&run.Character) {
			run.liveOn(run.nextThatMatters())
		}
		return !run.Dead
	}
	return estimate(patient, lives, workToLive), nil
}

func chanceToClear(c *Character) (*Chance, *SoleCourse) {
	// The infection is taken by itself, for a patient who lives through everything else.
	patient := forOdds(*c)
	patient.Shock = sohl.NoShock
	patient.Coma = sohl.Coma{}
	patient.ExtendedShock = sohl.Course{}
	patient.Wounds = nil
	patient.settle()
	if sole := soleCourse(&patient, sohl.OfInfection); sole != nil {
		return &Chance{Share: sole.EndsWell()}, sole
	}
	clears := func(run *trial) bool {
		left := sohl.ClearsWithin
		for run.Infection.Running() && run.Infection.NextRoll <= left {
			span := run.NextDue()
			run.liveOn(span)
			left -= span
		}
		return !run.Infection.Running()
	}
	return estimate(patient, clears, workToClear), nil
}

// forOdds is the character less the secrets, which must not show in the odds, and less what cannot
// bear on the life of a patient who is not bleeding out.
func forOdds(c Character) Character {
	c = c.Clone()
	c.Secrets = Secrets{}
	c.RuledOutFor = 0
	c.BriefFor = 0
	c.HealthState = nwod.HealthState{}
	c.Wounds = slices.DeleteFunc(c.Wounds, func(w sohl.Wound) bool { return !w.CanBeInfected() && !w.Bleeds() })
	return c
}

// tooSmallToShow is a chance that rounds to 0.0 %.
const tooSmallToShow = 0.0005

// soleCourse solves a course that is as good as sure to end before anything else falls due. Otherwise it gives nil.
func soleCourse(c *Character, a sohl.Ailment) *SoleCourse {
	prognosis, err := c.SoHL().Prognosis(a)
	twoCourses := c.Coma.Running() && c.ExtendedShock.Running()
	if err != nil || twoCourses || c.WoundBleeds() {
		return nil
	}
	sole := &SoleCourse{Prognosis: prognosis, Nursed: c.Nursing.Now}
	for timer, left := range c.Running() {
		ended := sole.By(left - 1)
		if timer != a.Timer() && ended.Recovers+ended.Dies < 1-tooSmallToShow {
			return nil
		}
	}
	bonuses := []int{1, 3, 5}
	if sole.Nursed {
		bonuses = []int{0}
	}
	for _, bonus := range bonuses {
		nursed := *c
		nursed.Nursing.Bonus = bonus
		otherwise, _ := nursed.SoHL().Prognosis(a) // The course was solved above, so it is running.
		sole.Otherwise = append(sole.Otherwise, NursedChance{bonus, otherwise.EndsWell()})
	}
	return sole
}
