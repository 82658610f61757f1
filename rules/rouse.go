package rules

import (
	"cmp"
	"errors"

	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// Rousable reports whether a Rouse could be tried.
func (c *Character) Rousable() bool { return c.checkRousable() == nil }

func (c *Character) checkRousable() error {
	switch {
	case c.Condition() != Unconscious:
		return c.barred()
	case c.WoundBleeds():
		return ErrWoundBleeds
	}
	return nil
}

// RouseRoll gets Rouse Patient ready without rolling it, or says why it is refused.
func (r Referee) RouseRoll(patient Character, e Effort) (Roll, error) {
	if err := patient.checkRousable(); err != nil {
		return Roll{}, err
	}
	return r.StrangerRoll(e, patient.Track.Aggravated, patient.Attempts)
}

// StrangerRoll is RouseRoll for a patient who is known only by their penalties.
func (r Referee) StrangerRoll(e Effort, aggravated, attempts int) (Roll, error) {
	if err := cmp.Or(AggravatedRange.check("aggravated", aggravated), AttemptsRange.check("attempts", attempts)); err != nil {
		return Roll{}, err
	}
	return r.medicineRoll(e, aggravated, attempts)
}

// RouseStranger throws a [Referee.StrangerRoll]. The leader's throw is the last event.
func (r Referee) RouseStranger(e Effort, aggravated, attempts int) ([]Event, error) {
	roll, err := r.StrangerRoll(e, aggravated, attempts)
	if err != nil {
		return nil, err
	}
	a := r.begin(Character{})
	a.throwWithHelp(ToRouse, roll)
	return a.events, nil
}

// Rouse is Rouse Patient. It moves no clock.
func (r Referee) Rouse(patient Character, e Effort) (Effect, error) {
	roll, err := r.RouseRoll(patient, e)
	if err != nil {
		return Effect{}, err
	}
	a := r.begin(patient)
	result := a.throwWithHelp(ToRouse, roll).Result
	a.Attempts = min(a.Attempts+1, AttemptsRange.Max)
	a.LastRouseFailed = result == nwod.Failure
	switch result {
	case nwod.DramaticFailure:
		a.botch()
	case nwod.Success:
		confirmed := a.confirm()
		if confirmed {
			a.wakeBy(result)
		}
	default:
		a.wakeBy(result)
	}
	return a.done()
}

// botch deals a Dramatic Failure's bashing, which undoes neither stability nor the
// GM's wake time.
func (a *action) botch() {
	if a.Track.Boxes > 0 {
		secrets := a.Secrets
		a.hurt(Wounded, a.Track.Take(1, nwod.Bashing), a.Stable)
		a.Secrets = secrets
	}
}

// AfterBotchedRouse is the condition that a Dramatic Failure would leave a patient in.
// They must be Unconscious, since one who is awake might need dice to stay up.
func (c *Character) AfterBotchedRouse() Condition {
	a := Referee{}.begin(*c)
	a.botch()
	a.settle()
	return a.Condition()
}

// confirm makes the patient's confirming roll, where the campaign uses one. It is rolled
// whatever the injuries, so that its absence cannot give the GM's ruling away.
func (a *action) confirm() bool {
	if a.referee.PatientRoll != Confirms {
		return true
	}
	if missing, ok := errors.AsType[MissingTraits](a.Sheet.Require(Resolve, Stamina)); ok {
		a.tell(Unconfirmed{Missing: missing})
		return true
	}
	return a.throwOwn(ToWakeThemselves, Resolve, Stamina).Result >= nwod.Success
}

// wakeBy wakes the patient as far as a result and their injuries allow.
func (a *action) wakeBy(result nwod.Result) {
	injuries := a.Secrets.Injuries
	if result < nwod.Success || result == nwod.Success && injuries == PrecludedInjuries {
		return
	}
	lasts := result == nwod.ExceptionalSuccess || injuries == EasyInjuries
	if lasts && a.Shock != sohl.Unconscious {
		a.keepUp()
	} else {
		a.BriefFor = Minutes(a.referee.AwakeMinutes)
	}
}

// keepUp wakes the patient until new damage lands on a full track. It does not end shock.
func (a *action) keepUp() {
	a.RuledOutFor = 0
	a.KnockedOut = a.Track.Last() == nwod.Bashing // so that they owe no Stamina rolls
	a.KeptUp = a.downedByTrack()
}

// HasSecondChance reports whether the patient may now make their own roll unasked.
func (s Settings) HasSecondChance(patient *Character) bool {
	return s.PatientRoll == SecondChance && patient.LastRouseFailed && patient.Rousable()
}

// SelfRouse is the patient's own Resolve + Stamina. It never harms and is no attempt.
// Unless a GM calls for it, it uses up a second chance. The effort's Healer is ignored.
func (r Referee) SelfRouse(patient Character, e Effort, calledByGM bool) (Effect, error) {
	if err := patient.checkRousable(); err != nil {
		return Effect{}, err
	}
	if !calledByGM && !r.HasSecondChance(&patient) {
		return Effect{}, ErrNoPatientRoll
	}
	e.Healer = nil
	sum, badEffort := e.sum(patient.Sheet, Resolve, Stamina)
	roll, badPool := r.ready(sum, e)
	if err := cmp.Or(badEffort, badPool); err != nil {
		return Effect{}, err
	}
	a := r.begin(patient)
	a.LastRouseFailed = a.LastRouseFailed && calledByGM
	a.wakeBy(a.throw(ToWakeThemselves, roll).Result)
	return a.done()
}
