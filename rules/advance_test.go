package rules_test

import (
	"testing"

	"pgregory.net/rapid"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
)

func TestNobodyLivesAMinuteTwice(t *testing.T) {
	ahead := soldier(t).coma(skullS3, "6").pass(6*core.Day, "49 9")
	farAhead := wounded(t, "*X.").pass(8*core.Day, "")
	level := wounded(t, "XXXX...")
	timeline, err := level.with("").Advance([]rules.Character{ahead.Character, farAhead.Character, level.Character}, rules.Passage{Span: core.Week})
	equal(t, "error", err, nil)
	equal(t, "days in the coma", timeline.Characters[0].Coma.Days(), 7)
	equal(t, "lead used up", timeline.Characters[0].Ahead, 0)
	equal(t, "lead left", timeline.Characters[1].Ahead, core.Day)
	equal(t, "track", timeline.Characters[1].Track.String(), "*..")
	equal(t, "track", timeline.Characters[2].Track.String(), "X......")
}

func TestWaitingUntilAwakeEndsWithTheLastComaThatIsAwaited(t *testing.T) {
	characters := []rules.Character{
		soldier(t).coma(skullS3, "5").Character,
		soldier(t).coma(skullS3, "2").Character,
		soldier(t).coma(skullS3, "9").Character,
	}
	wait := rules.Passage{Span: core.MaxAdvance, UntilAwake: []int{0, 1}}
	// The second patient rolls on day 2; on day 5 the first rolls before the second.
	timeline, err := soldier(t).with("1 3  5  1").Advance(characters, wait)
	equal(t, "error", err, nil)
	equal(t, "span", timeline.Span, 5*core.Day)
	equal(t, "the unwatched coma", timeline.Characters[2].Coma.NextRoll, 4*core.Day)
}

func TestARunIsOneEvent(t *testing.T) {
	b := wounded(t, "*XXXX..")
	b.Weariness = 5000
	equal(t, "events of ten years' mending and rest", len(b.pass(core.MaxAdvance, "").moments), 2)
	b = admit(t, traits{nwod.Health: 50}).hit(50, nwod.Lethal, "").pass(core.Day, "")
	equal(t, "events of bleeding to death", len(b.moments), 2)
	equal(t, "the minute of death", b.moments[1].At, 50)
}

func TestSplittingAnAdvanceChangesNothing(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		characters := rapid.SliceOfN(rapid.Custom(rulestest.Character), 1, 3).Draw(t, "characters")
		seed := rapid.Uint64().Draw(t, "seed")
		alone := rapid.Bool().Draw(t, "alone")
		run := func(spans ...core.Minutes) []rules.Character {
			referee := rules.Referee{Settings: rules.DefaultSettings(), Dice: rulestest.Seeded(seed)}
			now := characters
			for _, span := range spans {
				timeline, err := referee.Advance(now, rules.Passage{Span: span, Alone: alone})
				if err != nil {
					t.Fatal(err)
				}
				now = timeline.Characters
			}
			return now
		}
		days := make([]core.Minutes, 30)
		for i := range days {
			days[i] = core.Day
		}
		for _, spans := range [][]core.Minutes{days, rapid.SliceOfN(rapid.Custom(rulestest.Span), 2, 12).Draw(t, "spans")} {
			var whole core.Minutes
			for _, span := range spans {
				whole += span
			}
			split := run(spans...)
			for who, want := range run(whole) {
				if !split[who].Equal(&want) {
					t.Fatalf("in steps %v:\n%+v\nin one jump:\n%+v", spans, split[who], want)
				}
			}
		}
	})
}

func mayEndTorpor(action string, was, now *rules.Character) bool {
	switch action {
	case "edit":
		return nwod.KindOf(&was.Sheet) != nwod.KindOf(&now.Sheet)
	case "correct track":
		return now.Track.Last() == nwod.NoDamage || now.Track.Last() == nwod.Bashing
	case "advance":
		return was.Secrets.WakeIn > 0
	}
	return action == "wake"
}

func TestNoSequenceOfActionsLeadsToAnImpossibleCharacter(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		referee := rulestest.Referee(t)
		c := rulestest.Character(t)
		for range 150 {
			action, effect, err := rulestest.Act(t, referee, c)
			if err != nil {
				continue
			}
			next := effect.Character
			if err := next.Validate(); err != nil {
				t.Fatalf("%s led from\n%+v to\n%+v: %v", action, c, next, err)
			}
			if c.Dead && !next.Dead && action != "revive" {
				t.Fatalf("%s raised the dead", action)
			}
			if c.Torpor && !next.Torpor && !mayEndTorpor(action, &c, &next) {
				t.Fatalf("%s ended the Torpor of %+v", action, c)
			}
			if action == "damage" && c.Condition() <= rules.Unconscious && next.Condition() > rules.Unconscious {
				t.Fatalf("damage woke %+v", c)
			}
			c = next
		}
	})
}
