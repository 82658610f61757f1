package rules_test

import (
	"errors"
	"fmt"
	"testing"

	"bedside/rules"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
)

func medic(dexterity, medicine int, track string) *rules.Character {
	sheet := rules.Sheet{}.With(rules.Dexterity, dexterity).With(rules.Medicine, medicine)
	return &rules.Character{Sheet: sheet, Track: rulestest.Track(track)}
}

func throws(events []rules.Event) (all []rules.Thrown) {
	for _, event := range events {
		if thrown, ok := event.(rules.Thrown); ok {
			all = append(all, thrown)
		}
	}
	return all
}

// firstThrows spells each roll's first throw, in order.
func firstThrows(events []rules.Event) (text string) {
	for _, thrown := range throws(events) {
		text += fmt.Sprint(thrown.Throw.First)
	}
	return text
}

func TestHelpersRollFirstAndEachSuccessAddsADie(t *testing.T) {
	b := bleeder(t, 9, rules.ExtendedStabilizing)
	team := rules.Effort{Healer: medic(1, 1, ""), Helpers: []*rules.Character{medic(2, 1, ""), medic(1, 1, "")}}
	effect, err := b.with("8 10 2, 9;  3 4;  1 2 3 4 8").Stabilize(b.Character, team)
	b.keep(effect, err).is(rules.BleedingOut)
	equal(t, "throws", firstThrows(effect.Events), "[8 10 2][3 4][1 2 3 4 8]")
	equal(t, "successes, which are the leader's alone", b.Stabilizing, 1)
	for i, want := range []rules.Purpose{rules.ToHelp, rules.ToHelp, rules.ToStabilize} {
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
	effect, err := b.with("8 2 3;  4;  9;  8 5 6, 2 3, 4").Rouse(b.Character, team)
	b.keep(effect, err).is(rules.BrieflyAwake)
	equal(t, "throws", firstThrows(effect.Events), "[8 2 3][4][9][8 5 6]")
	equal(t, "attempts", b.Attempts, 2)
}

func TestAHelpersDramaticFailureTakesFourDiceAndHarmsNobody(t *testing.T) {
	untrained := medic(2, 0, "")
	b := wounded(t, "XXXXXXX")
	effect, err := b.with("1;  2 3").Rouse(b.Character, rules.Effort{Pool: new(6), Helpers: []*rules.Character{untrained}})
	b.keep(effect, err).is(rules.Unconscious).shows("XXXXXXX")
	equal(t, "throws", firstThrows(effect.Events), "[1][2 3]")

	// Two of them leave a pool of 8 a chance die, on which an 8 fails.
	b = bleeder(t, 7, rules.CoreStabilizing)
	b.keep(b.with("1; 1; 8").Stabilize(b.Character, rules.Effort{Pool: new(8), Helpers: []*rules.Character{untrained, untrained}}))
	b.is(rules.BleedingOut).shows("XXXXXXX")
}

func TestHelpCanLiftAChanceDieForNoCharacter(t *testing.T) {
	team := rules.Effort{Pool: new(2), Helpers: []*rules.Character{medic(2, 2, "")}}
	events, err := admit(t, nil).with("8 9;  8 1").RouseStranger(team, 1, 1)
	equal(t, "error", err, nil)
	equal(t, "throws", firstThrows(events), "[8 9][8 1]")
	equal(t, "result", throws(events)[1].Throw.Result, nwod.Success)
}

func TestATeamIsRefusedBeforeAnyDieIsDrawn(t *testing.T) {
	b := wounded(t, "XXXXXXX")
	able := medic(2, 2, "")
	with := func(helpers ...*rules.Character) (rules.Effect, error) {
		return b.with("").Rouse(b.Character, rules.Effort{Healer: able, Helpers: helpers})
	}
	refusal(t, rules.HelperError{Place: 1, Err: rules.ErrHealerCannotAct})(with(able, medic(2, 2, "XXX")))
	refusal(t, rules.HelperError{Place: 0, Err: rules.MissingTraits{rules.Dexterity, rules.Medicine}})(with(&rules.Character{}))
	_, err := with(able, able, able, able)
	equal(t, "four helpers are refused", err != nil && !errors.As(err, new(rules.HelperError)), true)
}
