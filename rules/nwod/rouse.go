package nwod

import (
	"cmp"
	"errors"

	"bedside/rules/core"
	"bedside/rules/dice"
)

// Injuries is the GM's call on what an ordinary Success can do for a patient.
type Injuries uint8

// The rulings on injuries.
const (
	// NormalInjuries let an ordinary Success wake the patient briefly.
	NormalInjuries Injuries = iota
	// PrecludedInjuries stop an ordinary Success from waking the patient.
	PrecludedInjuries
	// EasyInjuries let an ordinary Success keep the patient awake.
	EasyInjuries
)

// InjuryRulings lists every Injuries.
var InjuryRulings = []Injuries{NormalInjuries, PrecludedInjuries, EasyInjuries}

func (i Injuries) String() string { return [...]string{"normal", "precluded", "easy"}[i] }

// RouseRoll gets Rouse Patient ready without rolling it, or says why it is refused.
func RouseRoll(a Action, e Effort) (Roll, error) {
	if a.Unrousable != nil {
		return Roll{}, a.Unrousable
	}
	return a.StrangerRoll(e, a.Track.Aggravated, a.Attempts)
}

// StrangerRoll is [RouseRoll] for a patient who is known only by their penalties.
func (h HouseRules) StrangerRoll(e Effort, aggravated, attempts int) (Roll, error) {
	if err := cmp.Or(AggravatedRange.Check("aggravated", aggravated), AttemptsRange.Check("attempts", attempts)); err != nil {
		return Roll{}, err
	}
	return h.healersRoll(e, Dexterity, aggravated, attempts)
}

// RouseStranger throws a [HouseRules.StrangerRoll]. The leader's throw is the last event.
func (h HouseRules) RouseStranger(e Effort, aggravated, attempts int, from dice.Source) ([]core.Event, error) {
	roll, err := h.StrangerRoll(e, aggravated, attempts)
	if err != nil {
		return nil, err
	}
	play := core.Play{Dice: from}
	throwWithHelp(&play, ToRouse, roll)
	return play.Events, nil
}

// Rouse is Rouse Patient: a healer's try at waking an unconscious patient. It moves no clock.
func Rouse(e Effort) Rule {
	return func(a Action) error {
		roll, err := RouseRoll(a, e)
		if err != nil {
			return err
		}
		result := throwWithHelp(a.Play, ToRouse, roll).Result
		a.Attempts = min(a.Attempts+1, AttemptsRange.Max)
		a.LastRouseFailed = result == Failure
		switch {
		case result == DramaticFailure:
			a.Botch()
		case result != Success || a.confirm():
			a.wakeBy(result)
		}
		return nil
	}
}

// Botch deals the bashing damage of a healer's Dramatic Failure. It undoes neither stability nor the GM's rulings.
func (a Action) Botch() {
	if a.Track.Boxes > 0 {
		rulings := *a.Secrets
		a.hurt(Struck, a.Track.Take(1, Bashing), a.Stable)
		*a.Secrets = rulings
	}
}

// confirm makes the patient's confirming roll, where the campaign uses one. It is rolled
// whatever the injuries, so that its absence cannot give the GM's ruling away.
func (a Action) confirm() bool {
	if a.PatientRoll != Confirms {
		return true
	}
	if missing, ok := errors.AsType[core.MissingTraits](a.Sheet.Require(Resolve, Stamina)); ok {
		a.Tell(Unconfirmed{Missing: missing})
		return true
	}
	return a.throwPlain(ToWakeThemselves, a.Sheet.Sum(Resolve, Stamina)).Result >= Success
}

// wakeBy wakes the patient as far as a result and their injuries allow.
func (a Action) wakeBy(result Result) {
	injuries := a.Secrets.Injuries
	precluded := result == Success && injuries == PrecludedInjuries
	if result < Success || precluded {
		return
	}
	lasts := result == ExceptionalSuccess || injuries == EasyInjuries
	if lasts && !a.UnderFromShock {
		a.KeepUp()
	} else {
		a.BriefFor = core.Minutes(a.AwakeMinutes)
	}
}

// KeepUp wakes the patient until new damage lands on a full track. It ends Torpor, but not shock.
func (a Action) KeepUp() {
	a.Torpor = false
	a.RuledOutFor = 0
	a.KnockedOut = a.Track.Last() == Bashing // so that they owe no Stamina rolls
	a.KeptUp = a.downedByTrack()
}

// SelfRouse is the patient's own Resolve + Stamina. It never harms and counts as no attempt.
// Unless a GM calls for it, it uses up a second chance. The effort's Healer is ignored.
func SelfRouse(e Effort, calledByGM bool) Rule {
	return func(a Action) error {
		if a.Unrousable != nil {
			return a.Unrousable
		}
		hasSecondChance := a.PatientRoll == SecondChance && a.LastRouseFailed
		if !calledByGM && !hasSecondChance {
			return ErrNoPatientRoll
		}
		e.Healer = nil
		sum, badEffort := e.sum(a.Sheet, Resolve, Stamina)
		roll, badPool := a.ready(sum, e)
		if err := cmp.Or(badEffort, badPool); err != nil {
			return err
		}
		a.LastRouseFailed = a.LastRouseFailed && calledByGM
		a.wakeBy(roll.throw(a.Play, ToWakeThemselves).Result)
		return nil
	}
}

// RuleInjuries says what an ordinary Success can do for the patient, until a box clears.
func RuleInjuries(injuries Injuries) Rule {
	return func(a Action) error {
		a.Tell(InjuriesRuled{Injuries: injuries})
		a.Secrets.Injuries = injuries
		return nil
	}
}

// RuleAttempts corrects the count of Rouse attempts on a patient whom something keeps unconscious.
func RuleAttempts(count int) Rule {
	return func(a Action) error {
		a.Tell(AttemptsRuled{Count: count})
		a.Attempts = count
		return cmp.Or(core.Only(a.countsAttempts()), AttemptsRange.Check("the count", count))
	}
}

// countsAttempts reports whether Rouse attempts still count against the patient. The count lasts
// until a box heals. Time heals no box of the lifeless, so their count ends when they wake.
func (p Patient) countsAttempts() bool {
	stillHealing := p.downedByTrack() && !p.Body().Lifeless
	return !p.Dead && (p.Under() || stillHealing)
}
