package rules

import (
	"cmp"
	"errors"
	"fmt"

	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// Validate reports why play could never have led to this character, or nil if it could.
// Check any character that comes from outside before acting on it.
func (c *Character) Validate() error {
	if err := c.checkRanges(); err != nil {
		return err
	}
	for _, inv := range invariants {
		if inv.broken(c) {
			return errors.New("a character can " + inv.rule)
		}
	}
	if boxes, known := c.Sheet.Get(Health); c.Track.Boxes != boxes && (known || c.Track.Boxes != defaultBoxes) {
		return fmt.Errorf("the track has %d boxes, but the sheet gives %d", c.Track.Boxes, cmp.Or(boxes, defaultBoxes))
	}
	switch {
	case c.Track.Last() == nwod.Aggravated && !c.Dead:
		return errors.New("a track full of aggravated damage means death")
	case c.Track.Last() == nwod.Bashing && !c.KnockedOut && !c.Dead && !c.Sheet.has(Stamina):
		return errors.New("a track full of bashing knocks out one with no Stamina on the sheet")
	case c.Coma.Running() && c.Shock != sohl.Unconscious:
		return errors.New("one in a coma is unconscious from shock")
	case c.ExtendedShock.Running() && c.Shock < sohl.Incapacitated:
		return ErrExtendedState
	}
	return c.readyForRolls()
}

func (c *Character) checkRanges() error {
	track := c.Track
	checks := []error{
		c.Sheet.check(),
		within("the lead", c.Lead, 0, MaxTime),
		within("the count of boxes", track.Boxes, 0, Health.Range().Max),
		within("aggravated damage", track.Aggravated, 0, track.Boxes),
		within("lethal damage", track.Lethal, 0, track.Boxes-track.Aggravated),
		within("bashing damage", track.Bashing, 0, track.Boxes-track.Aggravated-track.Lethal),
		within("the stabilising successes", c.Stabilizing, 0, max(0, track.Aggravated-1)),
		within("mending", c.Mending, 0, max(0, healingTime[track.Rightmost()]-1)),
		AttemptsRange.check("the count of Rouse attempts", c.Attempts),
		WearinessRange.check("weariness", c.Weariness),
		within("rest", c.Rested, 0, Day-1),
		checkWound(c.Wound),
		checkForeseen(c.Secrets.Foreseen),
	}
	if c.Shock >= sohl.Dead {
		return errors.New("death is not a state of shock")
	}
	if c.InOrdinaryShock() {
		checks = append(checks, within("the wait for the Re-Test", c.RetestIn, 1, retestWait[c.Shock]))
	}
	if c.ExtendedShock != (Course{}) {
		checks = append(checks,
			CourseHRRange.check("Extended Shock HR", int(c.ExtendedShock.HR)),
			within("the wait for Extended Shock's roll", c.ExtendedShock.NextRoll, 1, ExtendedShockPace))
	}
	if c.Coma != (Coma{}) {
		checks = append(checks,
			ComaHRRange.check("Coma HR", int(c.Coma.HR)),
			within("the wait for the coma's roll", c.Coma.NextRoll, 1, longestComaWait),
			within("the time in the coma", c.Coma.Spent, 0, longestComa),
			TestModifierRange.check("care", c.Coma.Care))
	}
	for _, t := range timers {
		if t.countdown != nil {
			checks = append(checks, within(string(t.name), *t.countdown(c), 0, t.longest))
		}
	}
	return cmp.Or(checks...)
}

// checkWound passes the zero Wound.
func checkWound(w sohl.Wound) error {
	if !w.Known() {
		return nil
	}
	return cmp.Or(ShockValueRange.check("Shock Value", w.ShockValue), InjuryLevelRange.check("Injury Level", w.InjuryLevel))
}

// readyForRolls reports a number that time will need for a roll, and that is unknown.
func (c *Character) readyForRolls() error {
	switch {
	case c.onCourse():
		return c.Sheet.Require(HealingBase)
	case c.Shock < sohl.Incapacitated:
		return nil
	}
	err := c.Sheet.Require(ShockSkill, HealingBase)
	if err == nil && c.Shock == sohl.Unconscious && !c.Wound.Known() {
		return ErrNoWound
	}
	return err
}
