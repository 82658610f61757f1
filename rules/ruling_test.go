package rules_test

import (
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
)

type counts = map[nwod.Damage]int

func (b *bed) correctTrack(to counts, faces string) *bed {
	b.t.Helper()
	return b.keep(b.with(faces).NWoD(b.Character, nwod.RuleTrack(to)))
}

func TestCorrectingATrackChangesOnlyTheCountsGiven(t *testing.T) {
	wounded(t, "*XX/...").correctTrack(counts{nwod.Lethal: 1}, "").shows("*X/....")
	wounded(t, "*XX/...").correctTrack(counts{nwod.Aggravated: 0, nwod.Bashing: 3}, "").shows("XX///..")
	admit(t, nil).correctTrack(counts{nwod.Lethal: 2}, "").shows("XX.....")
}

func TestACorrectedTrackMeansWhatThatDamageWould(t *testing.T) {
	wounded(t, "X..").correctTrack(counts{nwod.Lethal: 3}, "").is(rules.BleedingOut)
	wounded(t, "*..").correctTrack(counts{nwod.Aggravated: 3}, "").is(rules.Dead)
	wounded(t, "/..").correctTrack(counts{nwod.Bashing: 3}, "").is(rules.Unconscious)
	admit(t, traits{nwod.Stamina: 2}).correctTrack(counts{nwod.Bashing: 7}, "8 1").is(rules.Awake)
}

func TestACorrectionWakesOnlyOneWhoseTrackIsNoLongerFull(t *testing.T) {
	wounded(t, "XXX").correctTrack(counts{nwod.Lethal: 2}, "").is(rules.Awake)
	b := admit(t, traits{nwod.Stamina: 2}).hit(7, nwod.Lethal, "")
	b.correctTrack(counts{nwod.Lethal: 6, nwod.Bashing: 1}, "").is(rules.Unconscious).pass(15, "").is(rules.Awake)
}

func TestACorrectionIsNeitherHealingNorABlow(t *testing.T) {
	b := wounded(t, "**XXXXX").rouse(3, "2").pass(core.Hour, "")
	b.keep(b.with("").NWoD(b.Character, nwod.RuleInjuries(nwod.PrecludedInjuries)))
	b.correctTrack(counts{nwod.Aggravated: 1, nwod.Lethal: 6}, "").shows("*XXXXXX").is(rules.Unconscious)
	equal(t, "attempts", b.Attempts, 1)
	equal(t, "injuries", b.Secrets.Injuries, nwod.PrecludedInjuries)
	equal(t, "lead", b.Ahead, core.Hour)

	wounded(t, "XXX").rouse(1, "8").correctTrack(counts{nwod.Aggravated: 1, nwod.Lethal: 2}, "").is(rules.BrieflyAwake)
	bleeder(t, 9, nwod.CoreStabilizing).correctTrack(counts{nwod.Aggravated: 0, nwod.Lethal: 7}, "").is(rules.BleedingOut)
}

func TestACorrectionMustFitALivingCharactersTrack(t *testing.T) {
	b := wounded(t, "*X.")
	for _, bad := range []counts{{nwod.Bashing: 2}, {nwod.Lethal: -1}, {nwod.Aggravated: 4, nwod.Lethal: 0}} {
		if _, err := b.with("").NWoD(b.Character, nwod.RuleTrack(bad)); err == nil {
			t.Errorf("%v was taken for the track %v", bad, b.Track)
		}
	}
	b.hit(3, nwod.Aggravated, "")
	refusal(t, rules.Barred{Condition: rules.Dead})(b.with("").NWoD(b.Character, nwod.RuleTrack(counts{nwod.Aggravated: 1})))
}
