package dice

// isTens reports whether the entry is written as on a tens die: 00, 10 and so on to 90.
func (e entry) isTens() bool { return e.digits == 2 && e.face%10 == 0 }

// isUnits reports whether the entry is written as on a units die: 0 to 9.
func (e entry) isUnits() bool { return e.digits == 1 }

// percentile is the d100 that two dice show. With both at nought it is 100.
func percentile(tens, units int) int {
	if face := tens%100 + units; face != 0 {
		return face
	}
	return int(D100)
}

// pair reads exactly a tens and a units die as one d100. The units may come first,
// except in "3 10", which looks just like two d10s.
func pair(entered []entry) (face int, isPair bool) {
	if len(entered) != 2 {
		return 0, false
	}
	first, second := entered[0], entered[1]
	switch {
	case first.isTens() && second.isUnits():
		return percentile(first.face, second.face), true
	case first.isUnits() && second.isTens() && second.face != 10:
		return percentile(second.face, first.face), true
	}
	return 0, false
}

// AsPercentile gives a fresh cup, with the same source for missing dice, in which a tens and a
// units die are one d100: 70 3 is 73, and 00 0 is 100. It reports false unless the entered faces
// are exactly such a pair.
func (c *Cup) AsPercentile() (*Cup, bool) {
	face, isPair := pair(c.entered)
	if !isPair {
		return nil, false
	}
	return &Cup{entered: []entry{{face: face, digits: 2}}, rest: c.rest}, true
}

// CouldBePercentile finds the first tens face that was drawn as a d100 while the units face
// after it was drawn as a d10 or left over. It gives the one number that the two would be.
func (c *Cup) CouldBePercentile() (face int, could bool) {
	for i, d := range c.drawn {
		if i+1 >= len(c.entered) {
			break
		}
		tens, units := c.entered[i], c.entered[i+1]
		spareOrD10 := i+1 == len(c.drawn) || c.drawn[i+1] == D10
		if d == D100 && spareOrD10 && tens.isTens() && units.isUnits() {
			return percentile(tens.face, units.face), true
		}
	}
	return 0, false
}
