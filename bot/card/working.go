package card

import (
	"fmt"
	"strings"

	"bedside/rules/core"
)

// A style is how much is told of a roll.
type style uint8

const (
	// withWorking gives the sum behind a pool or a target, with the dice on a line below.
	withWorking style = iota
	// brief gives only the dice and the result, on one line.
	brief
)

// working lays out a roll: the sum that gave its pool or target, its dice, and what they came to.
func working(sum, dice, cameTo string) string { return sum + "\n🎲 " + dice + " → " + cameTo }

// strong emphasises words that are already safe.
func strong(words string) string { return "**" + words + "**" }

// plain turns a card's markdown into one line of a text file. The earlier pair wins, so what [Escape] protected is kept.
var plain = strings.NewReplacer(
	`\\`, `\`, `\*`, "*", `\<`, "<", `\>`, ">", `\`, "", "@\u200b", "@",
	"**", "", "<#", "channel ", "<@&", "role ", "<@", "user ", ">", "",
	"\n🎲 ", "; rolled ", "\n", "; ",
).Replace

var factorWords = map[core.Factor]string{
	core.FromUnskilled: "unskilled", core.FromWoundPenalty: "own wounds", core.FromWillpower: "Willpower",
	core.FromModifier: "modifier", core.FromAggravated: "patient's aggravated", core.FromGlancing: "glancing",
	core.FromRetest: "Re-Test", core.FromCare: "care", core.FromFatigue: "fatigue",
	core.FromHelp: "help", core.FromBotchedHelp: "botched help",
	core.FromEarlierTry: "earlier try", core.FromWoundKind: "for the wound", core.FromNursing: "nursing",
	core.FromImpairment: "own impairment",
}

// sum spells out every term of a pool or a target. A number that was typed in is labelled, as in "Pool 5".
func sum(terms core.Sum, label string) (text string) {
	for _, term := range terms {
		sign := " + "
		if term.Value < 0 {
			sign = " − "
		}
		text = join(sign, text, termWords(term, label))
	}
	return text
}

func termWords(term core.Term, label string) string {
	size := max(term.Value, -term.Value)
	switch term.Factor {
	case core.FromTrait:
		return term.Trait.String() + " " + signed(size)
	case core.FromGiven:
		return label + " " + signed(term.Value)
	case core.FromCourse:
		return fmt.Sprintf("Healing Base %d × HR %d", term.Value/term.Times, term.Times)
	case core.FromMultiple:
		return fmt.Sprintf("%v %d × %d", term.Trait, term.Value/term.Times, term.Times)
	case core.FromAttempts:
		return Count(size, "earlier attempt")
	}
	return signed(size) + " " + factorWords[term.Factor]
}
