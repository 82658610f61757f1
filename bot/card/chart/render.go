package chart

import (
	"bytes"
	"image"
	imagedraw "image/draw"
	"image/png"
	"sync"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// dpi makes a length of 1 a pixel.
const dpi = 72

// A sheet is a canvas, measured from the bottom left, and the pixels behind it.
type sheet struct {
	draw.Canvas
	greys *image.RGBA
}

func pixel(x, y vg.Length) image.Point { return image.Pt(int(snap(x)), height-int(snap(y))) }

// fillBox paints whole pixels, which is sharper and quicker than filling a path.
func (s sheet) fillBox(fill shade, x, y, w, h vg.Length) {
	box := image.Rectangle{Min: pixel(x, y+h), Max: pixel(x+w, y)}
	imagedraw.Draw(s.greys, box, image.NewUniform(fill), image.Point{}, imagedraw.Src)
}

// An easel holds the megabytes of buffers that drawing a chart needs. Easels are pooled, so the next chart reuses them.
type easel struct {
	sheet   sheet
	picture *image.Paletted
	encoder *png.EncoderBuffer
}

var easels = sync.Pool{New: func() any {
	canvas := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(dpi))
	greys := canvas.Image().(*image.RGBA)
	return &easel{sheet: sheet{draw.New(canvas), greys}, picture: image.NewPaletted(greys.Rect, ramp())}
}}

// Get and Put make an easel its own [png.EncoderBufferPool].
func (e *easel) Get() *png.EncoderBuffer  { return e.encoder }
func (e *easel) Put(b *png.EncoderBuffer) { e.encoder = b }

// render gives paint a blank sheet, and encodes the shades that it leaves there.
func render(paint func(sheet)) ([]byte, error) {
	e := easels.Get().(*easel)
	defer easels.Put(e)

	e.sheet.fillBox(paper, 0, 0, width, height)
	paint(e.sheet)
	for i := range e.picture.Pix {
		e.picture.Pix[i] = e.sheet.greys.Pix[4*i]
	}

	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: e}
	if err := encoder.Encode(&file, e.picture); err != nil {
		return nil, err
	}
	return file.Bytes(), nil
}
