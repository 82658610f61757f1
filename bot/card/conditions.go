package card

import (
	"bedside/bot/audience"
	"bedside/rules"
)

// conditionWords are a condition's look and its sentences.
type conditionWords struct {
	look
	// word follows "is" or "now". The others are headlines, where that would not do: ends is for one who is then awake.
	word, begins, ends string
}

var conditions = map[rules.Condition]conditionWords{
	rules.Dead:            {look{"💀", 0x3B3B44}, "dead", "", ""},
	rules.InTorpor:        {look{"⚰️", 0x5C2A3D}, "in Torpor", "%s {falls|fall} into Torpor.", "%s {wakes|wake} from Torpor."},
	rules.InComa:          {look{"💤", 0x6C5CE7}, "in a coma", "%s {sinks|sink} into a coma.", "%s {wakes|wake} from the coma."},
	rules.BleedingOut:     {look{"🩸", 0xC1121F}, "bleeding out", "", ""},
	rules.InExtendedShock: {look{"🥶", 0x4A6FA5}, "in Extended Shock", "%s {slips|slip} into Extended Shock.", "%s {shakes|shake} off the shock."},
	rules.Unconscious:     {look{"😵", 0x9B59B6}, "unconscious", "%s {falls|fall} unconscious.", ""},
	rules.BrieflyAwake:    {look{"⏳", 0xE9C46A}, "briefly awake", "", ""},
	rules.Incapacitated:   {look{"🤕", 0xE76F51}, "incapacitated", "%s {is|are} down, conscious but unable to act.", "%s {shakes|shake} off the shock."},
	rules.Stunned:         {look{"💫", 0xF4A261}, "stunned", "%s {reels|reel}, stunned.", "%s {shakes|shake} off the shock."},
	rules.Awake:           {look{"🙂", 0x52B788}, "awake", "%s {wakes, and stays|wake, and stay} up.", ""},
}

// is gives the format of a sentence that states the condition.
func (w conditionWords) is() string { return "%s {is|are} " + w.word + "." }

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
