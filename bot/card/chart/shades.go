package chart

import "image/color"

// A shade is a place on one ramp of colours that runs from dark to light.
//
// The chart is drawn in greys, and each grey is then read as an index into the ramp. So
// lightness alone tells the bands apart, whatever colours a reader can see, and the picture
// is a paletted PNG, which encodes several times faster than one in full colour.
type shade uint8

const (
	paper      shade = 0
	deadShade  shade = 60
	underShade shade = 120
	axisShade  shade = 180
	awakeShade shade = 225
	white      shade = 255
)

// gridVeil is the translucent black of the grid lines, which darkens whichever band lies under them.
var gridVeil = color.NRGBA{A: 24}

func (s shade) RGBA() (r, g, b, a uint32) { return color.Gray{Y: uint8(s)}.RGBA() }

// ramp blends from each named shade's colour to the next.
func ramp() color.Palette {
	stops := []struct {
		at      shade
		r, g, b int
	}{
		{paper, 0x17, 0x19, 0x20},
		{deadShade, 0x4B, 0x47, 0x55},
		{underShade, 0x3F, 0x7C, 0xD6},
		{axisShade, 0xC3, 0xC9, 0xD4},
		{awakeShade - 20, 0xE6, 0xBC, 0x66}, // what the grid line darkens it to
		{awakeShade, 0xFF, 0xD6, 0x7E},
		{white, 0xFF, 0xFF, 0xFF},
	}
	palette := make(color.Palette, int(white)+1)
	for i, to := range stops[1:] {
		from := stops[i]
		span := int(to.at - from.at)
		for step := range span + 1 {
			mix := func(a, b int) uint8 { return uint8(a + (b-a)*step/span) }
			palette[int(from.at)+step] = color.NRGBA{R: mix(from.r, to.r), G: mix(from.g, to.g), B: mix(from.b, to.b), A: 0xFF}
		}
	}
	return palette
}
