package nwod

import (
	"bedside/rules/core"
)

// Heal clears up to amount boxes of one kind or, for NoDamage, the rightmost ones.
func Heal(amount int, kind Damage) Rule {
	return func(a Action) error {
		if err := AmountRange.Check("the healing", amount); err != nil {
			return err
		}
		track := a.Track.Clear(amount, kind)
		if track == a.Track {
			return ErrNothingToHeal
		}
		a.clearBox(Healed, track)
		return nil
	}
}

// clearBox gives the patient a track with more room. The invariants then end any knock-out.
func (a Action) clearBox(how TrackCause, track Track) {
	a.mark(how, track)
	a.Attempts = 0
	a.LastRouseFailed = false
	a.Secrets.Injuries = NormalInjuries
}

// healingTime is how long the rightmost marked box takes to heal, or 0 if there is none or it never will.
func (p Patient) healingTime() core.Minutes { return p.Body().healing[p.Track.Rightmost()] }

// mends is true while time works on the rightmost marked box. Time heals no box of a patient who
// is lifeless, and only counts down to their waking.
func (p Patient) mends() bool {
	timeHelps := !p.Body().Lifeless || p.UnderFromTrack()
	return timeHelps && !p.Dead && !p.BleedingOut() && p.healingTime() > 0
}

func (p Patient) untilMends() core.Minutes {
	if !p.mends() {
		return 0
	}
	return p.healingTime() - p.Mending
}

func (a Action) mend() {
	switch body := a.Body(); {
	case body.Lifeless:
		a.KeptUp = true
	case body.shedsBashing && a.Track.Bashing > 0:
		a.clearBox(Mended, a.Track.With(Bashing, 0))
	default:
		a.clearBox(Mended, a.Track.Clear(1, NoDamage))
	}
}

// ComesRoundWithin is the longest that a stable patient of this kind stays under: the time that a lethal box takes.
func (p Patient) ComesRoundWithin() core.Minutes { return p.Body().healing[Lethal] }
