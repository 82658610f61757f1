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
		within("the time behind the clock", c.Owed, 0, MaxTime),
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
		within("the first aid successes", c.FirstAid, 0, Health.Range().Max),
		within("a nurse's bonus", c.Nursing.Bonus, 0, sohl.BestNursing),
		within("the count of wounds", len(c.Wounds), 0, MostWounds),
		BloodLostRange.check("the blood lost", c.BloodLost),
		checkLastingHarm(c.LastingHarm),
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
	if c.Infection != (Course{}) {
		checks = append(checks,
			CourseHRRange.check("Infection HR", int(c.Infection.HR)),
			within(string(ToInfectionRoll), c.Infection.NextRoll, 1, HealingPace))
	}
	if care := c.IntensiveCare; care != (IntensiveCare{}) {
		checks = append(checks,
			within("intensive care's pool", care.Pool, 0, PoolRange.Max),
			within("intensive care's successes", care.Successes, 0, toDowngradeAggravated-1),
			within(string(ToIntensiveCareRoll), care.NextRoll, 1, Day))
	}
	for i := range c.Wounds {
		checks = append(checks, c.Wounds[i].check())
	}
	// A secret countdown that outlasted an undo also counts the time that the character is owed.
	for _, t := range timers {
		if t.countdown != nil {
			checks = append(checks, within(string(t.name), *t.countdown(c), 0, t.longest.Plus(c.Owed)))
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
	var err error
	switch {
	case c.WoundBleeds():
		err = c.Sheet.Require(neededToBleed...)
	case c.InOrdinaryShock() && c.Shock >= sohl.Incapacitated:
		err = c.Sheet.Require(ShockSkill, HealingBase)
	case c.Ailing() || len(c.Wounds) > 0 || c.BloodLost > 0:
		err = c.Sheet.Require(HealingBase)
	}
	if err == nil && c.InOrdinaryShock() && c.Shock == sohl.Unconscious && !c.Wound.Known() {
		return ErrNoWound
	}
	return err
}
