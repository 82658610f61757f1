package rules_test

import (
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

const exceptional = "8 8 8 8 8"

func TestRousePool(t *testing.T) {
	patient := wounded(t, "**XXXXX").rouse(3, "2")
	medic := admit(t, traits{nwod.Dexterity: 3, nwod.Medicine: 2})
	unskilled := admit(t, traits{nwod.Dexterity: 3, nwod.Medicine: 0})
	hurt := wounded(t, "//////.").edit(traits{nwod.Dexterity: 3, nwod.Medicine: 2}, "")
	for want, effort := range map[int]rules.Effort{
		2:  {Healer: &medic.Character},
		4:  {Healer: &medic.Character, Willpower: true, Modifier: -1},
		-3: {Healer: &unskilled.Character},
		0:  {Healer: &hurt.Character},
		5:  {Healer: &hurt.Character, Pool: new(10)},
	} {
		roll, err := patient.with("").Ready(patient.Character, nwod.RouseRoll, effort)
		if err != nil || roll.Pool.Size != want {
			t.Errorf("%v = %d dice, %v; want %d", roll.Sum, roll.Pool.Size, err, want)
		}
	}
}

func TestRouseResults(t *testing.T) {
	wounded(t, "XXX").rouse(1, "7").is(rules.Unconscious)
	wounded(t, "XXX").rouse(1, "8").is(rules.BrieflyAwake).pass(4, "").is(rules.BrieflyAwake).pass(1, "").is(rules.Unconscious).shows("XXX")
	b := wounded(t, "X///").rouse(5, exceptional).is(rules.Awake).pass(10, "").is(rules.Awake)
	equal(t, "owes Stamina rolls", b.NWoD().StayingUp(), false)
	b.edit(traits{nwod.Stamina: 5}, "").hit(1, nwod.Bashing, "").is(rules.Unconscious)
	equal(t, "attempts", b.Attempts, 1)
}

func TestADramaticFailureHarms(t *testing.T) {
	for track, want := range map[string]rules.Condition{
		"XXXXX//": rules.Unconscious, "XXXXXX/": rules.BleedingOut, "XXXXXXX": rules.Unconscious, "******X": rules.Dead,
	} {
		b := wounded(t, track)
		equal(t, "the warning for "+track, b.AfterBotchedRouse(), want)
		b.rouse(0, "1").is(want)
	}
	b := admit(t, nil)
	b.keep(b.with("").RuleUnconscious(b.Character, core.Day)).rouse(0, "1").shows("")
}

func TestRouseRefusals(t *testing.T) {
	extended := admit(t, traits{sohl.HealingBase: 9})
	extended.keep(extended.with("").SoHL(extended.Character, sohl.SetShock(sohl.Unconscious, 4, sohl.Trauma{})))
	for condition, b := range map[rules.Condition]*bed{
		rules.Awake:           admit(t, nil),
		rules.BrieflyAwake:    wounded(t, "XXX").rouse(1, "8"),
		rules.Dead:            wounded(t, "***"),
		rules.BleedingOut:     admit(t, nil).hit(7, nwod.Lethal, ""),
		rules.InComa:          admit(t, traits{sohl.HealingBase: 9}).coma(skullS3, "1"),
		rules.InExtendedShock: extended,
	} {
		refusal(t, rules.Barred{Condition: condition})(b.with("").NWoD(b.Character, nwod.Rouse(rules.Effort{Pool: new(5)}.NWoD())))
	}
	b := wounded(t, "XXX")
	rouse := func(e rules.Effort) (rules.Effect, error) { return b.with("").NWoD(b.Character, nwod.Rouse(e.NWoD())) }
	refusal(t, core.ErrHealerCannotAct)(rouse(rules.Effort{Healer: &extended.Character, Pool: new(5)}))
	refusal(t, core.MissingTraits{nwod.Medicine})(rouse(rules.Effort{Healer: &admit(t, traits{nwod.Dexterity: 2}).Character}))
	refusal(t, core.ErrNoPool)(rouse(rules.Effort{}))
	refusal(t, core.OutOfRange{What: "the count of dice in the pool", Value: 51, Min: 1, Max: 50})(rouse(rules.Effort{Pool: new(48), Willpower: true}))
}

func TestInjuries(t *testing.T) {
	ruled := func(injuries nwod.Injuries) *bed {
		b := wounded(t, "XXX")
		return b.keep(b.with("").NWoD(b.Character, nwod.RuleInjuries(injuries)))
	}
	ruled(nwod.PrecludedInjuries).rouse(1, "8").is(rules.Unconscious).rouse(6, exceptional).is(rules.Awake)
	ruled(nwod.EasyInjuries).rouse(1, "8").pass(core.Hour, "").is(rules.Awake)
}

func TestTheGMWakesAndPutsUnder(t *testing.T) {
	b := wounded(t, "XXX")
	b.keep(b.with("").RuleAwake(b.Character, core.Hour)).rouse(0, "1")
	b.pass(59, "").is(rules.Unconscious).pass(1, "").is(rules.Awake).pass(core.Day, "").is(rules.Awake)

	b = admit(t, nil)
	b.keep(b.with("").RuleUnconscious(b.Character, core.Day)).rouse(1, "8").pass(5, "").is(rules.Unconscious)
	woken := *b
	woken.keep(b.with("").RuleAwake(b.Character, 0)).is(rules.Awake)
	b.rouse(6, exceptional).is(rules.Awake)
	equal(t, "attempts once the last cause has ended", b.Attempts, 0)
}

func TestThePatientsOwnRoll(t *testing.T) {
	b := wounded(t, "*XX").edit(traits{nwod.Resolve: 1, nwod.Stamina: 1}, "").rouse(2, "3")
	refusal(t, nwod.ErrNoPatientRoll)(b.with("").NWoD(b.Character, nwod.SelfRouse(rules.Effort{}.NWoD(), false)))
	b.keep(b.with("1").NWoD(b.Character, nwod.SelfRouse(rules.Effort{Modifier: -2}.NWoD(), true))).shows("*XX")

	b.settings.PatientRoll = nwod.SecondChance
	b.keep(b.with("1 1").NWoD(b.Character, nwod.SelfRouse(rules.Effort{}.NWoD(), false)))
	refusal(t, nwod.ErrNoPatientRoll)(b.with("").NWoD(b.Character, nwod.SelfRouse(rules.Effort{}.NWoD(), false)))
	b.rouse(3, "3").keep(b.with("1 8").NWoD(b.Character, nwod.SelfRouse(rules.Effort{}.NWoD(), false))).is(rules.BrieflyAwake)
	equal(t, "attempts", b.Attempts, 2)
}

func TestAConfirmingRoll(t *testing.T) {
	patient := func(given traits) *bed {
		b := wounded(t, "XXX").edit(given, "")
		b.settings.PatientRoll = nwod.Confirms
		return b
	}
	both := traits{nwod.Resolve: 1, nwod.Stamina: 1}
	patient(both).rouse(1, "8  7 7").is(rules.Unconscious).rouse(2, "8  7 8").is(rules.BrieflyAwake)
	patient(both).rouse(5, exceptional).is(rules.Awake)
	patient(nil).rouse(1, "8").is(rules.BrieflyAwake)
}
