package card

import (
	"fmt"
	"strconv"
	"strings"

	"bedside/rules/core"
)

var factorWords = map[core.Factor]string{
	core.FromUnskilled: "unskilled", core.FromWoundPenalty: "own wounds", core.FromWillpower: "Willpower",
	core.FromModifier: "modifier", core.FromAggravated: "patient's aggravated", core.FromGlancing: "glancing",
	core.FromRetest: "Re-Test", core.FromCare: "care", core.FromFatigue: "fatigue",
	core.FromHelp: "help", core.FromBotchedHelp: "botched help",
	core.FromEarlierTry: "earlier try", core.FromWoundKind: "for the wound", core.FromNursing: "nursing",
	core.FromImpairment: "own impairment",
}

// sum spells out every term of a pool or a target. A number that was typed in is labelled, as in "Pool 5".
func sum(terms core.Sum, label string) string {
	var b strings.Builder
	for i, term := range terms {
		size := max(term.Value, -term.Value)
		if i > 0 && term.Value < 0 {
			b.WriteString(" − ")
		} else if i > 0 {
			b.WriteString(" + ")
		}
		switch term.Factor {
		case core.FromTrait:
			b.WriteString(term.Trait.String() + " " + strconv.Itoa(size))
		case core.FromGiven:
			b.WriteString(label + " " + signed(term.Value))
		case core.FromCourse:
			fmt.Fprintf(&b, "Healing Base %d × HR %d", term.Value/term.Times, term.Times)
		case core.FromMultiple:
			fmt.Fprintf(&b, "%v %d × %d", term.Trait, term.Value/term.Times, term.Times)
		case core.FromAttempts:
			b.WriteString(Count(size, "earlier attempt"))
		default:
			b.WriteString(strconv.Itoa(size) + " " + factorWords[term.Factor])
		}
	}
	return b.String()
}
