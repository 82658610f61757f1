package rules

import (
	"slices"

	"bedside/rules/sohl"
)

// ClearsWithin is the time over which an infection's odds are given.
const ClearsWithin = 30 * Day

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
	// Clears is the chance that an infection clears in time, if they live. It is nil where there is none.
	Clears *Chance
	// Sole is the course that alone decides Lives or, without that, Clears. It is nil where more matters.
	Sole *SoleCourse
	// Courses are those that are running.
	Courses []RunningCourse
	// Retest is nil outside ordinary shock.
	Retest *ComingRetest

	// MinutesToLive is above 0 for one who is bleeding out.
	MinutesToLive int
	ComaDays      int
	WoundBleeds   bool
	// MayBeInfected is true where a wound could start an infection.
	MayBeInfected bool
}

// A SoleCourse is a course whose odds are exact.
type SoleCourse struct {
	Prognosis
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
	Ailment Ailment
	Course
	// Sum is the working of its next roll.
	Sum Sum
}

// A ComingRetest gives the chance of each thing that a Re-Test can lead to, the best first.
type ComingRetest struct {
	From       sohl.Shock
	Sum        Sum
	Recoveries []sohl.Recovery
	Chances    []float64
	// Improves is the chance of a milder state.
	Improves float64
}

// HasOdds reports whether anything ails them that [Character.Odds] covers.
func (c *Character) HasOdds() bool { return c.LosingBlood() || c.Ailing() || c.InOrdinaryShock() }

// InAComaAlone reports a coma that nothing else can bear on. It does not look at the sheet.
func (c *Character) InAComaAlone() bool {
	otherwiseIll := c.LosingBlood() || c.ExtendedShock.Running() || c.Infection.Running()
	return c.Coma.Running() && !otherwiseIll && c.BloodLost == 0 && !c.mayBeInfected()
}

func (c *Character) mayBeInfected() bool {
	return slices.ContainsFunc(c.Wounds, Wound.CanBeInfected)
}

// inDanger is true while time alone could kill them.
func (c *Character) inDanger() bool {
	return c.LosingBlood() || c.onCourse() || c.Shock >= sohl.Incapacitated
}

// Odds works out the patient's odds: exactly where one course is all that matters, and otherwise by play.
func (c *Character) Odds() Odds {
	odds := Odds{
		Retest: c.comingRetest(), MinutesToLive: c.MinutesToLive(), ComaDays: c.Coma.Days(),
		WoundBleeds: c.WoundBleeds(), MayBeInfected: c.mayBeInfected(),
	}
	for _, a := range Ailments {
		if course := *c.Course(a); course.Running() {
			odds.Courses = append(odds.Courses, RunningCourse{a, course, c.CourseSum(a, course.HR, 0)})
		}
	}
	if c.Infection.Running() {
		odds.Clears, odds.Sole = c.chanceToClear()
	}
	if c.inDanger() {
		odds.Lives, odds.Sole = c.chanceToLive()
	}
	return odds
}

func (c *Character) chanceToLive() (*Chance, *SoleCourse) {
	if c.Bleeding() {
		return &Chance{}, nil
	}
	patient := c.essentials()
	for _, a := range []Ailment{OfComa, OfExtendedShock} {
		if sole := patient.soleCourse(a); sole != nil {
			return &Chance{Share: sole.EndsWell()}, sole
		}
	}
	lives := func(run *trial) bool {
		for run.inDanger() {
			run.liveOn(run.nextThatMatters())
		}
		return !run.Dead
	}
	return estimate(patient, lives, workToLive), nil
}

func (c *Character) chanceToClear() (*Chance, *SoleCourse) {
	patient := Character{
		Sheet: c.Sheet, Infection: c.Infection, Nursing: c.Nursing,
		BloodLost: c.BloodLost, BloodIn: c.BloodIn, Weariness: c.Weariness, Rested: c.Rested,
	}
	patient.settle()
	if sole := patient.soleCourse(OfInfection); sole != nil {
		return &Chance{Share: sole.EndsWell()}, sole
	}
	clears := func(run *trial) bool {
		left := ClearsWithin
		for run.Infection.Running() && run.Infection.NextRoll <= left {
			span := run.NextDue()
			run.liveOn(span)
			left -= span
		}
		return !run.Infection.Running()
	}
	return estimate(patient, clears, workToClear), nil
}

// essentials leaves out the secrets, and whatever cannot bear on the life of one who is not bleeding out.
func (c Character) essentials() Character {
	harmless := func(w Wound) bool { return !w.CanBeInfected() && !w.Bleeds() }
	return Character{
		Sheet: c.Sheet, Shock: c.Shock, Wound: c.Wound, RetestIn: c.RetestIn,
		ExtendedShock: c.ExtendedShock, Coma: c.Coma, Infection: c.Infection, Nursing: c.Nursing,
		Wounds:    slices.DeleteFunc(cloned(c.Wounds), harmless),
		BloodLost: c.BloodLost, BloodIn: c.BloodIn, Weariness: c.Weariness, Rested: c.Rested,
	}
}

var courseTimers = [...]Timer{OfComa: ToComaRoll, OfExtendedShock: ToExtendedShockRoll, OfInfection: ToInfectionRoll}

// tooSmallToShow is a chance that rounds to 0.0 %.
const tooSmallToShow = 0.0005

// soleCourse solves a course that is as good as sure to end before anything else falls due. Otherwise it gives nil.
func (c *Character) soleCourse(a Ailment) *SoleCourse {
	prognosis, err := c.Prognosis(a)
	twoCourses := c.Coma.Running() && c.ExtendedShock.Running()
	if err != nil || twoCourses || c.WoundBleeds() {
		return nil
	}
	sole := &SoleCourse{Prognosis: prognosis, Nursed: c.Nursing.Now}
	for timer, left := range c.Running() {
		ended := sole.By(left - 1)
		if timer != courseTimers[a] && ended.Recovers+ended.Dies < 1-tooSmallToShow {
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
		sole.Otherwise = append(sole.Otherwise, NursedChance{bonus, nursed.solve(a, false).EndsWell()})
	}
	return sole
}

// EndsWell is the chance of living through the course or, for an infection, of its clearing in time.
func (p Prognosis) EndsWell() float64 {
	if p.Ailment == OfInfection {
		return p.By(ClearsWithin).Recovers
	}
	return p.InTheEnd().Recovers
}

func (c *Character) comingRetest() *ComingRetest {
	if !c.InOrdinaryShock() || !c.Sheet.has(ShockSkill) {
		return nil
	}
	retest := &ComingRetest{From: c.Shock, Sum: c.RetestSum(0)}
	retest.Recoveries, retest.Chances = c.RetestOdds()
	for i, recovery := range retest.Recoveries {
		if recovery.Shock < c.Shock {
			retest.Improves += retest.Chances[i]
		}
	}
	return retest
}

// SuccessesToStabilize is how many more would stop a patient from bleeding out.
func (r Referee) SuccessesToStabilize(patient Character) int {
	return max(1, r.begin(patient).stabilizingNeeded()-patient.Stabilizing)
}
