package rules_test

import (
	"errors"
	"fmt"
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
)

func medic(dexterity, medicine int, track string) *rules.Character {
	sheet := core.Sheet{}.With(nwod.Dexterity, dexterity).With(nwod.Medicine, medicine)
	return &rules.Character{
		Life:        core.Life{Sheet: sheet},
		HealthState: nwod.HealthState{Track: rulestest.Track(track)},
	}
}

func throws(events []core.Event) (all []nwod.Thrown) {
	for _, event := range events {
		if thrown, ok := event.(nwod.Thrown); ok {
			all = append(all, thrown)
		}
	}
	return all
}

// firstThrows spells each roll's first throw, in order.
func firstThrows(events []core.Event) (text string) {
	for _, thrown := range throws(events) {
		text += fmt.Sprint(thrown.Throw.First)
	}
	return text
}

func TestHelpersRollFirstAndEachSuccessAddsADie(t *testing.T) {
	b := bleeder(t, 9, nwod.ExtendedStabilizing)
	team := rules.Effort{Healer: medic(1, 1, ""), Helpers: []*rules.Character{medic(2, 1, ""), medic(1, 1, "")}}
	effect, err := b.with("8 10 2, 9;  3 4;  1 2 3 4 8").NWoD(b.Character, nwod.Stabilize(team.NWoD()))
	b.keep(effect, err).is(rules.BleedingOut)
	equal(t, "throws", firstThrows(effect.Events), "[8 10 2][3 4][1 2 3 4 8]")
	equal(t, "successes, which are the leader's alone", b.Stabilizing, 1)
	for i, want := range []nwod.Purpose{nwod.ToHelp, nwod.ToHelp, nwod.ToStabilize} {
		equal(t, "purpose", throws(effect.Events)[i].Purpose, want)
	}
}

func TestWhatAppliesToEachOfATeam(t *testing.T) {
	// The modifier, two aggravated boxes and an earlier attempt come to −2 for everyone.
	b := wounded(t, "**XXXXX").rouse(3, "2")
	team := rules.Effort{
		Healer:    medic(1, 1, "XXXXX.."),
		Helpers:   []*rules.Character{medic(3, 2, ""), medic(3, 2, "XXXXXX."), medic(5, 0, "")},
		Modifier:  1,
		Willpower: true,
		Again:     nwod.EightAgain,
		Rote:      true,
	}
	// The helpers have 5 − 2, 5 − 2 − 2 and 5 − 3 − 2 dice, and the leader 2 − 1 + 3 − 2 + 1.
	effect, err := b.with("8 2 3;  4;  9;  8 5 6, 2 3, 4").NWoD(b.Character, nwod.Rouse(team.NWoD()))
	b.keep(effect, err).is(rules.BrieflyAwake)
	equal(t, "throws", firstThrows(effect.Events), "[8 2 3][4][9][8 5 6]")
	equal(t, "attempts", b.Attempts, 2)
}

func TestAHelpersDramaticFailureTakesFourDiceAndHarmsNobody(t *testing.T) {
	untrained := medic(2, 0, "")
	b := wounded(t, "XXXXXXX")
	effect, err := b.with("1;  2 3").NWoD(b.Character, nwod.Rouse(rules.Effort{Pool: new(6), Helpers: []*rules.Character{untrained}}.NWoD()))
	b.keep(effect, err).is(rules.Unconscious).shows("XXXXXXX")
	equal(t, "throws", firstThrows(effect.Events), "[1][2 3]")

	// Two of them leave a pool of 8 a chance die, on which an 8 fails.
	b = bleeder(t, 7, nwod.CoreStabilizing)
	b.keep(b.with("1; 1; 8").NWoD(b.Character, nwod.Stabilize(rules.Effort{Pool: new(8), Helpers: []*rules.Character{untrained, untrained}}.NWoD())))
	b.is(rules.BleedingOut).shows("XXXXXXX")
}

func TestHelpCanLiftAChanceDieForNoCharacter(t *testing.T) {
	team := rules.Effort{Pool: new(2), Helpers: []*rules.Character{medic(2, 2, "")}}
	referee := admit(t, nil).with("8 9;  8 1")
	events, err := referee.RouseStranger(team.NWoD(), 1, 1, referee.Dice)
	equal(t, "error", err, nil)
	equal(t, "throws", firstThrows(events), "[8 9][8 1]")
	equal(t, "result", throws(events)[1].Throw.Result, nwod.Success)
}

func TestATeamIsRefusedBeforeAnyDieIsDrawn(t *testing.T) {
	b := wounded(t, "XXXXXXX")
	able := medic(2, 2, "")
	with := func(helpers ...*rules.Character) (rules.Effect, error) {
		return b.with("").NWoD(b.Character, nwod.Rouse(rules.Effort{Healer: able, Helpers: helpers}.NWoD()))
	}
	refusal(t, nwod.HelperError{Place: 1, Err: core.ErrHealerCannotAct})(with(able, medic(2, 2, "XXX")))
	refusal(t, nwod.HelperError{Place: 0, Err: core.MissingTraits{nwod.Dexterity, nwod.Medicine}})(with(&rules.Character{}))
	_, err := with(able, able, able, able)
	equal(t, "four helpers are refused", err != nil && !errors.As(err, new(nwod.HelperError)), true)
}
