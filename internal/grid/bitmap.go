package grid

import (
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// Bitmap is a set of cells in a frame, whose storage can be used again and again.
type Bitmap struct {
	Width, Height int
	Words         []uint64 // as the Cells of a schema.PackedLemma
}

// Reset makes b an empty frame.
func (b *Bitmap) Reset(width, height int) {
	b.Width, b.Height = width, height
	b.Words = append(b.Words[:0], make([]uint64, (width*height+63)/64)...)
}

// Set adds a cell of the frame.
func (b *Bitmap) Set(c Cell) {
	i := uint(c.Y*b.Width + c.X)
	b.Words[i/64] |= 1 << (i % 64)
}

// Draw makes b some cells in a frame whose top left is at a corner.
func (b *Bitmap) Draw(cells []Cell, corner Cell, width, height int) {
	b.Reset(width, height)
	for _, c := range cells {
		b.Set(c.Minus(corner))
	}
}

// DrawImage is Draw, followed by a map of that frame.
func (b *Bitmap) DrawImage(m FrameMap, glue Gluing, cells []Cell, corner Cell, width, height int) {
	size := (m.Symmetry & Transpose).InFrame(Cell{width, height}, 0, 0)
	b.Reset(size.X, size.Y)
	for _, c := range cells {
		// A shift crosses each seam once at most, so this need not divide as Wrap does.
		if c = m.Symmetry.InFrame(c.Minus(corner), width, height).Plus(m.Shift); c.X >= size.X {
			if c.X -= size.X; glue.Flipped {
				c.Y = size.Y - 1 - c.Y
			}
		}
		if c.Y >= size.Y {
			c.Y -= size.Y
		}
		b.Set(c)
	}
}

// Has reports whether b has a cell, which may lie to the right of the frame or below it.
func (b *Bitmap) Has(c Cell) bool {
	i := uint(c.Y*b.Width + c.X)
	return c.X < b.Width && c.Y < b.Height && b.Words[i/64]>>(i%64)&1 != 0
}

// Shape returns the same cells in the same frame.
func (b *Bitmap) Shape() schema.Shape {
	frame := Cells(schema.Shape{Width: b.Width, Height: b.Height})
	return Draw(b.Width, b.Height, slices.DeleteFunc(frame, func(c Cell) bool { return !b.Has(c) }))
}
