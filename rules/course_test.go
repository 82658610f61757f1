package rules_test

import (
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/sohl"
)

func TestAComaAddsItsDaysToTheWearinessThatWasThere(t *testing.T) {
	for before, want := range map[int]int{0: 6, 20: 26, 99_993: 99_999, 99_994: 99_999, 99_999: 99_999} {
		weary := func() *bed {
			b := soldier(t)
			b.Weariness = before
			return b
		}
		// A roll of 5 is a Critical Success at any target, and takes the coma from HR 4 to 6.
		recovered := weary().coma(skullS3, "6").pass(6*core.Day, "5").is(rules.Awake)
		equal(t, "weariness after recovering", recovered.Weariness, want)

		ended := weary().coma(skullS3, "9").pass(6*core.Day+core.Hour, "")
		ended.keep(ended.with("").SoHL(ended.Character, sohl.EndComa))
		equal(t, "weariness after the GM ends it", ended.Weariness, want)
	}
}
