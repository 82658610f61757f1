package rules

import (
	"cmp"

	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// The successes with which intensive care downgrades a box.
const (
	toDowngradeAggravated = 10
	toDowngradeLethal     = 5
)

// IntensiveCare holds the carer's dice as they were at its start. The zero value is none.
type IntensiveCare struct {
	Pool      int     `cbor:"1,keyasint,omitzero" json:"pool"`
	NextRoll  Minutes `cbor:"2,keyasint" json:"next_roll_minutes"`
	Successes int     `cbor:"3,keyasint,omitzero" json:"successes,omitzero"`
}

// Running reports whether there is any.
func (c IntensiveCare) Running() bool { return c.NextRoll > 0 }

// Nursing is what a nurse adds to Course Rolls, which may be nothing. The zero value is no nurse.
type Nursing struct {
	Now   bool `cbor:"1,keyasint" json:"now"`
	Bonus int  `cbor:"2,keyasint,omitzero" json:"bonus"`
}

// The events of care.
type (
	// Gathered is a roll of first aid or intensive care that fell short.
	Gathered struct {
		NoDice
		Have int `cbor:"1,keyasint,omitzero"`
		Need int `cbor:"2,keyasint"`
	}
	// IntensiveCareBegan gives the pool that will be rolled.
	IntensiveCareBegan struct {
		NoDice
		Sum  Sum       `cbor:"1,keyasint"`
		Pool nwod.Pool `cbor:"2,keyasint"`
	}
	// Nursed is a nurse's one test.
	Nursed struct {
		Test  `cbor:"1,keyasint"`
		Bonus int `cbor:"2,keyasint,omitzero"`
	}
	// CareEnded is a GM stopping it, or intensive care having nothing left to do.
	CareEnded struct{ NoDice }
)

// TakesFirstAid reports whether first aid could help now.
func (c *Character) TakesFirstAid() bool {
	return !c.Dead && !c.Bleeding() && c.Track.Bashing > 0 && c.FirstAidIn == 0
}

// FirstAidRoll gets a first-aid roll ready without rolling it, or says why it is refused.
func (r Referee) FirstAidRoll(patient Character, e Effort) (Roll, error) {
	switch {
	case patient.Dead || patient.Bleeding():
		return Roll{}, patient.barred()
	case patient.Track.Bashing == 0:
		return Roll{}, ErrNoBashing
	case patient.FirstAidIn > 0 && r.Edition == nwod.FirstEdition:
		return Roll{}, ErrFirstAidHad
	}
	return r.medicineRoll(e, 0, 0)
}

// FirstAid is a minute's work towards clearing one bashing box. Like stabilising, it moves no clock.
func (r Referee) FirstAid(patient Character, e Effort) (Effect, error) {
	roll, err := r.FirstAidRoll(patient, e)
	if err != nil {
		return Effect{}, err
	}
	a := r.begin(patient)
	throw := a.throwWithHelp(ToGiveFirstAid, roll)
	a.FirstAid += throw.Successes
	switch {
	case throw.Result == nwod.DramaticFailure:
		a.botch()
	case a.FirstAid < a.Track.Wounds():
		a.tell(Gathered{Have: a.FirstAid, Need: a.Track.Wounds()})
	default:
		a.FirstAid = 0
		a.clearBox(Healed, a.Track.Clear(1, nwod.Bashing))
		if r.Edition == nwod.FirstEdition {
			a.FirstAidIn = Day
		}
	}
	return a.done()
}

func (c *Character) takesIntensiveCare() bool {
	return !c.Dead && !c.Bleeding() && c.Track.Lethal+c.Track.Aggravated > 0
}

// StartIntensiveCare fixes a carer's Intelligence + Medicine, to be rolled as the hours pass. A new
// carer takes over the progress and the rhythm of the last.
func (r Referee) StartIntensiveCare(patient Character, e Effort) (Effect, error) {
	switch {
	case patient.Dead || patient.Bleeding():
		return Effect{}, patient.barred()
	case !patient.takesIntensiveCare():
		return Effect{}, ErrNothingToDowngrade
	}
	roll, err := r.healersRoll(e, Intelligence, 0, 0)
	if err != nil {
		return Effect{}, err
	}
	a := r.begin(patient)
	a.IntensiveCare.Pool = max(0, roll.Pool.Size)
	a.IntensiveCare.NextRoll = cmp.Or(a.IntensiveCare.NextRoll, Hour)
	a.tell(IntensiveCareBegan{Sum: roll.Sum, Pool: roll.Pool})
	return a.done()
}

// ToDowngrade is the successes that intensive care needs for the next box.
func (c *Character) ToDowngrade() int {
	if c.Track.Aggravated > 0 {
		return toDowngradeAggravated
	}
	return toDowngradeLethal
}

func (a *action) giveIntensiveCare() {
	// The last wound may have healed by itself earlier in this minute.
	if !a.takesIntensiveCare() {
		return
	}
	care := &a.IntensiveCare
	throw := a.throw(ToGiveIntensiveCare, Roll{Sum: Sum{{Factor: FromGiven, Value: care.Pool}}, Pool: nwod.Pool{Size: care.Pool, Edition: a.referee.Edition}})
	care.NextRoll = Hour
	care.Successes += throw.Successes
	if throw.Result == nwod.DramaticFailure {
		care.Successes = 0
	}
	if care.Successes < a.ToDowngrade() {
		a.tell(Gathered{Have: care.Successes, Need: a.ToDowngrade()})
		return
	}
	care.Successes = 0
	care.NextRoll = Day
	a.downgrade()
}

// downgrade makes the worst box one step milder, which wakes nobody.
func (a *action) downgrade() {
	worst := nwod.Lethal
	if a.Track.Aggravated > 0 {
		worst = nwod.Aggravated
	}
	wasDown := a.downedByTrack()
	a.mark(Downgraded, a.Track.Clear(1, worst).Take(1, worst-1))
	a.KnockedOut = wasDown
	if !a.takesIntensiveCare() {
		a.tell(CareEnded{})
	}
}

// TakesANurse reports whether a nurse could start now.
func (c *Character) TakesANurse() bool { return c.Ailing() && !c.Nursing.Now }

// Nurse is one Physician test, whose value helps the patient's Course Rolls for as long as there are any.
func (r Referee) Nurse(patient Character, e Effort) (Effect, error) {
	switch {
	case !patient.Ailing():
		return Effect{}, patient.barred()
	case patient.Nursing.Now:
		return Effect{}, ErrNursed
	}
	test, err := r.testPhysician(e, FromModifier, 0)
	if err != nil {
		return Effect{}, err
	}
	a := r.begin(patient)
	a.Nursing = Nursing{Now: true, Bonus: sohl.Nursing(test.Sum[0].Value, test.Grade)}
	a.tell(Nursed{Test: test, Bonus: a.Nursing.Bonus})
	return a.done()
}

// StopCare ends intensive care and nursing.
func (r Referee) StopCare(patient Character) (Effect, error) {
	if !patient.IntensiveCare.Running() && !patient.Nursing.Now {
		return Effect{}, ErrNoCare
	}
	a := r.begin(patient)
	a.IntensiveCare = IntensiveCare{}
	a.Nursing = Nursing{}
	a.tell(CareEnded{})
	return a.done()
}
