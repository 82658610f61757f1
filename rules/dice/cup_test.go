package dice_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bedside/rules/dice"
)

type always int

func (a always) Roll(dice.Die) int { return int(a) }

func ExampleNewCup() {
	cup, _ := dice.NewCup("00, 0", always(4))
	fmt.Println(cup.Roll(dice.D100), cup.Roll(dice.D10), cup.Roll(dice.D10), cup.Check())
	// Output: 100 10 4 <nil>
}

func TestCup(t *testing.T) {
	course := []dice.Die{dice.D100, dice.D10, dice.D10}
	for _, tc := range []struct {
		faces   string
		want    []int
		problem string
	}{
		{faces: "49 7 10", want: []int{49, 7, 10}},
		{faces: " 05;0,\t3\u00a0", want: []int{5, 10, 3}},
		{faces: "100", want: []int{100, 4, 4}},
		{faces: "", want: []int{4, 4, 4}},
		{faces: "1 2 3 4 5", problem: "2 left over, since this needed 1 d100, then 2 d10"},
		{faces: "49 11", problem: "face 2 is 11, where a d10 was needed"},
		{faces: "49 00", problem: "face 2 is 100, where a d10 was needed"},
		{faces: "0", problem: "face 1 is 0, where a d100 was needed"},
		{faces: "101", problem: "entry 1 is not"},
		{faces: "3 -1", problem: "enter only the faces"},
		{faces: "3 4.5", problem: "enter only the faces"},
	} {
		var got []int
		cup, err := dice.NewCup(tc.faces, always(4))
		if err == nil {
			for _, d := range course {
				got = append(got, cup.Roll(d))
			}
			err = cup.Check()
		}
		if tc.problem == "" && (err != nil || !slices.Equal(got, tc.want)) {
			t.Errorf("%q gave %v, %v; want %v", tc.faces, got, err, tc.want)
		}
		if tc.problem != "" && (err == nil || !strings.Contains(err.Error(), tc.problem)) {
			t.Errorf("%q gave %v; want %q", tc.faces, err, tc.problem)
		}
	}
}
