package rules

import (
	"slices"

	"bedside/rules/core"
	"bedside/rules/sohl"
)

// A Risk is a harm that passing time can bring, and that a GM must agree to first.
type Risk uint8

// The risks, gravest first. All but the first two count only for a player's character. The numbers are stored.
const (
	WouldBleedToDeath Risk = iota
	CouldDieOfBloodLoss
	CouldDieOfExtendedShock
	CouldDieInAComa
	WouldMissStaunching
	WouldBeInfected
)

// Kills reports whether the harm is death.
func (r Risk) Kills() bool { return r <= CouldDieInAComa }

// RiskOfDying is that of an ailment which can kill.
var RiskOfDying = map[sohl.Ailment]Risk{sohl.OfExtendedShock: CouldDieOfExtendedShock, sohl.OfComa: CouldDieInAComa}

// An Exposure is time that a character is about to live.
type Exposure struct {
	Span      core.Minutes
	HasPlayer bool
	// StopsAtSinking is true where time will stop if they sink into a coma or Extended Shock.
	StopsAtSinking bool
}

// Risks lists what living some time could do to the character, on any dice. It draws none, and ignores those foreseen.
func (c *Character) Risks(e Exposure) (risks []Risk) {
	if e.Span <= 0 || c.Dead {
		return nil
	}
	if c.NWoD().BleedingOut() && core.Minutes(c.NWoD().MinutesToLive()) <= e.Span {
		risks = append(risks, WouldBleedToDeath)
	}
	tryLapses := func(w sohl.Wound) bool { return w.CanBeStaunched() && w.Bleeding.NextTest <= e.Span }
	switch {
	case c.CouldDieOfBloodLoss(e.Span):
		risks = append(risks, CouldDieOfBloodLoss)
	case e.HasPlayer && slices.ContainsFunc(c.Wounds, tryLapses):
		risks = append(risks, WouldMissStaunching)
	}
	if !e.HasPlayer {
		return risks
	}
	for ailment, risk := range RiskOfDying {
		soonest := c.SoonestDeath(ailment)
		if !e.StopsAtSinking {
			soonest = core.Sooner(soonest, c.SoonestDeathAfterSinking(ailment))
		}
		if 0 < soonest && soonest <= e.Span {
			risks = append(risks, risk)
		}
	}
	if c.SoHL().UntreatedWoundTestedWithin(e.Span) {
		risks = append(risks, WouldBeInfected)
	}
	slices.Sort(risks)
	return risks
}
