package sohl

import (
	"cmp"
	"slices"

	"bedside/rules/core"
)

// The events of the GM's word on wounds.
type (
	// WoundRuled gives the wound as it now is. At level 0 it has been removed.
	WoundRuled struct {
		core.NoDice
		Wound Wound `cbor:"1,keyasint"`
	}
	// InfectionRuled sets an infection's rate, or cures it.
	InfectionRuled struct {
		core.NoDice
		HR HR `cbor:"1,keyasint"`
	}
	// BloodRuled sets the points of blood lost.
	BloodRuled struct {
		core.NoDice
		Lost int `cbor:"1,keyasint"`
	}
	// BleedingStopped ends the bleeding of every wound.
	BleedingStopped struct{ core.NoDice }
	// HarmRuled sets a part's lasting harm. A penalty of 0 clears it.
	HarmRuled struct {
		core.NoDice
		Harm Impairment `cbor:"1,keyasint"`
	}
)

// A WoundCorrection changes a wound. A nil field is left as it is.
type WoundCorrection struct {
	Level, HR, Days *int
	Aspect          *Aspect
	Bleeding        *bool
}

// RecordWound takes over a wound from paper, with no Shock Test. It bleeds only if the correction says so.
func RecordWound(d Description, fix WoundCorrection) Rule {
	return func(a Action) error {
		if err := a.addWound(d); err != nil {
			return err
		}
		return CorrectWound(len(a.Wounds)-1, fix)(a)
	}
}

// CorrectWound is the GM's word on the wound at some place in the list. Level 0 removes it, leaving
// no harm, and a Healing Rate counts as a treatment that gave it.
func CorrectWound(place int, fix WoundCorrection) Rule {
	return func(a Action) error {
		w := a.Wounds[place]
		w.Aspect = *cmp.Or(fix.Aspect, &w.Aspect)
		if fix.Level != nil {
			w.Level = Level(*fix.Level)
		}
		if fix.Days != nil {
			w.Age = core.Minutes(*fix.Days) * core.Day
		}
		switch {
		case fix.Bleeding == nil:
		case *fix.Bleeding && !a.Lifeless:
			w.startBleeding()
		default:
			w.Bleeding = Bleeding{}
		}
		if err := InjuryLevelRange.Check("the level", int(w.Level)); err != nil {
			return err
		}
		switch {
		case fix.HR != nil:
			w.treat(HR(*fix.HR))
		case !w.Treated && w.Level != a.Wounds[place].Level:
			w.HR = 0 // The ignored rate of an untreated wound may not suit the new level.
		}
		a.Tell(WoundRuled{Wound: w})
		a.Wounds[place] = w
		a.dropHealedWounds()
		return a.checkRuling()
	}
}

// RuleHarm sets the lasting harm of one part of the body. No roll follows from it, so it needs no trait.
func RuleHarm(harm Impairment) Rule {
	return func(a Action) error {
		a.Tell(HarmRuled{Harm: harm})
		a.LastingHarm = slices.DeleteFunc(a.LastingHarm, func(old Impairment) bool { return old.compare(harm) == 0 })
		if harm.Penalty != 0 {
			a.LastingHarm = worsened(a.LastingHarm, harm)
		}
		if len(a.LastingHarm) == 0 {
			a.LastingHarm = nil
		}
		return checkLastingHarm(a.LastingHarm)
	}
}

// StopBleeding is the GM's word that no wound bleeds any longer.
func (a Action) StopBleeding() {
	if a.WoundBleeds() {
		a.endBleeding()
		a.Tell(BleedingStopped{})
	}
}

// RuleInfection starts an infection or corrects its rate. At the recovery rate it is cured.
func RuleInfection(hr HR) Rule {
	return func(a Action) error {
		if err := WoundHRRange.Check("HR", int(hr)); err != nil {
			return err
		}
		if hr.Recovered() && !a.Infection.Running() {
			return ErrNotInfected
		}
		a.Tell(InfectionRuled{HR: hr})
		a.Infection = Course{hr, cmp.Or(a.Infection.NextRoll, HealingPace)}
		if hr.Recovered() {
			a.Infection = Course{}
		}
		return a.checkRuling()
	}
}

// RuleBloodLost corrects the points of blood that are lost, and leaves shock as it is.
func RuleBloodLost(points int) Rule {
	return func(a Action) error {
		a.Tell(BloodRuled{Lost: points})
		a.BloodLost = points
		return a.checkRuling()
	}
}
