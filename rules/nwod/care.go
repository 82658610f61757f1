package nwod

import (
	"cmp"

	"bedside/rules/core"
)

// The successes with which intensive care downgrades a box.
const (
	toDowngradeAggravated = 10
	toDowngradeLethal     = 5
)

// IntensiveCare is a carer's hourly work, with their pool as it was when they began. The zero value is no care.
type IntensiveCare struct {
	Pool      int          `cbor:"1,keyasint,omitzero" json:"pool"`
	NextRoll  core.Minutes `cbor:"2,keyasint" json:"next_roll_minutes"`
	Successes int          `cbor:"3,keyasint,omitzero" json:"successes,omitzero"`
}

// Running reports whether the patient is in intensive care.
func (c IntensiveCare) Running() bool { return c.NextRoll > 0 }

// TakesFirstAid reports whether first aid could help now.
func (p Patient) TakesFirstAid() bool {
	return !p.Dead && !p.BleedingOut() && p.Track.Bashing > 0 && p.FirstAidIn == 0 && !p.Body().PastMedicine
}

// FirstAidRoll gets a first-aid roll ready without rolling it, or says why it is refused.
func FirstAidRoll(a Action, e Effort) (Roll, error) {
	switch {
	case a.BleedingOut():
		return Roll{}, core.ErrBarred
	case a.Track.Bashing == 0:
		return Roll{}, ErrNoBashing
	case a.FirstAidIn > 0 && a.Edition == FirstEdition:
		return Roll{}, ErrFirstAidHad
	}
	return a.healersRoll(e, Dexterity, 0, 0)
}

// FirstAid is a minute's work towards clearing one bashing box. It moves no clock.
// One who is past medicine can be rolled for, as their kind may be a secret, but no box clears.
func FirstAid(e Effort) Rule {
	return func(a Action) error {
		roll, err := FirstAidRoll(a, e)
		if err != nil {
			return err
		}
		throw := throwWithHelp(a.Play, ToGiveFirstAid, roll)
		a.FirstAid += throw.Successes
		switch {
		case throw.Result == DramaticFailure:
			a.Botch()
		case a.FirstAid < a.Track.Marked():
			a.Tell(Gathered{Have: a.FirstAid, Need: a.Track.Marked()})
		case a.Body().PastMedicine:
			a.FirstAid = 0
		default:
			a.FirstAid = 0
			a.clearBox(Healed, a.Track.Clear(1, Bashing))
			if a.Edition == FirstEdition {
				a.FirstAidIn = core.Day
			}
		}
		return nil
	}
}

// TakesIntensiveCare reports whether intensive care could help now.
func (p Patient) TakesIntensiveCare() bool {
	return !p.Dead && !p.BleedingOut() && p.Track.Lethal+p.Track.Aggravated > 0 && !p.Body().PastMedicine
}

// StartIntensiveCare fixes a carer's Intelligence + Medicine, to be rolled as the hours pass. A new
// carer takes over the successes and the countdown of the last.
func StartIntensiveCare(e Effort) Rule {
	return func(a Action) error {
		switch {
		case a.BleedingOut():
			return core.ErrBarred
		case a.Body().PastMedicine:
			return ErrPastMedicine
		case !a.TakesIntensiveCare():
			return ErrNothingToDowngrade
		}
		roll, err := a.healersRoll(e, Intelligence, 0, 0)
		if err != nil {
			return err
		}
		a.IntensiveCare.Pool = max(0, roll.Pool.Size)
		a.IntensiveCare.NextRoll = cmp.Or(a.IntensiveCare.NextRoll, core.Hour)
		a.Tell(IntensiveCareBegan{Sum: roll.Sum, Pool: roll.Pool})
		return nil
	}
}

// ToDowngrade is the successes that intensive care needs for the next box.
func (s *HealthState) ToDowngrade() int {
	if s.Track.Aggravated > 0 {
		return toDowngradeAggravated
	}
	return toDowngradeLethal
}

func (a Action) giveIntensiveCare() {
	// The last lethal or aggravated box may have healed by itself earlier in this minute.
	if !a.TakesIntensiveCare() {
		return
	}
	care := &a.IntensiveCare
	throw := a.throwPlain(ToGiveIntensiveCare, core.Sum{{Factor: core.FromGiven, Value: care.Pool}})
	care.NextRoll = core.Hour
	care.Successes += throw.Successes
	if throw.Result == DramaticFailure {
		care.Successes = 0
	}
	if care.Successes < a.ToDowngrade() {
		a.Tell(Gathered{Have: care.Successes, Need: a.ToDowngrade()})
		return
	}
	care.Successes = 0
	care.NextRoll = core.Day
	a.downgrade()
}

// downgrade makes the worst box one step milder, which wakes nobody.
func (a Action) downgrade() {
	worst := Lethal
	if a.Track.Aggravated > 0 {
		worst = Aggravated
	}
	wasDown := a.downedByTrack()
	a.mark(Downgraded, a.Track.Clear(1, worst).Take(1, worst-1))
	a.KnockedOut = wasDown
	if !a.TakesIntensiveCare() {
		a.Tell(core.CareEnded{})
	}
}

func (p Patient) checkIntensiveCare() error {
	care := p.IntensiveCare
	if care == (IntensiveCare{}) {
		return nil
	}
	return cmp.Or(
		core.Within("intensive care's pool", care.Pool, 0, PoolRange.Max),
		core.Within("intensive care's successes", care.Successes, 0, toDowngradeAggravated-1),
		core.Within(string(ToIntensiveCareRoll), care.NextRoll, 1, core.Day))
}
