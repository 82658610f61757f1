// Package rulestest builds dice, tracks and characters for tests.
package rulestest

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bedside/rules/dice"
	"bedside/rules/nwod"
)

// Check runs a property from a fixed seed, so that a run repeats. -rapid.seed picks another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Track reads a track as [nwod.Track.String] writes it.
func Track(text string) nwod.Track {
	return nwod.Track{
		Boxes:      len(text),
		Aggravated: strings.Count(text, "*"),
		Lethal:     strings.Count(text, "X"),
		Bashing:    strings.Count(text, "/"),
	}
}

// Seeded returns fair dice that fall the same way each time.
func Seeded(seed uint64) dice.Source { return dice.Random(rand.NewPCG(seed, 0)) }

// Faces returns dice that fall as given. The test fails unless exactly those are drawn.
func Faces(tb testing.TB, faces string) dice.Source {
	tb.Helper()
	cup, err := dice.NewCup(faces, Seeded(0))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := cup.Check(); err != nil || cup.Drawn() != cup.Entered() {
			tb.Errorf("faces %q: %d dice were drawn (%v)", faces, cup.Drawn(), err)
		}
	})
	return cup
}
