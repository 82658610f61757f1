package sohl

import (
	"slices"

	"bedside/rules/core"
)

// HealingPace is the time between a wound's Healing Tests, an infection's Course Rolls, and tests to regain blood.
const HealingPace = 5 * core.Day

// The events of treatment and healing.
type (
	// Treated is a wound's treatment.
	Treated struct {
		Test  `cbor:"1,keyasint"`
		Wound Description `cbor:"2,keyasint"`
		// HR is past the recovery rate where it healed the wound outright.
		HR HR `cbor:"3,keyasint"`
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
		core.NoDice
		Wound Description `cbor:"1,keyasint"`
	}
	// WoundHealed is the end of a wound.
	WoundHealed struct {
		core.NoDice
		Wound Description `cbor:"1,keyasint"`
		Days  int         `cbor:"2,keyasint,omitzero"`
		// Harm is the lasting impairment that it leaves.
		Harm int `cbor:"3,keyasint,omitzero"`
	}
)

// CanBeTreated reports whether the wound is untreated and not bleeding.
func (w Wound) CanBeTreated() bool { return !w.Treated && !w.Bleeds() }

// ToTreat picks the worst wound that can be treated now, or else the worst untreated, or the only one, or -1.
func (s *InjuryState) ToTreat() int {
	for _, wanted := range []func(Wound) bool{Wound.CanBeTreated, func(w Wound) bool { return !w.Treated }} {
		worst := -1
		for place, w := range s.Wounds {
			if wanted(w) && (worst < 0 || w.Level > s.Wounds[worst].Level) {
				worst = place
			}
		}
		if worst >= 0 {
			return worst
		}
	}
	if len(s.Wounds) == 1 {
		return 0
	}
	return -1
}

// TreatmentCouldBleed reports whether the worst result of treating the wound at some place in the list
// would start it bleeding. A place of -1 is no wound.
func (p Patient) TreatmentCouldBleed(place int) bool {
	if place < 0 || p.Dead || p.Lifeless {
		return false
	}
	w := p.Wounds[place]
	return !w.Bleeds() && NeedsSurgery(w.treatedAs(), w.Level.Severity())
}

// Treat sets the Healing Rate of the wound at some place in the list. Only a GM can make a second try.
func Treat(place int, e Effort, calledByGM bool) Rule {
	return func(a Action) error {
		switch {
		case len(a.Wounds) == 0:
			return ErrNoWounds
		case place < 0:
			return ErrTreated
		case a.Wounds[place].Bleeds():
			return ErrWoundBleeds
		case a.Wounds[place].Treated && !calledByGM:
			return ErrTreated
		}
		w := &a.Wounds[place]
		severity := w.Level.Severity()
		mayBleed := a.TreatmentCouldBleed(place)
		if err := a.Sheet.Require(neededToBleed...); err != nil && mayBleed {
			return err
		}
		test, err := e.test(a.Dice, core.FromWoundKind, TreatmentModifier(w.treatedAs(), severity))
		if err != nil {
			return err
		}
		w.treat(TreatedHR(severity, test.Grade))
		if mayBleed && !test.Grade.Succeeded() {
			w.startBleeding()
		}
		a.Tell(Treated{Test: test, Wound: w.Description, HR: w.HR, Bleeds: w.Bleeds()})
		if w.HR > RecoveryHR {
			a.closeWound(w)
			a.dropHealedWounds()
		}
		return nil
	}
}

// neededToBleed are the traits that a bleeding wound's rolls may need.
var neededToBleed = []core.Trait{ShockSkill, HealingBase, Strength}

// UntilHealingTest is the time until any wound's next Healing Test, or 0 if there will be none.
func (p Patient) UntilHealingTest() (soonest core.Minutes) {
	if p.Lifeless {
		return 0
	}
	for i := range p.Wounds {
		soonest = core.Sooner(soonest, p.Wounds[i].untilTest())
	}
	return soonest
}

func (w Wound) untilTest() core.Minutes { return HealingPace - w.Age%HealingPace }

// UntreatedWoundTestedWithin reports whether living through a span could bring an untreated wound's
// Healing Test. An infection holds the tests off only for as long as it is certain to last.
func (p Patient) UntreatedWoundTestedWithin(span core.Minutes) bool {
	if p.Dead || p.Lifeless {
		return false
	}
	var soonestCure core.Minutes
	if p.Infection.Running() {
		soonestCure = OfInfection.endIfAllRoll(CriticalSuccess, p.Infection)
	}
	return slices.ContainsFunc(p.Wounds, func(w Wound) bool {
		test := w.untilTest()
		for test < soonestCure {
			test += HealingPace
		}
		return !w.Treated && test <= span
	})
}

// CanBeInfected reports whether a Critical Failure of the wound's Healing Test would infect it.
func (w Wound) CanBeInfected() bool {
	badlyTreated := !w.Clean && !InfectionHR(w.HR).Recovered()
	return !w.Treated || badlyTreated
}

// HasUntreatedWound reports a wound that will start an infection at each Healing Test until it is treated.
func (s *InjuryState) HasUntreatedWound() bool {
	return slices.ContainsFunc(s.Wounds, func(w Wound) bool { return !w.Treated })
}

// MayBeInfected reports whether any wound could start an infection.
func (s *InjuryState) MayBeInfected() bool { return slices.ContainsFunc(s.Wounds, Wound.CanBeInfected) }

func (p Patient) ageWounds(span core.Minutes) {
	for i := range p.Wounds {
		p.Wounds[i].Age = p.Wounds[i].Age.Plus(span)
	}
}

// healWounds makes the Healing Tests that are due, the oldest wound's first. None is made while an infection runs.
func (a Action) healWounds() {
	for i := range a.Wounds {
		if w := &a.Wounds[i]; w.Age%HealingPace == 0 && !a.Infection.Running() {
			a.testHealing(w)
		}
	}
	a.dropHealedWounds()
}

func (a Action) testHealing(w *Wound) {
	if !w.Treated {
		a.Tell(WoundFestered{Wound: w.Description})
		a.beginCourse(OfInfection, InfectionHR(w.botchedHR()))
		return
	}
	test := roll(a.testSum(a.healingSum(w.HR), 0), a.Dice)
	a.Tell(HealingTested{Test: test, Wound: w.Description})
	level := w.Level.After(test.Grade)
	switch {
	case level == 0:
		a.closeWound(w)
	case test.Grade == CriticalFailure && w.CanBeInfected():
		a.beginCourse(OfInfection, InfectionHR(w.HR))
	default:
		w.Level = level
	}
}

// closeWound heals a wound, and records any lasting harm that it leaves.
func (a Action) closeWound(w *Wound) {
	e := WoundHealed{Wound: w.Description, Days: int(w.Age / core.Day)}
	if w.MayLast {
		e.Harm = LastingHarm(e.Days)
	}
	if e.Harm > 0 {
		a.LastingHarm = worsened(slices.Clone(a.LastingHarm), w.Impairing(e.Harm))
	}
	a.Tell(e)
	w.Level = 0
}
