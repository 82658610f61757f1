package rules_test

import (
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// hardy has what every shock and coma roll needs. A Course Roll at HR 4 is against 48.
var hardy = traits{sohl.HealingBase: 12, sohl.ShockSkill: 45}

func (b *bed) setShock(state sohl.Shock, hr sohl.HR) *bed {
	b.t.Helper()
	return b.keep(b.with("").SoHL(b.Character, sohl.SetShock(state, hr, skullS3)))
}

func (b *bed) putUnder(span core.Minutes) *bed {
	b.t.Helper()
	return b.keep(b.with("").RuleUnconscious(b.Character, span))
}

func (b *bed) wakeIn(span core.Minutes) *bed {
	b.t.Helper()
	return b.keep(b.with("").RuleAwake(b.Character, span))
}

func (b *bed) correct(fix sohl.ComaCorrection) *bed {
	b.t.Helper()
	return b.keep(b.with("").SoHL(b.Character, sohl.CorrectComa(fix)))
}

func (b *bed) advance(wait rules.Passage, faces string) *bed {
	b.t.Helper()
	timeline, err := b.with(faces).Advance([]rules.Character{b.Character}, wait)
	if err != nil {
		b.t.Fatal(err)
	}
	return b.keep(rules.Effect{Character: timeline.Characters[0]}, nil)
}

func (b *bed) weary(weariness int) *bed {
	b.t.Helper()
	return b.keep(b.with("").Edit(b.Character, b.Sheet, weariness))
}

// Databases hold these numbers in their index of names, so a change needs that index rebuilt.
func TestAHealerNeedsBothTraitsAndMustNotBeIncapacitated(t *testing.T) {
	b := admit(t, hardy).edit(traits{nwod.Dexterity: 3}, "")
	equal(t, "can heal with no Medicine", b.CanRoll(nwod.Dexterity, nwod.Medicine), false)
	b.edit(traits{nwod.Medicine: 0}, "").setShock(sohl.Stunned, 0)
	equal(t, "can heal while Stunned", b.CanRoll(nwod.Dexterity, nwod.Medicine), true)
	b.setShock(sohl.Incapacitated, 0)
	equal(t, "can heal while Incapacitated", b.CanRoll(nwod.Dexterity, nwod.Medicine), false)
}

func TestWearinessComesOffACourseRollAndIsNotRestedOffInAComa(t *testing.T) {
	b := admit(t, hardy).weary(10).coma(skullS3, "2").pass(2*core.Day, "39 1")
	equal(t, "HR after 39 against 48 − 10", b.Coma.HR, 3)
	equal(t, "weariness", b.Weariness, 10)
}

func TestAShockTestOrANewComaCancelsTheLead(t *testing.T) {
	scratch := sohl.Trauma{ShockValue: 1, InjuryLevel: 1}
	equal(t, "lead after a Shock Test", admit(t, hardy).pass(core.Day, "").shock(scratch, "").Ahead, 0)
	equal(t, "lead after a new coma", admit(t, hardy).pass(core.Day, "").coma(skullS3, "5").Ahead, 0)
}

func TestCorrectingAComasDaysKeepsThePartOfADay(t *testing.T) {
	b := admit(t, hardy).coma(skullS3, "5").pass(18*core.Hour, "")
	b.correct(sohl.ComaCorrection{Days: new(10)}).pass(6*core.Hour, "")
	equal(t, "days", b.Coma.Days(), 11)
}

func TestAComasCareAndModifierHelpNoOtherRoll(t *testing.T) {
	b := admit(t, hardy).coma(skullS3, "5").correct(sohl.ComaCorrection{Care: new(20)}).setShock(sohl.Unconscious, 4)
	b.advance(rules.Passage{Span: 4 * core.Hour, Alone: true, Modifier: 20}, "49")
	equal(t, "Extended Shock HR after 49 against 48", b.ExtendedShock.HR, 3)

	// 26 fails against 45 − 20.
	b = admit(t, hardy).setShock(sohl.Unconscious, 0)
	b.advance(rules.Passage{Span: 10, Alone: true, Modifier: 20}, "26").is(rules.InExtendedShock)
}

func TestOneWhoDiesOfExtendedShockMakesNoComaRollThatMinute(t *testing.T) {
	b := admit(t, hardy).coma(skullS3, "1").pass(20*core.Hour, "").setShock(sohl.Unconscious, 1)
	b.pass(4*core.Hour, "99").is(rules.Dead)
}

func TestAShockTestCanKillInAComa(t *testing.T) {
	admit(t, hardy).coma(skullS3, "5").shock(sohl.Trauma{ShockValue: 5, InjuryLevel: 5}, "41").is(rules.Dead)
}

func TestWhatEndsABriefWaking(t *testing.T) {
	roused := func() *bed { return wounded(t, "///////").edit(hardy, "").rouse(1, "8").is(rules.BrieflyAwake) }
	roused().hit(1, nwod.Bashing, "").is(rules.Unconscious)
	roused().putUnder(core.Hour).is(rules.Unconscious)
	roused().setShock(sohl.Unconscious, 0).is(rules.Unconscious)

	fromShock := admit(t, hardy).setShock(sohl.Unconscious, 0).rouse(1, "8").is(rules.BrieflyAwake)
	fromShock.shock(skullS3, "62").is(rules.Unconscious)
}

func TestWhatCancelsASetWakeTime(t *testing.T) {
	wounded(t, "///////").wakeIn(5).pass(5, "").is(rules.Awake)
	wounded(t, "///////").wakeIn(5).hit(1, nwod.Bashing, "").pass(5, "").is(rules.Unconscious)
	wounded(t, "///////").wakeIn(5).putUnder(core.Hour).pass(5, "").is(rules.Unconscious)
}

func TestAGMsWakingIsRefusedInAComa(t *testing.T) {
	b := wounded(t, "XXXXXXX").edit(hardy, "").coma(skullS3, "5")
	refusal(t, rules.Barred{Condition: rules.InComa})(b.with("").RuleAwake(b.Character, 0))
}

func TestHealingStartsOverWhenTheRightmostWoundChangesKind(t *testing.T) {
	b := wounded(t, "XXXXXX/").pass(10, "")
	b.keep(b.with("").NWoD(b.Character, nwod.TakeBlow(nwod.Blow{Amount: 1, Kind: nwod.Bashing, Stable: true})))
	b.pass(2*core.Day-1, "").shows("XXXXXXX").pass(1, "").shows("XXXXXX.")
}

func TestClearingABoxResetsAttemptsThoughARulingKeepsThemUnder(t *testing.T) {
	b := wounded(t, "///////").putUnder(core.Hour).rouse(1, "2")
	equal(t, "attempts", b.Attempts, 1)
	b.pass(15, "").shows("//////.").is(rules.Unconscious)
	equal(t, "attempts", b.Attempts, 0)
}

func TestADramaticFailureEarnsNoSecondChance(t *testing.T) {
	b := wounded(t, "///////")
	b.settings.PatientRoll = nwod.SecondChance
	b.rouse(0, "1")
	refusal(t, nwod.ErrNoPatientRoll)(b.with("").NWoD(b.Character, nwod.SelfRouse(rules.Effort{Pool: new(1)}.NWoD(), false)))
}

func TestAFailedRollNeverStabilises(t *testing.T) {
	b := wounded(t, "**XXXXX").hit(1, nwod.Lethal, "")
	b.settings.StabilizeRule = nwod.ExtendedStabilizing
	b.aid(1, "8").is(rules.BleedingOut)
	b.settings = rules.DefaultSettings()
	b.aid(1, "2").is(rules.BleedingOut)
}
