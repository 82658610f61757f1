package rules_test

import (
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
)

func (b *bed) becomes(name, faces string) *bed {
	b.t.Helper()
	kind, found := core.Named(nwod.Kinds, name)
	equal(b.t, "a kind called "+name, found, true)
	return b.keep(b.with(faces).Edit(b.Character, kind.On(b.Sheet), b.Weariness))
}

func torpid(t *testing.T) *bed {
	t.Helper()
	return admit(t, traits{nwod.Health: 3, nwod.Stamina: 1}).becomes("vampire", "").hit(3, nwod.Lethal, "").is(rules.InTorpor)
}

func (b *bed) heal(amount int) *bed {
	b.t.Helper()
	return b.keep(b.with("").NWoD(b.Character, nwod.Heal(amount, nwod.NoDamage)))
}

func TestEachKindHealsAtItsOwnPace(t *testing.T) {
	b := wounded(t, "*X//.").becomes("quick-healer", "")
	b.pass(7, "").shows("*X//.").pass(1, "").shows("*X/..").pass(8+core.Day-1, "").shows("*X...")
	b.pass(1, "").shows("*....").pass(4*core.Day-1, "").shows("*....").pass(1, "").shows(".....")

	b = wounded(t, "*X///").becomes("werewolf", "").is(rules.Unconscious)
	b.pass(1, "").shows("*X...").is(rules.Awake).pass(14, "").shows("*X...")
	b.pass(1, "").shows("*....").pass(7*core.Day-1, "").shows("*....").pass(1, "").shows(".....")
	b.hit(5, nwod.Lethal, "").is(rules.BleedingOut).pass(5, "").is(rules.Dead)

	wounded(t, "*X//.").becomes("vampire", "").pass(core.MaxAdvance, "").shows("*X//.")
}

func TestAChangeOfKindRestartsHealingAndRereadsTheTrack(t *testing.T) {
	wounded(t, "/..").pass(14, "").becomes("quick-healer", "").pass(7, "").shows("/..").becomes("quick-healer", "").pass(1, "").shows("...")
	wounded(t, "///").becomes("vampire", "").is(rules.Awake).becomes("mortal", "").is(rules.Unconscious)
	wounded(t, "XXX").becomes("werewolf", "").is(rules.Unconscious).wakeIn(0).becomes("vampire", "").is(rules.InTorpor)
	torpid(t).wakeIn(core.Week).becomes("mortal", "").is(rules.BleedingOut)
	torpid(t).wakeIn(core.Week).becomes("not mortal", "").is(rules.Unconscious)
	torpid(t).heal(1).becomes("mortal", "").is(rules.Awake)
	torpid(t).heal(1).hit(1, nwod.Bashing, "").becomes("mortal", "8").is(rules.Awake)
}

func TestTorporBeginsOnATrackFullWithNoBashing(t *testing.T) {
	b := admit(t, traits{nwod.Health: 3}).becomes("vampire", "")
	b.hit(5, nwod.Bashing, "").shows("XX/").is(rules.Awake)
	refusal(t, rules.Barred{Condition: rules.Awake})(b.with("").NWoD(b.Character, nwod.StayUp))
	b.hit(1, nwod.Bashing, "").is(rules.InTorpor).wakeIn(0).is(rules.Awake)
	b.hit(1, nwod.Bashing, "").is(rules.InTorpor).hit(2, nwod.Lethal, "").is(rules.Dead)
	b.keep(b.with("").Revive(b.Character)).is(rules.InTorpor)
}

func TestOnlyAGMEndsTorpor(t *testing.T) {
	b := torpid(t).pass(core.MaxAdvance, "").edit(traits{nwod.Health: 9}, "").heal(3).is(rules.InTorpor)
	effort := rules.Effort{Pool: new(9)}.NWoD()
	refusal(t, rules.Barred{Condition: rules.InTorpor})(b.with("").NWoD(b.Character, nwod.Rouse(effort)))
	refusal(t, rules.Barred{Condition: rules.InTorpor})(b.with("").NWoD(b.Character, nwod.SelfRouse(effort, true)))

	torpid(t).wakeIn(3650*core.Day).heal(1).pass(3650*core.Day-1, "").is(rules.InTorpor).pass(1, "").is(rules.Awake)
	torpid(t).correctTrack(counts{nwod.Aggravated: 1, nwod.Lethal: 2}, "").is(rules.InTorpor)
	torpid(t).correctTrack(counts{nwod.Lethal: 2, nwod.Bashing: 1}, "").is(rules.Awake)
	torpid(t).heal(1).correctTrack(counts{nwod.Lethal: 2}, "").is(rules.Awake)
}

func TestIronStaminaEasesTheWoundPenalty(t *testing.T) {
	for dots, want := range []int{2, 1, 0, 0} {
		equal(t, "the penalty", wounded(t, "XX.").edit(traits{nwod.IronStamina: dots}, "").NWoD().WoundPenalty(), want)
	}
}
