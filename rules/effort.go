package rules

import (
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// An Effort is what a healer brings to a roll in either game.
type Effort struct {
	// Healer may be nil.
	Healer  *Character
	Helpers []*Character
	// Pool, unless nil, stands in for the healer's traits, or for their Physician mastery.
	Pool      *int
	Modifier  int
	Willpower bool
	Again     nwod.Again
	Rote      bool
}

// NWoD is the effort as a dice pool uses it.
func (e Effort) NWoD() nwod.Effort {
	effort := nwod.Effort{Pool: e.Pool, Modifier: e.Modifier, Willpower: e.Willpower, Again: e.Again, Rote: e.Rote}
	if e.Healer != nil {
		effort.Healer = &nwod.Healer{Patient: e.Healer.NWoD(), CanAct: e.Healer.CanAct()}
	}
	for _, helper := range e.Helpers {
		effort.Helpers = append(effort.Helpers, &nwod.Healer{Patient: helper.NWoD(), CanAct: helper.CanAct()})
	}
	return effort
}

// SoHL is the effort as a Physician test uses it.
func (e Effort) SoHL() sohl.Effort {
	effort := sohl.Effort{Mastery: e.Pool, Modifier: e.Modifier}
	if e.Healer != nil {
		effort.Healer = new(e.Healer.SoHL())
		effort.CannotAct = !e.Healer.CanAct()
	}
	return effort
}
