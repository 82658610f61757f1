package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A band is the area of the chart for one state, such as dead. At step d it spans the chances from low[d] to high[d].
type band struct {
	name      string
	fill, ink shade
	low, high []float64
}

// empty reports whether the band's chance would always be written as 0.0%.
func (b band) empty() bool {
	for d := range b.low {
		if b.high[d]-b.low[d] >= 0.0005 {
			return false
		}
	}
	return true
}

// edge is where step d starts. Whole pixels keep the stairs sharp.
func (b band) edge(d int) vg.Length {
	return snap(across(float64(d) / float64(len(b.low))))
}

func snap(l vg.Length) vg.Length { return vg.Length(math.Round(float64(l))) }

// outline gives the band's polygon, in stairs: a coma that ends on day 3 has not half ended on day 2.
func (b band) outline() []vg.Point {
	stairs := func(chances []float64) []vg.Point {
		points := make([]vg.Point, 0, 2*len(chances))
		for d, chance := range chances {
			y := snap(up(chance))
			points = append(points, vg.Point{X: b.edge(d), Y: y}, vg.Point{X: b.edge(d + 1), Y: y})
		}
		return points
	}
	back := stairs(b.high)
	slices.Reverse(back)
	return append(stairs(b.low), back...)
}

// room finds the middle of the tallest box of the given width inside the band.
func (b band) room(wide vg.Length) (middle vg.Point, tall vg.Length) {
	steps := int(math.Ceil(float64(wide) / (right - left) * float64(len(b.low))))
	for d := 0; d+steps <= len(b.low); d++ {
		floor := up(slices.Max(b.low[d : d+steps]))
		ceiling := up(slices.Min(b.high[d : d+steps]))
		if ceiling-floor > tall {
			tall = ceiling - floor
			middle = vg.Point{X: (b.edge(d) + b.edge(d+steps)) / 2, Y: (floor + ceiling) / 2}
		}
	}
	return middle, tall
}

// label names the band inside itself, as large as will fit, and reports whether anything did.
func (b band) label(s sheet) bool {
	const padding = 12
	for _, size := range []vg.Length{large, small} {
		wide := textWidth(b.name, size) + padding
		if middle, tall := b.room(wide + padding); tall >= size+padding {
			// The box takes out any grid line behind the name.
			s.fillBox(b.fill, middle.X-wide/2, middle.Y-size/2, wide, size)
			s.write(b.name, size, b.ink, middle, draw.XCenter)
			return true
		}
	}
	return false
}

// drawLabels labels the bands, with a key below for those that are too small.
func drawLabels(s sheet, bands []band) {
	const swatch = 20
	const gap = 8
	end := vg.Length(right)
	for _, b := range slices.Backward(bands) {
		labelled := b.label(s)
		if labelled {
			continue
		}
		s.write(b.name, small, axisShade, vg.Point{X: end, Y: captionRow}, draw.XRight)
		end -= textWidth(b.name, small) + gap + swatch
		s.fillBox(b.fill, end, captionRow-swatch/2, swatch, swatch)
		end -= 2 * gap
	}
}
