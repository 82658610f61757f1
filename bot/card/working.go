package card

import (
	"fmt"
	"strconv"
	"strings"

	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/rules/span"
	"bedside/store"
)

var factorWords = map[rules.Factor]string{
	rules.FromUnskilled: "unskilled", rules.FromWounds: "own wounds", rules.FromWillpower: "Willpower",
	rules.FromModifier: "modifier", rules.FromAggravated: "aggravated", rules.FromGlancing: "glancing",
	rules.FromRetest: "Re-Test", rules.FromCare: "care", rules.FromFatigue: "fatigue",
	rules.FromHelp: "help", rules.FromBotchedHelp: "botched help",
	rules.FromEarlierTry: "earlier try", rules.FromWoundKind: "for the wound", rules.FromNursing: "nursing",
	rules.FromImpairment: "own impairment",
}

// sum spells out every term. A number that was given outright is called by the given word.
func sum(terms rules.Sum, given string) string {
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
			b.WriteString(given + " " + signed(term.Value))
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

// poolSum is the working of a pool, such as "Pool 5 − 2 aggravated = 3 dice, 9-again".
func poolSum(terms rules.Sum, pool nwod.Pool) string {
	text := sum(terms, "Pool")
	switch {
	case !pool.Chance():
		text += " = "
	case len(terms) > 1:
		text += " = " + signed(pool.Size) + ", so a "
	default:
		text += ", so a "
	}
	return text + poolSize(pool)
}

func poolSize(pool nwod.Pool) string {
	text := "chance die"
	if !pool.Chance() {
		text = Count(pool.Size, "die")
	}
	if pool.Again != nwod.TenAgain {
		text += ", " + strings.Replace(pool.Again.String(), "none", "no", 1) + "-again"
	}
	if pool.Rote {
		text += ", rote"
	}
	return text
}

// faces lists a throw's dice. A success has a tick as well as bold, for plain terminals and files.
func faces(t nwod.Throw) string {
	var b strings.Builder
	for i, group := range [...][]int{t.First, t.Rerolled, t.Added} {
		for n, face := range group {
			if n == 0 {
				b.WriteString([...]string{"", " · re-rolled ", " · added "}[i])
			} else {
				b.WriteByte(' ')
			}
			if t.Pool.Succeeds(face) {
				b.WriteString("**" + strconv.Itoa(face) + "✓**")
			} else {
				b.WriteString(strconv.Itoa(face))
			}
		}
	}
	return b.String()
}

// A marker makes a result stand out.
type marker func(l look, result string) string

func inBold(_ look, result string) string { return "**" + result + "**" }

// withSymbol is for a card of many rolls, whose results should be told apart at a glance.
func withSymbol(l look, result string) string { return l.symbol + " **" + result + "**" }

// thrown is a pool's two lines of working. Only a result that has successes mentions them,
// so that a card holds no other result's name.
func thrown(e rules.Thrown, mark marker) string {
	text := poolSum(e.Sum, e.Throw.Pool) + "\n🎲 " + faces(e.Throw) + " → "
	// Only the leader's roll has a result.
	if e.Purpose == rules.ToHelp {
		return text + helped(e.Throw)
	}
	if e.Throw.Successes > 0 {
		text += Count(e.Throw.Successes, "success") + ": "
	}
	return text + mark(resultLooks[e.Throw.Result], e.Throw.Result.String())
}

func helped(t nwod.Throw) string {
	switch {
	case t.Result == nwod.DramaticFailure:
		return "a botch, which costs 4 dice"
	case t.Successes == 0:
		return "adds nothing"
	}
	return "adds " + Count(t.Successes, "die")
}

// target is the working of a d100 test's target.
func target(t rules.Test) string {
	text, total := sum(t.Sum, "Target"), t.Sum.Total()
	if len(t.Sum) > 1 || t.Sum[0].Times > 0 {
		text += " = " + signed(total)
	}
	if total != t.Target {
		text += ", held to " + strconv.Itoa(t.Target)
	}
	return text
}

func against(t rules.Test) string { return fmt.Sprintf("%d against %d", t.Roll, t.Target) }

// tested is a d100 test's two lines of working.
func tested(t rules.Test, mark marker) string {
	return target(t) + "\n🎲 " + against(t) + " → " + mark(gradeLooks[t.Grade], t.Grade.String())
}

// spanRolled is the dice of a span, such as "2d6+1 minutes: 3 4".
func spanRolled(e store.SpanRolled) string {
	return strings.Join(each(e.Rolls, func(roll span.Roll) string {
		dice := strconv.Itoa(len(roll.Faces)) + roll.Die.String()
		if roll.Plus != 0 {
			dice += fmt.Sprintf("%+d", roll.Plus)
		}
		unit, simple := map[rules.Minutes]string{1: "minutes", rules.Hour: "hours", rules.Day: "days", rules.Week: "weeks"}[roll.Unit]
		if !simple {
			unit = "× " + roll.Unit.String()
		}
		return dice + " " + unit + ": " + strings.Join(each(roll.Faces, strconv.Itoa), " ")
	}), " · ")
}
