package figure

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"slices"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/cramcert/cramcert/internal/mistake"
)

const (
	inch       = 25.4 // millimetres
	mostPixels = 64e6
	pixelBytes = 10 // in the picture, its grey copy and the rasterizer's masks
)

// ErrMemory is wrapped by the refusal of a picture that the memory would not hold.
var ErrMemory = errors.New("the memory limit would be passed")

// PNG writes the scene in shades of grey, at so many dots to the inch and in so many bytes of memory.
func (s *Scene) PNG(w io.Writer, dpi int, memory int64) (err error) {
	defer mistake.Catch(&err)
	scale := float64(dpi) / inch
	if pixels, most := s.width*s.height*scale*scale, min(mostPixels, float64(max(memory, 0)/pixelBytes)); pixels > most {
		err := fmt.Errorf("the picture would have %.0f million pixels; give --dpi %d or less, or write SVG or PDF",
			math.Ceil(pixels/1e6), int(0.98*float64(dpi)*math.Sqrt(most/pixels)))
		if most < mostPixels {
			return fmt.Errorf("%w: %w", ErrMemory, err)
		}
		return err
	}
	s.checkLetters()
	frame := image.Rect(0, 0, int(math.Ceil(s.width*scale)), int(math.Ceil(s.height*scale)))
	picture := image.NewRGBA(frame) // the kind that the rasterizer is fast on
	draw.Draw(picture, frame, image.White, image.Point{}, draw.Src)
	scanner := rasterx.NewScannerGV(1, 1, picture, frame) // it grows to each path
	r := raster{scale: scale, filler: rasterx.NewFiller(1, 1, scanner), dasher: rasterx.NewDasher(1, 1, scanner)}
	for _, p := range s.paths {
		r.drawPath(p)
	}
	for _, l := range s.labels {
		r.drawLabel(l)
	}
	grey := image.NewGray(frame)
	for i := range grey.Pix {
		grey.Pix[i] = picture.Pix[4*i]
	}
	var file bytes.Buffer
	mistake.Check(png.Encode(&file, grey))
	_, err = w.Write(withResolution(file.Bytes(), scale))
	return err
}

// withResolution adds a pHYs chunk, by which LaTeX and others give the picture its size in print.
func withResolution(file []byte, dotsPerMillimetre float64) []byte {
	const afterHeader, metres = 33, 1
	dots := binary.BigEndian.AppendUint32(nil, uint32(math.Round(1000*dotsPerMillimetre)))
	body := slices.Concat([]byte("pHYs"), dots, dots, []byte{metres})
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body)-4)), body...)
	return slices.Insert(file, afterHeader, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))...)
}

type raster struct {
	scale  float64 // pixels to a millimetre
	filler *rasterx.Filler
	dasher *rasterx.Dasher
	glyphs sfnt.Buffer
}

func (r *raster) at(p point) fixed.Point26_6 { return rasterx.ToFixedP(p.x*r.scale, p.y*r.scale) }

func (r *raster) length(millimetres float64) fixed.Int26_6 { return r.at(point{x: millimetres}).X }

func (r *raster) trace(to rasterx.Adder, p path) {
	for _, line := range p.lines {
		to.Start(r.at(line[0]))
		for _, at := range line[1:] {
			to.Line(r.at(at))
		}
		to.Stop(p.closed)
	}
}

// drawPath fills by winding, which serves as the line round a hole runs against that round its piece.
func (r *raster) drawPath(p path) {
	if p.fill != none {
		r.filler.Clear()
		r.trace(r.filler, p)
		r.filler.SetColor(color.Gray{Y: p.fill.grey()})
		r.filler.Draw()
	}
	if p.pen.width == 0 {
		return
	}
	ends, dashes := rasterx.RoundCap, []float64(nil)
	if p.pen.dash > 0 {
		ends, dashes = rasterx.ButtCap, []float64{p.pen.dash * r.scale, p.pen.dash * r.scale}
	}
	r.dasher.Clear()
	r.dasher.SetStroke(r.length(p.pen.width), 0, ends, ends, rasterx.RoundGap, rasterx.Round, dashes, 0)
	r.trace(r.dasher, p)
	r.dasher.SetColor(color.Gray{Y: p.pen.ink.grey()})
	r.dasher.Draw()
}

func (r *raster) drawLabel(l label) {
	var outline []sfnt.Segment
	var pen fixed.Point26_6
	for _, run := range l.runs() {
		face := typefaces()[run.Italic]
		for _, c := range run.Text {
			glyph := mistake.Must(face.GlyphIndex(&r.glyphs, c))
			for _, s := range mistake.Must(face.LoadGlyph(&r.glyphs, glyph, r.length(l.size), nil)) {
				s.Args[0], s.Args[1] = s.Args[0].Add(pen), s.Args[1].Add(pen)
				outline = append(outline, s)
			}
			pen.X += mistake.Must(face.GlyphAdvance(&r.glyphs, glyph, r.length(l.size), font.HintingNone))
		}
	}
	start := r.at(point{l.at.x, l.baseline()}).Sub(fixed.Point26_6{X: pen.X / 2})
	r.filler.Clear()
	for _, s := range outline {
		switch a, b := s.Args[0].Add(start), s.Args[1].Add(start); s.Op {
		case sfnt.SegmentOpMoveTo:
			r.filler.Start(a)
		case sfnt.SegmentOpLineTo:
			r.filler.Line(a)
		default: // TrueType has no cubic curves
			r.filler.QuadBezier(a, b)
		}
	}
	r.filler.SetColor(color.Gray{Y: l.ink.grey()})
	r.filler.Draw()
}
