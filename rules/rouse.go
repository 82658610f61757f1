package rules

import (
	"cmp"
	"errors"

	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// RouseRoll gets Rouse Patient ready without rolling it, or says why it is refused.
func (t Table) RouseRoll(patient Character, e Effort) (Roll, error) {
	if patient.Condition() != Unconscious {
		return Roll{}, patient.barred()
	}
	return t.StrangerRoll(e, patient.Track.Aggravated, patient.Attempts)
}

// StrangerRoll is RouseRoll for a patient who is known only by their penalties.
func (t Table) StrangerRoll(e Effort, aggravated, attempts int) (Roll, error) {
	if err := cmp.Or(AggravatedRange.check("aggravated", aggravated), AttemptsRange.check("attempts", attempts)); err != nil {
		return Roll{}, err
	}
	return t.medicineRoll(e, aggravated, attempts)
}

// RouseStranger throws a [Table.StrangerRoll].
func (t Table) RouseStranger(e Effort, aggravated, attempts int) (Thrown, error) {
	roll, err := t.StrangerRoll(e, aggravated, attempts)
	if err != nil {
		return Thrown{}, err
	}
	return t.throw(ToRouse, roll), nil
}

// Rouse is Rouse Patient. It moves no clock.
func (t Table) Rouse(patient Character, e Effort) (Outcome, error) {
	roll, err := t.RouseRoll(patient, e)
	if err != nil {
		return Outcome{}, err
	}
	p := t.play(patient)
	result := p.throw(ToRouse, roll).Result
	p.Attempts = min(p.Attempts+1, AttemptsRange.Max)
	p.LastRouseFailed = result == nwod.Failure
	switch {
	case result == nwod.DramaticFailure:
		p.botchRouse()
	case result != nwod.Success || p.confirm():
		p.wakeBy(result)
	}
	return p.done()
}

// botchRouse deals a Dramatic Failure's bashing, which undoes neither stability nor the
// GM's wake time.
func (p *play) botchRouse() {
	if p.Track.Boxes > 0 {
		secrets := p.Secrets
		p.hurt(Wounded, p.Track.Take(1, nwod.Bashing), p.Stable)
		p.Secrets = secrets
	}
}

// AfterBotchedRouse is the condition that a Dramatic Failure would leave a patient in.
func (c *Character) AfterBotchedRouse() Condition {
	p := play{Character: *c}
	p.botchRouse()
	p.settle()
	return p.Condition()
}

// confirm makes the patient's confirming roll, where the campaign uses one. It is rolled
// whatever the injuries, so that its absence cannot give the GM's ruling away.
func (p *play) confirm() bool {
	if p.table.PatientRoll != Confirms {
		return true
	}
	if missing, ok := errors.AsType[MissingTraits](p.Sheet.Needs(Resolve, Stamina)); ok {
		p.tell(Unconfirmed{Missing: missing})
		return true
	}
	return p.throwOwn(ToWakeThemselves, Resolve, Stamina).Result >= nwod.Success
}

// wakeBy wakes the patient as far as a result and their injuries allow.
func (p *play) wakeBy(result nwod.Result) {
	injuries := p.Secrets.Injuries
	if result < nwod.Success || result == nwod.Success && injuries == PrecludedInjuries {
		return
	}
	if lasts := result == nwod.ExceptionalSuccess || injuries == EasyInjuries; lasts && p.Shock != sohl.Unconscious {
		p.keepUp()
	} else {
		p.BriefFor = Minutes(p.table.AwakeMinutes)
	}
}

// keepUp wakes the patient, from all but shock, until new damage lands on a full track.
func (p *play) keepUp() {
	p.RuledOutFor = 0
	p.KnockedOut = p.Track.Last() == nwod.Bashing // so that they owe no Stamina rolls
	p.KeptUp = p.felled()
}

// HasSecondChance reports whether the patient may now make their own roll unasked.
func (s Settings) HasSecondChance(patient *Character) bool {
	return s.PatientRoll == SecondChance && patient.LastRouseFailed && patient.Condition() == Unconscious
}

// SelfRouse is the patient's own Resolve + Stamina. It never harms and is no attempt.
// Unless a GM calls for it, it uses up a second chance. The effort's Healer is ignored.
func (t Table) SelfRouse(patient Character, e Effort, calledByGM bool) (Outcome, error) {
	if patient.Condition() != Unconscious {
		return Outcome{}, patient.barred()
	}
	if !calledByGM && !t.HasSecondChance(&patient) {
		return Outcome{}, ErrNoPatientRoll
	}
	e.Healer = nil
	sum, badEffort := e.sum(patient.Sheet, Resolve, Stamina)
	roll, badPool := t.ready(sum, e)
	if err := cmp.Or(badEffort, badPool); err != nil {
		return Outcome{}, err
	}
	p := t.play(patient)
	p.LastRouseFailed = p.LastRouseFailed && calledByGM
	p.wakeBy(p.throw(ToWakeThemselves, roll).Result)
	return p.done()
}
