package game

import (
	"math"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
)

// broad is the space of free dominoes on a plane region that is too long for the narrow space, but fits two
// words. Cells and moves are numbered as there. The region lies on its side, and no row is in both words.
type broad struct {
	narrow      *narrow // which lies too, and has as many rows
	stride      uint    // 16 or 32
	firstColumn uint64  // in each word
}

// newBroad returns the space for a board with these sides that n cannot hold, or nil if there is none.
func newBroad(n *narrow, short, long int) *broad {
	for _, stride := range []int{16, 32} {
		if short == n.rows && short > 2 && long < stride && short*stride <= 128 {
			return &broad{n, uint(stride), math.MaxUint64 / (1<<stride - 1)}
		}
	}
	return nil
}

// flipped returns some cells upside down.
func (b *broad) flipped(p pair) pair {
	p = pair{bits.RotateLeft64(p.high, 32), bits.RotateLeft64(p.low, 32)}
	if b.stride == 16 {
		const even = 0x0000ffff0000ffff
		p = pair{p.low&even<<16 | p.low>>16&even, p.high&even<<16 | p.high>>16&even}
	}
	return p
}

// extent returns the first column of a region, and its width.
func (b *broad) extent(p pair) (left, width int) {
	columns := uint32(p.low|p.high) | uint32((p.low|p.high)>>32)
	columns = (columns | uint32(uint64(columns)>>(b.stride&63))) & (1<<(b.stride-1) - 1)
	left = bits.TrailingZeros32(columns)
	return left, bits.Len32(columns) - left
}

// window returns in the narrow space the cells of as many columns as that has, from a left one on.
func (b *broad) window(p pair, left int) (cells uint64) {
	row := uint64(1)<<min(b.narrow.columns, int(b.stride)-left) - 1
	for y := range uint(b.narrow.rows) {
		cells, p = cells|p.low>>(left&63)&row<<(y*b.narrow.stride&63), p.below(b.stride)
	}
	return cells
}

// part hashes a region as the space that it enters does.
func (b *broad) part(p pair) part {
	if left, width := b.extent(p); width <= b.narrow.columns {
		return b.narrow.part(b.window(p, left))
	}
	turned := pair{bits.Reverse64(p.high), bits.Reverse64(p.low)}
	t := kernel.Token{}.With(p.folded()).With(b.flipped(p).folded()).With(turned.folded()).With(b.flipped(turned).folded())
	return part{hash: kernel.NoKey(t.Hash), check: checkOf(t.More>>24, p.count()), size: 2 * int32(p.count())}
}

func (b *broad) enter(p position, _ *level) position {
	if left, width := b.extent(pairOf(p.words)); width <= b.narrow.columns {
		return position{space: b.narrow, bits: b.window(pairOf(p.words), left), whole: p.whole}
	}
	return p
}

func (b *broad) detach(p position) position {
	p.words = slices.Clone(p.words)
	return p
}

func (b *broad) placements(p position, ids []int32) []int32 {
	cells := pairOf(p.words)
	across, down := cells.and(cells.right()), cells.and(cells.below(b.stride))
	return appendDominoes(appendDominoes(ids, across.low, down.low, 0), across.high, down.high, 64)
}

func (b *broad) cell(cell int32) grid.Cell {
	return grid.Cell{X: int(uint(cell) & (b.stride - 1)), Y: int(cell) >> bits.TrailingZeros(b.stride)}
}

func (b *broad) rate(lv *level) {
	lv.rateBy(func(move int32) grid.Cell {
		c, down := b.cell(move>>1), int(move&1)
		return grid.Cell{X: 2*c.X + 1 - down, Y: 2*c.Y + down}
	})
}

func (b *broad) draw(p position, d *drawing) {
	left, width := b.extent(pairOf(p.words))
	d.ids = appendBits(appendBits(d.ids[:0], p.words[0], 0), p.words[1], 64)
	corner := grid.Cell{X: left, Y: b.cell(d.ids[0]).Y}
	d.Reset(width, b.cell(d.ids[len(d.ids)-1]).Y-corner.Y+1)
	for _, cell := range d.ids {
		d.Set(b.cell(cell).Minus(corner))
	}
}

// drawn returns the cells of a drawing, if they fit.
func (b *broad) drawn(d *drawing) (cells pair, ok bool) {
	if b == nil || min(d.Width, d.Height) > b.narrow.rows || max(d.Width, d.Height) >= int(b.stride) {
		return pair{}, false
	}
	stepX, stepY := 1, int(b.stride)
	if d.Height > b.narrow.rows {
		stepX, stepY = stepY, stepX
	}
	cells = d.cells(stepX, stepY)
	return cells, cells.some()
}
