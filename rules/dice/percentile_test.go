package dice_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bedside/rules/dice"
)

// played is a cup from which these dice have been drawn.
func played(t *testing.T, faces string, drawn ...dice.Die) *dice.Cup {
	t.Helper()
	cup, err := dice.NewCup(faces, always(4))
	if err != nil {
		t.Fatalf("%q: %v", faces, err)
	}
	for _, d := range drawn {
		cup.Roll(d)
	}
	return cup
}

func TestAsPercentile(t *testing.T) {
	pairs := map[string]int{"3 70": 73, "7 00": 7, "0 00": 100, "[70, 3]": 73, "70+3": 73}
	for face := 1; face <= 100; face++ {
		pairs[fmt.Sprintf("%d0 %d", face/10%10, face%10)] = face
	}
	for faces, want := range pairs {
		cup, isPair := played(t, faces, dice.D10).AsPercentile()
		if !isPair {
			t.Fatalf("%q is no pair", faces)
		}
		got := cup.Roll(dice.D100)
		if got != want || cup.Check() != nil {
			t.Errorf("%q gave %d, %v; want %d", faces, got, cup.Check(), want)
		}
		got = cup.Roll(dice.D10)
		if got != 4 || !slices.Equal(cup.Dice(), []dice.Die{dice.D100, dice.D10}) {
			t.Errorf("%q went on with %d, having drawn %v", faces, got, cup.Dice())
		}
	}
	for _, faces := range []string{"", "70", "7 3", "73 3", "70 10", "3 10", "100 3", "70 30", "70 3 4", "0 7"} {
		if _, isPair := played(t, faces).AsPercentile(); isPair {
			t.Errorf("%q is taken for a pair", faces)
		}
	}
}

func TestCouldBePercentile(t *testing.T) {
	for _, tc := range []struct {
		faces string
		drawn []dice.Die
		want  int
	}{
		{"60 3", []dice.Die{100, 10}, 63},
		{"60 3", []dice.Die{100}, 63},
		{"00 0", []dice.Die{100, 10}, 100},
		{"49 2 00 7", []dice.Die{100, 10, 100, 10}, 7},
		{"60 3", []dice.Die{100, 100}, 0},
		{"10 3", []dice.Die{10, 10}, 0},
		{"61 3", []dice.Die{100, 10}, 0},
		{"60 10", []dice.Die{100, 10}, 0},
		{"100 3", []dice.Die{100, 10}, 0},
		{"60", []dice.Die{100, 10}, 0},
		{"60 3", nil, 0},
	} {
		if got, could := played(t, tc.faces, tc.drawn...).CouldBePercentile(); got != tc.want || could != (tc.want != 0) {
			t.Errorf("%q as %v gave %d, %t; want %d", tc.faces, tc.drawn, got, could, tc.want)
		}
	}
}

func TestTwoFacesForALoneD100AreRefusedWithAHint(t *testing.T) {
	for _, faces := range []string{"7 3", "0 7", "0 0", "70 3"} {
		if err := played(t, faces, dice.D100).Check(); err == nil || !strings.HasSuffix(err.Error(), "one number") {
			t.Errorf("%q gave %v; want the hint", faces, err)
		}
	}
}

func TestNoughtIsTenOnlyOnAD10(t *testing.T) {
	for faces, fits := range map[string]bool{"1": true, "6": true, "7": false, "0": false, "00": false} {
		if err := played(t, faces, 6).Check(); (err == nil) != fits {
			t.Errorf("%q on a d6 gave %v", faces, err)
		}
	}
}
