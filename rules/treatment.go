package rules

import (
	"slices"

	"bedside/rules/core"
	"bedside/rules/sohl"
)

// A Treatment is the next thing that can be done for a patient.
type Treatment uint8

// The treatments. Their numbers are not stored.
const (
	NoTreatment Treatment = iota
	ByRevival
	ByWakeRuling
	ByStabilizing
	ByStaunching
	ByStableRuling
	ByCourseRoll
	ByExtendedShockRoll
	ByAwaitingRetest
	ByWaiting
	ByRousing
	ByStayingUp
	ByRetest
	ByTreating
)

// NextTreatment is the most urgent treatment that a host's games offer. The caller says whether the patient seems to
// invite a Rouse or to be staying up, since the truth of either can give away a secret sheet.
func (c *Character) NextTreatment(host core.Game, invitesARouse, stayingUp bool) Treatment {
	hasNWoD, hasSoHL := host.Overlaps(core.NWoD), host.Overlaps(core.SoHL)
	switch now := c.Condition(); {
	case now == Dead:
		return ByRevival
	case now == InTorpor:
		return ByWakeRuling
	case hasNWoD && c.NWoD().BleedingOut():
		return ByStabilizing
	case hasSoHL && c.WoundBleeds():
		return ByStaunching
	case c.LosingBlood():
		return ByStableRuling
	case hasSoHL && now == InComa:
		return ByCourseRoll
	case now == InExtendedShock:
		return ByExtendedShockRoll
	case now == Unconscious && c.Shock == sohl.Unconscious:
		return ByAwaitingRetest
	case now == Unconscious && hasNWoD && invitesARouse:
		return ByRousing
	case now <= Unconscious:
		return ByWaiting
	case hasNWoD && stayingUp:
		return ByStayingUp
	case hasSoHL && (now == Incapacitated || now == Stunned):
		return ByRetest
	case hasSoHL && slices.ContainsFunc(c.Wounds, sohl.Wound.CanBeTreated):
		return ByTreating
	}
	return NoTreatment
}
