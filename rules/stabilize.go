package rules

import (
	"cmp"

	"bedside/rules/nwod"
)

// FirstAid is one minute spent stabilising a patient. That minute passes for the patient alone.
func (t Table) FirstAid(patient Character, e Effort) (Outcome, error) {
	if !patient.Bleeding() {
		return Outcome{}, patient.barred()
	}
	sum, badEffort := e.medicine()
	roll, badPool := t.ready(sum, e)
	if err := cmp.Or(badEffort, badPool); err != nil {
		return Outcome{}, err
	}
	p := t.play(patient)
	throw := p.throw(ToStabilize, roll)
	need := 1
	if t.Stabilize == ExtendedStabilizing {
		need = max(need, p.Track.Aggravated)
	}
	lost := 1
	switch p.FirstAid += throw.Successes; {
	case p.FirstAid >= need && throw.Successes > 0:
		lost = 0
	case throw.Result == nwod.DramaticFailure:
		lost = 2
	}
	if lost == 0 {
		p.stabilize()
	} else if p.bleed(lost); t.Stabilize == ExtendedStabilizing && !p.Dead {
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
