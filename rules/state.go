package rules

import (
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// Bleeding reports whether they lose a box each minute, as one in a coma can too.
func (c *Character) Bleeding() bool { return !c.Dead && c.Track.Last() == nwod.Lethal && !c.Stable }

// CanAct reports whether they could tend to someone else.
func (c *Character) CanAct() bool {
	return c.Condition() >= BrieflyAwake && c.Shock != sohl.Incapacitated
}

// CanRoll reports whether they can act, and have the traits for some kind of care.
func (c *Character) CanRoll(traits ...Trait) bool {
	for _, trait := range traits {
		if !c.Sheet.has(trait) {
			return false
		}
	}
	return c.CanAct()
}

// StayingUp reports whether they must roll Stamina each turn to stay awake.
func (c *Character) StayingUp() bool {
	return c.Track.Last() == nwod.Bashing && !c.KnockedOut && !c.Dead && !c.under()
}

// UnderFromTrack reports whether the health track keeps them unconscious, a brief waking aside.
func (c *Character) UnderFromTrack() bool { return c.downedByTrack() && !c.KeptUp }

// InOrdinaryShock reports a shock that neither a coma nor Extended Shock has locked.
func (c *Character) InOrdinaryShock() bool { return c.Shock != sohl.NoShock && !c.onCourse() }

// Fatigue is what comes off each of their d100 tests.
func (c *Character) Fatigue() int { return c.Weariness + c.Weakness() + c.Sheet.value(Fatigue) }

// Weakness is the fatigue from lost blood and from an infection.
func (c *Character) Weakness() int {
	return c.BloodLost*weaknessPerPoint + sohl.InfectionWeakness(c.Infection.HR)
}

// Ailing reports whether any course is running.
func (c *Character) Ailing() bool { return c.onCourse() || c.Infection.Running() }

// AwaitsRetest reports a shock that a Re-Test could end now.
func (c *Character) AwaitsRetest() bool { return c.InOrdinaryShock() && !c.WoundBleeds() }

// downedByTrack is true where the track has put them under, even if they have been woken since.
func (c *Character) downedByTrack() bool { return c.KnockedOut || c.Track.Last() == nwod.Lethal }

// under is true while any cause keeps them unconscious, a brief waking aside.
func (c *Character) under() bool {
	return c.UnderFromTrack() || c.RuledOutFor > 0 || c.Shock == sohl.Unconscious
}

// onCourse is true in a coma or Extended Shock, which lock the shock state.
func (c *Character) onCourse() bool { return c.Coma.Running() || c.ExtendedShock.Running() }

// barred is the error for an action that their present condition rules out.
func (c *Character) barred() error { return Barred{c.Condition()} }
