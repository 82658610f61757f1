package rulestest

import (
	"pgregory.net/rapid"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// Span draws a stretch of time, at each of the scales on which things fall due.
func Span(t *rapid.T) core.Minutes {
	unit := rapid.SampledFrom([]core.Minutes{1, 1, core.Hour, core.Day}).Draw(t, "unit")
	return unit * core.Minutes(rapid.IntRange(1, 16).Draw(t, "count"))
}

func sheet(t *rapid.T, s core.Sheet) core.Sheet {
	for _, trait := range rules.Traits {
		given := rapid.IntRange(0, 3).Draw(t, "leave") > 0
		if given {
			s = s.With(trait, rapid.IntRange(1, min(max(trait.Range().Max/4, 3), 50)).Draw(t, trait.String()))
		}
	}
	// Half keep their kind, so that Torpor and the slower courses have time to play out.
	if rapid.Bool().Draw(t, "changes kind") {
		return rapid.SampledFrom(nwod.Kinds).Draw(t, "kind").On(s)
	}
	return s
}

func description(t *rapid.T) sohl.Description {
	d := sohl.Description{
		Location: rapid.SampledFrom(sohl.Locations).Draw(t, "location"),
		Aspect:   rapid.SampledFrom(sohl.Aspects).Draw(t, "aspect"),
		Level:    sohl.Level(rapid.IntRange(1, 5).Draw(t, "level")),
	}
	if d.Location.Paired() {
		d.Side = rapid.SampledFrom([]sohl.Side{sohl.Left, sohl.Right, sohl.NoSide}).Draw(t, "side")
	}
	return d
}

func woundCorrection(t *rapid.T) sohl.WoundCorrection {
	return sohl.WoundCorrection{
		Level:    rapid.Ptr(rapid.IntRange(0, 5), true).Draw(t, "level"),
		HR:       rapid.Ptr(rapid.IntRange(1, 6), true).Draw(t, "hr"),
		Days:     rapid.Ptr(rapid.IntRange(0, 120), true).Draw(t, "days"),
		Aspect:   rapid.Ptr(rapid.SampledFrom(sohl.Aspects), true).Draw(t, "aspect"),
		Bleeding: rapid.Ptr(rapid.Bool(), true).Draw(t, "bleeding"),
	}
}

// Referee draws settings, with seeded dice.
func Referee(t *rapid.T) rules.Referee {
	return rules.Referee{Dice: Seeded(rapid.Uint64().Draw(t, "seed")), Settings: rules.Settings{
		HouseRules: nwod.HouseRules{
			Edition:       rapid.SampledFrom(nwod.Editions).Draw(t, "edition"),
			StabilizeRule: rapid.SampledFrom(nwod.StabilizeRules).Draw(t, "stabilize"),
			PatientRoll:   rapid.SampledFrom(nwod.PatientRolls).Draw(t, "patient-roll"),
			AwakeMinutes:  rapid.IntRange(1, 30).Draw(t, "awake-minutes"),
		},
		PlayerDice: rapid.Bool().Draw(t, "player-dice"),
	}}
}

// Act draws any action from either game and tries it, giving its name and its result.
func Act(t *rapid.T, referee rules.Referee, c rules.Character) (string, rules.Effect, error) {
	number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "number") }
	flag := func() bool { return rapid.Bool().Draw(t, "flag") }
	effort := func() rules.Effort { return rules.Effort{Pool: new(number(-1, 14)), Rote: flag()} }
	team := func() rules.Effort {
		e := effort()
		for range max(0, number(-2, nwod.MostHelpers)) {
			traits := core.Sheet{}.With(nwod.Dexterity, number(1, 5)).With(nwod.Medicine, number(0, 3))
			e.Helpers = append(e.Helpers, &rules.Character{Life: core.Life{Sheet: traits}})
		}
		return e
	}
	wound := func() sohl.Trauma { return sohl.Trauma{ShockValue: number(1, 5), InjuryLevel: number(0, 5)} }
	physician := func() rules.Effort { return rules.Effort{Pool: new(number(0, 110))} }
	onAWound := func(do func(place int) (rules.Effect, error)) (rules.Effect, error) {
		if len(c.Wounds) == 0 {
			return rules.Effect{}, sohl.ErrNoWounds
		}
		return do(number(0, len(c.Wounds)-1))
	}
	type result = rules.Effect
	actions := []struct {
		name string
		do   func() (result, error)
	}{
		{"damage", func() (result, error) {
			return referee.NWoD(c, nwod.TakeBlow(nwod.Blow{Amount: number(1, 7), Kind: nwod.Damage(number(1, 3)), Stable: flag()}))
		}},
		{"edit", func() (result, error) { return referee.Edit(c, sheet(t, c.Sheet), number(0, 60)) }},
		{"heal", func() (result, error) { return referee.NWoD(c, nwod.Heal(number(1, 3), nwod.Damage(number(0, 3)))) }},
		{"stay up", func() (result, error) { return referee.NWoD(c, nwod.StayUp) }},
		{"stabilize", func() (result, error) { return referee.NWoD(c, nwod.Stabilize(team().NWoD())) }},
		{"rouse", func() (result, error) { return referee.NWoD(c, nwod.Rouse(team().NWoD())) }},
		{"self-rouse", func() (result, error) { return referee.NWoD(c, nwod.SelfRouse(effort().NWoD(), flag())) }},
		{"injuries", func() (result, error) { return referee.NWoD(c, nwod.RuleInjuries(nwod.Injuries(number(0, 2)))) }},
		{"wake", func() (result, error) { return referee.RuleAwake(c, Span(t)-1) }},
		{"put under", func() (result, error) { return referee.RuleUnconscious(c, Span(t)) }},
		{"stable", func() (result, error) { return referee.NWoD(c, nwod.RuleStable) }},
		{"attempts", func() (result, error) { return referee.NWoD(c, nwod.RuleAttempts(number(0, 9))) }},
		{"correct track", func() (result, error) {
			counts := map[nwod.Damage]int{}
			for _, kind := range nwod.Damages {
				if flag() {
					counts[kind] = number(0, 7)
				}
			}
			return referee.NWoD(c, nwod.RuleTrack(counts))
		}},
		{"revive", func() (result, error) { return referee.Revive(c) }},
		{"shock test", func() (result, error) { return referee.SoHL(c, sohl.ShockTest(wound(), false, 0)) }},
		{"retest", func() (result, error) { return referee.SoHL(c, sohl.Retest(wound(), 0, flag())) }},
		{"set shock", func() (result, error) {
			return referee.SoHL(c, sohl.SetShock(sohl.Shock(number(0, 4)), sohl.HR(max(0, number(-4, 5))), wound()))
		}},
		{"start coma", func() (result, error) { return referee.SoHL(c, sohl.StartComa(wound())) }},
		{"correct coma", func() (result, error) {
			return referee.SoHL(c, sohl.CorrectComa(sohl.ComaCorrection{HR: new(number(1, 5)), Days: new(number(0, 40)), Care: new(number(-9, 9))}))
		}},
		{"foresee", func() (result, error) { return referee.SoHL(c, sohl.Foresee) }},
		{"end coma", func() (result, error) { return referee.SoHL(c, sohl.EndComa) }},
		{"first aid", func() (result, error) { return referee.NWoD(c, nwod.FirstAid(team().NWoD())) }},
		{"intensive care", func() (result, error) { return referee.NWoD(c, nwod.StartIntensiveCare(effort().NWoD())) }},
		{"nurse", func() (result, error) { return referee.SoHL(c, sohl.Nurse(physician().SoHL())) }},
		{"stop care", func() (result, error) { return referee.StopCare(c) }},
		{"take wound", func() (result, error) {
			return referee.SoHL(c, sohl.TakeWound(description(t), max(0, number(-20, 22)), 0))
		}},
		{"record wound", func() (result, error) { return referee.SoHL(c, sohl.RecordWound(description(t), woundCorrection(t))) }},
		{"correct wound", func() (result, error) {
			return onAWound(func(place int) (result, error) { return referee.SoHL(c, sohl.CorrectWound(place, woundCorrection(t))) })
		}},
		{"staunch", func() (result, error) { return referee.SoHL(c, sohl.Staunch(c.ToStaunch(), physician().SoHL())) }},
		{"treat", func() (result, error) {
			return onAWound(func(place int) (result, error) { return referee.SoHL(c, sohl.Treat(place, physician().SoHL(), flag())) })
		}},
		{"infection", func() (result, error) { return referee.SoHL(c, sohl.RuleInfection(sohl.HR(number(1, 6)))) }},
		{"blood lost", func() (result, error) { return referee.SoHL(c, sohl.RuleBloodLost(number(0, 3))) }},
		{"advance", func() (result, error) {
			timeline, err := referee.Advance([]rules.Character{c}, rules.Passage{Span: Span(t), Alone: flag()})
			if err != nil {
				return result{}, err
			}
			effect := result{Character: timeline.Characters[0]}
			for _, moment := range timeline.Moments {
				effect.Events = append(effect.Events, moment.Event)
			}
			return effect, nil
		}},
	}
	// Not rapid's own choice, which would favour the first few.
	action := actions[Seeded(rapid.Uint64().Draw(t, "action")).Roll(100)%len(actions)]
	effect, err := action.do()
	return action.name, effect, err
}

// Character draws a character that play could lead to.
func Character(t *rapid.T) rules.Character {
	referee := Referee(t)
	effect, err := referee.Edit(rules.Character{}, sheet(t, core.Sheet{}), 0)
	if err != nil {
		t.Fatal(err)
	}
	c := effect.Character
	for range rapid.IntRange(0, 40).Draw(t, "actions") {
		_, effect, err := Act(t, referee, c)
		if err == nil {
			c = effect.Character
		}
	}
	return c
}
