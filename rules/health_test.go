package rules_test

import (
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

func TestBoxesComeFromHealthThenStaminaThenSeven(t *testing.T) {
	admit(t, traits{nwod.Health: 3, nwod.Stamina: 4}).shows("...")
	admit(t, traits{nwod.Stamina: 1}).shows("......")
	admit(t, nil).shows("").hit(1, nwod.Lethal, "").shows("X......").edit(traits{sohl.Will: 9}, "").shows("X......")
}

func TestAFullTrackOfBashing(t *testing.T) {
	admit(t, nil).hit(7, nwod.Bashing, "").is(rules.Unconscious)

	b := admit(t, traits{nwod.Stamina: 2}).hit(7, nwod.Bashing, "8 1").is(rules.Awake)
	b.hit(1, nwod.Bashing, "2 9").is(rules.Awake)
	stillUp := *b
	stillUp.pass(15, "").is(rules.Awake).shows("X/////.")
	b.keep(b.with("7 7").NWoD(b.Character, nwod.StayUp)).is(rules.Unconscious)
	b.hit(1, nwod.Bashing, "").is(rules.Unconscious)
	b.pass(14, "").is(rules.Unconscious).pass(1, "").is(rules.Awake).shows("XX////.")
}

func TestBleedingOut(t *testing.T) {
	b := admit(t, nil).hit(9, nwod.Lethal, "").is(rules.BleedingOut)
	b.pass(4, "").shows("******X").pass(core.Week, "").is(rules.Dead)
	dead := rules.Barred{Condition: rules.Dead}
	refusal(t, dead)(b.with("").NWoD(b.Character, nwod.Heal(1, nwod.NoDamage)))
	refusal(t, dead)(b.with("").NWoD(b.Character, nwod.TakeBlow(nwod.Blow{Amount: 1, Kind: nwod.Bashing})))
	refusal(t, dead)(b.with("").SoHL(b.Character, sohl.ShockTest(skullS3, false, 0)))
	revived := *b
	revived.keep(b.with("").Revive(b.Character)).shows("******X").is(rules.Unconscious)
	b.edit(traits{nwod.Health: 9}, "").is(rules.Dead)
}

func TestWoundsHealOneAfterAnother(t *testing.T) {
	b := wounded(t, "*X//...").pass(29, "").shows("*X/....").pass(1, "").shows("*X.....")
	b.pass(2*core.Day, "").shows("*......").pass(core.Week-1, "").shows("*......").pass(1, "").shows(".......")
}

func TestHealingRestartsOnlyWhenTheRightmostWoundChanges(t *testing.T) {
	wounded(t, "X//").pass(10, "").hit(1, nwod.Lethal, "").pass(5, "").shows("XX.")
	wounded(t, "/..").pass(10, "").hit(1, nwod.Lethal, "").pass(14, "").shows("X/.").pass(1, "").shows("X..")
}

func TestTheUndyingNeitherBleedNorHeal(t *testing.T) {
	b := admit(t, nil)
	b.Sheet.NotMortal = true
	b.hit(7, nwod.Bashing, "").pass(14, "").is(rules.Unconscious).pass(1, "").is(rules.Awake).shows("///////")
	drugged := *b
	drugged.hit(1, nwod.Bashing, "").keep(b.with("").RuleUnconscious(drugged.Character, core.Hour)).rouse(1, "2")
	equal(t, "attempts while the drug lasts", drugged.pass(15, "").Attempts, 1)
	equal(t, "attempts after it", drugged.pass(45, "").is(rules.Awake).Attempts, 0)
	b.hit(7, nwod.Lethal, "").is(rules.Unconscious).pass(2*core.Day-1, "").is(rules.Unconscious)
	b.pass(1, "").is(rules.Awake).pass(core.MaxAdvance, "").shows("XXXXXXX")
}

func TestClearingABoxWakesForGood(t *testing.T) {
	b := wounded(t, "XXX").rouse(1, "2")
	b.keep(b.with("").NWoD(b.Character, nwod.RuleInjuries(nwod.PrecludedInjuries)))
	b.keep(b.with("").NWoD(b.Character, nwod.Heal(1, nwod.NoDamage))).is(rules.Awake)
	equal(t, "attempts", b.Attempts, 0)
	equal(t, "injuries", b.Secrets.Injuries, nwod.NormalInjuries)
	refusal(t, nwod.ErrNothingToHeal)(b.with("").NWoD(b.Character, nwod.Heal(1, nwod.Bashing)))

	b = wounded(t, "XXX")
	b.keep(b.with("").RuleUnconscious(b.Character, core.Hour))
	b.keep(b.with("").NWoD(b.Character, nwod.Heal(1, nwod.NoDamage))).is(rules.Unconscious).pass(core.Hour, "").is(rules.Awake)
}

func TestResizingATrack(t *testing.T) {
	wounded(t, "**XXXX///.").edit(traits{nwod.Health: 8}, "").shows("**XXXXX/").is(rules.Unconscious)
	wounded(t, "XXXX...").edit(traits{nwod.Health: 3}, "").shows("*XX").is(rules.BleedingOut)
	wounded(t, "///.").edit(traits{nwod.Health: 3, nwod.Stamina: 1}, "7").is(rules.Unconscious)
	wounded(t, "XXX").edit(traits{nwod.Health: 4}, "").is(rules.Awake)
}
