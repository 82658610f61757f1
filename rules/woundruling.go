package rules

import (
	"cmp"

	"bedside/rules/sohl"
)

// The events of the GM's word on wounds.
type (
	// WoundRuled gives the wound as it now is. At level 0 it has been removed.
	WoundRuled struct {
		NoDice
		Wound Wound `cbor:"1,keyasint"`
	}
	// InfectionRuled sets an infection's rate, or cures it.
	InfectionRuled struct {
		NoDice
		HR sohl.HR `cbor:"1,keyasint"`
	}
	// BloodRuled sets the points of blood lost.
	BloodRuled struct {
		NoDice
		Lost int `cbor:"1,keyasint"`
	}
)

// A WoundCorrection changes a wound. A nil field is left as it is.
type WoundCorrection struct {
	Level, HR, Days *int
	Aspect          *sohl.Aspect
	Bleeding        *bool
}

// RecordWound takes over a wound from paper, with no Shock Test. It bleeds only if the correction says so.
func (r Referee) RecordWound(c Character, d Description, fix WoundCorrection) (Effect, error) {
	if err := cmp.Or(c.checkRoomForWound(), d.check()); err != nil {
		return Effect{}, err
	}
	c = c.clone()
	c.Wounds = append(c.Wounds, Wound{Description: d})
	return r.CorrectWound(c, len(c.Wounds)-1, fix)
}

// CorrectWound is the GM's word on one of a character's wounds. Level 0 removes it, leaving no harm,
// and a Healing Rate counts as a treatment that gave it.
func (r Referee) CorrectWound(c Character, place int, fix WoundCorrection) (Effect, error) {
	w := c.Wounds[place]
	w.Aspect = *cmp.Or(fix.Aspect, &w.Aspect)
	if fix.Level != nil {
		w.Level = sohl.Level(*fix.Level)
	}
	if fix.Days != nil {
		w.Age = Minutes(*fix.Days) * Day
	}
	switch {
	case fix.Bleeding == nil:
	case *fix.Bleeding && !c.Sheet.Undying:
		w.startBleeding()
	default:
		w.Bleeding = Bleeding{}
	}
	if err := InjuryLevelRange.check("the level", int(w.Level)); err != nil {
		return Effect{}, err
	}
	switch {
	case fix.HR != nil:
		w.treat(sohl.HR(*fix.HR))
	case !w.Treated && w.Level != c.Wounds[place].Level:
		w.HR = 0 // One that was stored for it may not suit the new level.
	}
	return r.ruleWithRolls(c, func(a *action) {
		a.tell(WoundRuled{Wound: w})
		a.Wounds[place] = w
		a.dropHealedWounds()
	})
}

// RuleInfection starts an infection or corrects its rate. At the recovery rate it is cured.
func (r Referee) RuleInfection(c Character, hr sohl.HR) (Effect, error) {
	if err := WoundHRRange.check("HR", int(hr)); err != nil {
		return Effect{}, err
	}
	if hr.Recovered() && !c.Infection.Running() && !c.Dead {
		return Effect{}, ErrNotInfected
	}
	return r.ruleWithRolls(c, func(a *action) {
		a.tell(InfectionRuled{HR: hr})
		a.Infection = Course{hr, cmp.Or(a.Infection.NextRoll, HealingPace)}
		if hr.Recovered() {
			a.Infection = Course{}
		}
	})
}

// RuleBloodLost corrects the points of blood that are lost, and leaves shock as it is.
func (r Referee) RuleBloodLost(c Character, points int) (Effect, error) {
	return r.ruleWithRolls(c, func(a *action) {
		a.tell(BloodRuled{Lost: points})
		a.BloodLost = points
	})
}

// ruleWithRolls makes a ruling on one who is alive, unless it leaves a number out of range or unknown.
func (r Referee) ruleWithRolls(c Character, change func(*action)) (Effect, error) {
	effect, err := r.rule(c, !c.Dead, nil, change)
	if err == nil {
		err = effect.Character.Validate()
	}
	return effect, err
}
