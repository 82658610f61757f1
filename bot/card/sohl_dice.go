package card

import (
	"fmt"
	"strings"

	"bedside/rules/sohl"
)

var gradeLooks = [...]look{
	sohl.CriticalFailure: {"⛔", 0xA4133C},
	sohl.MarginalFailure: {"🔻", 0xE8833A},
	sohl.MarginalSuccess: {"🔼", 0x3E92CC},
	sohl.CriticalSuccess: {"💎", 0x2EC4B6},
}

func testResult(t sohl.Test) result {
	return result{gradeLooks[t.Grade], t.Grade.String(), t.Grade.Succeeded()}
}

// testRoll gives a d100 test's roll and result, and the sum of its target if the style shows sums.
func testRoll(t sohl.Test, s style) string {
	if !s.showsSums() {
		return fmt.Sprintf("%v (%s)", t.Grade, against(t))
	}
	target, total := sum(t.Sum, "Target"), t.Sum.Total()
	if len(t.Sum) > 1 || t.Sum[0].Times > 0 {
		target += " = " + signed(total)
	}
	if total != t.Target {
		target = fmt.Sprintf("%s, held to %d", target, t.Target)
	}
	return s.roll(target, against(t), s.result(testResult(t)))
}

func against(t sohl.Test) string { return fmt.Sprintf("%d against %d", t.Roll, t.Target) }

// healingRate gives a Healing Rate and its gauge, which is empty at death and full at recovery.
func healingRate(hr sohl.HR) string {
	filled := int(min(max(hr, 0), sohl.RecoveryHR))
	return fmt.Sprintf("%d %s%s", hr, strings.Repeat("▰", filled), strings.Repeat("▱", int(sohl.RecoveryHR)-filled))
}
