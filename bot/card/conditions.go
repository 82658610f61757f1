package card

import (
	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/sohl"
)

// conditionWords are a condition's look, and what follows a name in a sentence about it.
type conditionWords struct {
	look
	// is gives the state, begins its onset, and goesOn, unless empty, its lasting.
	is, begins, goesOn string
}

var conditions = map[rules.Condition]conditionWords{
	rules.Dead:            {look{"💀", 0x3B3B44}, "is dead", "is dead", ""},
	rules.InComa:          {look{"💤", 0x6C5CE7}, "is in a coma", "sinks into a coma", "is still in the coma"},
	rules.BleedingOut:     {look{"🩸", 0xC1121F}, "is bleeding out", "is bleeding out", ""},
	rules.InExtendedShock: {look{"🥶", 0x4A6FA5}, "is in Extended Shock", "slips into Extended Shock", "is still in Extended Shock"},
	rules.Unconscious:     {look{"😵", 0x9B59B6}, "is unconscious", "falls unconscious", "lies unconscious"},
	rules.BrieflyAwake:    {look{"⏳", 0xE9C46A}, "is briefly awake", "comes round, briefly", ""},
	rules.Incapacitated:   {look{"🤕", 0xE76F51}, "is awake but incapacitated", "is down, conscious but unable to act", "is still unable to act"},
	rules.Stunned:         {look{"💫", 0xF4A261}, "is awake but stunned", "reels, stunned", "is still stunned"},
	rules.Awake:           {look{"🙂", 0x52B788}, "is awake", "wakes, and stays up", ""},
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
	case len(c.Wounds) > 0 || c.Track.Wounds() > 0 || c.BloodLost > 0:
		return look{"🩹", 0xDDA15E}
	}
	return conditions[rules.Awake].look
}

// after words a wait. Past a day it rounds up to the hour, so that passing the time shown always ends it.
func after(wait rules.Minutes) string {
	if wait < rules.Day || wait%rules.Hour == 0 {
		return "in " + wait.String()
	}
	return "in under " + (wait - wait%rules.Hour + rules.Hour).String()
}

var timerWords = map[rules.Timer]string{
	rules.ToMend:              "heals a wound",
	rules.ToRelapse:           "goes under again",
	rules.ToComeRound:         "the GM's ruling ends",
	rules.ToWakeByRuling:      "wakes by the GM's ruling",
	rules.ToRetest:            "Shock Re-Test",
	rules.ToExtendedShockRoll: "Extended Shock roll",
	rules.ToComaRoll:          "Course Roll",
	rules.ToRest:              "fully rested",
	rules.ToLoseBlood:         "Blood Loss Test",
	rules.ToIntensiveCareRoll: "intensive care roll",
	rules.ToFirstAid:          "can have first aid again",
	rules.ToInfectionRoll:     "Infection roll",
	rules.ToHealingTest:       "Healing Test",
	rules.ToRegainBlood:       "test to regain blood",
}

// nextDue gives the timer that runs out first, of those that the audience may see.
func nextDue(c *audience.Character) (next rules.Timer, in rules.Minutes) {
	for timer, left := range c.Running() {
		// An infection has every wound skip its tests, as Extended Shock does the test to regain blood.
		skipped := timer == rules.ToHealingTest && c.Infection.Running() || timer == rules.ToRegainBlood && c.ExtendedShock.Running()
		if skipped {
			continue
		}
		if timer == rules.ToRest {
			left = c.UntilRested()
		}
		if in == 0 || left < in {
			next, in = timer, left
		}
	}
	return next, in
}

// dueNext says what time will bring first, if anything.
func dueNext(c *audience.Character) string {
	next, in := nextDue(c)
	switch {
	case c.Bleeding():
		return "**" + Count(c.MinutesToLive(), "minute") + " to live**"
	case in == 0 && c.WakesUnannounced() && !c.RuledOut() && !c.Dead:
		return "comes round within two days"
	case in == 0:
		return ""
	case next == rules.ToRetest && c.Shock == sohl.Stunned:
		return "recovers as soon as time passes"
	case next == rules.ToRetest && c.Shock == sohl.Incapacitated:
		return "Shock Re-Test as soon as time passes"
	case next == rules.ToMend && c.Condition() == rules.Unconscious && c.UnderFromTrack() && !c.RuledOut() && c.Shock == sohl.NoShock:
		return "comes round in " + in.String()
	case next == rules.ToComaRoll && c.Coma.HR.Recovered():
		return "wakes " + after(in)
	}
	return timerWords[next] + " " + after(in)
}
