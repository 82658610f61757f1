package nwod

import (
	"bedside/rules/core"
)

// StabilizeRoll gets a stabilising roll ready without rolling it, or says why it is refused.
func StabilizeRoll(a Action, e Effort) (Roll, error) {
	if !a.BleedingOut() {
		return Roll{}, core.ErrBarred
	}
	return a.healersRoll(e, Dexterity, 0, 0)
}

// Stabilize is a try at stopping a patient from bleeding out. It takes the healer's minute, and moves
// no clock: the patient loses their box when that minute ends, however many tried in it.
func Stabilize(e Effort) Rule {
	return func(a Action) error {
		roll, err := StabilizeRoll(a, e)
		if err != nil {
			return err
		}
		throw := throwWithHelp(a.Play, ToStabilize, roll)
		a.Stabilizing += throw.Successes
		switch {
		case throw.Successes > 0 && a.Stabilizing >= a.stabilizingNeeded(a.Track):
			return RuleStable(a)
		case throw.Result == DramaticFailure:
			a.loseBox()
		case throw.Result == ExceptionalSuccess && !a.Spared:
			a.Spared = true
			a.Tell(BoxSpared{})
		}
		if a.StabilizeRule == ExtendedStabilizing && a.BleedingOut() {
			a.Tell(StabilizingGathered{Have: a.Stabilizing, Need: a.stabilizingNeeded(a.Track)})
		}
		return nil
	}
}

// RuleStable stops a patient from bleeding out, with no roll and no time spent.
func RuleStable(a Action) error {
	if !a.BleedingOut() {
		return core.ErrBarred
	}
	a.Stable = true
	a.Tell(Stabilized{})
	return nil
}

// stabilizingNeeded is the total of successes at which a patient with this track is stable.
func (h HouseRules) stabilizingNeeded(track Track) int {
	if h.StabilizeRule == ExtendedStabilizing {
		return max(1, track.Aggravated)
	}
	return 1
}

// SuccessesToStabilize is how many more successes would stop the patient from bleeding out.
func (s *HealthState) SuccessesToStabilize(h HouseRules) int {
	return max(1, h.stabilizingNeeded(s.Track)-s.Stabilizing)
}

// MinutesToLive is how long a patient who is bleeding out has left, or 0 for anyone else.
func (p Patient) MinutesToLive() int {
	switch {
	case !p.BleedingOut():
		return 0
	case p.Spared:
		return p.Track.Lethal + 1
	}
	return p.Track.Lethal
}

func (p Patient) untilBleedsOut() core.Minutes {
	if p.BleedingOut() {
		return 1
	}
	return 0
}

func (a Action) bleed() {
	if a.Spared {
		a.Spared = false
	} else {
		a.loseBox()
	}
}

func (a Action) loseBox() {
	a.mark(Bled, a.Track.Take(1, Lethal))
	if a.Track.Last() == Aggravated {
		a.Die(core.OfBleedingOut)
	}
}
