package rules

import (
	"cmp"

	"bedside/rules/nwod"
)

// Edit gives a character a new sheet and weariness, and fits the track to the sheet.
func (t Table) Edit(c Character, sheet Sheet, weariness int) (Outcome, error) {
	if err := cmp.Or(sheet.check(), WearinessRange.check("weariness", weariness)); err != nil {
		return Outcome{}, err
	}
	p := t.play(c)
	p.Sheet, p.Weariness = sheet, weariness
	boxes, known := sheet.Get(Health)
	if !known {
		boxes = min(c.Track.Boxes, 1) * defaultBoxes
	}
	switch track := c.Track.Resize(boxes); {
	case track == c.Track || c.Track.Wounds() == 0:
		p.Track = track
	case !c.Dead && track.Last() != nwod.NoDamage:
		p.hurt(Resized, track, false)
	case !c.Dead && c.Track.Last() != nwod.NoDamage:
		p.clearBox(Resized, track)
	default:
		p.mark(Resized, track)
	}
	if err := p.readyForRolls(); err != nil {
		return Outcome{}, err
	}
	return p.done()
}
