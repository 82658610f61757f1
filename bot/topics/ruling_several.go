package topics

import (
	"slices"

	"bedside/bot/turn"
	"bedside/rules"
	"bedside/store"
)

// A Rule is a ruling's effect on one character.
type Rule = func(rules.Character) (rules.Effect, error)

// RuleEach applies a rule to each patient whom it changes. Those who have no need of it are passed over, and not refused.
// HasNoNeed may be nil.
func RuleEach(t *turn.Turn, rule Rule, hasNoNeed func(*store.Character) bool) (store.Outcome, error) {
	if hasNoNeed != nil {
		t = Without(t, hasNoNeed)
	}
	o, err := t.ForEach(rule)
	o.DropUnchanged()
	return o, err
}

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
