package clock

import (
	"bedside/rules"
	"bedside/rules/core"
	"bedside/store"
)

// A Warning names a character whom passing time puts at risk.
type Warning struct {
	*store.Character
	Risk rules.Risk
}

// Danger is the warning as an agreement to it is stored.
func (w Warning) Danger() store.Danger { return store.Danger{Character: w.ID, Risk: w.Risk} }

func warningsOf(view *store.View, c *store.Character, span core.Minutes, stopsAtSinking bool) (warnings []Warning) {
	for _, risk := range c.Risks(rules.Exposure{Span: span, HasPlayer: !view.IsGMsOwn(c.Owner), StopsAtSinking: stopsAtSinking}) {
		warnings = append(warnings, Warning{c, risk})
	}
	return warnings
}

// OwedWarnings lists what could befall a character in the time that they are owed, which never stops part way.
func OwedWarnings(view *store.View, c *store.Character) []Warning {
	return warningsOf(view, c, min(c.Owed, core.MaxAdvance), false)
}
