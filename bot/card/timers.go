package card

import (
	"fmt"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/sohl"
)

// after words a wait. Past a day it rounds up to the hour, so that passing the time shown always ends it.
func after(wait rules.Minutes) string {
	if wait < rules.Day || wait%rules.Hour == 0 {
		return "in " + wait.String()
	}
	return "in under " + (wait - wait%rules.Hour + rules.Hour).String()
}

// timerWords say what each timer brings. They take the wait, such as "in 3 hours".
var timerWords = map[rules.Timer]string{
	rules.ToBleed:             "loses a box %s",
	rules.ToMend:              "heals a wound %s",
	rules.ToRelapse:           "goes under again %s",
	rules.ToComeRound:         "the GM's ruling ends %s",
	rules.ToWakeByRuling:      "wakes by the GM's ruling %s",
	rules.ToRetest:            "Shock Re-Test %s",
	rules.ToExtendedShockRoll: "Extended Shock roll %s",
	rules.ToComaRoll:          "Course Roll %s",
	rules.ToRest:              "fully rested %s",
	rules.ToLoseBlood:         "Blood Loss Test %s",
	rules.ToIntensiveCareRoll: "intensive care roll %s",
	rules.ToFirstAid:          "can have first aid again %s",
	rules.ToInfectionRoll:     "Infection roll %s",
	rules.ToHealingTest:       "Healing Test %s",
	rules.ToRegainBlood:       "test to regain blood %s",
}

// nextDue gives the timer that runs out first, of those that the audience may see.
func nextDue(c *audience.Character) (next rules.Timer, in rules.Minutes) {
	for timer, left := range c.Running() {
		skippedByInfection := timer == rules.ToHealingTest && c.Infection.Running()
		skippedByShock := timer == rules.ToRegainBlood && c.ExtendedShock.Running()
		if skippedByInfection || skippedByShock {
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
	onlyTrackKeepsUnder := c.Condition() == rules.Unconscious && c.UnderFromTrack() && !c.RuledOut() && c.Shock == sohl.NoShock
	switch {
	case c.Bleeding():
		return fmt.Sprintf("**%s to live**", Count(c.MinutesToLive(), "minute"))
	case in == 0 && c.WakesUnannounced() && !c.RuledOut() && !c.Dead:
		return "comes round within two days"
	case in == 0:
		return ""
	case next == rules.ToRetest && c.Shock == sohl.Stunned:
		return "recovers as soon as time passes"
	case next == rules.ToRetest && c.Shock == sohl.Incapacitated:
		return "Shock Re-Test as soon as time passes"
	case next == rules.ToMend && onlyTrackKeepsUnder:
		return fmt.Sprintf("comes round in %v", in)
	case next == rules.ToComaRoll && c.Coma.HR.Recovered():
		return fmt.Sprintf("wakes %s", after(in))
	}
	return fmt.Sprintf(timerWords[next], after(in))
}
