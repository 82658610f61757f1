package rules

import (
	"bedside/rules/nwod"
)

// FirstAid is one minute spent stabilising a patient. That minute passes for the patient alone.
func (t Table) FirstAid(patient Character, e Effort) (Outcome, error) {
	if !patient.Bleeding() {
		return Outcome{}, patient.barred()
	}
	roll, err := t.medicineRoll(e, 0, 0)
	if err != nil {
		return Outcome{}, err
	}
	p := t.play(patient)
	throw := p.throw(ToStabilize, roll)
	need := 1
	if t.Stabilize == ExtendedStabilizing {
		need = max(need, p.Track.Aggravated)
	}
	p.FirstAid += throw.Successes
	switch {
	case p.FirstAid >= need && throw.Successes > 0:
		p.stabilize()
	case throw.Result == nwod.DramaticFailure:
		p.bleed(2)
	default:
		p.bleed(1)
	}
	if t.Stabilize == ExtendedStabilizing && p.Bleeding() {
		p.tell(AidGathered{Have: p.FirstAid, Need: p.Track.Aggravated})
	}
	p.Lead = p.Lead.Plus(1)
	p.liveApartFromTrack(1, 0)
	return p.done()
}

func (p *play) stabilize() {
	p.Stable = true
	p.tell(Stabilized{})
}

func (p *play) bleed(boxes int) {
	if p.mark(Bled, p.Track.Take(boxes, nwod.Lethal)); p.Track.Last() == nwod.Aggravated {
		p.die(OfBleeding)
	}
}
