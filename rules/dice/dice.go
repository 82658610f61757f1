// Package dice is where faces come from: a random source, or a table's real dice.
package dice

import (
	"math/rand/v2"
	"strconv"
)

// A Die is known by its number of sides.
type Die uint8

// The dice that the two games use.
const (
	D10  Die = 10
	D100 Die = 100
)

func (d Die) String() string { return "d" + strconv.Itoa(int(d)) }

// A Source gives the face of each die that the rules draw, from 1 up.
type Source interface {
	Roll(Die) int
}

type random struct{ rand *rand.Rand }

// Random returns fair dice that draw on a source of random bits. They are safe for concurrent use if that source is.
func Random(bits rand.Source) Source { return random{rand.New(bits)} }

func (r random) Roll(d Die) int { return 1 + r.rand.IntN(int(d)) }

// Worst is dice that always do their worst: a d100 shows 100, and any other die 1.
type Worst struct{}

// Roll gives the worst face.
func (Worst) Roll(d Die) int {
	if d == D100 {
		return int(D100)
	}
	return 1
}

type decided struct {
	from  Source
	faces map[Die]int
}

// Decided returns dice whose faces are known beforehand, one for each kind. A face that was entered
// into a [Cup] still comes first, and a kind with no face is rolled.
func Decided(from Source, faces map[Die]int) Source { return decided{from, faces} }

func (s decided) Roll(d Die) int {
	cup, isCup := s.from.(*Cup)
	switch {
	case s.faces[d] == 0, isCup && cup.Drawn() < cup.Entered():
		return s.from.Roll(d)
	case isCup:
		cup.drawn = append(cup.drawn, d)
	}
	return s.faces[d]
}
