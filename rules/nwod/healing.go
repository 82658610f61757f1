package nwod

import (
	"bedside/rules/core"
)

// healingTime is how long a box of each kind of damage takes to heal.
var healingTime = [...]core.Minutes{Bashing: 15, Lethal: 2 * core.Day, Aggravated: 7 * core.Day}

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

// mends is true while time works on the rightmost marked box. Time heals no box of a patient who
// is not mortal, and only counts down to their waking.
func (p Patient) mends() bool {
	timeHelps := !p.Sheet.NotMortal || p.UnderFromTrack()
	return timeHelps && !p.Dead && !p.BleedingOut() && p.Track.Marked() > 0
}

func (p Patient) untilMends() core.Minutes {
	if !p.mends() {
		return 0
	}
	return healingTime[p.Track.Rightmost()] - p.Mending
}

func (a Action) mend() {
	if a.Sheet.NotMortal {
		a.KeptUp = true
	} else {
		a.clearBox(Mended, a.Track.Clear(1, NoDamage))
	}
}
