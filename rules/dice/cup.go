package dice

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A Cup is a [Source] that gives entered faces first, rolls whatever is missing, and
// remembers what was drawn. Call [Cup.Check] before trusting a result that used it.
type Cup struct {
	entered []int
	rest    Source
	drawn   []Die
	misfit  error
}

// NewCup reads faces split by spaces, commas or semicolons. As on real dice, 0 is a
// d10's 10 and 00 is 100. With no faces, every die comes from rest.
func NewCup(faces string, rest Source) (*Cup, error) {
	cup := &Cup{rest: rest}
	for word := range strings.FieldsFuncSeq(faces, separates) {
		face, err := strconv.ParseUint(word, 10, 8)
		if word == "00" {
			face = uint64(D100)
		}
		if err != nil || face > uint64(D100) {
			return nil, fmt.Errorf("entry %d is not the face of a d10 or a d100", len(cup.entered)+1)
		}
		cup.entered = append(cup.entered, int(face))
	}
	return cup, nil
}

func separates(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }

// Roll gives the next face.
func (c *Cup) Roll(d Die) int {
	i := len(c.drawn)
	c.drawn = append(c.drawn, d)
	if i >= len(c.entered) || c.misfit != nil {
		return c.rest.Roll(d)
	}
	face := c.entered[i]
	if face == 0 && d == D10 {
		return int(D10)
	}
	if face < 1 || face > int(d) {
		c.misfit = fmt.Errorf("face %d is %d, where a %v was needed (1 to %d)", i+1, face, d, d)
		return c.rest.Roll(d)
	}
	return face
}

// Entered counts the faces that were entered.
func (c *Cup) Entered() int { return len(c.entered) }

// Drawn counts the dice drawn so far.
func (c *Cup) Drawn() int { return len(c.drawn) }

// Check reports an entered face that did not fit its die, or was left over.
func (c *Cup) Check() error {
	if c.misfit != nil || len(c.entered) <= len(c.drawn) {
		return c.misfit
	}
	return fmt.Errorf("%d left over, since this needed %s", len(c.entered)-len(c.drawn), c.needed())
}

// needed spells the dice drawn, such as "1 d100, then 3 d10".
func (c *Cup) needed() string {
	if len(c.drawn) == 0 {
		return "no dice"
	}
	var runs []string
	start := 0
	for i, d := range c.drawn {
		if i+1 == len(c.drawn) || c.drawn[i+1] != d {
			runs = append(runs, fmt.Sprintf("%d %v", i+1-start, d))
			start = i + 1
		}
	}
	return strings.Join(runs, ", then ")
}
