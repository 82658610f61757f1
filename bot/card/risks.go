package card

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"bedside/rules"
	"bedside/store"
)

// riskSentences each take a list of names.
var riskSentences = [...]string{
	rules.WouldBleedToDeath:   "%s would bleed to death in that time. `/stabilize` or `/ruling stable` stops the bleeding.",
	rules.CouldDieOfBloodLoss: "%s could die of a Blood Loss Test in that time. `/wound staunch` gives a try every 5 minutes.",
	rules.WouldMissStaunching: "%s would lose a try at `/wound staunch` that nobody has used.",
	rules.WouldBeInfected:     "%s would have an untreated wound turn infected in that time. `/wound treat` comes first.",
}

// Risks is the question that comes before an advance. It takes the names of those at each risk.
func Risks(atRisk map[rules.Risk][]string) string {
	var lines []string
	for _, risk := range slices.Sorted(maps.Keys(atRisk)) {
		lines = append(lines, fmt.Sprintf(riskSentences[risk], Names(atRisk[risk])))
	}
	return strings.Join(lines, "\n")
}

// stoppedEarly says why an advance stopped, and what is left of it.
func stoppedEarly(e store.Stopped) string {
	text := fmt.Sprintf("⏸️ Time stops here so that they can be cared for, with %v left to pass.", e.Left)
	if e.UntilComaEnds {
		text = "⏸️ Time stops here so that they can be cared for, with the rest of the coma left to pass."
	}
	return sentences(text, when(e.DiceDropped, "The entered dice that were left over have been dropped."))
}
