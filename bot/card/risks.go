package card

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"bedside/bot/audience"
	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

// risks word each risk. The danger takes a list of names. The remedy is a command of one game.
var risks = [...]struct {
	danger, remedy string
	game           core.Game
}{
	rules.WouldBleedToDeath:       {"%s would bleed to death in that time.", "`/stabilize` or `/ruling stable` stops the bleeding.", core.NWoD},
	rules.CouldDieOfBloodLoss:     {"%s could die of a Blood Loss Test in that time.", "`/wound staunch` has one try between tests. If that is spent, `/ruling stable` stops the bleeding.", core.SoHL},
	rules.CouldDieOfExtendedShock: {danger: "%s could die of Extended Shock in that time."},
	rules.CouldDieInAComa:         {danger: "%s could die in a coma in that time."},
	rules.WouldMissStaunching:     {"%s would lose a try at staunching that nobody has used.", "`/wound staunch` makes it.", core.SoHL},
	rules.WouldBeInfected:         {"%s would be infected by an untreated wound in that time.", "`/wound treat` comes first.", core.SoHL},
}

// Risks is the question that comes before an advance. It takes the names of those at each risk. Someone who
// pressed a button has buttons for the remedies, and is told no command.
func Risks(atRisk map[rules.Risk][]string, host core.Game, pressed bool) (text string) {
	for _, risk := range slices.Sorted(maps.Keys(atRisk)) {
		words := risks[risk]
		if !host.Overlaps(words.game) {
			words.remedy = when(risk != rules.WouldBeInfected, "A GM's `/ruling stable` stops the bleeding.")
		}
		text = lines(text, sentences(fmt.Sprintf(words.danger, Names(atRisk[risk])), when(!pressed, words.remedy)))
	}
	return text
}

// stoppedEarly says why an advance stopped, what is left of it, and what going on agrees to.
func stoppedEarly(e store.Stopped, parts []*audience.Part) string {
	left := cmp.Or(when(e.UntilComaEnds, "the rest of the coma"), e.Left.String())
	text := fmt.Sprintf("⏸️ Time stops here so that they can be cared for, with %s left to pass.", left)
	atRisk := map[rules.Risk][]string{}
	for _, part := range parts {
		for _, danger := range e.Named {
			if danger.Character == part.After.ID {
				atRisk[danger.Risk] = append(atRisk[danger.Risk], part.After.Name)
			}
		}
	}
	return sentences(text, Risks(atRisk, core.BothGames, true), when(e.DiceDropped, "The entered dice that were left over have been dropped."))
}
