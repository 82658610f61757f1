// Package chart draws the course of a coma, Extended Shock or an infection as stacked bands: awake
// rising from below, dead falling from above, and what is left still under.
package chart

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strconv"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A Course gives a patient's chances over time.
type Course struct {
	// Awake[d] and Dead[d] are the chances, from 0 to 1, that the patient has recovered or has
	// died by step d. Step 0 is now. Both rise, and have the same length of at least 2.
	Awake, Dead []float64
	// A step lasts UnitsPerStep of the Unit, such as 4 "Hours".
	UnitsPerStep int
	Unit         string
	// Well names those who have recovered, such as "Awake", and Under the rest, such as "Coma".
	Well, Under string
}

// Lengths are in pixels, from the top left. A phone shows the picture at half its size.
const (
	width, height = 660, 400

	left, right = 84, 640
	top, bottom = 56, 324

	textSize = 24
	// mostTicks is as many numbers as a phone's width keeps apart.
	mostTicks = 8
)

// The chart is drawn in greys, and saved with a palette, which encodes several times faster than full colour.
// Text blends from paper to ink, so the greys above ink are free to stand for the bands' colours.
const (
	paper = 25
	ink   = 210

	deadShade  = 253
	underShade = 254
	awakeShade = 255
)

// palette gives the bands colours that differ in lightness, for readers who cannot tell hues apart.
func palette() (colours color.Palette) {
	for grey := range uint8(deadShade) {
		colours = append(colours, color.Gray{Y: grey})
	}
	return append(colours, color.RGBA{0x4B, 0x47, 0x55, 0xFF}, color.RGBA{0x3F, 0x7C, 0xD6, 0xFF}, color.RGBA{0xFF, 0xD6, 0x7E, 0xFF})
}

// typeface is parsed on first use, so that a bot that draws no chart never loads it.
var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gomedium.TTF) })

// PNG draws a course. It is safe for concurrent use.
func PNG(c Course) ([]byte, error) {
	if len(c.Awake) < 2 || len(c.Dead) != len(c.Awake) || c.UnitsPerStep < 1 {
		return nil, errors.New("chart: a course needs two curves over the same two or more steps of time")
	}
	letters, err := typeface()
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(letters, &opentype.FaceOptions{Size: textSize, DPI: 72})
	if err != nil {
		return nil, err
	}
	s := sheet{image.NewGray(image.Rect(0, 0, width, height)), face}
	s.fill(paper, 0, 0, width, height)
	s.drawBands(c)
	s.drawAxes(c)
	s.drawKey(c)

	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err = encoder.Encode(&file, &image.Paletted{Pix: s.Pix, Stride: s.Stride, Rect: s.Rect, Palette: palette()})
	return file.Bytes(), err
}

// A sheet is the picture while it is drawn.
type sheet struct {
	*image.Gray
	face font.Face
}

func (s sheet) fill(shade uint8, fromX, fromY, toX, toY int) {
	for y := fromY; y < toY; y++ {
		for x := fromX; x < toX; x++ {
			s.Pix[y*width+x] = shade
		}
	}
}

// write starts a line of text at x, with its middle at y, and gives the x of its end.
func (s sheet) write(text string, x, y int) int {
	pen := font.Drawer{Dst: s.Gray, Src: image.NewUniform(color.Gray{Y: ink}), Face: s.face, Dot: fixed.P(x, y+textSize/3)}
	pen.DrawString(text)
	return pen.Dot.X.Round()
}

func (s sheet) widthOf(text string) int { return font.MeasureString(s.face, text).Round() }

// across gives the x of a share of the whole time, and up gives the y of a chance.
func across(part, whole int) int { return left + part*(right-left)/whole }
func up(chance float64) int      { return bottom - int(chance*(bottom-top)+0.5) }

// drawBands draws in stairs: a coma that ends on day 3 has not half ended on day 2.
func (s sheet) drawBands(c Course) {
	for step, awake := range c.Awake {
		from, to := across(step, len(c.Awake)), across(step+1, len(c.Awake))
		s.fill(underShade, from, top, to, bottom)
		s.fill(deadShade, from, top, to, up(1-c.Dead[step]))
		s.fill(awakeShade, from, up(awake), to, bottom)
	}
}

func (s sheet) drawAxes(c Course) {
	const tick = 8
	for percent := 0; percent <= 100; percent += 25 {
		y, label := up(float64(percent)/100), strconv.Itoa(percent)+"% "
		s.fill(ink, left-tick, y-1, left, y+1)
		s.write(label, left-tick-s.widthOf(label), y)
	}
	// The right edge, the end of the last step, gets no tick: the course does not reach that moment.
	steps := len(c.Awake)
	for step := 0; step < steps; step += stepsPerTick(steps) {
		x, label := across(step, steps), strconv.Itoa(step*c.UnitsPerStep)
		s.fill(ink, x-1, bottom, x+1, bottom+tick)
		s.write(label, x-s.widthOf(label)/2, bottom+textSize)
	}
	s.write(c.Unit+" from now", left-tick, height-textSize)
}

// stepsPerTick picks the finest of 1, 2, 5, 10, 20 and so on that leaves the numbers room.
func stepsPerTick(steps int) int {
	for scale := 1; ; scale *= 10 {
		for _, every := range []int{scale, 2 * scale, 5 * scale} {
			if steps <= every*mostTicks {
				return every
			}
		}
	}
}

// drawKey names the bands above the chart. It leaves out the dead where none can die.
func (s sheet) drawKey(c Course) {
	const swatch, gap, y = 20, 8, top / 2
	x := left
	name := func(shade uint8, text string) {
		s.fill(shade, x, y-swatch/2, x+swatch, y+swatch/2)
		x = s.write(text, x+swatch+gap, y) + swatch
	}
	name(awakeShade, c.Well)
	name(underShade, c.Under)
	if slices.Max(c.Dead) > 0 {
		name(deadShade, "Dead")
	}
}
