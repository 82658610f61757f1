package rules

import (
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

var healingTime = [...]Minutes{nwod.Bashing: 15, nwod.Lethal: 2 * Day, nwod.Aggravated: 7 * Day}

// restPerDay is the weariness that a night's sleep takes off.
const restPerDay = 15

// mends is true while time works on the rightmost wound. For the undying it heals
// nothing, and only counts down to their waking.
func (c *Character) mends() bool {
	return !c.Dead && !c.Bleeding() && c.Track.Wounds() > 0 && (!c.Sheet.Undying || c.UnderFromTrack())
}

func (c *Character) rests() bool { return !c.Dead && c.Weariness > 0 && !c.onCourse() }

// A Countdown is one of the things that time brings.
type Countdown uint8

// The countdowns, in the order in which they are resolved within one minute.
const (
	ToBleed Countdown = iota
	ToMend
	ToRelapse
	ToComeRound
	ToWakeByRuling
	ToRetest
	ToExtendedShockRoll
	ToComaRoll
	ToBeRested
	countdownCount
)

// Countdowns gives the time left on each [Countdown], and 0 for those not running.
func (c *Character) Countdowns() (left [countdownCount]Minutes) {
	if c.Bleeding() {
		left[ToBleed] = 1
	}
	if c.mends() {
		left[ToMend] = healingTime[c.Track.Rightmost()] - c.Mending
	}
	if c.rests() {
		left[ToBeRested] = Minutes((c.Weariness+restPerDay-1)/restPerDay)*Day - c.Rested
	}
	left[ToRelapse], left[ToComeRound], left[ToWakeByRuling] = c.BriefFor, c.RuledOutFor, c.Secrets.WakeIn
	left[ToRetest], left[ToExtendedShockRoll], left[ToComaRoll] = c.RetestIn, c.ExtendedShock.NextRoll, c.Coma.NextRoll
	return left
}

// NextDue gives the countdown that runs out first, and a time of 0 if none is running.
func (c *Character) NextDue() (next Countdown, in Minutes) {
	for countdown, left := range c.Countdowns() {
		if left > 0 && (in == 0 || left < in) {
			next, in = Countdown(countdown), left
		}
	}
	return next, in
}

// live passes a span that goes no further than the next thing due, and resolves what is
// due at its end. The modifier applies to the coma's roll.
func (p *play) live(span Minutes, modifier int) {
	was := p.Condition()
	switch {
	case p.Bleeding():
		p.bleed(1)
	case p.mends():
		p.mend(span)
	}
	p.liveApartFromTrack(span, modifier)
	if now := p.Condition(); now != was && now >= Unconscious {
		p.tell(Became{Condition: now})
	}
}

func (p *play) mend(span Minutes) {
	switch p.Mending += span; {
	case p.Mending < healingTime[p.Track.Rightmost()]:
	case p.Sheet.Undying:
		p.KeptUp = true
	default:
		p.clearBox(Mended, p.Track.Clear(1, nwod.NoDamage))
	}
}

// liveApartFromTrack runs every countdown but bleeding and mending.
func (p *play) liveApartFromTrack(span Minutes, modifier int) {
	runsOut := func(left *Minutes) bool {
		if *left == 0 {
			return false
		}
		*left -= span
		return *left == 0
	}
	// Rest comes last within a minute, so all but the last minute of it comes first.
	resting := p.rests()
	if resting {
		p.rest(span - 1)
	}
	if p.Coma.Running() {
		p.Coma.Spent = min(p.Coma.Spent+span, longestComa)
	}
	runsOut(&p.BriefFor)
	runsOut(&p.RuledOutFor)
	if runsOut(&p.Secrets.WakeIn) {
		p.keepUp()
	}
	// A course that this minute's Re-Test begins must not lose the span as well.
	retest, extended, coma := runsOut(&p.RetestIn), runsOut(&p.ExtendedShock.NextRoll), runsOut(&p.Coma.NextRoll)
	if retest && p.Shock == sohl.Stunned {
		p.enterShock(sohl.NoShock)
	} else if retest {
		p.retest(p.Shock, 0)
	}
	if extended {
		p.runCourse(OfExtendedShock, 0)
	}
	if coma && !p.Dead {
		p.runCourse(OfComa, modifier)
	}
	if resting && p.rests() {
		p.rest(1)
	}
	p.settle()
}

func (p *play) rest(span Minutes) {
	p.Rested += span
	if days := p.Rested / Day; days > 0 {
		weariness := max(0, p.Weariness-int(days)*restPerDay)
		p.tell(Rested{From: p.Weariness, To: weariness})
		p.Weariness, p.Rested = weariness, p.Rested%Day
	}
}
