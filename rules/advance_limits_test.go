package rules_test

import (
	"slices"
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
)

type countedDice struct {
	dice.Source
	drawn int
}

func (c *countedDice) Roll(d dice.Die) int {
	c.drawn++
	return c.Source.Roll(d)
}

// advanceCrowd passes time for 2,000 copies of a character.
func advanceCrowd(c rules.Character, passage rules.Passage) (drawn int, err error) {
	counted := &countedDice{Source: rulestest.Seeded(1)}
	_, err = rules.Referee{Dice: counted}.Advance(slices.Repeat([]rules.Character{c}, 2000), passage)
	return counted.drawn, err
}

// withFiveWounds adds grievous wounds, each a day older than the last. They are untreated if hr is nil.
func withFiveWounds(b *bed, hr *int) rules.Character {
	for days := range 5 {
		wound := sohl.Description{Location: sohl.Locations[days], Aspect: sohl.Blunt, Level: 5}
		b.keep(b.with("").SoHL(b.Character, sohl.RecordWound(wound, sohl.WoundCorrection{Days: &days, HR: hr})))
	}
	return b.Character
}

func inLargestCare(t *testing.T, boxes int, kind nwod.Damage) rules.Character {
	return admit(t, traits{nwod.Health: 50}).hit(boxes, kind, "").intensive(50).Character
}

func TestAnAdvanceThatIsTooLargeIsRefused(t *testing.T) {
	for name, c := range map[string]rules.Character{
		"intensive care":   inLargestCare(t, 49, nwod.Aggravated),
		"untreated wounds": withFiveWounds(knight(t), nil),
	} {
		_, err := advanceCrowd(c, rules.Passage{Span: core.MaxAdvance})
		equal(t, name, err, rules.ErrTooMuchHappens)
	}
}

func TestAnAdvanceStopsAtTheRollThatPassesAMillionDice(t *testing.T) {
	drawn, err := advanceCrowd(inLargestCare(t, 49, nwod.Lethal), rules.Passage{Span: 40 * core.Day})
	equal(t, "error", err, rules.ErrTooMuchHappens)
	if drawn <= 1_000_000 || drawn > 1_000_100 {
		t.Errorf("%d dice were drawn", drawn)
	}
}

func TestTheLargestPromisedAdvancesPass(t *testing.T) {
	treated := int(sohl.TreatedHR(sohl.Level(5).Severity(), sohl.MarginalSuccess))
	for name, promised := range map[string]struct {
		rules.Character
		rules.Passage
	}{
		"a year of treated wounds": {withFiveWounds(knight(t), &treated), rules.Passage{Span: 365 * core.Day}},
		"ten years of comas":       {knight(t).coma(skullS3, "1").Character, rules.Passage{Span: core.MaxAdvance}},
		"a week of the best care":  {inLargestCare(t, 49, nwod.Aggravated), rules.Passage{Span: core.Week}},
		"ten years, with one box":  {inLargestCare(t, 1, nwod.Aggravated), rules.Passage{Span: core.MaxAdvance}},
	} {
		_, err := advanceCrowd(promised.Character, promised.Passage)
		equal(t, name, err, nil)
	}
}

func TestAWaitForAComaIsNotJudgedByItsLongestSpan(t *testing.T) {
	ward := slices.Repeat([]rules.Character{withFiveWounds(knight(t), nil)}, 100)
	ward[0] = knight(t).coma(skullS3, "1").Character
	_, err := rules.Referee{Dice: rulestest.Seeded(1)}.Advance(ward, rules.Passage{Span: core.MaxAdvance, UntilAwake: []int{0}})
	equal(t, "error", err, nil)
}
