package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/dice"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
)

var riskOfCause = map[core.Cause]rules.Risk{
	core.OfBleedingOut:         rules.WouldBleedToDeath,
	core.OfBloodLoss:           rules.CouldDieOfBloodLoss,
	core.OfFailedExtendedShock: rules.CouldDieOfExtendedShock,
	core.OfFailedComa:          rules.CouldDieInAComa,
}

// gradeFaces has a d100 of each grade, at any target from 5 to 95.
var gradeFaces = []int{100, 99, 1, 5}

// scriptedDice show their d100s in order, and then the worst. A d10 gives a coma's shortest wait.
type scriptedDice struct {
	faces []int
	drawn int
}

func (s *scriptedDice) Roll(d dice.Die) int {
	if d != dice.D100 {
		return 1
	}
	s.drawn++
	if s.drawn > len(s.faces) {
		return 100
	}
	return s.faces[s.drawn-1]
}

func liveFor(t *rapid.T, c rules.Character, e rules.Exposure, from dice.Source) rules.Advanced {
	passage := rules.Passage{Span: e.Span, Alone: true}
	if e.StopsAtSinking {
		passage.StopsFor = []int{0}
	}
	lived, err := rules.Referee{Settings: rules.DefaultSettings(), Dice: from}.Advance([]rules.Character{c}, passage)
	if err != nil {
		t.Fatal(err)
	}
	return lived
}

func deathIn(lived rules.Advanced) (risk rules.Risk, died bool) {
	for _, moment := range lived.Moments {
		if death, ok := moment.Event.(core.Died); ok {
			return riskOfCause[death.Cause], true
		}
	}
	return 0, false
}

// A deathSearch tries every grade of every roll, and keeps the soonest death of each cause.
type deathSearch struct {
	rules.Exposure
	t       *rapid.T
	reached map[string]core.Minutes
	soonest map[rules.Risk]core.Minutes
	queue   []searchPoint
}

type searchPoint struct {
	rules.Character
	now core.Minutes
}

func (s *deathSearch) from(c rules.Character, now core.Minutes) {
	// Every grade is possible whatever the sheet, so nothing else bears on what can follow.
	state := fmt.Sprint(c.Track, c.Shock, c.Trauma, c.RetestIn, c.ExtendedShock, c.Coma.Course)
	for _, w := range c.Wounds {
		if w.Bleeds() {
			state += fmt.Sprint(w.Bleeding)
		}
	}
	before, seen := s.reached[state]
	step := c.NextDue()
	if seen && before <= now || step == 0 || now+step > s.Span {
		return
	}
	s.reached[state] = now
	s.throw(c, now, step, nil)
}

func (s *deathSearch) throw(c rules.Character, now, step core.Minutes, faces []int) {
	// The rolls that can kill come first in their minute, before any number of Healing Tests.
	const mostVaried = 3
	script := &scriptedDice{faces: faces}
	lived := liveFor(s.t, c, rules.Exposure{Span: step}, script)
	if len(faces) < min(script.drawn, mostVaried) {
		for _, face := range gradeFaces {
			s.throw(c, now, step, append(slices.Clone(faces), face))
		}
		return
	}
	sank := slices.ContainsFunc(lived.Moments, func(m rules.Moment) bool { return sohl.Sinks(m.Event) })
	if risk, died := deathIn(lived); died {
		s.soonest[risk] = core.Sooner(s.soonest[risk], now+step)
	} else if !sank || !s.StopsAtSinking {
		s.queue = append(s.queue, searchPoint{lived.Characters[0], now + step})
	}
}

// drawInShock makes shock, its courses and bleeding that is about to stop far more common than play does.
func drawInShock(t *rapid.T) rules.Character {
	referee := rulestest.Referee(t)
	random := rulestest.Seeded(rapid.Uint64().Draw(t, "troubles"))
	c := rulestest.Character(t)
	if c.Dead {
		c = rules.Character{}
	}
	c.Sheet = c.Sheet.With(sohl.HealingBase, 12).With(sohl.ShockSkill, 50).With(sohl.Strength, 10)
	trauma := sohl.Trauma{ShockValue: random.Roll(5), InjuryLevel: random.Roll(5)}
	state := []sohl.Shock{sohl.Incapacitated, sohl.Unconscious}[random.Roll(2)-1]
	neck := sohl.Description{Location: sohl.Locations[3], Aspect: sohl.Aspects[1], Level: sohl.Level(random.Roll(5))}
	for _, rule := range []sohl.Rule{
		sohl.SetShock(state, 0, trauma),
		sohl.SetShock(state, sohl.HR(random.Roll(5)), trauma),
		sohl.StartComa(trauma),
		sohl.RecordWound(neck, sohl.WoundCorrection{Bleeding: new(true)}),
	} {
		if effect, err := referee.SoHL(c, rule); err == nil && random.Roll(3) == 1 {
			c = effect.Character
		}
	}
	referee.Dice = &scriptedDice{faces: []int{1}}
	if effect, err := referee.SoHL(c, sohl.Staunch(c.ToStaunch(), rules.Effort{Pool: new(50)}.SoHL())); err == nil && random.Roll(4) > 1 {
		c = effect.Character
	}
	return c
}

func TestRisksNameJustTheDeathsThatSomeDiceBring(t *testing.T) {
	t.Parallel()
	found := map[rules.Risk]int{}
	rulestest.Check(t, func(t *rapid.T) {
		c := drawInShock(t)
		// Foreseen dice would overrule the search's own.
		c.Secrets.Foreseen = nil
		for _, stops := range []bool{false, true} {
			whole := rules.Exposure{Span: 12 * core.Day, HasPlayer: true, StopsAtSinking: stops}
			search := deathSearch{Exposure: whole, t: t, reached: map[string]core.Minutes{}, soonest: map[rules.Risk]core.Minutes{}}
			search.queue = []searchPoint{{c, 0}}
			for len(search.queue) > 0 {
				next := search.queue[0]
				search.queue = search.queue[1:]
				search.from(next.Character, next.now)
			}
			for _, risk := range riskOfCause {
				soonest := search.soonest[risk]
				found[risk] += min(1, int(soonest))
				for _, span := range []core.Minutes{soonest - 1, soonest, whole.Span} {
					named := slices.Contains(c.Risks(rules.Exposure{Span: span, HasPlayer: true, StopsAtSinking: stops}), risk)
					kills := 0 < soonest && soonest <= span
					// A bleeder may be warned of a death that their bleeding would always forestall.
					if kills && !named || named && !kills && !c.LosingBlood() {
						t.Fatalf("risk %d in %v, stopping %t: named %t, but the soonest death is in %v, for\n%+v", risk, span, stops, named, soonest, c)
					}
				}
			}
		}
	})
	for _, risk := range riskOfCause {
		if found[risk] == 0 {
			t.Errorf("nobody died of risk %d, so this test saw nothing of it", risk)
		}
	}
}

func TestFairDiceBringNoDeathThatRisksLeftOut(t *testing.T) {
	t.Parallel()
	rulestest.Check(t, func(t *rapid.T) {
		c := drawInShock(t)
		e := rules.Exposure{Span: rulestest.Span(t), HasPlayer: true, StopsAtSinking: rapid.Bool().Draw(t, "stops")}
		for seed := range uint64(20) {
			if risk, died := deathIn(liveFor(t, c, e, rulestest.Seeded(seed))); died && !slices.Contains(c.Risks(e), risk) {
				t.Fatalf("seed %d killed by risk %d in %+v:\n%+v", seed, risk, e, c)
			}
		}
	})
}

func TestRisksIgnoreForeseenDice(t *testing.T) {
	b := admit(t, traits{sohl.HealingBase: 12}).coma(skullS3, "1")
	b.keep(b.with("5").SoHL(b.Character, sohl.Foresee))
	// HR 4 takes two Critical Failures, a day apart at the soonest.
	twoDays := rules.Exposure{Span: 2 * core.Day, HasPlayer: true}
	equal(t, "a player's is at risk", slices.Contains(b.Risks(twoDays), rules.CouldDieInAComa), true)
	twoDays.HasPlayer = false
	equal(t, "risks to the GM's own", len(b.Risks(twoDays)), 0)
}
