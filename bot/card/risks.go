package card

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

const ruleStable = "A GM's `/ruling stable` stops the bleeding."

// risks word each risk. The danger takes a list of names. The remedy is a command of one game, and
// elsewhere stands in for it on a host of the other.
var risks = [...]struct {
	danger, remedy, elsewhere string
	game                      core.Game
}{
	rules.WouldBleedToDeath: {
		danger: "%s would bleed to death in that time.",
		game:   core.NWoD, remedy: "`/stabilize` or `/ruling stable` stops the bleeding.", elsewhere: ruleStable,
	},
	rules.CouldDieOfBloodLoss: {
		danger: "%s could die of a Blood Loss Test in that time.",
		game:   core.SoHL, remedy: "`/wound staunch` has one try between tests. If that is spent, `/ruling stable` stops the bleeding.", elsewhere: ruleStable,
	},
	rules.CouldDieOfExtendedShock: {danger: "%s could die of Extended Shock in that time."},
	rules.CouldDieInAComa:         {danger: "%s could die in a coma in that time."},
	rules.WouldMissStaunching: {
		danger: "%s would lose a try at staunching that nobody has used.",
		game:   core.SoHL, remedy: "`/wound staunch` makes it.", elsewhere: ruleStable,
	},
	rules.WouldBeInfected: {
		danger: "%s would be infected by an untreated wound in that time.",
		game:   core.SoHL, remedy: "`/wound treat` comes first.",
	},
}

// Risks is the question that comes before an advance. It takes the names of those at each risk. Someone who
// pressed a button has buttons for the remedies, and is told no command.
func Risks(atRisk map[rules.Risk][]string, host core.Game, pressed bool) string {
	var rows []string
	for _, risk := range slices.Sorted(maps.Keys(atRisk)) {
		words := risks[risk]
		remedy := words.elsewhere
		if host.Overlaps(words.game) {
			remedy = words.remedy
		}
		rows = append(rows, sentences(fmt.Sprintf(words.danger, Names(atRisk[risk])), when(!pressed, remedy)))
	}
	return strings.Join(rows, "\n")
}

// stoppedEarly says why an advance stopped, what is left of it, and what going on agrees to.
func stoppedEarly(e store.Stopped, parts iter.Seq[*audience.Part]) string {
	text := fmt.Sprintf("⏸️ Time stops here so that they can be cared for, with %v left to pass.", e.Left)
	if e.UntilComaEnds {
		text = "⏸️ Time stops here so that they can be cared for, with the rest of the coma left to pass."
	}
	atRisk := map[rules.Risk][]string{}
	for part := range parts {
		for _, danger := range e.Named {
			if danger.Character == part.After.ID {
				atRisk[danger.Risk] = append(atRisk[danger.Risk], part.After.Name)
			}
		}
	}
	return sentences(text, Risks(atRisk, core.BothGames, true), when(e.DiceDropped, "The entered dice that were left over have been dropped."))
}
