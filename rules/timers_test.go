package rules_test

import (
	"testing"

	"pgregory.net/rapid"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/rulestest"
)

// quietSpan is the most that the campaign's clock can move with nothing falling due for a character.
func quietSpan(c *rules.Character) core.Minutes {
	if c.NextDue() == 0 {
		return core.MaxAdvance
	}
	return c.Ahead + c.NextDue() - 1
}

// drawQuietSpan draws a character, often with a lead, and a span in which nothing falls due for them.
func drawQuietSpan(t *rapid.T) (rules.Character, core.Minutes) {
	c := rulestest.Character(t)
	ahead := rapid.Bool().Draw(t, "ahead")
	if !c.Dead && (ahead || quietSpan(&c) == 0) {
		c.Ahead += rulestest.Span(t)
	}
	longest := quietSpan(&c)
	span := rapid.OneOf(
		rapid.Int64Range(1, int64(longest)),
		rapid.SampledFrom([]int64{int64(c.Ahead), int64(c.Ahead + 1), int64(longest)}),
	).Draw(t, "span")
	return c, min(max(1, core.Minutes(span)), longest)
}

func TestLaterEqualsAnAdvanceInWhichNothingFallsDue(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		c, span := drawQuietSpan(t)
		timeline, err := rulestest.Referee(t).Advance([]rules.Character{c}, rules.Passage{Span: span})
		if err != nil {
			t.Fatal(err)
		}
		if timeline.FellDue[0] || len(timeline.Moments) > 0 {
			t.Fatalf("something fell due within %v for %+v", span, c)
		}
		if later := c.BroughtForward(span); !later.Equal(&timeline.Characters[0]) {
			t.Fatalf("after %v, Later gives\n%+v\nand Advance\n%+v", span, later, timeline.Characters[0])
		}
	})
}

func TestLaterInStepsEqualsLaterAtOnce(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		c, span := drawQuietSpan(t)
		inSteps := c
		left := span
		for range rapid.IntRange(1, 5).Draw(t, "steps") {
			step := core.Minutes(rapid.Int64Range(0, int64(left)).Draw(t, "step"))
			inSteps = inSteps.BroughtForward(step)
			left -= step
		}
		inSteps = inSteps.BroughtForward(left)
		if atOnce := c.BroughtForward(span); !atOnce.Equal(&inSteps) {
			t.Fatalf("after %v at once:\n%+v\nin steps:\n%+v", span, atOnce, inSteps)
		}
	})
}
