package span

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"bedside/rules/core"
	"bedside/rules/dice"
)

const (
	maxDice  = 50
	minSides = 2
	maxSides = 100
	maxPlus  = 1000
)

var errDice = errors.New("it can have 1 to 50 dice of 2 to 100 sides, with up to 1,000 added and a unit after them, as in `2d6+1 hours`")

// A Roll is dice that count a unit of time, such as 2d6+1 minutes. Plus may be negative.
type Roll struct {
	Die   dice.Die     `cbor:"1,keyasint"`
	Unit  core.Minutes `cbor:"2,keyasint"`
	Faces []int        `cbor:"3,keyasint"`
	Plus  int          `cbor:"4,keyasint,omitzero"`
}

// throw gives each roll its faces, and adds up their time.
func throw(rolls []Roll, from dice.Source) (total core.Minutes) {
	for _, roll := range rolls {
		sum := roll.Plus
		for i := range roll.Faces {
			roll.Faces[i] = from.Roll(roll.Die)
			sum += roll.Faces[i]
		}
		total += core.Minutes(sum) * roll.Unit
	}
	return total
}

// loaded dice always show one face, or their highest if they have too few sides for it.
type loaded int

func (face loaded) Roll(d dice.Die) int { return min(int(face), int(d)) }

// throwPattern finds the count, the sides, what is added and the unit of "2d6+1 minutes". With nothing added, a space
// must come before the unit, since "1d6h" is a day and six hours. The unit takes in any digits, so "1d6+1d4" has none.
var throwPattern = regexp.MustCompile(`^(\d+)[dw](\d+)(?: ?([+-] ?\d+) ?| |$)(\w*)`)

// readThrow makes a roll, with blank faces, from a match of throwPattern.
func readThrow(match []string) (Roll, error) {
	// A number that is too long comes out as the largest int, and one that is left out as 0.
	count, _ := strconv.Atoi(match[1])
	sides, _ := strconv.Atoi(match[2])
	plus, _ := strconv.Atoi(strings.ReplaceAll(match[3], " ", ""))
	unit := units[match[4]]
	goodDice := 1 <= count && count <= maxDice && minSides <= sides && sides <= maxSides && match[2][0] != '0'
	if !goodDice || plus < -count || plus > maxPlus || unit < 1 {
		return Roll{}, errDice
	}
	return Roll{Die: dice.Die(sides), Unit: core.Minutes(unit), Faces: make([]int, count), Plus: plus}, nil
}
