package rules_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
)

// foreseen admits one at Healing Base 12 and HR 4, who is to fall to HR 3 on day 4, rise to 5 on
// day 11 and wake on day 13.
func foreseen(t *testing.T) (*bed, sohl.Foreseen) {
	t.Helper()
	b := admit(t, traits{sohl.HealingBase: 12}).coma(skullS3, "4")
	return b, b.foresee("49 7, 35 2, 60")
}

// entering gives a referee who has some faces entered, and may draw more.
func (b *bed) entering(faces string) rules.Referee {
	b.t.Helper()
	cup, err := dice.NewCup(faces, rulestest.Seeded(1))
	if err != nil {
		b.t.Fatal(err)
	}
	return rules.Referee{Settings: b.settings, Dice: cup}
}

func (b *bed) foresee(faces string) sohl.Foreseen {
	b.t.Helper()
	effect, err := b.entering(faces).SoHL(b.Character, sohl.Foresee)
	b.keep(effect, err)
	return effect.Events[0].(sohl.Foreseen)
}

// courseRolls passes some days, and spells each Course Roll in them.
func (b *bed) courseRolls(days core.Minutes, faces string) (text string) {
	b.t.Helper()
	timeline, err := b.entering(faces).Advance([]rules.Character{b.Character}, rules.Passage{Span: days * core.Day})
	if err != nil {
		b.t.Fatal(err)
	}
	b.keep(rules.Effect{Character: timeline.Characters[0]}, nil)
	for _, moment := range timeline.Moments {
		if roll, ok := moment.Event.(sohl.CourseRolled); ok {
			text += fmt.Sprintf("[day %d: %d, HR %d]", moment.Day, roll.Test.Roll, roll.To.HR)
		}
	}
	return text
}

func outlook(e sohl.Foreseen) string {
	return fmt.Sprintf("%d rolls, days %d to %d, dies %v", len(e.Rolls), e.First, e.Last, e.Dies)
}

func TestForeseeingTellsHowAComaEnds(t *testing.T) {
	_, seen := foreseen(t)
	equal(t, "outlook", outlook(seen), "3 rolls, days 4 to 13, dies false")

	b := admit(t, traits{sohl.HealingBase: 12}).coma(skullS3, "4").pass(core.Day+core.Hour, "")
	equal(t, "outlook", outlook(b.foresee("50 3, 90")), "2 rolls, days 4 to 7, dies true")
	b.is(rules.InComa)

	b = admit(t, traits{sohl.HealingBase: 12}).coma(sohl.Trauma{ShockValue: 1, InjuryLevel: 3}, "6")
	equal(t, "outlook of a coma that is slept off", outlook(b.foresee("")), "0 rolls, days 6 to 6, dies false")

	refusal(t, rules.Barred{Condition: rules.Awake})(b.with("").SoHL(rules.Character{}, sohl.Foresee))
}

func TestCourseRollsUseTheForeseenDice(t *testing.T) {
	b, _ := foreseen(t)
	equal(t, "the first days", b.courseRolls(5, ""), "[day 4: 49, HR 3]")
	equal(t, "the rest", b.courseRolls(8, ""), "[day 11: 35, HR 5][day 13: 60, HR 7]")
	b.is(rules.Awake)
}

func TestCareChangesWhatForeseenDiceMean(t *testing.T) {
	b, _ := foreseen(t)
	b.keep(b.with("").SoHL(b.Character, sohl.CorrectComa(sohl.ComaCorrection{Care: new(1)})))
	equal(t, "rolls", b.courseRolls(13, ""), "[day 4: 49, HR 5][day 11: 35, HR 7]")
	equal(t, "dice left for another coma", len(b.Secrets.Foreseen), 0)
}

func TestEnteredDiceTakeThePlaceOfForeseenOnes(t *testing.T) {
	b, _ := foreseen(t)
	equal(t, "with a d100 entered", b.courseRolls(13, "12"), "[day 4: 12, HR 5][day 11: 35, HR 7]")
	b, _ = foreseen(t)
	equal(t, "with its d10 too", b.courseRolls(13, "51 1"), "[day 4: 51, HR 3][day 5: 35, HR 5][day 7: 60, HR 7]")
}

func TestForeseeingTwiceSeesTheSameDiceUnlessOthersAreEntered(t *testing.T) {
	b, first := foreseen(t)
	equal(t, "the second sight", fmt.Sprint(b.foresee("")), fmt.Sprint(first))
	b.courseRolls(5, "")
	equal(t, "after a roll", outlook(b.foresee("")), "2 rolls, days 11 to 13, dies false")
	equal(t, "with dice entered", outlook(b.foresee("90 1, 91")), "2 rolls, days 11 to 12, dies true")
	equal(t, "rolls", b.courseRolls(13, ""), "[day 11: 90, HR 1][day 12: 91, HR 0]")
}

func TestForesightChangesNothingElseAndComesTrue(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		referee := rulestest.Referee(t)
		sheet := core.Sheet{}.With(sohl.HealingBase, rapid.IntRange(5, 18).Draw(t, "healing base"))
		wound := sohl.Trauma{ShockValue: rapid.IntRange(1, 5).Draw(t, "shock value"), InjuryLevel: 4}
		struck, err := referee.SoHL(rules.Character{Life: core.Life{Sheet: sheet}, InjuryState: sohl.InjuryState{Weariness: 3}}, sohl.StartComa(wound))
		if err != nil {
			t.Fatal(err)
		}
		effect, err := referee.SoHL(struck.Character, sohl.Foresee)
		if err != nil {
			t.Fatal(err)
		}
		open := effect.Character
		open.Secrets = rules.Secrets{}
		if !open.Equal(&struck.Character) {
			t.Fatalf("foreseeing changed\n%+v to\n%+v", struck.Character, open)
		}
		timeline, err := referee.Advance([]rules.Character{effect.Character}, rules.Passage{Span: core.MaxAdvance, UntilAwake: []int{0}})
		if err != nil {
			t.Fatal(err)
		}
		seen := effect.Events[0].(sohl.Foreseen)
		if died := timeline.Characters[0].Dead; died != seen.Dies || timeline.Span != core.Minutes(seen.Last)*core.Day {
			t.Fatalf("foresaw %s, but it took %v, and died is %v", outlook(seen), timeline.Span, died)
		}
	})
}
