package chart

import (
	"image"
	"sync"

	imagefont "golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// The sizes of text, which a phone shows at 12 and 15 pixels.
const small, large vg.Length = 24, 30

// typeface is parsed on first use, so that a bot that draws no chart never loads it.
var typeface = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return f
})

func face(size vg.Length) *font.Face {
	return &font.Face{Font: font.Font{Size: size}, Face: typeface()}
}

func textWidth(text string, size vg.Length) vg.Length { return face(size).Width(text) }

// write draws a line of text with its capitals centred on at.Y.
//
// It draws straight on the pixels, since the canvas's own text costs a thousand allocations a word.
func (s sheet) write(text string, size vg.Length, ink shade, at vg.Point, align draw.XAlignment) {
	const capitalHeight = 0.72
	at.X += vg.Length(align) * textWidth(text, size)
	at.Y -= size * capitalHeight / 2
	start := pixel(at.X, at.Y)
	pen := imagefont.Drawer{
		Dst:  s.greys,
		Src:  image.NewUniform(ink),
		Face: face(size).FontFace(dpi),
		Dot:  fixed.P(start.X, start.Y),
	}
	pen.DrawString(text)
}
