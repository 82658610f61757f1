package rules_test

import (
	"slices"
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
)

const fiveSuccesses = "8 8 8 8 8 "

func (b *bed) firstAid(pool int, faces string) *bed {
	b.t.Helper()
	return b.keep(b.with(faces).NWoD(b.Character, nwod.FirstAid(rules.Effort{Pool: &pool}.NWoD())))
}

func (b *bed) intensive(pool int) *bed {
	b.t.Helper()
	return b.keep(b.with("").NWoD(b.Character, nwod.StartIntensiveCare(rules.Effort{Pool: &pool}.NWoD())))
}

func (b *bed) nurse(faces string) *bed {
	b.t.Helper()
	return b.keep(b.with(faces).SoHL(b.Character, sohl.Nurse(physician(72).SoHL())))
}

func TestFirstAidNeedsASuccessForEachMarkedBox(t *testing.T) {
	b := wounded(t, "XX//...").firstAid(3, "8 8 8").shows("XX//...").firstAid(1, "8").shows("XX/....")
	refusal(t, nwod.ErrFirstAidHad)(b.with("").NWoD(b.Character, nwod.FirstAid(physician(3).NWoD())))
	b.pass(core.Day-1, "").hit(1, nwod.Bashing, "")
	refusal(t, nwod.ErrFirstAidHad)(b.with("").NWoD(b.Character, nwod.FirstAid(physician(3).NWoD())))
	b.pass(1, "").firstAid(3, "8 8 8").shows("XX.....")
	refusal(t, nwod.ErrNoBashing)(b.with("").NWoD(b.Character, nwod.FirstAid(physician(3).NWoD())))

	b = wounded(t, "XX//...")
	b.settings.Edition = nwod.SecondEdition
	b.firstAid(5, fiveSuccesses).firstAid(2, "8 8").shows("XX/....").firstAid(1, "8").shows("XX.....")
	// The boxes are counted afresh, once one has healed by itself.
	wounded(t, "XX//...").firstAid(2, "8 8").pass(15, "").firstAid(1, "8").shows("XX.....")
}

func TestFirstAidsSetbacks(t *testing.T) {
	equal(t, "progress after damage", wounded(t, "XX//...").firstAid(2, "8 8").hit(1, nwod.Bashing, "").FirstAid, 0)
	equal(t, "progress after a Dramatic Failure", wounded(t, "XX//...").firstAid(2, "8 8").firstAid(0, "1").shows("XX///..").FirstAid, 0)
	b := wounded(t, "XXXXXX.").hit(1, nwod.Lethal, "")
	refusal(t, rules.Barred{Condition: rules.BleedingOut})(b.with("").NWoD(b.Character, nwod.FirstAid(physician(3).NWoD())))
	refusal(t, rules.Barred{Condition: rules.BleedingOut})(b.with("").NWoD(b.Character, nwod.StartIntensiveCare(physician(3).NWoD())))
}

func TestADowngradeWakesNobody(t *testing.T) {
	b := wounded(t, "XXXXXXX").intensive(5).pass(59, "").pass(1, fiveSuccesses).shows("XXXXXX/")
	b.pass(14, "").is(rules.Unconscious).pass(1, "").is(rules.Awake)
}

func TestIntensiveCareTakesAggravatedFirstAndThenWaitsADay(t *testing.T) {
	b := wounded(t, "*XXXXXX").intensive(6).pass(core.Hour, fiveSuccesses+"8").shows("*XXXXXX")
	b.pass(core.Hour, fiveSuccesses+"8").shows("XXXXXXX").is(rules.Unconscious)
	b.pass(core.Day-1, "").pass(1, "8 8 8 8 2 2").shows("XXXXXXX")
	equal(t, "successes, with the spare ones lost", b.IntensiveCare.Successes, 4)
}

func TestANewCarerTakesOverAndADramaticFailureLosesTheProgress(t *testing.T) {
	b := wounded(t, "XX.....").intensive(3).pass(90, "8 8 8").intensive(0)
	equal(t, "care", b.IntensiveCare, nwod.IntensiveCare{NextRoll: 30, Successes: 3})
	equal(t, "successes", b.pass(30, "1").IntensiveCare.Successes, 0)
}

func TestIntensiveCareEnds(t *testing.T) {
	for why, b := range map[string]*bed{
		"nothing is left":  wounded(t, "X......").intensive(5).pass(core.Hour, fiveSuccesses).shows("/......"),
		"bleeding starts":  wounded(t, "XXXXXX.").intensive(5).hit(1, nwod.Lethal, ""),
		"time heals first": wounded(t, "X......").pass(47*core.Hour, "").intensive(5).pass(core.Day, "").shows("......."),
	} {
		equal(t, "in care once "+why, b.IntensiveCare.Running(), false)
		refusal(t, rules.ErrNoCare)(b.with("").StopCare(b.Character))
	}
	b := wounded(t, "//.....")
	refusal(t, nwod.ErrNothingToDowngrade)(b.with("").NWoD(b.Character, nwod.StartIntensiveCare(physician(3).NWoD())))
}

func TestANurseHelpsEveryCourse(t *testing.T) {
	for face, want := range map[string]int{cf: 59, mf: 60, ms: 61, cs: 62} {
		b := knight(t).coma(skullS3, "1").nurse(face)
		b.keep(b.with("").SoHL(b.Character, sohl.CorrectComa(sohl.ComaCorrection{Care: new(10)})))
		equal(t, "48, 10 for care and a nurse's "+face, b.pass(core.Day, ms+"1").target(), want)
	}
	equal(t, "Extended Shock's target", knight(t).setShock(sohl.Incapacitated, 4).nurse(ms).pass(4*core.Hour, ms).target(), 51)
	equal(t, "an infection's target", knight(t).infect(4).nurse(ms).pass(5*core.Day, ms).target(), 46)
}

func TestNursingLastsWhileAnyCourseRuns(t *testing.T) {
	b := knight(t).coma(skullS3, "1").infect(5).nurse(ms).pass(core.Day, cs)
	refusal(t, sohl.ErrNursed)(b.with("").SoHL(b.Character, sohl.Nurse(physician(72).SoHL())))
	equal(t, "once a GM stops it", b.keep(b.with("").StopCare(b.Character)).Nursing, sohl.Nursing{})
	equal(t, "once the last ends", b.nurse(ms).pass(4*core.Day, ms).Nursing, sohl.Nursing{})
	refusal(t, rules.Barred{Condition: rules.Awake})(b.with("").SoHL(b.Character, sohl.Nurse(physician(72).SoHL())))
}

func TestAnAdvanceOfTooManyStepsIsRefused(t *testing.T) {
	b := admit(t, traits{nwod.Health: 50}).hit(49, nwod.Aggravated, "").intensive(0)
	ward := slices.Repeat([]rules.Character{b.Character}, 2000)
	_, err := rules.Referee{Dice: rulestest.Seeded(1)}.Advance(ward, rules.Passage{Span: core.Week})
	equal(t, "error", err, rules.ErrTooMuchHappens)
	equal(t, "unchanged", ward[0].Equal(&b.Character), true)
}
