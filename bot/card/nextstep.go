package card

import (
	"fmt"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/core"
)

// nextSteps word each treatment. The sentence takes the command, to which the patient's name is added.
var nextSteps = map[rules.Treatment]struct{ sentence, command string }{
	rules.ByRevival:           {"Only a GM's %s changes that.", "/ruling revive character:"},
	rules.ByWakeRuling:        {"A GM ends it with %s.", "/ruling wake character:"},
	rules.ByStabilizing:       {"Next: stop the bleeding with %s.", "/stabilize patient:"},
	rules.ByStaunching:        {"Next: stop the bleeding with %s.", "/wound staunch patient:"},
	rules.ByStableRuling:      {"Next: a GM stops the bleeding with %s.", "/ruling stable character:"},
	rules.ByCourseRoll:        {"Next: a GM moves it on with %s.", "/coma-advance character:"},
	rules.ByExtendedShockRoll: {"Next: a GM brings its roll with %s.", "/time advance span:4h character:"},
	rules.ByRousing:           {"Next: %s, or let time pass.", "/rouse patient:"},
	rules.ByStayingUp:         {"Next: %s on each of their turns.", "/stay-up character:"},
	rules.ByRetest:            {"Next: a Re-Test at the end of their next turn, with %s.", "/shock retest character:"},
	rules.ByTreating:          {"Next: %s.", "/wound treat patient:"},
}

// NextStep says, for a refusal, what can be done for a character now. It is "" if all is well,
// or if the host lacks the command.
func NextStep(c *audience.Character, host core.Game) string {
	treatment := c.NextTreatment(host)
	switch treatment {
	case rules.NoTreatment:
		return ""
	case rules.ByWaiting:
		return "Next: let time pass."
	case rules.ByAwaitingRetest:
		mayRouse := host.Overlaps(core.NWoD) && c.InvitesARouse()
		return fmt.Sprintf("Next: a Shock Re-Test in %v.%s", c.RetestIn, when(mayRouse, " A Rouse can wake them briefly."))
	}
	step := nextSteps[treatment]
	return fmt.Sprintf(step.sentence, Code(step.command, c.Name, ""))
}
