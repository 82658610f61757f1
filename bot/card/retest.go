package card

import (
	"fmt"
	"strings"

	"bedside/bot/audience"
	"bedside/bot/command"
	"bedside/rules"
	"bedside/rules/sohl"
)

// RetestOdds gives the chance of each thing that a patient's coming Re-Test can lead to.
// It needs the whole sheet, and shows none of it that is withheld.
func RetestOdds(c *audience.Character, whole *rules.Character) command.Field {
	var lines []string
	if !c.SheetWithheld {
		terms := whole.RetestSum(0)
		lines = append(lines, sum(terms, "")+" = "+signed(terms.Total()))
	}
	recoveries, chances := whole.RetestOdds()
	for i, recovery := range recoveries {
		lines = append(lines, recoveryName(recovery)+": "+percent(chances[i]))
	}
	if c.Shock == sohl.Stunned && !c.WoundBleeds() {
		lines = append(lines, "Once any time passes, the stunned recover with no roll.")
	}
	if c.WoundBleeds() {
		lines = append(lines, "⚠️ It waits until the bleeding stops, and more lost blood will worsen it.")
	}
	return command.Field{Name: "The coming Re-Test", Value: strings.Join(lines, "\n")}
}

// RetestOnly is the card that RetestOdds goes on, where there are no other odds.
func RetestOnly(c *audience.Character, whole *rules.Character) command.Message {
	var recovers float64
	recoveries, chances := whole.RetestOdds()
	for i, recovery := range recoveries {
		if recovery.Shock < whole.Shock {
			recovers += chances[i]
		}
	}
	return Notice("📈 " + Bold(c.Name) + ": " + percent(recovers) + " to improve at the Re-Test.")
}

func recoveryName(r sohl.Recovery) string {
	switch {
	case r.Coma:
		return "Coma"
	case r.ExtendedHR > 0:
		return fmt.Sprintf("Extended Shock at HR %d", r.ExtendedHR)
	case r.Shock == sohl.NoShock:
		return "No shock"
	}
	return upperFirst(r.Shock.String())
}
