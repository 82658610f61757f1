package rules

import "bedside/rules/nwod"

// Stabilize is one minute spent stopping a patient's bleeding. That minute passes for the patient alone.
func (r Referee) Stabilize(patient Character, e Effort) (Effect, error) {
	if !patient.Bleeding() {
		return Effect{}, patient.barred()
	}
	roll, err := r.medicineRoll(e, 0, 0)
	if err != nil {
		return Effect{}, err
	}
	a := r.begin(patient)
	throw := a.throw(ToStabilize, roll)
	need := 1
	if r.StabilizeRule == ExtendedStabilizing {
		need = max(need, a.Track.Aggravated)
	}
	a.Stabilizing += throw.Successes
	stops := a.Stabilizing >= need && throw.Successes > 0
	if stops {
		a.stabilize()
	}
	if throw.Result == nwod.DramaticFailure {
		a.bleed()
	}
	a.Lead = a.Lead.Plus(1)
	a.live(1)
	a.Mending = 0
	if r.StabilizeRule == ExtendedStabilizing && a.Bleeding() {
		a.tell(StabilizingGathered{Have: a.Stabilizing, Need: a.Track.Aggravated})
	}
	return a.done()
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
	a.mark(Bled, a.Track.Take(1, nwod.Lethal))
	if a.Track.Last() == nwod.Aggravated {
		a.die(OfBleeding)
	}
}
