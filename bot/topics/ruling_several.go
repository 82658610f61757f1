package topics

import (
	"slices"

	"bedside/bot/turn"
	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
	"bedside/store"
)

// A Rule is a ruling's effect on one character.
type Rule = func(rules.Character) (rules.Effect, error)

// NWoDRule makes a Rule of one from the New World of Darkness.
func NWoDRule(t *turn.Turn, rule nwod.Rule) Rule {
	return func(c rules.Character) (rules.Effect, error) { return t.Referee.NWoD(c, rule) }
}

// SoHLRule makes a Rule of one from Song of Heroic Lands.
func SoHLRule(t *turn.Turn, rule sohl.Rule) Rule {
	return func(c rules.Character) (rules.Effect, error) { return t.Referee.SoHL(c, rule) }
}

// RuleEach applies a rule to each patient whom it changes. Those who have no need of it are passed over, and not refused.
func RuleEach(t *turn.Turn, rule Rule, hasNoNeed func(*store.Character) bool) (store.Outcome, error) {
	o, err := Without(t, hasNoNeed).ForEach(rule)
	o.DropUnchanged()
	return o, err
}

// Nobody is for a rule that passes nobody over.
func Nobody(*store.Character) bool { return false }

// Without gives a turn with some patients left out. If that is all of them it keeps them, so that the refusal says why.
// It is a copy, since the reply must still know of any hidden name that was typed.
func Without(t *turn.Turn, leftOut func(*store.Character) bool) *turn.Turn {
	rest := slices.DeleteFunc(slices.Clone(t.Patients), leftOut)
	if len(rest) == 0 {
		return t
	}
	fewer := *t
	fewer.Patients = rest
	fewer.Patient = rest[0]
	return &fewer
}
