package card

import (
	"bedside/bot/audience"
	"bedside/rules"
)

// conditionWords are a condition's look and its sentences.
type conditionWords struct {
	look
	// line tells, in a timeline or in history, that a character has come into the condition.
	line string
	// is, begins and goesOn are headlines, and take the character's name. The last two fall back on the first.
	is, begins, goesOn string
}

var conditions = map[rules.Condition]conditionWords{
	rules.Dead:            {look{"💀", 0x3B3B44}, "Now dead", "%s is dead.", "", ""},
	rules.InTorpor:        {look{"⚰️", 0x5C2A3D}, "Now in Torpor", "%s is in Torpor.", "%s falls into Torpor.", "%s is still in Torpor."},
	rules.InComa:          {look{"💤", 0x6C5CE7}, "Now in a coma", "%s is in a coma.", "%s sinks into a coma.", "%s is still in the coma."},
	rules.BleedingOut:     {look{"🩸", 0xC1121F}, "Now bleeding out", "%s is bleeding out.", "", ""},
	rules.InExtendedShock: {look{"🥶", 0x4A6FA5}, "Now in Extended Shock", "%s is in Extended Shock.", "%s slips into Extended Shock.", "%s is still in Extended Shock."},
	rules.Unconscious:     {look{"😵", 0x9B59B6}, "Now unconscious", "%s is unconscious.", "%s falls unconscious.", "%s lies unconscious."},
	rules.BrieflyAwake:    {look{"⏳", 0xE9C46A}, "Now briefly awake", "%s is briefly awake.", "", ""},
	rules.Incapacitated:   {look{"🤕", 0xE76F51}, "Now incapacitated", "%s is awake but incapacitated.", "%s is down, conscious but unable to act.", "%s is still unable to act."},
	rules.Stunned:         {look{"💫", 0xF4A261}, "Now stunned", "%s is awake but stunned.", "%s reels, stunned.", "%s is still stunned."},
	rules.Awake:           {look{"🙂", 0x52B788}, "Now awake", "%s is awake.", "%s wakes, and stays up.", ""},
}

// lookOf is a character's look. Only one who is well gets a smile.
func lookOf(c *audience.Character) look {
	switch {
	case c.Condition() != rules.Awake:
		return conditions[c.Condition()].look
	case c.WoundBleeds():
		return conditions[rules.BleedingOut].look
	case c.Infection.Running():
		return look{"🤒", 0xBC6C25}
	case len(c.Wounds) > 0 || c.Track.Marked() > 0 || c.BloodLost > 0:
		return look{"🩹", 0xDDA15E}
	}
	return conditions[rules.Awake].look
}
