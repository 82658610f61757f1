package rules

import (
	"slices"

	"bedside/rules/sohl"
)

// HealingPace is the time between a wound's Healing Tests, an infection's Course Rolls, and tests to regain blood.
const HealingPace = 5 * Day

// The events of treatment and healing.
type (
	// Treated is a wound's treatment.
	Treated struct {
		Test  `cbor:"1,keyasint"`
		Wound Description `cbor:"2,keyasint"`
		// HR is past the recovery rate where it healed the wound outright.
		HR sohl.HR `cbor:"3,keyasint"`
		// Bleeds is true where surgery failed.
		Bleeds bool `cbor:"4,keyasint,omitzero"`
	}
	// HealingTested is a Healing Test of a wound, as it was before.
	HealingTested struct {
		Test  `cbor:"1,keyasint"`
		Wound Description `cbor:"2,keyasint"`
	}
	// WoundFestered is an untreated wound's Healing Test, which fails critically with no die.
	WoundFestered struct {
		NoDice
		Wound Description `cbor:"1,keyasint"`
	}
	// WoundHealed is the end of a wound.
	WoundHealed struct {
		NoDice
		Wound Description `cbor:"1,keyasint"`
		Days  int         `cbor:"2,keyasint,omitzero"`
		// Harm is the lasting impairment that it leaves.
		Harm int `cbor:"3,keyasint,omitzero"`
	}
)

// physician is the start of a Physician test's sum: the healer's mastery, or the Pool in its place.
func (e Effort) physician() (Sum, error) {
	switch {
	case e.Healer == nil && e.Pool == nil:
		return nil, ErrNoPool
	case e.Healer != nil && !e.Healer.CanAct():
		return nil, ErrHealerCannotAct
	case e.Healer != nil && e.Healer.tendingImpairment() == sohl.Unusable:
		return nil, ErrHealerImpaired
	case e.Pool != nil:
		return Sum{{Trait: Physician, Value: *e.Pool}}, Physician.Range().check("Physician", *e.Pool)
	}
	return e.Healer.Sheet.sum(Physician), e.Healer.Sheet.Require(Physician)
}

// testPhysician makes a healer's test, with one modifier that the task brings.
func (r Referee) testPhysician(e Effort, task Factor, modifier int) (Test, error) {
	sum, err := e.physician()
	if err == nil {
		err = TestModifierRange.check("the modifier", e.Modifier)
	}
	if err != nil {
		return Test{}, err
	}
	healer := e.Healer
	if healer == nil {
		healer = &Character{}
	}
	sum = sum.plus(task, modifier).plus(FromImpairment, -healer.tendingImpairment())
	return r.test(healer.testSum(sum, e.Modifier)), nil
}

// CanBeTreated reports a wound that has not been, and does not bleed.
func (w Wound) CanBeTreated() bool { return !w.Treated && !w.Bleeds() }

// ToTreat picks the worst wound that can be treated now, or else the worst untreated, or the only one, or -1.
func (c *Character) ToTreat() int {
	for _, wanted := range []func(Wound) bool{Wound.CanBeTreated, func(w Wound) bool { return !w.Treated }} {
		worst := -1
		for place, w := range c.Wounds {
			if wanted(w) && (worst < 0 || w.Level > c.Wounds[worst].Level) {
				worst = place
			}
		}
		if worst >= 0 {
			return worst
		}
	}
	if len(c.Wounds) == 1 {
		return 0
	}
	return -1
}

// TreatmentCouldBleed reports whether the worst result of treating the wound at some place in the list
// would start it bleeding. A place of -1 is no wound.
func (r Referee) TreatmentCouldBleed(c Character, place int) bool {
	if place < 0 || c.Dead || c.Sheet.Undying {
		return false
	}
	w := c.Wounds[place]
	return !w.Bleeds() && sohl.NeedsSurgery(w.Aspect, w.Level.Severity())
}

// Treat sets the Healing Rate of the wound at some place in the list. Only a GM can make a second try.
func (r Referee) Treat(c Character, place int, e Effort, calledByGM bool) (Effect, error) {
	switch {
	case c.Dead:
		return Effect{}, c.barred()
	case len(c.Wounds) == 0:
		return Effect{}, ErrNoWounds
	case place >= 0 && c.Wounds[place].Bleeds():
		return Effect{}, ErrWoundBleeds
	case place < 0 || c.Wounds[place].Treated && !calledByGM:
		return Effect{}, ErrTreated
	}
	a := r.begin(c)
	w := &a.Wounds[place]
	severity := w.Level.Severity()
	mayBleed := r.TreatmentCouldBleed(c, place)
	if err := c.Sheet.Require(neededToBleed...); err != nil && mayBleed {
		return Effect{}, err
	}
	test, err := r.testPhysician(e, FromWoundKind, sohl.TreatmentModifier(w.Aspect, severity))
	if err != nil {
		return Effect{}, err
	}
	w.treat(sohl.TreatedHR(severity, test.Grade))
	if mayBleed && !test.Grade.Succeeded() {
		w.startBleeding()
	}
	a.tell(Treated{Test: test, Wound: w.Description, HR: w.HR, Bleeds: w.Bleeds()})
	if w.HR > sohl.RecoveryHR {
		a.closeWound(w)
		a.dropHealedWounds()
	}
	return a.done()
}

// neededToBleed are the traits that a bleeding wound's rolls may need.
var neededToBleed = []Trait{ShockSkill, HealingBase, Strength}

func (c *Character) untilHealingTest() (soonest Minutes) {
	if c.Sheet.Undying {
		return 0
	}
	for i := range c.Wounds {
		soonest = sooner(soonest, c.Wounds[i].untilTest())
	}
	return soonest
}

func (w Wound) untilTest() Minutes { return HealingPace - w.Age%HealingPace }

// UntreatedWoundTestedWithin reports whether living through a span could bring an untreated wound's
// Healing Test. An infection holds the tests off only for as long as it is certain to last.
func (c *Character) UntreatedWoundTestedWithin(span Minutes) bool {
	if c.Dead || c.Sheet.Undying {
		return false
	}
	soonestCure := c.soonestCure()
	return slices.ContainsFunc(c.Wounds, func(w Wound) bool {
		test := w.untilTest()
		for test < soonestCure {
			test += HealingPace
		}
		return !w.Treated && test <= span
	})
}

// soonestCure is when the best dice would clear the infection, or 0 if there is none.
func (c *Character) soonestCure() Minutes {
	if !c.Infection.Running() {
		return 0
	}
	wait := c.Infection.NextRoll
	for hr := c.Infection.HR.After(sohl.CriticalSuccess); !hr.Recovered(); hr = hr.After(sohl.CriticalSuccess) {
		wait += HealingPace
	}
	return wait
}

// CanBeInfected reports whether a Critical Failure of the wound's Healing Test would infect it.
func (w Wound) CanBeInfected() bool {
	return !w.Treated || !w.Clean && !sohl.InfectionHR(w.HR).Recovered()
}

func (c *Character) ageWounds(span Minutes) {
	for i := range c.Wounds {
		c.Wounds[i].Age = c.Wounds[i].Age.Plus(span)
	}
}

// healWounds makes the Healing Tests that are due, the oldest wound's first. None is made while an infection runs.
func (a *action) healWounds() {
	for i := range a.Wounds {
		if w := &a.Wounds[i]; w.Age%HealingPace == 0 && !a.Infection.Running() {
			a.testHealing(w)
		}
	}
	a.dropHealedWounds()
}

func (a *action) testHealing(w *Wound) {
	if !w.Treated {
		a.tell(WoundFestered{Wound: w.Description})
		a.beginCourse(OfInfection, sohl.InfectionHR(w.botchedHR()))
		return
	}
	test := a.referee.test(a.testSum(a.healingSum(w.HR), 0))
	a.tell(HealingTested{Test: test, Wound: w.Description})
	level := w.Level.After(test.Grade)
	switch {
	case level == 0:
		a.closeWound(w)
	case test.Grade == sohl.CriticalFailure && w.CanBeInfected():
		a.beginCourse(OfInfection, sohl.InfectionHR(w.HR))
	default:
		w.Level = level
	}
}

// closeWound heals a wound, which leaves whatever lasts.
func (a *action) closeWound(w *Wound) {
	e := WoundHealed{Wound: w.Description, Days: int(w.Age / Day)}
	if w.MayLast {
		e.Harm = sohl.LastingHarm(e.Days)
	}
	if e.Harm > 0 {
		a.LastingHarm = worsened(slices.Clone(a.LastingHarm), w.impairing(e.Harm))
	}
	a.tell(e)
	w.Level = 0
}
