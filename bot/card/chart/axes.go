package chart

import (
	"math"
	"strconv"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	tickLength = 8
	tickWidth  = 2

	numberRow  = bottom - 26
	captionRow = 26

	// mostTicks is as many numbers as a phone's width keeps apart.
	mostTicks = 8
)

func drawChanceAxis(s sheet) {
	for percent := 0; percent <= 100; percent += 25 {
		y := up(float64(percent) / 100)
		s.fillBox(axisShade, left-tickLength, y-tickWidth/2, tickLength, tickWidth)
		s.write(strconv.Itoa(percent)+"%", small, axisShade, vg.Point{X: left - tickLength - 4, Y: y}, draw.XRight)
		if 0 < percent && percent < 100 {
			s.StrokeLine2(draw.LineStyle{Color: gridVeil, Width: tickWidth}, left, y, right, y)
		}
	}
}

func drawTimeAxis(s sheet, steps int, step float64) {
	days := float64(steps) * step
	caption := "Days from now"
	span := days
	every := dayTick(days)
	if step < 1 && days <= 4 {
		caption = "Hours from now"
		span = days * 24
		every = 4 * int(math.Ceil(span/(4*mostTicks)))
	}
	// The right edge, the end of the last step, gets no tick: the course does not reach that moment.
	for n := 0; float64(n) < span-1e-9; n += every {
		x := snap(across(float64(n) / span))
		s.fillBox(axisShade, x-tickWidth/2, bottom-tickLength, tickWidth, tickLength)
		s.write(strconv.Itoa(n), small, axisShade, vg.Point{X: x, Y: numberRow}, draw.XCenter)
	}
	s.write(caption, small, axisShade, vg.Point{X: left - tickLength, Y: captionRow}, draw.XLeft)
}

// dayTick picks the finest of 1, 2, 5, 10, 20 and so on that leaves the numbers room.
func dayTick(days float64) int {
	for scale := 1; ; scale *= 10 {
		for _, every := range []int{scale, 2 * scale, 5 * scale} {
			if days <= float64(every*mostTicks) {
				return every
			}
		}
	}
}
