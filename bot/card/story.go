package card

import (
	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// story says what some events mean at the table, or nothing if they mean little.
func story(f *Figure, was rules.Condition, events []rules.Event) string {
	now, stopped, tried := f.Condition(), false, false
	var roll nwod.Throw
	for _, event := range events {
		switch e := event.(type) {
		case rules.Died:
			return Bold(f.Name) + " " + deaths[e.Cause] + "."
		case rules.Stabilized:
			stopped = true
		case rules.Thrown:
			if !tried && (e.Purpose == rules.ToRouse || e.Purpose == rules.ToWakeThemselves) {
				tried, roll = true, e.Throw
			}
		}
	}
	var tale string
	switch {
	case stopped:
		tale = "stops bleeding, and is stable"
	case f.Bleeding():
		tale = "is bleeding out, with " + Count(f.Track.Lethal, "minute") + " to live"
	case now == rules.BrieflyAwake && was != now:
		tale = "comes round, but only for " + f.BriefFor.String()
	case f.StayingUp() && now == rules.Awake:
		tale = "is still on their feet, barely"
	case now == was && tried && roll.Result >= nwod.Success:
		tale = "stirs, but does not wake"
	case now == was && tried:
		tale = "does not wake"
	case now == was, now == rules.Unconscious && was < now:
		tale = lingering[now]
	case now == rules.Awake && was == rules.InComa:
		tale = "wakes from the coma"
	case now == rules.Awake && (was > rules.BrieflyAwake || was == rules.InExtendedShock):
		tale = "shakes off the shock"
	case now > rules.BrieflyAwake && now < rules.Awake && was <= rules.Unconscious:
		tale = "comes round, " + f.Shock.String()
	default:
		tale = onsets[now]
	}
	if tale == "" {
		return ""
	}
	return Bold(f.Name) + " " + tale + "."
}

var (
	onsets = [rules.Awake + 1]string{
		rules.InComa: "sinks into a coma", rules.InExtendedShock: "slips into Extended Shock",
		rules.Unconscious: "falls unconscious", rules.Incapacitated: "is down, conscious but unable to act",
		rules.Stunned: "reels, stunned", rules.Awake: "wakes, and stays up",
	}
	lingering = [rules.Awake + 1]string{
		rules.InComa: "is still in the coma", rules.InExtendedShock: "is still in Extended Shock",
		rules.Unconscious: "lies unconscious", rules.Incapacitated: "is still unable to act", rules.Stunned: "is still stunned",
	}
	states = [...]string{
		rules.Dead: "dead", rules.InComa: "in a coma", rules.BleedingOut: "bleeding out",
		rules.InExtendedShock: "in Extended Shock", rules.Unconscious: "unconscious", rules.BrieflyAwake: "briefly awake",
		rules.Incapacitated: "awake but incapacitated", rules.Stunned: "awake but stunned", rules.Awake: "awake",
	}
)

// State is a sentence that gives a character's condition.
func State(f *Figure) string { return Bold(f.Name) + " is " + states[f.Condition()] + "." }

// NextStep says what the table can do for a character now, or nothing if all is well.
func NextStep(f *Figure) string {
	line := func(before, after string) string { return Code(before, f.Name, after) }
	switch now := f.Condition(); {
	case now == rules.Dead:
		return "Only a GM's " + line("/ruling revive character:", "") + " changes that."
	case f.Bleeding():
		return "Next: stop the bleeding with " + line("/stabilize patient:", "") + "."
	case now == rules.InComa:
		return "Next: a GM moves it on with " + line("/coma-advance character:", "") + "."
	case now == rules.InExtendedShock:
		return "Next: a GM brings its roll with " + line("/time advance span:4h character:", "") + "."
	case now == rules.Unconscious && f.Shock == sohl.Unconscious:
		return "Next: a Shock Re-Test in " + f.RetestIn.String() + ". A Rouse can wake them briefly."
	case now == rules.Unconscious:
		return "Next: " + line("/rouse patient:", "") + ", or let time pass."
	case f.StayingUp():
		return "Next: " + line("/stay-up character:", "") + " on each of their turns."
	case now == rules.Incapacitated || now == rules.Stunned:
		return "Next: a Re-Test at the end of their next turn, with " + line("/shock retest character:", "") + "."
	}
	return ""
}
