package rules_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"bedside/rules"
	"bedside/rules/core"
	"bedside/rules/nwod"
	"bedside/rules/sohl"
)

// The faces of each grade, against any target from 5 to 95.
const (
	cf = "100 "
	mf = "99 "
	ms = "1 "
	cs = "5 "
)

func knight(t *testing.T) *bed {
	t.Helper()
	return admit(t, traits{sohl.ShockSkill: 65, sohl.HealingBase: 12, sohl.Strength: 13})
}

func at(name string, level sohl.Level, aspect sohl.Aspect) sohl.Description {
	place := slices.IndexFunc(sohl.Locations, func(l sohl.Location) bool { return l.String() == name })
	return sohl.Description{Location: sohl.Locations[place], Level: level, Aspect: aspect}
}

func physician(mastery int) rules.Effort { return rules.Effort{Pool: &mastery} }

// has records a wound with no Shock Test.
func (b *bed) has(d sohl.Description) *bed {
	b.t.Helper()
	return b.keep(b.with("").SoHL(b.Character, sohl.RecordWound(d, sohl.WoundCorrection{})))
}

// bleeds records a bleeding wound with no Shock Test.
func (b *bed) bleeds() *bed {
	b.t.Helper()
	return b.keep(b.with("").SoHL(b.Character, sohl.RecordWound(at("thigh", 4, sohl.Edged), sohl.WoundCorrection{Bleeding: new(true)})))
}

func (b *bed) staunch(faces string) *bed {
	b.t.Helper()
	return b.keep(b.with(faces).SoHL(b.Character, sohl.Staunch(b.ToStaunch(), physician(60).SoHL())))
}

func (b *bed) treat(faces string) *bed {
	b.t.Helper()
	return b.keep(b.with(faces).SoHL(b.Character, sohl.Treat(b.ToTreat(), physician(60).SoHL(), false)))
}

func (b *bed) infect(hr sohl.HR) *bed {
	b.t.Helper()
	return b.keep(b.with("").SoHL(b.Character, sohl.RuleInfection(hr)))
}

// target is that of the first test in the last advance.
func (b *bed) target() int {
	return reflect.ValueOf(b.moments[0].Event).FieldByName("Test").Interface().(sohl.Test).Target
}

func TestABlowIsAWoundItsBleedingAndAShockTest(t *testing.T) {
	b := knight(t).pass(core.Week, "")
	b.keep(b.with(ms).SoHL(b.Character, sohl.TakeWound(at("neck", 0, sohl.Edged), 12, 0))).is(rules.Incapacitated)
	equal(t, "wound", b.Wounds[0].String(), "neck, S3 edged")
	equal(t, "bleeds", b.WoundBleeds(), true)
	equal(t, "HR", b.Wounds[0].HR, 0)
	equal(t, "lead", b.Ahead, 0)
}

func TestAWrongWoundIsRefused(t *testing.T) {
	b := knight(t)
	skull := at("skull", 1, sohl.Blunt)
	refusal(t, core.OutOfRange{What: "the impact", Value: -1, Min: 1, Max: 999})(b.with("").SoHL(b.Character, sohl.TakeWound(skull, -1, 0)))
	skull.Side = sohl.Left
	refusal(t, sohl.NoSides{Location: skull.Location})(b.with("").SoHL(b.Character, sohl.TakeWound(skull, 0, 0)))
	refusal(t, core.MissingTraits{sohl.Strength})(b.with("").SoHL(soldier(t).Character, sohl.TakeWound(at("neck", 3, sohl.Edged), 0, 0)))
	for range 20 {
		b.has(at("hand", 1, sohl.Blunt))
	}
	refusal(t, sohl.ErrTooManyWounds)(b.with("").SoHL(b.Character, sohl.TakeWound(at("hand", 1, sohl.Blunt), 0, 0)))
}

func TestEachPointOfBloodIsWeaknessAndAStepOfShock(t *testing.T) {
	for face, want := range map[string]string{cf: "3 15 Unconscious", mf: "2 10 Incapacitated", ms: "1 5 Stunned", cs: "0 0 Awake"} {
		b := knight(t).bleeds().pass(4, "").pass(1, face)
		equal(t, "target", b.target(), 65)
		equal(t, "after "+face, fmt.Sprint(b.BloodLost, b.SoHL().Fatigue(), b.Condition()), want)
	}
	knight(t).coma(skullS3, "9").bleeds().pass(5, cs).is(rules.InComa).pass(5, ms).is(rules.Dead)
	equal(t, "shock in Extended Shock", knight(t).setShock(sohl.Incapacitated, 4).bleeds().pass(5, ms).is(rules.InExtendedShock).Shock, sohl.Unconscious)
}

func TestBloodKillsOnlyThroughShock(t *testing.T) {
	b := knight(t).bleeds().pass(5, cf).setShock(sohl.NoShock, 0).pass(5, mf).is(rules.Incapacitated)
	equal(t, "lost", b.BloodLost, 5)
	equal(t, "points that would kill", b.BloodToDie(), 2)
	b.pass(5, mf).is(rules.Dead)
	equal(t, "cause", b.moments[1].Event, core.Event(core.Died{Cause: core.OfBloodLoss}))
}

func TestWhatBleedingCouldDoInASpan(t *testing.T) {
	for name, tc := range map[string]struct {
		*bed
		span core.Minutes
		want string
	}{
		"no bleeding":        {knight(t).has(at("hand", 4, sohl.Edged)), core.Day, "0 false"},
		"before the test":    {knight(t).bleeds().setShock(sohl.Incapacitated, 0), 4, "0 false"},
		"three steps":        {knight(t).bleeds(), 9, "1 false"},
		"six steps":          {knight(t).bleeds(), 10, "2 true"},
		"already stunned":    {knight(t).bleeds().pass(9, ms), 1, "1 true"},
		"about to stop":      {knight(t).bleeds().staunch(ms), core.Day, "1 false"},
		"two wounds at once": {knight(t).bleeds().bleeds(), 5, "2 true"},
		"two, out of rhythm": {knight(t).bleeds().pass(3, "").bleeds(), 7, "3 true"},
	} {
		equal(t, name, fmt.Sprint(tc.BloodLossTestsWithin(tc.span), tc.CouldDieOfBloodLoss(tc.span)), tc.want)
	}
}

func TestNoBloodIsRegainedInExtendedShock(t *testing.T) {
	b := knight(t)
	b.keep(b.with("").SoHL(b.Character, sohl.RuleBloodLost(6))).pass(5*core.Day-1, "").setShock(sohl.Incapacitated, 4).pass(1, "")
	equal(t, "lost", b.BloodLost, 6)
	equal(t, "lost five days after it", b.setShock(sohl.NoShock, 0).pass(5*core.Day, cs).BloodLost, 4)
}

func TestStaunching(t *testing.T) {
	for face, want := range map[string]int{cf: 60, mf: 70} {
		b := knight(t).bleeds().staunch(face)
		refusal(t, sohl.ErrStaunchTried)(b.with("").SoHL(b.Character, sohl.Staunch(0, physician(60).SoHL())))
		effect, err := b.pass(5, cs).with(cf).SoHL(b.Character, sohl.Staunch(0, physician(60).SoHL()))
		b.keep(effect, err)
		equal(t, "the next try after "+face, effect.Events[0].(sohl.Staunched).Target, want)
	}
	b := knight(t).bleeds().staunch(ms)
	equal(t, "bleeds after a Marginal Success", b.WoundBleeds(), true)
	equal(t, "bleeds after one more test", b.pass(core.Hour, cs).WoundBleeds(), false)
	b = knight(t).bleeds().staunch(cs).pass(core.Hour, "")
	refusal(t, sohl.ErrNotBleeding)(b.with("").SoHL(b.Character, sohl.Staunch(0, physician(60).SoHL())))
}

func TestBleedingHoldsShock(t *testing.T) {
	knight(t).bleeds().pass(20, ms+cs+cs+cs).is(rules.Stunned)
	b := knight(t).bleeds().pass(20, cf+cs+cs+cs).is(rules.Unconscious)
	refusal(t, sohl.ErrWoundBleeds)(b.with("").NWoD(b.Character, nwod.Rouse(physician(5).NWoD())))
	refusal(t, sohl.ErrWoundBleeds)(b.with("").SoHL(b.Character, sohl.Retest(sohl.Trauma{}, 0, true)))
	refusal(t, sohl.ErrWoundBleeds)(b.with("").SoHL(b.Character, sohl.Treat(0, physician(60).SoHL(), true)))
	b.pass(3, "").staunch(cs).pass(9, "").pass(1, cf+"4").is(rules.InComa)
	equal(t, "the HR of a coma from a G4 thigh", b.Coma.HR, 5)
}

func TestBleedingSuspendsASecondChance(t *testing.T) {
	b := knight(t).shock(skullS3, mf).rouse(1, "2")
	b.settings.PatientRoll = nwod.SecondChance
	ownRoll := nwod.SelfRouse(rules.Effort{Pool: new(1)}.NWoD(), false)
	_, err := b.with("2").NWoD(b.Character, ownRoll)
	equal(t, "the refusal before the bleeding", err, nil)
	b.bleeds()
	refusal(t, sohl.ErrWoundBleeds)(b.with("").NWoD(b.Character, ownRoll))
}

func TestACourseThatEndsWhileAWoundBleedsLeavesOrdinaryShock(t *testing.T) {
	b := knight(t).coma(skullS3, "9").bleeds()
	b.keep(b.with("").SoHL(b.Character, sohl.EndComa)).is(rules.Unconscious).staunch(cs).pass(10, cs).is(rules.Awake)
}

func TestBloodIsRegainedEveryFiveDaysFromTheEndOfBleeding(t *testing.T) {
	for face, want := range map[string]int{cf: 3, mf: 3, ms: 2, cs: 1} {
		b := knight(t).bleeds().pass(5, cf).staunch(cs).treat(ms).setShock(sohl.NoShock, 0)
		b.pass(5*core.Day-1, mf).pass(1, face)
		equal(t, "target of 60 less 15 weakness", b.target(), 45)
		equal(t, "lost after "+face, b.BloodLost, want)
	}
}

func TestTreatment(t *testing.T) {
	for face, want := range map[string]string{cf: "2 true", mf: "3 true", ms: "4 false", cs: "5 false"} {
		b := knight(t).has(at("hand", 4, sohl.Piercing))
		effect, err := b.with(face).SoHL(b.Character, sohl.Treat(0, physician(60).SoHL(), false))
		b.keep(effect, err)
		equal(t, "target", effect.Events[0].(sohl.Treated).Target, 50)
		equal(t, "HR and bleeding after "+face, fmt.Sprint(b.Wounds[0].HR, b.WoundBleeds()), want)
	}
	equal(t, "wounds after a Minor one's Critical Success", len(knight(t).has(at("hand", 1, sohl.Edged)).treat(cs).Wounds), 0)
	b := knight(t).has(at("hand", 4, sohl.Fire)).treat(cf)
	equal(t, "a burn bleeds", b.WoundBleeds(), false)
	refusal(t, sohl.ErrTreated)(b.with("").SoHL(b.Character, sohl.Treat(0, physician(60).SoHL(), false)))
	equal(t, "HR after a GM's second try", b.keep(b.with(ms).SoHL(b.Character, sohl.Treat(0, physician(60).SoHL(), true))).Wounds[0].HR, 4)
}

func TestTheHRStaysAsTheLevelFallsAndTreatmentGoesByThePresentSeverity(t *testing.T) {
	b := knight(t).has(at("calf", 4, sohl.Fire)).treat(cf).pass(5*core.Day-1, "").pass(1, ms).pass(5*core.Day, ms)
	equal(t, "target", b.target(), 24)
	equal(t, "level", b.Wounds[0].Level, 2)
	equal(t, "HR once treated again", b.keep(b.with(ms).SoHL(b.Character, sohl.Treat(0, physician(60).SoHL(), true))).Wounds[0].HR, 5)
}

func TestOnlySurgeryCouldStartBleeding(t *testing.T) {
	b := knight(t).has(at("hand", 4, sohl.Blunt)).has(at("hand", 3, sohl.Edged)).has(at("hand", 5, sohl.Fire)).bleeds()
	for place, want := range map[int]bool{-1: false, 0: true, 1: false, 2: false, 3: false} {
		equal(t, fmt.Sprint("wound ", place), b.Character.SoHL().TreatmentCouldBleed(place), want)
	}
	b.Sheet.NotMortal = true
	equal(t, "one who is not mortal", b.Character.SoHL().TreatmentCouldBleed(0), false)
}

func TestAGMsHRCountsAsATreatment(t *testing.T) {
	for hr, infection := range map[int]sohl.HR{4: 5, 5: 0} {
		b := knight(t).has(at("calf", 2, sohl.Edged))
		b.keep(b.with("").SoHL(b.Character, sohl.CorrectWound(0, sohl.WoundCorrection{HR: &hr})))
		refusal(t, sohl.ErrTreated)(b.with("").SoHL(b.Character, sohl.Treat(0, physician(60).SoHL(), false)))
		equal(t, "infection", b.pass(5*core.Day, cf).Infection.HR, infection)
	}
}

func TestWoundsHealInAComaTheOldestFirst(t *testing.T) {
	b := knight(t).has(at("calf", 2, sohl.Edged)).has(at("hand", 3, sohl.Edged)).treat(ms).treat(ms).coma(skullS3, "9").pass(5*core.Day, cs+ms)
	equal(t, "wounds", len(b.Wounds), 1)
	equal(t, "wound", b.Wounds[0].String(), "hand, S2 edged")
}

func TestWhichWoundsBecomeInfected(t *testing.T) {
	burn := func(level sohl.Level) *bed { return knight(t).has(at("calf", level, sohl.Fire)) }
	for name, tc := range map[string]struct {
		*bed
		want sohl.HR
	}{
		"a failed treatment": {burn(4).treat(mf), 4}, "a successful one": {burn(4).treat(ms), 0}, "a failed one at HR 5": {burn(1).treat(mf), 0},
	} {
		equal(t, name, tc.pass(5*core.Day, cf).Infection.HR, tc.want)
	}
}

func TestAnUntreatedWoundIsInfectedWithNoDie(t *testing.T) {
	for level, want := range map[sohl.Level]sohl.HR{1: 5, 2: 4, 3: 4, 4: 3, 5: 3} {
		// The second release stored HR 2 for a Grievous wound, and kept it as the level fell.
		for _, stored := range []sohl.HR{0, 2} {
			b := knight(t).has(at("calf", level, sohl.Fire))
			b.Wounds[0].HR = stored
			b.pass(5*core.Day, "")
			equal(t, "infection", b.Infection.HR, want)
			equal(t, "level", b.Wounds[0].Level, level)
		}
	}
	b := knight(t).has(at("calf", 1, sohl.Fire)).pass(10*core.Day, ms)
	equal(t, "the infection that follows the first", b.Infection.HR, 5)
}

func TestWhenAnUntreatedWoundCouldFirstBeTested(t *testing.T) {
	cut := func() *bed { return knight(t).has(at("calf", 2, sohl.Edged)) }
	for name, tc := range map[string]struct {
		*bed
		days core.Minutes
	}{
		"fresh":                   {cut(), 5},
		"two days old":            {cut().pass(2*core.Day, ""), 3},
		"one roll from a cure":    {cut().infect(4), 5},
		"two rolls":               {cut().infect(3), 10},
		"three rolls":             {cut().infect(1), 15},
		"cured between two tests": {cut().pass(2*core.Day, "").infect(5), 8},
	} {
		equal(t, name+", a minute short", tc.SoHL().UntreatedWoundTestedWithin(tc.days*core.Day-1), false)
		equal(t, name, tc.SoHL().UntreatedWoundTestedWithin(tc.days*core.Day), true)
	}
	equal(t, "treated", cut().treat(cf).SoHL().UntreatedWoundTestedWithin(core.MaxAdvance), false)
}

func TestAnInfectionStopsHealingButNotItsRhythm(t *testing.T) {
	b := knight(t).has(at("calf", 2, sohl.Edged)).treat(cf).pass(core.Day, "").has(at("hand", 2, sohl.Edged)).treat(ms).pass(4*core.Day, cf)
	equal(t, "weakness", b.Weakness(), 5)
	b.pass(5*core.Day, ms)
	equal(t, "target of 48 less 5", b.target(), 43)
	b.pass(5*core.Day, ms+mf)
	equal(t, "infected", b.Infection.Running(), false)
	equal(t, "wounds once the second is tested", len(b.pass(core.Day, cs).Wounds), 1)
}

func TestAnInfectionStopsAtHR1(t *testing.T) {
	b := knight(t).infect(2).pass(15*core.Day, cf+cf+mf).is(rules.Awake)
	equal(t, "HR", b.Infection.HR, 1)
	equal(t, "HR after a success", b.pass(5*core.Day, ms).Infection.HR, 2)
}

func TestAHealersWoundsCount(t *testing.T) {
	patient := knight(t).has(at("calf", 2, sohl.Edged)).bleeds().infect(4)
	healer := admit(t, traits{sohl.HealingBase: 12, sohl.Physician: 60})
	effort := rules.Effort{Healer: &healer.Character}
	target := func() int {
		effect, err := patient.with(ms).SoHL(patient.Character, sohl.Staunch(1, effort.SoHL()))
		equal(t, "error", err, nil)
		return effect.Events[0].(sohl.Staunched).Target
	}
	healer.has(at("foot", 5, sohl.Blunt))
	equal(t, "with an unusable leg", target(), 60)
	healer.has(at("jaw", 1, sohl.Blunt))
	equal(t, "with a Minor wound", target(), 55)
	healer.has(at("thorax", 2, sohl.Blunt))
	equal(t, "with a Serious one too", target(), 50)
	healer.LastingHarm = []sohl.Impairment{{BodyPart: sohl.Arm, Penalty: 15}}
	equal(t, "with lasting harm", target(), 45)
	healer.has(at("hand", 4, sohl.Blunt))
	refusal(t, sohl.ErrHealerImpaired)(patient.with("").SoHL(patient.Character, sohl.Staunch(1, effort.SoHL())))
	refusal(t, sohl.ErrHealerImpaired)(patient.with("").SoHL(patient.Character, sohl.Treat(0, effort.SoHL(), false)))
	refusal(t, sohl.ErrHealerImpaired)(patient.with("").SoHL(patient.Character, sohl.Nurse(effort.SoHL())))
}

func TestAWoundKeepsItsNumberWhenAnEarlierOneHeals(t *testing.T) {
	hand := func(level sohl.Level) sohl.Description { return at("hand", level, sohl.Edged) }
	b := knight(t).has(hand(1)).has(at("foot", 2, sohl.Edged)).has(hand(3)).treat(ms).treat(ms).treat(ms).pass(5*core.Day, ms+mf+mf)
	equal(t, "the foot, the second hand and a new one", fmt.Sprint(sohl.WoundNumbers(b.has(hand(2)).Wounds)), "[1 2 3]")
}

func TestAPartTakesTheWorstOfItsWoundsAndItsLastingHarm(t *testing.T) {
	left := func(d sohl.Description) sohl.Description {
		d.Side = sohl.Left
		return d
	}
	b := knight(t).has(left(at("knee", 2, sohl.Blunt))).treat(cf).pass(60*core.Day, mf+mf+mf+mf+mf+mf+mf+mf+mf+mf+ms+ms)
	b.has(left(at("foot", 2, sohl.Edged))).has(left(at("eye", 1, sohl.Edged))).has(at("jaw", 2, sohl.Blunt)).has(at("pelvis", 4, sohl.Fire))
	want := []sohl.Impairment{{BodyPart: sohl.Head, Penalty: 10}, {BodyPart: sohl.Torso, Penalty: sohl.Unusable}, {BodyPart: sohl.Leg, Side: sohl.Left, Penalty: 15}}
	equal(t, "impairments", fmt.Sprint(b.Impairments()), fmt.Sprint(want))
	b = knight(t).has(at("knee", 2, sohl.Blunt)).treat(ms).pass(20*core.Day, mf+mf+mf+cs)
	equal(t, "impairments after a good treatment", len(b.Impairments()), 0)
}

func TestTheWoundsOfTheUndyingNeitherBleedNorHeal(t *testing.T) {
	b := knight(t)
	b.Sheet.NotMortal = true
	b.keep(b.with(cs).SoHL(b.Character, sohl.TakeWound(at("calf", 5, sohl.Edged), 0, 0))).treat(cf).bleeds().pass(100*core.Day, "")
	equal(t, "bleeds", b.WoundBleeds(), false)
	equal(t, "level", b.Wounds[0].Level, 5)
}

func TestTheOldestPossibleWoundStaysPossible(t *testing.T) {
	b := knight(t).has(at("calf", 2, sohl.Edged))
	b.Wounds[0].Age = core.MaxTime
	equal(t, "age", b.pass(core.Day, "").Wounds[0].Age, core.MaxTime)
}

func TestAConsciousPatientTreatsThemselfWithTheirOwnFatigue(t *testing.T) {
	b := knight(t).has(at("hand", 2, sohl.Edged)).infect(4)
	self := rules.Effort{Healer: &b.Character, Modifier: 3}
	refusal(t, core.MissingTraits{sohl.Physician})(b.with("").SoHL(b.Character, sohl.Treat(0, self.SoHL(), false)))
	b.edit(traits{sohl.Physician: 50}, "")
	effect, err := b.with(ms).SoHL(b.Character, sohl.Treat(0, self.SoHL(), false))
	b.keep(effect, err)
	equal(t, "50, 10 for the wound and 3, less 10 for the hand and 5 weakness", effect.Events[0].(sohl.Treated).Target, 48)
	b.setShock(sohl.Incapacitated, 0).bleeds()
	refusal(t, core.ErrHealerCannotAct)(b.with("").SoHL(b.Character, sohl.Staunch(1, self.SoHL())))
}

func TestTheWoundToTreatIsTheWorstThatCanBe(t *testing.T) {
	b := knight(t).has(at("hand", 1, sohl.Edged)).bleeds().has(at("foot", 3, sohl.Edged))
	equal(t, "first", b.ToTreat(), 2)
	equal(t, "second", b.treat(ms).ToTreat(), 0)
	equal(t, "last, the one that bleeds", b.treat(ms).ToTreat(), 1)
	equal(t, "none", b.staunch(cs).treat(ms).ToTreat(), -1)
}
