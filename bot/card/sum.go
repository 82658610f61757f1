package card

import (
	"fmt"
	"strconv"
	"strings"

	"bedside/rules"
)

var factorWords = map[rules.Factor]string{
	rules.FromUnskilled: "unskilled", rules.FromWounds: "own wounds", rules.FromWillpower: "Willpower",
	rules.FromModifier: "modifier", rules.FromAggravated: "aggravated", rules.FromGlancing: "glancing",
	rules.FromRetest: "Re-Test", rules.FromCare: "care", rules.FromFatigue: "fatigue",
	rules.FromHelp: "help", rules.FromBotchedHelp: "botched help",
	rules.FromEarlierTry: "earlier try", rules.FromWoundKind: "for the wound", rules.FromNursing: "nursing",
	rules.FromImpairment: "own impairment",
}

// sum spells out every term of a pool or a target. A number that was typed in is labelled, as in "Pool 5".
func sum(terms rules.Sum, label string) string {
	var b strings.Builder
	for i, term := range terms {
		size := max(term.Value, -term.Value)
		if i > 0 && term.Value < 0 {
			b.WriteString(" − ")
		} else if i > 0 {
			b.WriteString(" + ")
		}
		switch term.Factor {
		case rules.FromTrait:
			b.WriteString(term.Trait.String() + " " + strconv.Itoa(size))
		case rules.FromGiven:
			b.WriteString(label + " " + signed(term.Value))
		case rules.FromCourse:
			fmt.Fprintf(&b, "Healing Base %d × HR %d", term.Value/term.Times, term.Times)
		case rules.FromMultiple:
			fmt.Fprintf(&b, "%v %d × %d", term.Trait, term.Value/term.Times, term.Times)
		case rules.FromAttempts:
			b.WriteString(Count(size, "earlier attempt"))
		default:
			b.WriteString(strconv.Itoa(size) + " " + factorWords[term.Factor])
		}
	}
	return b.String()
}
