package rules

import (
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// DefaultRuledOut is how long a ruled unconsciousness lasts where the GM gives no time.
const DefaultRuledOut = 2 * Day

// rule makes one of the GM's rulings, unless the character's condition or a bad number forbids it.
func (t Table) rule(c Character, allowed bool, badNumber error, change func(*play)) (Outcome, error) {
	if !allowed {
		return Outcome{}, c.barred()
	}
	if badNumber != nil {
		return Outcome{}, badNumber
	}
	p := t.play(c)
	change(p)
	return p.done()
}

// RuleInjuries says what an ordinary Success can do for the patient, until a box clears.
func (t Table) RuleInjuries(c Character, injuries Injuries) (Outcome, error) {
	return t.rule(c, !c.Dead, nil, func(p *play) { p.Secrets.Injuries = injuries })
}

// RuleAwake wakes one who is knocked out, stable or ruled unconscious: at once for 0, or
// else after that long. They stay up.
func (t Table) RuleAwake(c Character, in Minutes) (Outcome, error) {
	if !c.wakeable() && c.InOrdinaryShock() && c.Shock == sohl.Unconscious && !c.Bleeding() {
		return Outcome{}, ErrShockHolds
	}
	return t.rule(c, c.wakeable() && !c.onCourse(), within("the wait in minutes", in, 0, MaxWakeIn), func(p *play) {
		if p.Secrets.WakeIn = in; in == 0 {
			p.keepUp()
		}
	})
}

// RuleUnconscious puts anyone under for a time, with no damage.
func (t Table) RuleUnconscious(c Character, span Minutes) (Outcome, error) {
	return t.rule(c, !c.Dead, within("the time in minutes", span, 1, MaxAdvance), func(p *play) {
		p.RuledOutFor, p.BriefFor, p.Secrets.WakeIn = span, 0, 0
	})
}

// RuleStable stops the bleeding, with no roll and no time spent.
func (t Table) RuleStable(c Character) (Outcome, error) {
	return t.rule(c, c.Bleeding(), nil, (*play).stabilize)
}

// RuleAttempts corrects the count of Rouse attempts on one whom something keeps under.
func (t Table) RuleAttempts(c Character, count int) (Outcome, error) {
	return t.rule(c, c.countsAttempts(), AttemptsRange.check("the count", count), func(p *play) { p.Attempts = count })
}

// Revive undoes a death. If the track is all aggravated, its last box becomes stable lethal.
func (t Table) Revive(c Character) (Outcome, error) {
	return t.rule(c, c.Dead, nil, func(p *play) {
		p.Dead = false
		if p.Track.Last() == nwod.Aggravated {
			p.mark(Healed, p.Track.Clear(1, nwod.Aggravated).Take(1, nwod.Lethal))
			p.Stable = true
		}
		// One who died on their feet may have no Stamina to roll.
		p.KnockedOut = p.Track.Last() == nwod.Bashing
	})
}
