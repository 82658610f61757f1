package card

import (
	"fmt"
	"slices"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// after words a wait. Past a day it rounds up to the hour, so that passing the time shown always ends it.
func after(wait core.Minutes) string {
	if wait < core.Day || wait%core.Hour == 0 {
		return "in " + wait.String()
	}
	return "in under " + (wait - wait%core.Hour + core.Hour).String()
}

// timerWords say what each timer brings. They take the wait, such as "in 3 hours".
var timerWords = map[core.Timer]string{
	nwod.ToBleedOut:          "loses a box %s",
	nwod.ToMend:              "heals a wound %s",
	rules.ToRelapse:          "goes under again %s",
	rules.ToComeRound:        "the GM's ruling ends %s",
	nwod.ToWakeByRuling:      "wakes by the GM's ruling %s",
	sohl.ToRetest:            "Shock Re-Test %s",
	sohl.ToExtendedShockRoll: "Extended Shock roll %s",
	sohl.ToComaRoll:          "Course Roll %s",
	sohl.ToRest:              "fully rested %s",
	sohl.ToLoseBlood:         "Blood Loss Test %s",
	nwod.ToIntensiveCareRoll: "next care roll %s",
	nwod.ToFirstAid:          "can have first aid again %s",
	sohl.ToInfectionRoll:     "Infection roll %s",
	sohl.ToHealingTest:       "Healing Test %s",
	sohl.ToRegainBlood:       "test to regain blood %s",
}

// nextDue gives the timer that runs out first, of those that the audience may see and that are not passed over.
func nextDue(c *audience.Character, passedOver ...core.Timer) (next core.Timer, in core.Minutes) {
	for timer, left := range c.Running() {
		skippedByInfection := timer == sohl.ToHealingTest && c.Infection.Running()
		skippedByShock := timer == sohl.ToRegainBlood && c.ExtendedShock.Running()
		if skippedByInfection || skippedByShock || slices.Contains(passedOver, timer) {
			continue
		}
		if timer == sohl.ToRest {
			left = c.Forecast().UntilRested()
		}
		if in == 0 || left < in {
			next, in = timer, left
		}
	}
	return next, in
}

// dueInAList is [dueNext] for a row, which has room for one timer. A roll that could kill comes before
// infection and healing.
func dueInAList(c *audience.Character) string {
	c = c.InAList()
	var passedOver []core.Timer
	if c.Coma.Running() || c.ExtendedShock.Running() || c.WoundBleeds() {
		passedOver = []core.Timer{sohl.ToInfectionRoll, sohl.ToHealingTest, sohl.ToRegainBlood, sohl.ToRest, nwod.ToMend}
	}
	return dueNext(c, passedOver...)
}

// dueNext says what time will bring first, if anything.
func dueNext(c *audience.Character, passedOver ...core.Timer) string {
	next, in := nextDue(c, passedOver...)
	onlyTrackKeepsUnder := c.Condition() == rules.Unconscious && c.UnderFromTrack() && !c.RuledOut() && c.Shock == sohl.NoShock
	switch {
	case c.BleedingOut():
		return fmt.Sprintf("**%s to live**", Count(c.MinutesToLive(), "minute"))
	case in == 0 && c.Condition() == rules.InTorpor:
		return "wakes when the GM says"
	case in == 0 && c.WakesUnannounced() && !c.RuledOut() && !c.Dead:
		return "comes round within " + spelled(c.Forecast().ComesRoundWithin())
	case in == 0:
		return ""
	case next == sohl.ToRetest && c.Shock == sohl.Stunned:
		return "recovers as soon as time passes"
	case next == sohl.ToRetest && c.Shock == sohl.Incapacitated:
		return "Shock Re-Test as soon as time passes"
	case next == nwod.ToMend && onlyTrackKeepsUnder:
		return fmt.Sprintf("comes round in %v", in)
	case next == sohl.ToHealingTest && c.Forecast().InfectedWithin(in):
		return "Healing Test " + after(in) + ", which infects unless treated"
	case next == sohl.ToComaRoll && c.Coma.HR.Recovered():
		return "wakes " + after(in)
	}
	return fmt.Sprintf(timerWords[next], after(in))
}

func spelled(wait core.Minutes) string {
	if wait == 2*core.Day {
		return "two days"
	}
	return wait.String()
}
