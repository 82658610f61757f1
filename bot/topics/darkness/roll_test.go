package darkness_test

import (
	"testing"

	"bedside/bot/bottest"
)

func TestPlainRolls(t *testing.T) {
	gm, ana, bob := bottest.Server(t)
	gm.Type("/roll pool dice-count:3 rote:true again:9 dice:9 1 2, 8 3; 0 4").Public().Has("9✓ 1 2 · re-rolled 8✓ 3 · added 10✓ 4 → 3 successes")
	gm.Type("/roll pool dice-count:2 dice:8").Has("entered by hand, and the rest rolled")
	gm.Type("/roll pool dice-count:0 dice:10 1").Has("chance die", "Success")
	gm.Does("/campaign settings edition:2e")
	gm.Type("/roll pool dice-count:0 dice:10 1").Refused("left over")
	gm.Type("/roll test target:120 dice:00").Has("held to 95", "100 against 95", "Critical Failure")
	ana.Type("/roll pool dice-count:51").Refused("50")

	ana.Type("/roll test target:37 secret:true").Private()
	ana.Type("/history").Has("against 37", `Critical Failure \(100 against 95\) · dice entered`)
	gm.Type("/history").Has("against 37")
	bob.Type("/history").Lacks("against 37")
}
