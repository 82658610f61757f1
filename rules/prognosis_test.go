package rules_test

import (
	"fmt"
	"math"
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
)

func ExampleWhatIf() {
	fair, _ := sohl.WhatIf(12, 4)
	grim, _ := sohl.WhatIf(10, 2)
	fmt.Printf("%.2f %% after %.2f days; %.2f %%", 100*fair.InTheEnd().Recovers, fair.MeanDays(), 100*grim.InTheEnd().Recovers)
	// Output: 50.05 % after 21.39 days; 4.38 %
}

func TestALightComaIsCertainToBeSleptOff(t *testing.T) {
	p, err := sohl.WhatIf(1, 8)
	equal(t, "error", err, nil)
	equal(t, "odds", fmt.Sprintf("%.6f %.6f", p.InTheEnd().Recovers, p.MeanDays()), "1.000000 5.500000")
	equal(t, "likely range", [2]core.Minutes{p.Within(0.1), p.Within(0.9)}, [2]core.Minutes{core.Day, 9 * core.Day})
}

func TestPrognosisAgreesWithPlay(t *testing.T) {
	comatose := soldier(t).edit(traits{sohl.Fatigue: 7}, "").coma(skullS3, "3").pass(5*core.Hour, "")
	comatose.keep(comatose.with("").SoHL(comatose.Character, sohl.CorrectComa(sohl.ComaCorrection{Care: new(15)})))
	shocked := soldier(t)
	shocked.keep(shocked.with("").SoHL(shocked.Character, sohl.SetShock(sohl.Unconscious, 3, sohl.Trauma{}))).pass(core.Hour, "")

	const lives = 10_000
	referee := rules.Referee{Dice: rulestest.Seeded(11)}
	for ailment, b := range map[sohl.Ailment]*bed{sohl.OfComa: comatose, sohl.OfExtendedShock: shocked} {
		prognosis, err := b.SoHL().Prognosis(ailment)
		equal(t, "error", err, nil)
		var recovered, days, early float64
		median := prognosis.Within(0.5)
		for range lives {
			timeline, err := referee.Advance([]rules.Character{b.Character}, rules.Passage{Span: core.MaxAdvance, Alone: true})
			equal(t, "error", err, nil)
			var end core.Minutes
			for _, m := range timeline.Moments {
				if _, rolled := m.Event.(sohl.CourseRolled); rolled {
					end = m.At
				}
			}
			days += float64(end) / float64(core.Day) / lives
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

// share plays a span many times, and gives the share of lives that end in each way.
func share[Ending comparable](b *bed, span core.Minutes, ending func(*rules.Character) Ending) map[Ending]float64 {
	const lives = 10_000
	referee := rules.Referee{Dice: rulestest.Seeded(12)}
	shares := map[Ending]float64{}
	for range lives {
		timeline, err := referee.Advance([]rules.Character{b.Character}, rules.Passage{Span: span})
		equal(b.t, "error", err, nil)
		shares[ending(&timeline.Characters[0])] += 1.0 / lives
	}
	return shares
}

func near(t *testing.T, what string, got, want, margin float64) {
	t.Helper()
	if math.Abs(got-want) > margin {
		t.Errorf("%s: got %.4f, want %.4f", what, got, want)
	}
}

func TestAnInfectionsOdds(t *testing.T) {
	const month = 30 * core.Day
	infected := func(c *rules.Character) bool { return c.Infection.Running() }
	for hr, clears := range map[sohl.HR]float64{3: 0.156, 4: 0.405, 5: 0.737} {
		b := knight(t).infect(hr)
		prognosis, err := b.SoHL().Prognosis(sohl.OfInfection)
		equal(t, "error", err, nil)
		near(t, "solved", prognosis.By(month).Recovers, clears, 0.0005)
		equal(t, "the chance of death", prognosis.InTheEnd().Dies, 0)
		near(t, "played", share(b, month, infected)[false], clears, 0.015)
	}
}

func TestARetestsOdds(t *testing.T) {
	recovery := func(c *rules.Character) sohl.Recovery {
		return sohl.Recovery{Shock: c.Shock, ExtendedHR: c.ExtendedShock.HR, Coma: c.Coma.Running()}
	}
	for _, b := range []*bed{knight(t).shock(skullS3, ms).is(rules.Incapacitated), knight(t).shock(skullS3, mf).is(rules.Unconscious)} {
		retest := b.SoHL().ComingRetest()
		recoveries, chances := retest.Recoveries, retest.Chances
		// Against 65 − 20 there are 9 multiples of 5 that succeed, and 11 that fail.
		equal(t, "chances", fmt.Sprintf("%.2f", chances), "[0.09 0.36 0.44 0.11]")
		played := share(b, b.RetestIn, recovery)
		for i, r := range recoveries {
			near(t, fmt.Sprintf("%+v", r), played[r], chances[i], 0.015)
		}
	}
}
