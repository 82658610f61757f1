package rules

import (
	"cmp"

	"bedside/rules/nwod"
)

// Edit gives a character a new sheet and weariness, and fits the track to the sheet.
func (r Referee) Edit(c Character, sheet Sheet, weariness int) (Effect, error) {
	if err := cmp.Or(sheet.check(), WearinessRange.check("weariness", weariness)); err != nil {
		return Effect{}, err
	}
	a := r.begin(c)
	a.Sheet = sheet
	a.Weariness = weariness
	boxes, known := sheet.Get(Health)
	if !known {
		boxes = min(c.Track.Boxes, 1) * defaultBoxes
	}
	track := c.Track.Resize(boxes)
	switch {
	case track == c.Track || c.Track.Wounds() == 0:
		a.Track = track
	case !c.Dead && track.Last() != nwod.NoDamage:
		a.hurt(Resized, track, false)
	case !c.Dead && c.Track.Last() != nwod.NoDamage:
		a.clearBox(Resized, track)
	default:
		a.mark(Resized, track)
	}
	if err := a.readyForRolls(); err != nil {
		return Effect{}, err
	}
	return a.done()
}
