package rules_test

import (
	"fmt"
	"math"
	"testing"

	"bedside/rules"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
)

func ExampleWhatIf() {
	fair, _ := rules.WhatIf(12, 4)
	grim, _ := rules.WhatIf(10, 2)
	fmt.Printf("%.2f %% after %.2f days; %.2f %%", 100*fair.InTheEnd().Recovers, fair.MeanDays(), 100*grim.InTheEnd().Recovers)
	// Output: 50.05 % after 21.39 days; 4.38 %
}

func TestALightComaIsCertainToBeSleptOff(t *testing.T) {
	p, err := rules.WhatIf(1, 8)
	equal(t, "error", err, nil)
	equal(t, "odds", fmt.Sprintf("%.6f %.6f", p.InTheEnd().Recovers, p.MeanDays()), "1.000000 5.500000")
	equal(t, "likely range", [2]rules.Minutes{p.Within(0.1), p.Within(0.9)}, [2]rules.Minutes{rules.Day, 9 * rules.Day})
}

func TestPrognosisAgreesWithPlay(t *testing.T) {
	comatose := soldier(t).edit(traits{rules.Fatigue: 7}, "").coma(skullS3, "3").pass(5*rules.Hour, "")
	comatose.keep(comatose.with("").CorrectComa(comatose.Character, rules.Correction{Care: new(15)}))
	shocked := soldier(t)
	shocked.keep(shocked.with("").SetShock(shocked.Character, sohl.Unconscious, 3, sohl.Wound{})).pass(rules.Hour, "")

	const lives = 10_000
	referee := rules.Referee{Dice: rulestest.Seeded(11)}
	for ailment, b := range map[rules.Ailment]*bed{rules.OfComa: comatose, rules.OfExtendedShock: shocked} {
		prognosis, err := b.Prognosis(ailment)
		equal(t, "error", err, nil)
		var recovered, days, early float64
		median := prognosis.Within(0.5)
		for range lives {
			timeline, err := referee.Advance([]rules.Character{b.Character}, rules.Wait{Span: rules.MaxAdvance, Alone: true})
			equal(t, "error", err, nil)
			var end rules.Minutes
			for _, m := range timeline.Moments {
				if _, rolled := m.Event.(rules.CourseRolled); rolled {
					end = m.At
				}
			}
			days += float64(end) / float64(rules.Day) / lives
			if !timeline.Characters[0].Dead {
				recovered += 1.0 / lives
			}
			if end <= median {
				early += 1.0 / lives
			}
		}
		by := prognosis.By(median)
		if math.Abs(recovered-prognosis.InTheEnd().Recovers) > 0.02 || math.Abs(days/prognosis.MeanDays()-1) > 0.04 || math.Abs(early-by.Recovers-by.Dies) > 0.02 {
			t.Errorf("played: %.3f recover, in %.2f days, %.3f by the median; solved: %+v, %.2f days, %+v",
				recovered, days, early, prognosis.InTheEnd(), prognosis.MeanDays(), by)
		}
	}
}
