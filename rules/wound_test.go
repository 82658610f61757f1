package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"bedside/rules"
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
	return admit(t, traits{rules.ShockSkill: 65, rules.HealingBase: 12, rules.Strength: 13})
}

func at(name string, level sohl.Level, aspect sohl.Aspect) rules.Description {
	place := slices.IndexFunc(sohl.Locations, func(l sohl.Location) bool { return l.String() == name })
	return rules.Description{Location: sohl.Locations[place], Level: level, Aspect: aspect}
}

func physician(mastery int) rules.Effort { return rules.Effort{Pool: &mastery} }

// has records a wound with no Shock Test.
func (b *bed) has(d rules.Description) *bed {
	b.t.Helper()
	return b.keep(b.with("").RecordWound(b.Character, d, rules.WoundCorrection{}))
}

// bleeds records a bleeding wound with no Shock Test.
func (b *bed) bleeds() *bed {
	b.t.Helper()
	return b.keep(b.with("").RecordWound(b.Character, at("thigh", 4, sohl.Edged), rules.WoundCorrection{Bleeding: new(true)}))
}

func (b *bed) staunch(faces string) *bed {
	b.t.Helper()
	return b.keep(b.with(faces).Staunch(b.Character, b.ToStaunch(), physician(60)))
}

func (b *bed) treat(faces string) *bed {
	b.t.Helper()
	return b.keep(b.with(faces).Treat(b.Character, b.ToTreat(), physician(60), false))
}

func (b *bed) infect(hr sohl.HR) *bed {
	b.t.Helper()
	return b.keep(b.with("").RuleInfection(b.Character, hr))
}

// target is that of the first test in the last advance.
func (b *bed) target() int {
	if roll, ok := b.moments[0].Event.(rules.CourseRolled); ok {
		return roll.Test.Target
	}
	return b.moments[0].Event.(interface{ AsTest() rules.Test }).AsTest().Target
}

func TestABlowIsAWoundItsBleedingAndAShockTest(t *testing.T) {
	b := knight(t).pass(rules.Week, "")
	b.keep(b.with(ms).TakeWound(b.Character, at("neck", 0, sohl.Edged), 12, 0)).is(rules.Incapacitated)
	equal(t, "wound", b.Wounds[0].String(), "neck, S3 edged")
	equal(t, "bleeds", b.WoundBleeds(), true)
	equal(t, "HR", b.Wounds[0].HR, 0)
	equal(t, "lead", b.Lead, 0)
}

func TestAWrongWoundIsRefused(t *testing.T) {
	b := knight(t)
	skull := at("skull", 1, sohl.Blunt)
	refusal(t, rules.OutOfRange{What: "the impact", Value: -1, Min: 1, Max: 999})(b.with("").TakeWound(b.Character, skull, -1, 0))
	skull.Side = sohl.Left
	refusal(t, rules.NoSides{Location: skull.Location})(b.with("").TakeWound(b.Character, skull, 0, 0))
	refusal(t, rules.MissingTraits{rules.Strength})(b.with("").TakeWound(soldier(t).Character, at("neck", 3, sohl.Edged), 0, 0))
	for range 20 {
		b.has(at("hand", 1, sohl.Blunt))
	}
	refusal(t, rules.ErrTooManyWounds)(b.with("").TakeWound(b.Character, at("hand", 1, sohl.Blunt), 0, 0))
}

func TestEachPointOfBloodIsWeaknessAndAStepOfShock(t *testing.T) {
	for face, want := range map[string]string{cf: "3 15 Unconscious", mf: "2 10 Incapacitated", ms: "1 5 Stunned", cs: "0 0 Awake"} {
		b := knight(t).bleeds().pass(4, "").pass(1, face)
		equal(t, "target", b.target(), 65)
		equal(t, "after "+face, fmt.Sprint(b.BloodLost, b.Fatigue(), b.Condition()), want)
	}
	knight(t).coma(skullS3, "9").bleeds().pass(5, cs).is(rules.InComa).pass(5, ms).is(rules.Dead)
	equal(t, "shock in Extended Shock", knight(t).setShock(sohl.Incapacitated, 4).bleeds().pass(5, ms).is(rules.InExtendedShock).Shock, sohl.Unconscious)
}

func TestBloodKillsOnlyThroughShock(t *testing.T) {
	b := knight(t).bleeds().pass(5, cf).setShock(sohl.NoShock, 0).pass(5, mf).is(rules.Incapacitated)
	equal(t, "lost", b.BloodLost, 5)
	equal(t, "points that would kill", b.BloodToDie(), 2)
	b.pass(5, mf).is(rules.Dead)
	equal(t, "cause", b.moments[1].Event, rules.Event(rules.Died{Cause: rules.OfBloodLoss}))
}

func TestWhatBleedingCouldDoInASpan(t *testing.T) {
	for name, tc := range map[string]struct {
		*bed
		span rules.Minutes
		want string
	}{
		"no bleeding":        {knight(t).has(at("hand", 4, sohl.Edged)), rules.Day, "0 false"},
		"before the test":    {knight(t).bleeds().setShock(sohl.Incapacitated, 0), 4, "0 false"},
		"three steps":        {knight(t).bleeds(), 9, "1 false"},
		"six steps":          {knight(t).bleeds(), 10, "2 true"},
		"already stunned":    {knight(t).bleeds().pass(9, ms), 1, "1 true"},
		"about to stop":      {knight(t).bleeds().staunch(ms), rules.Day, "1 false"},
		"two wounds at once": {knight(t).bleeds().bleeds(), 5, "2 true"},
		"two, out of rhythm": {knight(t).bleeds().pass(3, "").bleeds(), 7, "3 true"},
	} {
		equal(t, name, fmt.Sprint(tc.BloodLossTestsWithin(tc.span), tc.CouldDieOfBloodLoss(tc.span)), tc.want)
	}
}

func TestNoBloodIsRegainedInExtendedShock(t *testing.T) {
	b := knight(t)
	b.keep(b.with("").RuleBloodLost(b.Character, 6)).pass(5*rules.Day-1, "").setShock(sohl.Incapacitated, 4).pass(1, "")
	equal(t, "lost", b.BloodLost, 6)
	equal(t, "lost five days after it", b.setShock(sohl.NoShock, 0).pass(5*rules.Day, cs).BloodLost, 4)
}

func TestStaunching(t *testing.T) {
	for face, want := range map[string]int{cf: 60, mf: 70} {
		b := knight(t).bleeds().staunch(face)
		refusal(t, rules.ErrStaunchTried)(b.with("").Staunch(b.Character, 0, physician(60)))
		effect, err := b.pass(5, cs).with(cf).Staunch(b.Character, 0, physician(60))
		b.keep(effect, err)
		equal(t, "the next try after "+face, effect.Events[0].(rules.Staunched).Target, want)
	}
	b := knight(t).bleeds().staunch(ms)
	equal(t, "bleeds after a Marginal Success", b.WoundBleeds(), true)
	equal(t, "bleeds after one more test", b.pass(rules.Hour, cs).WoundBleeds(), false)
	b = knight(t).bleeds().staunch(cs).pass(rules.Hour, "")
	refusal(t, rules.ErrNotBleeding)(b.with("").Staunch(b.Character, 0, physician(60)))
}

func TestBleedingHoldsShock(t *testing.T) {
	knight(t).bleeds().pass(20, ms+cs+cs+cs).is(rules.Stunned)
	b := knight(t).bleeds().pass(20, cf+cs+cs+cs).is(rules.Unconscious)
	refusal(t, rules.ErrWoundBleeds)(b.with("").Rouse(b.Character, physician(5)))
	refusal(t, rules.ErrWoundBleeds)(b.with("").Retest(b.Character, sohl.Wound{}, 0, true))
	refusal(t, rules.ErrWoundBleeds)(b.with("").Treat(b.Character, 0, physician(60), true))
	b.pass(3, "").staunch(cs).pass(9, "").pass(1, cf+"4").is(rules.InComa)
	equal(t, "the HR of a coma from a G4 thigh", b.Coma.HR, 5)
}

func TestBleedingSuspendsASecondChance(t *testing.T) {
	b := knight(t).shock(skullS3, mf).rouse(1, "2")
	b.settings.PatientRoll = rules.SecondChance
	equal(t, "before the bleeding", b.settings.HasSecondChance(&b.Character), true)
	equal(t, "while bleeding", b.settings.HasSecondChance(&b.bleeds().Character), false)
}

func TestACourseThatEndsWhileAWoundBleedsLeavesOrdinaryShock(t *testing.T) {
	b := knight(t).coma(skullS3, "9").bleeds()
	b.keep(b.with("").EndComa(b.Character)).is(rules.Unconscious).staunch(cs).pass(10, cs).is(rules.Awake)
}

func TestBloodIsRegainedEveryFiveDaysFromTheEndOfBleeding(t *testing.T) {
	for face, want := range map[string]int{cf: 3, mf: 3, ms: 2, cs: 1} {
		b := knight(t).bleeds().pass(5, cf).staunch(cs).treat(ms).setShock(sohl.NoShock, 0)
		b.pass(5*rules.Day-1, mf).pass(1, face)
		equal(t, "target of 60 less 15 weakness", b.target(), 45)
		equal(t, "lost after "+face, b.BloodLost, want)
	}
}

func TestTreatment(t *testing.T) {
	for face, want := range map[string]string{cf: "2 true", mf: "3 true", ms: "4 false", cs: "5 false"} {
		b := knight(t).has(at("hand", 4, sohl.Piercing))
		effect, err := b.with(face).Treat(b.Character, 0, physician(60), false)
		b.keep(effect, err)
		equal(t, "target", effect.Events[0].(rules.Treated).Target, 50)
		equal(t, "HR and bleeding after "+face, fmt.Sprint(b.Wounds[0].HR, b.WoundBleeds()), want)
	}
	equal(t, "wounds after a Minor one's Critical Success", len(knight(t).has(at("hand", 1, sohl.Edged)).treat(cs).Wounds), 0)
	b := knight(t).has(at("hand", 4, sohl.Fire)).treat(cf)
	equal(t, "a burn bleeds", b.WoundBleeds(), false)
	refusal(t, rules.ErrTreated)(b.with("").Treat(b.Character, 0, physician(60), false))
	equal(t, "HR after a GM's second try", b.keep(b.with(ms).Treat(b.Character, 0, physician(60), true)).Wounds[0].HR, 4)
}

func TestTheHRStaysAsTheLevelFallsAndTreatmentGoesByThePresentSeverity(t *testing.T) {
	b := knight(t).has(at("calf", 4, sohl.Fire)).treat(cf).pass(5*rules.Day-1, "").pass(1, ms).pass(5*rules.Day, ms)
	equal(t, "target", b.target(), 24)
	equal(t, "level", b.Wounds[0].Level, 2)
	equal(t, "HR once treated again", b.keep(b.with(ms).Treat(b.Character, 0, physician(60), true)).Wounds[0].HR, 5)
}

func TestOnlySurgeryCouldStartBleeding(t *testing.T) {
	b := knight(t).has(at("hand", 4, sohl.Blunt)).has(at("hand", 3, sohl.Edged)).has(at("hand", 5, sohl.Fire)).bleeds()
	for place, want := range map[int]bool{-1: false, 0: true, 1: false, 2: false, 3: false} {
		equal(t, fmt.Sprint("wound ", place), b.with("").TreatmentCouldBleed(b.Character, place), want)
	}
	b.Sheet.Undying = true
	equal(t, "one who is not mortal", b.with("").TreatmentCouldBleed(b.Character, 0), false)
}

func TestAGMsHRCountsAsATreatment(t *testing.T) {
	for hr, infection := range map[int]sohl.HR{4: 5, 5: 0} {
		b := knight(t).has(at("calf", 2, sohl.Edged))
		b.keep(b.with("").CorrectWound(b.Character, 0, rules.WoundCorrection{HR: &hr}))
		refusal(t, rules.ErrTreated)(b.with("").Treat(b.Character, 0, physician(60), false))
		equal(t, "infection", b.pass(5*rules.Day, cf).Infection.HR, infection)
	}
}

func TestWoundsHealInAComaTheOldestFirst(t *testing.T) {
	b := knight(t).has(at("calf", 2, sohl.Edged)).has(at("hand", 3, sohl.Edged)).treat(ms).treat(ms).coma(skullS3, "9").pass(5*rules.Day, cs+ms)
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
		equal(t, name, tc.pass(5*rules.Day, cf).Infection.HR, tc.want)
	}
}

func TestAnUntreatedWoundIsInfectedWithNoDie(t *testing.T) {
	for level, want := range map[sohl.Level]sohl.HR{1: 5, 2: 4, 3: 4, 4: 3, 5: 3} {
		// The second release stored HR 2 for a Grievous wound, and kept it as the level fell.
		for _, stored := range []sohl.HR{0, 2} {
			b := knight(t).has(at("calf", level, sohl.Fire))
			b.Wounds[0].HR = stored
			b.pass(5*rules.Day, "")
			equal(t, "infection", b.Infection.HR, want)
			equal(t, "level", b.Wounds[0].Level, level)
		}
	}
	b := knight(t).has(at("calf", 1, sohl.Fire)).pass(10*rules.Day, ms)
	equal(t, "the infection that follows the first", b.Infection.HR, 5)
}

func TestWhenAnUntreatedWoundCouldFirstBeTested(t *testing.T) {
	cut := func() *bed { return knight(t).has(at("calf", 2, sohl.Edged)) }
	for name, tc := range map[string]struct {
		*bed
		days rules.Minutes
	}{
		"fresh":                   {cut(), 5},
		"two days old":            {cut().pass(2*rules.Day, ""), 3},
		"one roll from a cure":    {cut().infect(4), 5},
		"two rolls":               {cut().infect(3), 10},
		"three rolls":             {cut().infect(1), 15},
		"cured between two tests": {cut().pass(2*rules.Day, "").infect(5), 8},
	} {
		equal(t, name+", a minute short", tc.UntreatedWoundTestedWithin(tc.days*rules.Day-1), false)
		equal(t, name, tc.UntreatedWoundTestedWithin(tc.days*rules.Day), true)
	}
	equal(t, "treated", cut().treat(cf).UntreatedWoundTestedWithin(rules.MaxAdvance), false)
}

func TestAnInfectionStopsHealingButNotItsRhythm(t *testing.T) {
	b := knight(t).has(at("calf", 2, sohl.Edged)).treat(cf).pass(rules.Day, "").has(at("hand", 2, sohl.Edged)).treat(ms).pass(4*rules.Day, cf)
	equal(t, "weakness", b.Weakness(), 5)
	b.pass(5*rules.Day, ms)
	equal(t, "target of 48 less 5", b.target(), 43)
	b.pass(5*rules.Day, ms+mf)
	equal(t, "infected", b.Infection.Running(), false)
	equal(t, "wounds once the second is tested", len(b.pass(rules.Day, cs).Wounds), 1)
}

func TestAnInfectionStopsAtHR1(t *testing.T) {
	b := knight(t).infect(2).pass(15*rules.Day, cf+cf+mf).is(rules.Awake)
	equal(t, "HR", b.Infection.HR, 1)
	equal(t, "HR after a success", b.pass(5*rules.Day, ms).Infection.HR, 2)
}

func TestAHealersWoundsCount(t *testing.T) {
	patient := knight(t).has(at("calf", 2, sohl.Edged)).bleeds().infect(4)
	healer := admit(t, traits{rules.HealingBase: 12, rules.Physician: 60})
	effort := rules.Effort{Healer: &healer.Character}
	target := func() int {
		effect, err := patient.with(ms).Staunch(patient.Character, 1, effort)
		equal(t, "error", err, nil)
		return effect.Events[0].(rules.Staunched).Target
	}
	healer.has(at("foot", 5, sohl.Blunt))
	equal(t, "with an unusable leg", target(), 60)
	healer.has(at("jaw", 1, sohl.Blunt))
	equal(t, "with a Minor wound", target(), 55)
	healer.has(at("thorax", 2, sohl.Blunt))
	equal(t, "with a Serious one too", target(), 50)
	healer.LastingHarm = []rules.Impairment{{Part: sohl.Arm, Penalty: 15}}
	equal(t, "with lasting harm", target(), 45)
	healer.has(at("hand", 4, sohl.Blunt))
	refusal(t, rules.ErrHealerImpaired)(patient.with("").Staunch(patient.Character, 1, effort))
	refusal(t, rules.ErrHealerImpaired)(patient.with("").Treat(patient.Character, 0, effort, false))
	refusal(t, rules.ErrHealerImpaired)(patient.with("").Nurse(patient.Character, effort))
}

func TestAWoundKeepsItsNumberWhenAnEarlierOneHeals(t *testing.T) {
	hand := func(level sohl.Level) rules.Description { return at("hand", level, sohl.Edged) }
	b := knight(t).has(hand(1)).has(at("foot", 2, sohl.Edged)).has(hand(3)).treat(ms).treat(ms).treat(ms).pass(5*rules.Day, ms+mf+mf)
	equal(t, "the foot, the second hand and a new one", fmt.Sprint(rules.WoundNumbers(b.has(hand(2)).Wounds)), "[1 2 3]")
}

func TestAPartTakesTheWorstOfItsWoundsAndItsLastingHarm(t *testing.T) {
	left := func(d rules.Description) rules.Description {
		d.Side = sohl.Left
		return d
	}
	b := knight(t).has(left(at("knee", 2, sohl.Blunt))).treat(cf).pass(60*rules.Day, mf+mf+mf+mf+mf+mf+mf+mf+mf+mf+ms+ms)
	b.has(left(at("foot", 2, sohl.Edged))).has(left(at("eye", 1, sohl.Edged))).has(at("jaw", 2, sohl.Blunt)).has(at("pelvis", 4, sohl.Fire))
	want := []rules.Impairment{{Part: sohl.Head, Penalty: 10}, {Part: sohl.Torso, Penalty: sohl.Unusable}, {Part: sohl.Leg, Side: sohl.Left, Penalty: 15}}
	equal(t, "impairments", fmt.Sprint(b.Impairments()), fmt.Sprint(want))
	b = knight(t).has(at("knee", 2, sohl.Blunt)).treat(ms).pass(20*rules.Day, mf+mf+mf+cs)
	equal(t, "impairments after a good treatment", len(b.Impairments()), 0)
}

func TestTheWoundsOfTheUndyingNeitherBleedNorHeal(t *testing.T) {
	b := knight(t)
	b.Sheet.Undying = true
	b.keep(b.with(cs).TakeWound(b.Character, at("calf", 5, sohl.Edged), 0, 0)).treat(cf).bleeds().pass(100*rules.Day, "")
	equal(t, "bleeds", b.WoundBleeds(), false)
	equal(t, "level", b.Wounds[0].Level, 5)
}

func TestTheOldestPossibleWoundStaysPossible(t *testing.T) {
	b := knight(t).has(at("calf", 2, sohl.Edged))
	b.Wounds[0].Age = rules.MaxTime
	equal(t, "age", b.pass(rules.Day, "").Wounds[0].Age, rules.MaxTime)
}

func TestAConsciousPatientTreatsThemselfWithTheirOwnFatigue(t *testing.T) {
	b := knight(t).has(at("hand", 2, sohl.Edged)).infect(4)
	self := rules.Effort{Healer: &b.Character, Modifier: 3}
	refusal(t, rules.MissingTraits{rules.Physician})(b.with("").Treat(b.Character, 0, self, false))
	b.edit(traits{rules.Physician: 50}, "")
	effect, err := b.with(ms).Treat(b.Character, 0, self, false)
	b.keep(effect, err)
	equal(t, "50, 10 for the wound and 3, less 10 for the hand and 5 weakness", effect.Events[0].(rules.Treated).Target, 48)
	b.setShock(sohl.Incapacitated, 0).bleeds()
	refusal(t, rules.ErrHealerCannotAct)(b.with("").Staunch(b.Character, 1, self))
}

func TestTheWoundToTreatIsTheWorstThatCanBe(t *testing.T) {
	b := knight(t).has(at("hand", 1, sohl.Edged)).bleeds().has(at("foot", 3, sohl.Edged))
	equal(t, "first", b.ToTreat(), 2)
	equal(t, "second", b.treat(ms).ToTreat(), 0)
	equal(t, "last, the one that bleeds", b.treat(ms).ToTreat(), 1)
	equal(t, "none", b.staunch(cs).treat(ms).ToTreat(), -1)
}
