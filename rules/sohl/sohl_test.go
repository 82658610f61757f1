package sohl_test

import (
	"fmt"
	"testing"

	"bedside/rules/dice"
	"bedside/rules/rulestest"
	"bedside/rules/sohl"
)

const (
	cf = sohl.CriticalFailure
	mf = sohl.MarginalFailure
	ms = sohl.MarginalSuccess
	cs = sohl.CriticalSuccess
)

func ExampleHealingBase() {
	fmt.Println(sohl.HealingBaseOf(13, 12), sohl.HealingBaseOf(12, 13), sohl.HealingBaseOf(14, 10))
	// Output: 13 12 12
}

func ExampleTrauma_ComaHR() {
	skull := sohl.Trauma{ShockValue: 5, InjuryLevel: 3}
	calf := sohl.Trauma{ShockValue: 1, InjuryLevel: 3}
	fmt.Println(skull.ComaHR(), calf.ComaHR(), sohl.Trauma{ShockValue: 9, InjuryLevel: 5}.ComaHR())
	// Output: 4 8 1
}

func TestRollTest(t *testing.T) {
	for _, tc := range []struct {
		total int
		roll  string
		want  sohl.Grade
	}{
		{45, "32", ms}, {45, "35", cs}, {45, "62", mf}, {45, "70", cf}, {45, "45", cs}, {45, "46", mf},
		{-20, "5", cs}, {-20, "6", mf}, {140, "95", cs}, {140, "96", mf}, {140, "00", cf},
	} {
		if got := sohl.GradeRoll(tc.total, rulestest.Faces(t, tc.roll).Roll(dice.D100)).Grade; got != tc.want {
			t.Errorf("%s against %d is a %v, want a %v", tc.roll, tc.total, got, tc.want)
		}
	}
}

func TestShockValues(t *testing.T) {
	got := map[int]string{}
	for _, l := range sohl.Locations {
		got[l.ShockValue()] += l.String() + ","
	}
	want := "map[1:upper arm,forearm,calf, 2:elbow,hand,knee,foot, 3:shoulder,thigh, " +
		"4:cheek,ear,mouth,jaw,thorax,abdomen,pelvis, 5:skull,eye,nose,neck,]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}

func TestShockIndex(t *testing.T) {
	for grade, want := range map[sohl.Grade]sohl.Shock{cf: sohl.Dead, mf: sohl.Unconscious, ms: sohl.Incapacitated, cs: sohl.Stunned} {
		if got := sohl.ShockIndex(8).After(grade).Shock(); got != want {
			t.Errorf("index 8 and a %v give %v, want %v", grade, got, want)
		}
	}
	for index, want := range map[sohl.ShockIndex]bool{4: false, 5: true, 10: true, 11: false} {
		if index.NeedsTest() != want {
			t.Errorf("index %d needs a test: want %v", index, want)
		}
	}
	if sohl.ShockIndex(6).Shock() != sohl.NoShock || sohl.ShockIndex(25).Shock() != sohl.Dead {
		t.Error("the ends of the table are wrong")
	}
}

func TestWorsened(t *testing.T) {
	for _, tc := range [][3]sohl.Shock{
		{sohl.NoShock, sohl.NoShock, sohl.NoShock},
		{sohl.Stunned, sohl.Stunned, sohl.Incapacitated},
		{sohl.Incapacitated, sohl.Stunned, sohl.Incapacitated},
		{sohl.Incapacitated, sohl.Incapacitated, sohl.Unconscious},
		{sohl.Unconscious, sohl.Unconscious, sohl.Unconscious},
		{sohl.Stunned, sohl.Unconscious, sohl.Unconscious},
	} {
		if got := tc[0].Worsened(tc[1]); got != tc[2] {
			t.Errorf("%v, then %v, is %v; want %v", tc[0], tc[1], got, tc[2])
		}
	}
}

func TestRetested(t *testing.T) {
	stunned := sohl.Stunned
	incapacitated := sohl.Incapacitated
	unconscious := sohl.Unconscious
	for state, column := range map[sohl.Shock][4]sohl.Recovery{
		stunned:       {cf: {Shock: stunned}, mf: {Shock: stunned}},
		incapacitated: {cf: {Shock: incapacitated, ExtendedHR: 4}, mf: {Shock: incapacitated, ExtendedHR: 5}, ms: {Shock: stunned}},
		unconscious:   {cf: {Shock: unconscious, Coma: true}, mf: {Shock: unconscious, ExtendedHR: 5}, ms: {Shock: stunned}},
	} {
		for grade, want := range column {
			if got := state.Retested(sohl.Grade(grade)); got != want {
				t.Errorf("%v and a %v give %+v, want %+v", state, sohl.Grade(grade), got, want)
			}
		}
	}
}

func TestCourseRollMovesHR(t *testing.T) {
	for grade, want := range map[sohl.Grade]sohl.HR{cf: 1, mf: 2, ms: 4, cs: 5} {
		if got := sohl.HR(3).After(grade); got != want {
			t.Errorf("HR 3 and a %v give %d, want %d", grade, got, want)
		}
	}
}
