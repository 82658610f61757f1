package rules_test

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
)

func TestNobodyLivesAMinuteTwice(t *testing.T) {
	ahead := soldier(t).coma(skullS3, "6").pass(6*rules.Day, "49 9")
	farAhead := wounded(t, "*X.").pass(8*rules.Day, "")
	level := wounded(t, "XXXX...")
	timeline, err := level.with("").Advance([]rules.Character{ahead.Character, farAhead.Character, level.Character}, rules.Passage{Span: rules.Week})
	equal(t, "error", err, nil)
	equal(t, "days in the coma", timeline.Cast[0].Coma.Days(), 7)
	equal(t, "lead used up", timeline.Cast[0].Lead, 0)
	equal(t, "lead left", timeline.Cast[1].Lead, rules.Day)
	equal(t, "track", timeline.Cast[1].Track.String(), "*..")
	equal(t, "track", timeline.Cast[2].Track.String(), "X......")
}

func TestAVigilEndsWithTheLastComaThatItWatches(t *testing.T) {
	cast := []rules.Character{
		soldier(t).coma(skullS3, "5").Character,
		soldier(t).coma(skullS3, "2").Character,
		soldier(t).coma(skullS3, "9").Character,
	}
	passage := rules.Passage{Span: rules.MaxAdvance, Vigil: []int{0, 1}}
	equal(t, "the next roll", passage.ToNextRoll(cast).Span, 2*rules.Day)
	// The second patient rolls on day 2; on day 5 the first rolls before the second.
	timeline, err := soldier(t).with("1 3  5  1").Advance(cast, passage)
	equal(t, "error", err, nil)
	equal(t, "span", timeline.Span, 5*rules.Day)
	equal(t, "the unwatched coma", timeline.Cast[2].Coma.NextRoll, 4*rules.Day)
}

func TestARunIsOneEvent(t *testing.T) {
	b := wounded(t, "*XXXX..")
	b.Weariness = 5000
	equal(t, "events of ten years' mending and rest", len(b.pass(rules.MaxAdvance, "").moments), 2)
	b = admit(t, traits{rules.Health: 50}).hit(50, nwod.Lethal, "").pass(rules.Day, "")
	equal(t, "events of bleeding to death", len(b.moments), 2)
	equal(t, "the minute of death", b.moments[1].At, 50)
}

func TestSplittingAnAdvanceChangesNothing(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		cast := rapid.SliceOfN(rapid.Custom(rulestest.Character), 1, 3).Draw(t, "cast")
		seed, alone := rapid.Uint64().Draw(t, "seed"), rapid.Bool().Draw(t, "alone")
		run := func(spans ...rules.Minutes) []rules.Character {
			table, now := rules.Table{Settings: rules.DefaultSettings(), Dice: rulestest.Seeded(seed)}, cast
			for _, span := range spans {
				timeline, err := table.Advance(now, rules.Passage{Span: span, Alone: alone})
				if err != nil {
					t.Fatal(err)
				}
				now = timeline.Cast
			}
			return now
		}
		days := make([]rules.Minutes, 30)
		for i := range days {
			days[i] = rules.Day
		}
		for _, spans := range [][]rules.Minutes{days, rapid.SliceOfN(rapid.Custom(rulestest.Span), 2, 12).Draw(t, "spans")} {
			var whole rules.Minutes
			for _, span := range spans {
				whole += span
			}
			split := run(spans...)
			for who, want := range run(whole) {
				if split[who] != want {
					t.Fatalf("in steps %v:\n%+v\nin one jump:\n%+v", spans, split[who], want)
				}
			}
		}
	})
}

func TestNoSequenceOfActionsLeadsToAnImpossibleCharacter(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		table, c := rulestest.Table(t), rulestest.Character(t)
		for range 150 {
			action, outcome, err := rulestest.Act(t, table, c)
			if err != nil {
				continue
			}
			next := outcome.Character
			if err := next.Validate(); err != nil {
				t.Fatalf("%s led from\n%+v to\n%+v: %v", action, c, next, err)
			}
			if c.Dead && !next.Dead && action != "revive" {
				t.Fatalf("%s raised the dead", action)
			}
			if action == "damage" && c.Condition() <= rules.Unconscious && next.Condition() > rules.Unconscious {
				t.Fatalf("damage woke %+v", c)
			}
			c = next
		}
	})
}

func TestParseSpan(t *testing.T) {
	for text, want := range map[string]rules.Minutes{
		"15m": 15, "4 hours": 240, "1d 6h": 1800, "1d6h": 1800, "2 Weeks": 20160, "1.5h": 90, ".1 HR": 6, "+010m": 10,
		" 1 day,  6 hours and 1 min. ": 1801, "1\u00a0day": 1440, "3650 days": rules.MaxAdvance,
	} {
		if got, err := rules.ParseSpan(text); got != want || err != nil {
			t.Errorf("%q is %d, %v; want %d", text, got, err, want)
		}
	}
	for text, want := range map[string]error{
		"7": rules.ErrSpanBare, "1h 30": rules.ErrSpanBare, "1,5h": rules.ErrSpanBare,
		"-2h": rules.ErrSpanNegative, "1d −2h": rules.ErrSpanNegative,
		"0m": rules.ErrSpanFraction, "1.5m": rules.ErrSpanFraction, "": rules.ErrSpanFraction,
		"3650d 1m": rules.ErrSpanTooLong, "99999999999999999999999w": rules.ErrSpanTooLong,
		"1 month": rules.ErrSpanUnreadable, "soon": rules.ErrSpanUnreadable, "30s": rules.ErrSpanUnreadable,
	} {
		if got, err := rules.ParseSpan(text); !errors.Is(err, want) {
			t.Errorf("%q is %d, %v; want %v", text, got, err, want)
		}
	}
}

func FuzzParseSpan(f *testing.F) {
	for _, seed := range []string{"15m", "1d 6h", "1.5h", "-1", "2 Weeks, and .5 days"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		span, err := rules.ParseSpan(text)
		if err != nil {
			return
		}
		if again, err := rules.ParseSpan(span.String()); span < 1 || span > rules.MaxAdvance || again != span {
			t.Fatalf("%q is %d, which reads back as %d, %v", text, span, again, err)
		}
	})
}
