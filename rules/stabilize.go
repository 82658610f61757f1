package rules

import "bedside/rules/nwod"

// StabilizeRoll gets a stabilising roll ready without rolling it, or says why it is refused.
func (r Referee) StabilizeRoll(patient Character, e Effort) (Roll, error) {
	if !patient.Bleeding() {
		return Roll{}, patient.barred()
	}
	return r.medicineRoll(e, 0, 0)
}

// Stabilize is a try at stopping a patient's bleeding. It takes the healer's minute, and moves no clock:
// the patient loses their box when that minute ends, however many tried in it.
func (r Referee) Stabilize(patient Character, e Effort) (Effect, error) {
	roll, err := r.StabilizeRoll(patient, e)
	if err != nil {
		return Effect{}, err
	}
	a := r.begin(patient)
	throw := a.throwWithHelp(ToStabilize, roll)
	a.Stabilizing += throw.Successes
	switch {
	case throw.Successes > 0 && a.Stabilizing >= a.stabilizingNeeded():
		a.stabilize()
	case throw.Result == nwod.DramaticFailure:
		a.loseBox()
	case throw.Result == nwod.ExceptionalSuccess && !a.Spared:
		a.Spared = true
		a.tell(BoxSpared{})
	}
	if r.StabilizeRule == ExtendedStabilizing && a.Bleeding() {
		a.tell(StabilizingGathered{Have: a.Stabilizing, Need: a.stabilizingNeeded()})
	}
	return a.done()
}

// stabilizingNeeded is the successes at which the bleeding stops.
func (a *action) stabilizingNeeded() int {
	if a.referee.StabilizeRule == ExtendedStabilizing {
		return max(1, a.Track.Aggravated)
	}
	return 1
}

// MinutesToLive is how long one who is bleeding out has, or 0 for anyone else.
func (c *Character) MinutesToLive() int {
	switch {
	case !c.Bleeding():
		return 0
	case c.Spared:
		return c.Track.Lethal + 1
	}
	return c.Track.Lethal
}

func (a *action) stabilize() {
	a.Stable = true
	a.tell(Stabilized{})
}

func (c *Character) untilBleeds() Minutes {
	if c.Bleeding() {
		return 1
	}
	return 0
}

func (a *action) bleed() {
	if a.Spared {
		a.Spared = false
	} else {
		a.loseBox()
	}
}

func (a *action) loseBox() {
	a.mark(Bled, a.Track.Take(1, nwod.Lethal))
	if a.Track.Last() == nwod.Aggravated {
		a.die(OfBleeding)
	}
}
