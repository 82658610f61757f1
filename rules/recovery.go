package rules

import "bedside/rules/nwod"

var healingTime = [...]Minutes{nwod.Bashing: 15, nwod.Lethal: 2 * Day, nwod.Aggravated: 7 * Day}

// restPerDay is the weariness that a night's sleep takes off.
const restPerDay = 15

// mends is true while time works on the rightmost wound. For the undying it heals
// nothing, and only counts down to their waking.
func (c *Character) mends() bool {
	return !c.Dead && !c.Bleeding() && c.Track.Wounds() > 0 && (!c.Sheet.Undying || c.UnderFromTrack())
}

func (c *Character) untilMends() Minutes {
	if !c.mends() {
		return 0
	}
	return healingTime[c.Track.Rightmost()] - c.Mending
}

func (a *action) mend() {
	if a.Sheet.Undying {
		a.KeptUp = true
	} else {
		a.clearBox(Mended, a.Track.Clear(1, nwod.NoDamage))
	}
}

func (c *Character) rests() bool { return !c.Dead && c.Weariness > 0 && !c.onCourse() }

func (c *Character) untilRests() Minutes {
	if !c.rests() {
		return 0
	}
	return Day - c.Rested
}

// UntilRested is the time that it will take to sleep off all weariness, if nothing interrupts.
func (c *Character) UntilRested() Minutes {
	nights := (c.Weariness + restPerDay - 1) / restPerDay
	return Minutes(nights)*Day - c.Rested
}

func (a *action) rest() {
	// A course may have begun earlier in this minute.
	if a.rests() {
		weariness := max(0, a.Weariness-restPerDay)
		a.tell(Rested{From: a.Weariness, To: weariness})
		a.Weariness = weariness
		a.Rested = 0
	}
}
