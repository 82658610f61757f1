package sohl

// Shock is a victim's state.
type Shock uint8

// The states, best first.
const (
	NoShock Shock = iota
	Stunned
	Incapacitated
	Unconscious
	Dead
)

// Shocks lists every state.
var Shocks = []Shock{NoShock, Stunned, Incapacitated, Unconscious, Dead}

func (s Shock) String() string {
	return [...]string{"none", "stunned", "incapacitated", "unconscious", "dead"}[s]
}

// Modifiers to the Shock skill.
const (
	GlancingBonus = 10
	RetestPenalty = 20
)

// A ShockIndex is how hard a blow hit.
type ShockIndex int

// NeedsTest is false where a blow is too light to matter or too heavy to survive.
func (i ShockIndex) NeedsTest() bool { return i > 4 && i < 11 }

// After moves the index by the result of the Shock Test.
func (i ShockIndex) After(g Grade) ShockIndex { return i + [...]ShockIndex{2, 1, 0, -1}[g] }

// Shock is the state that a final index stands for.
func (i ShockIndex) Shock() Shock { return Shock(min(max(i-6, 0), ShockIndex(Dead))) }

// Worsened is the state after a new result. It never improves, and a repeat of Stunned
// or Incapacitated goes one step further.
func (s Shock) Worsened(result Shock) Shock {
	if result == s && (s == Stunned || s == Incapacitated) {
		return s + 1
	}
	return max(s, result)
}

// A Recovery is what a Re-Test leads to.
type Recovery struct {
	Shock Shock
	// ExtendedHR is above 0 where Extended Shock begins.
	ExtendedHR HR
	Coma       bool
}

// Retested reads the Re-Test table.
func (s Shock) Retested(g Grade) Recovery {
	switch {
	case g == CriticalSuccess, g == MarginalSuccess && s == Stunned:
		return Recovery{Shock: NoShock}
	case g == MarginalSuccess, s == Stunned:
		return Recovery{Shock: Stunned}
	case g == MarginalFailure:
		return Recovery{Shock: s, ExtendedHR: 5}
	case s == Incapacitated:
		return Recovery{Shock: s, ExtendedHR: 4}
	}
	return Recovery{Shock: s, Coma: true}
}
