package card

import (
	"fmt"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules/sohl"
)

// RetestOdds gives the chance of each thing that a patient's coming Re-Test can lead to, if there is one.
func RetestOdds(o audience.Odds) []command.Field {
	retest := o.Retest
	if retest == nil {
		return nil
	}
	lines := []string{sum(retest.Sum, "") + " = " + signed(retest.Sum.Total())}
	for i, recovery := range retest.Recoveries {
		lines = append(lines, recoveryName(recovery)+": "+percent(retest.Chances[i]))
	}
	switch {
	case o.WoundBleeds:
		lines = append(lines, "⚠️ It waits until the bleeding stops, and more lost blood will worsen it.")
	case retest.From == sohl.Stunned:
		lines = append(lines, "Once any time passes, the stunned recover with no roll.")
	}
	return []command.Field{{Name: fmt.Sprintf("The coming Re-Test: %s to improve", percent(retest.Improves)), Value: strings.Join(lines, "\n")}}
}

var shockNames = map[sohl.Shock]string{sohl.NoShock: "No shock", sohl.Stunned: "Stunned", sohl.Incapacitated: "Incapacitated", sohl.Unconscious: "Unconscious"}

func recoveryName(r sohl.Recovery) string {
	switch {
	case r.Coma:
		return "Coma"
	case r.ExtendedHR > 0:
		return fmt.Sprintf("Extended Shock at HR %d", r.ExtendedHR)
	}
	return shockNames[r.Shock]
}
