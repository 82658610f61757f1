package dice_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bedside/rules/dice"
	"bedside/rules/rulestest"
)

var (
	// A clause has only small letters and plain punctuation, and code spans that close.
	clause    = regexp.MustCompile("^(?:[a-z0-9 ,;()]|`[0-9 ]+`)+$")
	onlyFaces = regexp.MustCompile(`^(?:[1-9]\d?[ ,;]+)*[1-9]\d?$`)
	ascii     = regexp.MustCompile(`^[ -~]*$`)
	digits    = regexp.MustCompile(`\d+`)
)

func FuzzCup(f *testing.F) {
	for _, seed := range []string{
		"8 3", "0,00;100", "-1", "999999999999999999999", "５", "70 3", "3d10!>=8 (8, 3, 7) = 18", "8-3-7",
		"🎲 2 **10✓** · added 9✓ → 2 successes", "60 against 48 → HR 4 → 2, next in 3 days",
	} {
		f.Add(seed, uint8(5))
	}
	f.Fuzz(func(t *testing.T, text string, kinds uint8) {
		cup, err := dice.NewCup(text, rulestest.Seeded(1))
		if err != nil {
			if !clause.MatchString(err.Error()) || onlyFaces.MatchString(text) && len(text) <= 6000 {
				t.Fatalf("%q was refused with %q", text, err)
			}
			return
		}
		var drawn []dice.Die
		for i := range 4 {
			d := []dice.Die{dice.D10, dice.D100, 6, 2}[kinds>>(2*i)&3]
			drawn = append(drawn, d)
			face := cup.Roll(d)
			if face < 1 || face > int(d) {
				t.Fatalf("%q gave %d on a %v", text, face, d)
			}
		}
		if err := cup.Check(); err == nil && cup.Entered() > 4 || err != nil && !clause.MatchString(err.Error()) {
			t.Fatalf("%q has %d faces for %v, and its check gave %v", text, cup.Entered(), drawn, err)
		}
		checkPair(t, text, cup)
		checkFacesWereTyped(t, text)
	})
}

// checkPair holds the two ways of finding a tens and a units die to the same d100.
func checkPair(t *testing.T, text string, cup *dice.Cup) {
	one, could := cup.CouldBePercentile()
	joined, isPair := cup.AsPercentile()
	if could && (one < 1 || one > 100 || cup.Entered() == 2 && !isPair) {
		t.Fatalf("%q could be %d, and is a pair: %t", text, one, isPair)
	}
	if !isPair {
		return
	}
	face := joined.Roll(dice.D100)
	if cup.Entered() != 2 || joined.Check() != nil || could && face != one {
		t.Fatalf("%q is the pair %d (%v), and could be %d", text, face, joined.Check(), one)
	}
}

// checkFacesWereTyped holds each face to a whole number of the text, in order, and a bare
// list to losing none.
func checkFacesWereTyped(t *testing.T, text string) {
	faces, err := entered(text)
	if err != nil || !ascii.MatchString(text) {
		return
	}
	var typed []int
	for _, run := range digits.FindAllString(text, -1) {
		if run == "00" {
			run = "100"
		}
		if number, err := strconv.Atoi(run); err == nil {
			typed = append(typed, number)
		}
	}
	if onlyFaces.MatchString(text) && !slices.Equal(faces, typed) {
		t.Fatalf("%q gave %v", text, faces)
	}
	for _, face := range faces {
		at := slices.Index(typed, face)
		if at < 0 {
			t.Fatalf("%q gave %v, which it does not hold in that order", text, faces)
		}
		typed = typed[at+1:]
	}
	if bare := strings.Trim(fmt.Sprint(faces), "[]"); len(bare) <= 6000 {
		if again, err := entered(bare); !slices.Equal(again, faces) {
			t.Fatalf("%q gave %v, which reads back as %v, %v", text, faces, again, err)
		}
	}
}
