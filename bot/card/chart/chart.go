// Package chart draws the course of a coma, Extended Shock or an infection as stacked bands: awake
// rising from below, dead falling from above, and what is left still under.
//
// It uses gonum/plot's drawing packages and not its root, which links in twelve fonts and
// five file formats and costs the process about 5 MiB.
package chart

import (
	"errors"
	"slices"

	"gonum.org/v1/plot/vg"
)

// A Course gives a patient's chances over time.
type Course struct {
	// Awake[d] and Dead[d] are the chances, from 0 to 1, that the patient has recovered or has
	// died by step d. Step 0 is now. Both rise, and have the same length of at least 2.
	Awake, Dead []float64
	// DaysPerStep is 1 for a coma, and 1/6 for Extended Shock.
	DaysPerStep float64
	// Well names those who have recovered, such as "Awake", and Under the rest, such as "In the coma".
	Well, Under string
}

// Lengths are in pixels. A phone shows the picture at half its size.
const (
	width, height = 660, 400

	left, right = 84, width - 20
	bottom, top = 88, height - 24
)

// PNG draws a course. It is safe for concurrent use.
func PNG(c Course) ([]byte, error) {
	if len(c.Awake) < 2 || len(c.Dead) != len(c.Awake) || !(c.DaysPerStep > 0) {
		return nil, errors.New("chart: a course needs two curves over the same two or more steps of time")
	}
	return render(c.draw)
}

func (c Course) draw(s sheet) {
	steps := len(c.Awake)
	alive := make([]float64, steps)
	for d, dead := range c.Dead {
		alive[d] = 1 - dead
	}
	bands := []band{
		{name: c.Well, fill: awakeShade, ink: paper, low: make([]float64, steps), high: c.Awake},
		{name: c.Under, fill: underShade, ink: white, low: c.Awake, high: alive},
		{name: "Dead", fill: deadShade, ink: white, low: alive, high: slices.Repeat([]float64{1}, steps)},
	}
	bands = slices.DeleteFunc(bands, band.empty)

	for _, b := range bands {
		s.FillPolygon(b.fill, b.outline())
	}
	drawChanceAxis(s)
	drawTimeAxis(s, steps, c.DaysPerStep)
	drawLabels(s, bands)
}

// across gives the x of a share of the whole time, and up gives the y of a chance.
func across(share float64) vg.Length { return left + vg.Length(share)*(right-left) }
func up(chance float64) vg.Length    { return bottom + vg.Length(chance)*(top-bottom) }
