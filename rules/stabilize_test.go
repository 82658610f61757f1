package rules_test

import (
	"testing"

	"pgregory.net/rapid"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
)

// bleeder admits a patient with 7 boxes who has taken that much lethal damage.
func bleeder(t *testing.T, lethal int, rule nwod.StabilizeRule) *bed {
	t.Helper()
	b := admit(t, nil).hit(lethal, nwod.Lethal, "").is(rules.BleedingOut)
	b.settings.StabilizeRule = rule
	return b
}

func TestStabilizing(t *testing.T) {
	b := bleeder(t, 9, nwod.CoreStabilizing).aid(2, "1 7").aid(1, "1").shows("**XXXXX")
	b.pass(1, "").shows("***XXXX").aid(0, "1").shows("****XXX").pass(1, "").shows("*****XX")
	b.aid(1, "8").shows("*****XX").is(rules.Unconscious)
	again := *b
	again.hit(1, nwod.Bashing, "").is(rules.BleedingOut)
	b.pass(2*core.Day-1, "").is(rules.Unconscious).pass(1, "").is(rules.Awake).shows("*****X.")
}

func TestStabilizingGivesNoLead(t *testing.T) {
	equal(t, "lead", bleeder(t, 9, nwod.CoreStabilizing).aid(1, "2").aid(1, "8").Ahead, 0)
}

func TestOnlyADramaticFailureKillsOnTheLastBox(t *testing.T) {
	bleeder(t, 13, nwod.CoreStabilizing).aid(1, "1").is(rules.BleedingOut).aid(0, "1").is(rules.Dead)
}

func TestExtendedStabilizingChasesTheAggravatedBoxes(t *testing.T) {
	b := bleeder(t, 9, nwod.ExtendedStabilizing)
	b.aid(1, "8").pass(1, "").shows("***XXXX")
	b.aid(1, "8").is(rules.BleedingOut).pass(1, "").shows("****XXX")
	b.aid(2, "8 9").is(rules.Unconscious).shows("****XXX")

	bleeder(t, 9, nwod.ExtendedStabilizing).aid(1, "8").aid(1, "8").is(rules.Unconscious).shows("**XXXXX")
	bleeder(t, 7, nwod.ExtendedStabilizing).aid(1, "7").is(rules.BleedingOut).aid(1, "8").is(rules.Unconscious)
}

func TestAnExceptionalSuccessThatFallsShortSparesThatMinutesBox(t *testing.T) {
	const five = "8 8 8 8 8"
	dying := func() *bed {
		b := admit(t, traits{nwod.Health: 13}).hit(24, nwod.Lethal, "").shows("***********XX")
		b.settings.StabilizeRule = nwod.ExtendedStabilizing
		return b
	}
	equal(t, "minutes to live after four successes", dying().aid(4, "8 8 8 8").NWoD().MinutesToLive(), 2)

	b := dying().aid(5, five)
	equal(t, "minutes to live after five", b.NWoD().MinutesToLive(), 3)
	b.pass(1, "").shows("***********XX").pass(1, "").shows("************X").pass(1, "").is(rules.Dead)

	// A minute has only one box to spare.
	dying().aid(5, five).aid(5, five).pass(2, "").shows("************X")
	// A Dramatic Failure's box is not the minute's.
	dying().aid(5, five).aid(0, "1").shows("************X").pass(1, "").is(rules.BleedingOut)
	// It is not kept for a later bleeding.
	b = dying().aid(5, five).aid(6, five+" 8").is(rules.Unconscious)
	b.hit(1, nwod.Lethal, "").shows("************X").pass(1, "").is(rules.Dead)
}

func TestOnlyTheClockAndDramaticFailuresCostABleederBoxes(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		referee := rulestest.Referee(t)
		c := rules.Character{HealthState: nwod.HealthState{Track: rulestest.Track("********XXXXXXXX")}}
		most := c.Track.Aggravated
		for c.NWoD().BleedingOut() {
			if rapid.IntRange(0, 2).Draw(t, "step") == 0 {
				timeline, err := referee.Advance([]rules.Character{c}, rules.Passage{Span: 1})
				if err != nil {
					t.Fatal(err)
				}
				c = timeline.Characters[0]
				most++
			} else {
				effect, err := referee.NWoD(c, nwod.Stabilize(rules.Effort{Pool: new(rapid.IntRange(0, 12).Draw(t, "pool"))}.NWoD()))
				if err != nil {
					t.Fatal(err)
				}
				c = effect.Character
				if throws(effect.Events)[0].Throw.Result == nwod.DramaticFailure {
					most++
				}
			}
			if c.Track.Aggravated > most {
				t.Fatalf("the track is %v, where %d aggravated is the most", c.Track, most)
			}
		}
	})
}
