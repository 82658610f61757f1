package rules

import (
	"slices"

	"bedside/rules/core"
	"bedside/rules/sohl"
)

// A Risk is a harm that passing time can bring, and that a GM must agree to first.
type Risk uint8

// The risks, gravest first. The last two count only for a player's character.
const (
	WouldBleedToDeath Risk = iota
	CouldDieOfBloodLoss
	WouldMissStaunching
	WouldBeInfected
)

// RisksWithin lists what living a span could do to the character, on the worst dice. It draws none.
func (c *Character) RisksWithin(span core.Minutes, hasPlayer bool) (risks []Risk) {
	if span <= 0 {
		return nil
	}
	if c.NWoD().BleedingOut() && core.Minutes(c.NWoD().MinutesToLive()) <= span {
		risks = append(risks, WouldBleedToDeath)
	}
	tryLapses := func(w sohl.Wound) bool { return w.CanBeStaunched() && w.Bleeding.NextTest <= span }
	switch {
	case c.CouldDieOfBloodLoss(span):
		risks = append(risks, CouldDieOfBloodLoss)
	case hasPlayer && slices.ContainsFunc(c.Wounds, tryLapses):
		risks = append(risks, WouldMissStaunching)
	}
	if hasPlayer && c.SoHL().UntreatedWoundTestedWithin(span) {
		risks = append(risks, WouldBeInfected)
	}
	return risks
}
