package sohl_test

import (
	"fmt"
	"strings"
	"testing"

	"bedside/rules/sohl"
)

var (
	grades     = []sohl.Grade{cf, mf, ms, cs}
	severities = []sohl.Severity{sohl.Minor, sohl.Serious, sohl.Grievous}
)

// row checks one row of a table, with its cells between spaces.
func row[Column, Cell any](t *testing.T, name string, columns []Column, cell func(Column) Cell, want string) {
	t.Helper()
	var cells []string
	for _, column := range columns {
		cells = append(cells, fmt.Sprint(cell(column)))
	}
	if got := strings.Join(cells, " "); got != want {
		t.Errorf("%s: got %s, want %s", name, got, want)
	}
}

func TestImpactGivesTheLevel(t *testing.T) {
	row(t, "level", []int{1, 4, 5, 9, 10, 14, 15, 19, 20, 25, 999}, sohl.LevelOf, "M1 M1 S2 S2 S3 S3 G4 G4 G5 G5 G5")
	name := func(l sohl.Level) string {
		return map[sohl.Severity]string{sohl.Minor: "minor", sohl.Serious: "serious", sohl.Grievous: "grievous"}[l.Severity()]
	}
	row(t, "severity", []sohl.Level{1, 2, 3, 4, 5}, name, "minor serious serious grievous grievous")
}

func TestWhichWoundsBleed(t *testing.T) {
	want := map[string]string{}
	for locations, wounds := range map[string]string{
		"neck,abdomen": "S3 edged,G4 edged,G4 piercing,G5 blunt,G5 edged,G5 piercing",
		"eye,nose,cheek,ear,mouth,jaw,thorax,pelvis,shoulder,thigh": "G4 edged,G4 piercing,G5 blunt,G5 edged,G5 piercing",
		"skull,upper arm,elbow,forearm,knee,calf":                   "G5 blunt,G5 edged,G5 piercing",
		"hand,foot": "",
	} {
		for name := range strings.SplitSeq(locations, ",") {
			want[name] = wounds
		}
	}
	for _, location := range sohl.Locations {
		var bleeding []string
		for level := sohl.Level(1); level <= 5; level++ {
			for _, aspect := range sohl.Aspects {
				if location.Bleeds(aspect, level) {
					bleeding = append(bleeding, fmt.Sprint(level, " ", aspect))
				}
			}
		}
		if got := strings.Join(bleeding, ","); got != want[location.String()] {
			t.Errorf("the %v bleeds at %s", location, got)
		}
	}
}

func TestBloodLostAndLevelsHealed(t *testing.T) {
	row(t, "blood lost", grades, sohl.Grade.BloodLost, "3 2 1 0")
	row(t, "S3 after a Healing Test", grades, sohl.Level(3).After, "S3 S3 S2 M1")
	row(t, "M1 after a Healing Test", grades, sohl.Level(1).After, "M1 M1 healed healed")
}

func TestTreatmentModifiers(t *testing.T) {
	for aspect, want := range map[sohl.Aspect]string{
		sohl.Blunt: "30 10 0,surgery", sohl.Edged: "20 10 0,surgery", sohl.Piercing: "10 0 -10,surgery", sohl.Fire: "20 10 0",
	} {
		row(t, aspect.String(), severities, func(s sohl.Severity) string {
			cell := fmt.Sprint(sohl.TreatmentModifier(aspect, s))
			if sohl.NeedsSurgery(aspect, s) {
				cell += ",surgery"
			}
			return cell
		}, want)
	}
}

func TestHealingRates(t *testing.T) {
	// 7 stands for healed.
	for grade, want := range map[sohl.Grade]string{cf: "4 3 2", mf: "5 4 3", ms: "6 5 4", cs: "7 6 5"} {
		row(t, grade.String(), severities, func(s sohl.Severity) sohl.HR { return sohl.TreatedHR(s, grade) }, want)
	}
}

func TestNursingBonus(t *testing.T) {
	for mastery, want := range map[int]string{0: "0 0 0 0", 49: "0 0 0 1", 72: "1 2 3 4", 90: "3 4 5 5", 200: "5 5 5 5"} {
		row(t, fmt.Sprint("Physician ", mastery), grades, func(g sohl.Grade) int { return sohl.NursingBonus(mastery, g) }, want)
	}
}

func TestInfectionWeakness(t *testing.T) {
	row(t, "weakness", []sohl.HR{0, 1, 2, 3, 4, 5}, sohl.InfectionWeakness, "0 10 10 5 5 0")
}

func TestImpairment(t *testing.T) {
	for hr, want := range map[sohl.HR]string{2: "5 10 ", 5: "5 10 ", 6: "0 10 "} {
		row(t, fmt.Sprint("HR ", hr), severities, func(s sohl.Severity) int { return sohl.ImpairmentOf(s, hr) }, want+fmt.Sprint(sohl.Unusable))
	}
}

func TestLastingHarm(t *testing.T) {
	row(t, "harm", []int{0, 19, 20, 39, 40, 60, 80, 99, 100, 500}, sohl.LastingHarm, "0 0 5 5 10 15 20 20 25 25")
	for aspect, want := range map[sohl.Aspect]string{
		sohl.Blunt: "[] [3 4] [1 2 3 4]", sohl.Edged: "[] [] [1 2 3 4]", sohl.Piercing: "[] [3] [1 2 3 4]", sohl.Fire: "[] [] [1 2 3]",
	} {
		row(t, aspect.String(), severities, func(s sohl.Severity) (rates []sohl.HR) {
			for hr := sohl.HR(1); hr <= 6; hr++ {
				if sohl.MayLast(aspect, s, hr) {
					rates = append(rates, hr)
				}
			}
			return rates
		}, want)
	}
}
