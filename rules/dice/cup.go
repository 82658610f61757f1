package dice

import (
	"fmt"
	"slices"
	"strings"
)

// A Cup is a [Source] that gives entered faces first, rolls whatever is missing, and
// remembers what was drawn. Call [Cup.Check] before trusting a result that used it.
type Cup struct {
	entered []entry
	rest    Source
	drawn   []Die
	misfit  error
}

// NewCup reads faces with any brackets, marks or words between them. As on real dice, 0 is a
// d10's 10 and 00 is 100. A number that is plainly no face, such as a total or the 3d10 before
// the faces, is passed over, and one in doubt is refused. With blank text, every die comes
// from rest. An error is a clause that repeats none of the text but its numbers.
func NewCup(faces string, rest Source) (*Cup, error) {
	entered, err := readFaces(faces)
	if err != nil {
		return nil, err
	}
	return &Cup{entered: entered, rest: rest}, nil
}

// Roll gives the next face.
func (c *Cup) Roll(d Die) int {
	i := len(c.drawn)
	c.drawn = append(c.drawn, d)
	switch {
	case c.misfit != nil:
		return 1 // The result will be refused, so no real die is spent on it.
	case i >= len(c.entered):
		return c.rest.Roll(d)
	}
	face := c.entered[i].face
	if face == 0 && d == D10 {
		return int(D10)
	}
	if face < 1 || face > int(d) {
		c.misfit = fmt.Errorf("face %d is %d, where a %v was needed (1 to %d)", i+1, face, d, d)
		return 1
	}
	return face
}

// Entered counts the faces that were entered.
func (c *Cup) Entered() int { return len(c.entered) }

// Drawn counts the dice drawn so far.
func (c *Cup) Drawn() int { return len(c.drawn) }

// Dice lists the dice drawn so far, in order.
func (c *Cup) Dice() []Die { return slices.Clone(c.drawn) }

// DropSpare forgets the entered faces that were not drawn, and reports whether there were any.
func (c *Cup) DropSpare() bool {
	spare := len(c.entered) > len(c.drawn)
	c.entered = c.entered[:min(len(c.entered), len(c.drawn))]
	return spare
}

// Check reports an entered face that did not fit its die, or was left over.
func (c *Cup) Check() error {
	problem := c.misfit
	if spare := len(c.entered) - len(c.drawn); problem == nil && spare > 0 {
		problem = fmt.Errorf("%d left over, since this needed %s", spare, c.needed())
	}
	if problem != nil && len(c.entered) == 2 && slices.Index(c.drawn, D100) == 0 {
		return fmt.Errorf("%w; if those are the tens and units of a d100, enter them as one number", problem)
	}
	return problem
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
