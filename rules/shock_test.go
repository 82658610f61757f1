package rules_test

import (
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

func soldier(t *testing.T) *bed {
	t.Helper()
	return admit(t, traits{sohl.ShockSkill: 45, sohl.HealingBase: 12})
}

func TestShockTest(t *testing.T) {
	soldier(t).shock(sohl.Trauma{ShockValue: 1, InjuryLevel: 3}, "").is(rules.Awake)
	soldier(t).shock(sohl.Trauma{ShockValue: 6, InjuryLevel: 5}, "").is(rules.Dead)
	soldier(t).shock(skullS3, "35").is(rules.Stunned).shock(skullS3, "35").is(rules.Incapacitated).
		shock(skullS3, "35").is(rules.Incapacitated).shock(skullS3, "32").is(rules.Unconscious).shock(skullS3, "70").is(rules.Dead)

	// Index 5 + 1, against 45 + 10 - 2: a 54 fails by one.
	b := soldier(t).edit(traits{sohl.Fatigue: 2}, "")
	b.keep(b.with("54").SoHL(b.Character, sohl.ShockTest(sohl.Trauma{ShockValue: 5}, true, 0))).is(rules.Stunned)
	refusal(t, sohl.ErrGlancingLevel)(b.with("").SoHL(b.Character, sohl.ShockTest(skullS3, true, 0)))
	refusal(t, core.MissingTraits{sohl.ShockSkill, sohl.HealingBase})(b.with("").SoHL(rules.Character{}, sohl.ShockTest(skullS3, false, 0)))
}

func TestAComaIsReckonedFromTheWoundThatLastWorsenedTheState(t *testing.T) {
	thighS3 := sohl.Trauma{ShockValue: 3, InjuryLevel: 3}
	neckG4 := sohl.Trauma{ShockValue: 5, InjuryLevel: 4}
	b := soldier(t).shock(neckG4, "35").shock(thighS3, "70").is(rules.Unconscious).shock(neckG4, "32")
	b.pass(9, "").is(rules.Unconscious).pass(1, "30 2").is(rules.InComa)
	equal(t, "coma", b.Coma.Course, sohl.Course{HR: 6, NextRoll: 2 * core.Day})
}

func TestTimeBringsTheRetest(t *testing.T) {
	soldier(t).shock(skullS3, "35").pass(1, "").is(rules.Awake)
	soldier(t).shock(skullS3, "32").pass(1, "24").is(rules.Stunned).pass(1, "").is(rules.Awake)
	b := soldier(t).shock(skullS3, "32").pass(1, "26").is(rules.InExtendedShock)
	b.pass(4*core.Hour-1, "").pass(1, "61").pass(8*core.Hour, "48 59").is(rules.Awake)
}

func TestCallingARetest(t *testing.T) {
	b := soldier(t).shock(skullS3, "62")
	refusal(t, sohl.ErrRetestNotDue)(b.with("").SoHL(b.Character, sohl.Retest(sohl.Trauma{}, 0, false)))
	b.keep(b.with("26").SoHL(b.Character, sohl.Retest(sohl.Trauma{}, 1, true))).is(rules.Stunned)
	b.keep(b.with("90").SoHL(b.Character, sohl.Retest(sohl.Trauma{}, 0, false))).is(rules.Stunned)
	b.keep(b.with("1").SoHL(b.Character, sohl.Retest(sohl.Trauma{}, 0, false))).is(rules.Awake)
	refusal(t, rules.Barred{Condition: rules.Awake})(b.with("").SoHL(b.Character, sohl.Retest(skullS3, 0, true)))

	b.hit(7, nwod.Bashing, "")
	refusal(t, sohl.ErrNoTrauma)(b.with("").SoHL(b.Character, sohl.Retest(sohl.Trauma{}, 0, true)))
	before := b.Character
	b.keep(b.with("1").SoHL(b.Character, sohl.Retest(skullS3, 0, true)))
	equal(t, "after a success", b.Equal(&before), true)
	b.keep(b.with("90 3").SoHL(b.Character, sohl.Retest(skullS3, 0, true))).is(rules.InComa)
	refusal(t, rules.Barred{Condition: rules.InComa})(b.with("").SoHL(b.Character, sohl.Retest(skullS3, 0, true)))
}

func TestRousingFromShockIsAlwaysBrief(t *testing.T) {
	b := soldier(t).shock(skullS3, "62").rouse(5, exceptional).is(rules.BrieflyAwake).pass(5, "").is(rules.Unconscious)
	b.pass(3, "").rouse(2, "9").pass(2, "26").is(rules.InExtendedShock)
}

func TestAComaRunsItsCourse(t *testing.T) {
	b := soldier(t).coma(skullS3, "4").pass(4*core.Day-1, "").pass(1, "49 7")
	equal(t, "coma", b.Coma, sohl.Coma{Course: sohl.Course{HR: 3, NextRoll: 7 * core.Day}, Spent: 4 * core.Day})
	b.shock(skullS3, "62").is(rules.InComa)
	refusal(t, rules.Barred{Condition: rules.InComa})(b.with("").SoHL(b.Character, sohl.StartComa(skullS3)))
	dying := *b
	dying.pass(9*core.Day, "40 2 00").is(rules.Dead)

	b.pass(9*core.Day, "35 2 60").is(rules.Awake)
	equal(t, "weariness", b.Weariness, 13)
}

func TestCareAndFatigueMoveTheTarget(t *testing.T) {
	b := soldier(t).edit(traits{sohl.Fatigue: 5}, "").coma(skullS3, "1")
	b.keep(b.with("").SoHL(b.Character, sohl.CorrectComa(sohl.ComaCorrection{Care: new(10)}))).pass(core.Day, "53 1")
	equal(t, "HR after 53 against 48 + 10 - 5", b.Coma.HR, 5)
	b.pass(core.Day, "66 1")
	equal(t, "HR after 66 against 60 + 10 - 5", b.Coma.HR, 4)
}

func TestALightComaIsSleptOffAndWearinessRestedOff(t *testing.T) {
	b := soldier(t).coma(sohl.Trauma{ShockValue: 1, InjuryLevel: 3}, "6")
	b.keep(b.with("").SoHL(b.Character, sohl.CorrectComa(sohl.ComaCorrection{Days: new(30)}))).pass(7*core.Day-1, "").is(rules.Awake)
	equal(t, "weariness", b.Weariness, 36)
	equal(t, "after a day", b.pass(1, "").Weariness, 21)
	equal(t, "after three", b.pass(2*core.Day, "").Weariness, 0)
}

func TestComaAndExtendedShockRunSideBySide(t *testing.T) {
	both := func() *bed {
		b := soldier(t)
		return b.keep(b.with("").SoHL(b.Character, sohl.SetShock(sohl.Incapacitated, 2, sohl.Trauma{}))).coma(skullS3, "1")
	}
	b := both().pass(8*core.Hour, "5 5").is(rules.InComa)
	equal(t, "shock", b.Shock, sohl.Unconscious)
	both().pass(core.Week, "90").is(rules.Dead)

	b = both()
	b.keep(b.with("").SoHL(b.Character, sohl.EndComa)).is(rules.InExtendedShock)
	equal(t, "shock", b.Shock, sohl.Unconscious)

	// On the same minute, Extended Shock's roll comes before the coma's.
	b = both().pass(core.Day, "1 99 1 99 1  99  1 9")
	equal(t, "Extended Shock HR", b.ExtendedShock.HR, 2)
	equal(t, "Coma HR", b.Coma.HR, 5)
}

func TestSetShockNeedsWhatTheComingRollsNeed(t *testing.T) {
	b := admit(t, nil)
	set := func(state sohl.Shock, hr sohl.HR) (rules.Effect, error) {
		return b.with("").SoHL(b.Character, sohl.SetShock(state, hr, sohl.Trauma{}))
	}
	b.keep(set(sohl.Stunned, 0)).is(rules.Stunned)
	refusal(t, core.MissingTraits{sohl.ShockSkill, sohl.HealingBase})(set(sohl.Incapacitated, 0))
	refusal(t, core.MissingTraits{sohl.HealingBase})(set(sohl.Unconscious, 3))
	refusal(t, sohl.ErrExtendedState)(set(sohl.Stunned, 3))
	b = soldier(t)
	refusal(t, sohl.ErrNoTrauma)(set(sohl.Unconscious, 0))
	b.coma(skullS3, "1").keep(set(sohl.NoShock, 0)).is(rules.InComa).keep(set(sohl.Dead, 0)).is(rules.Dead)
}
