package game

import (
	"math/bits"

	"github.com/cramcert/cramcert/internal/grid"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
)

// narrow is the space of free dominoes on a plane region that fits one word.
// Cell (x, y) is bit y*stride + x. The last column stays empty, so neighbours
// are a plain shift away, and shifting out the zeros at one end undoes any
// translation. Move 2c is the domino right of cell c, and 2c+1 the one below it.
//
// Rows are short where that fits, as the order of moves was fitted so. A longer board
// lies on its side, where fewer rows waste fewer bits: 3x20 fits, but not 17 rows of 3.
type narrow struct {
	columns, rows int
	lying         bool
	stride        uint
	square        uint64 // the largest at the top left
	x, y          [64]uint8
	mirror        []kernel.Swap     // of the short side
	transpose     []kernel.Swap     // of the square
	black         uint64            // of a chessboard
	xBits, yBits  [5]uint64         // the cells in whose coordinate each bit is set
	dominoes      [mostMoves]uint64 // by move
	halos         [mostMoves]uint64 // the neighbours of those cells
}

// newNarrow returns a space that holds as much as it can of a board with these sides.
func newNarrow(short, long int) *narrow {
	short = min(max(short, 2), 7)
	n := &narrow{columns: short, rows: 65 / (short + 1)}
	if widest := 65/short - 1; long > n.rows && widest >= n.rows {
		n.columns, n.rows, n.lying = widest, short, true
	} else {
		n.rows = min(n.rows, max(long, short))
	}
	n.stride = uint(n.columns + 1)
	n.mirror, n.transpose = make([]kernel.Swap, short/2), make([]kernel.Swap, short-1)
	send := func(s *kernel.Swap, from, to uint) { s.Mask, s.Distance = s.Mask|1<<from, uint64(to-from) }
	for y := range n.rows {
		for x := range n.columns {
			cell := n.cell(x, y)
			n.x[cell], n.y[cell] = uint8(x), uint8(y)
			n.black |= uint64((x+y)&1) << cell
			for i := range n.xBits {
				n.xBits[i] |= uint64(x>>i&1) << cell
				n.yBits[i] |= uint64(y>>i&1) << cell
			}
			if n.lying && y < short/2 {
				send(&n.mirror[y], cell, n.cell(x, short-1-y))
			} else if !n.lying && x < short/2 {
				send(&n.mirror[x], cell, n.cell(short-1-x, y))
			}
			if max(x, y) < short {
				n.square |= 1 << cell
			}
			if y < x && x < short {
				send(&n.transpose[x-y-1], cell, n.cell(y, x))
			}
		}
	}
	for move := range n.dominoes {
		n.dominoes[move] = (1 | 1<<[2]uint{1, n.stride}[move&1]) << (move / 2)
		n.halos[move] = n.near(n.dominoes[move])
	}
	return n
}

func (n *narrow) cell(x, y int) uint { return uint(y)*n.stride + uint(x) }

// span returns the bits that a region may take.
func (n *narrow) span() int { return int(n.cell(n.columns, n.rows-1)) }

func (n *narrow) fits(width, height int) bool {
	return min(width, height) <= min(n.columns, n.rows) && max(width, height) <= max(n.columns, n.rows)
}

// steps returns the bits from a cell of a drawing that fits to the next in x and in y.
// The drawing is transposed if it fits only so.
func (n *narrow) steps(width, height int) (x, y int) {
	if width > n.columns || height > n.rows {
		return int(n.stride), 1
	}
	return 1, int(n.stride)
}

// length returns the extent of a region along the long side, less one.
func (n *narrow) length(b uint64) int32 {
	if !n.lying {
		return int32(n.y[(bits.Len64(b)-1)&63] - n.y[bits.TrailingZeros64(b)&63])
	}
	var columns uint64
	for range n.rows {
		columns, b = columns|b, b>>(n.stride&63)
	}
	return int32(bits.OnesCount64(columns&(1<<(n.stride&63)-1)) - 1)
}

// near returns the neighbours of some cells. Here and below, masking a shift with 63
// changes nothing, but spares the compiler's test for a count beyond the word.
func (n *narrow) near(b uint64) uint64 {
	return b<<1 | b>>1 | b<<(n.stride&63) | b>>(n.stride&63)
}

// deadEnds returns the cells that have fewer than two neighbours.
func (n *narrow) deadEnds(b uint64) uint64 {
	left, right, above, below := b<<1, b>>1, b<<(n.stride&63), b>>(n.stride&63)
	return b &^ (left&right | above&below | (left|right)&(above|below))
}

// transposed returns the hash of a region with its axes exchanged, if that fits too
// and differs. Hashes leave that symmetry out, as they are made far more often than
// nimbers are found; a nimber is stored under both.
func (n *narrow) transposed(hash uint64) (other uint64, ok bool) {
	cells := kernel.Image(hash)
	for range len(n.transpose) + 1 { // it was shifted without regard to rows
		if cells&^n.square == 0 {
			other = kernel.Key(kernel.Permute(cells, n.transpose), n.mirror)
			return other, other != hash
		}
		if cells >= 1<<63 {
			break
		}
		cells <<= 1
	}
	return 0, false
}

func (n *narrow) size(b uint64) int32 { return 2 * int32(bits.OnesCount64(b)) }

func (n *narrow) part(b uint64) part { return part{hash: kernel.Key(b, n.mirror), size: n.size(b)} }

func (n *narrow) enter(p position, _ *level) position { return p }
func (n *narrow) detach(p position) position          { return p }

func (n *narrow) placements(p position, ids []int32) []int32 {
	return appendDominoes(ids, p.bits&(p.bits>>1), p.bits&(p.bits>>n.stride), 0)
}

// appendDominoes lists the moves that start at some cells of a word, whose first has a number.
func appendDominoes(ids []int32, across, down uint64, first int) []int32 {
	for rest := across | down; rest != 0; rest &= rest - 1 {
		cell := bits.TrailingZeros64(rest)
		if across>>cell&1 != 0 {
			ids = append(ids, int32(2*(first+cell)))
		}
		if down>>cell&1 != 0 {
			ids = append(ids, int32(2*(first+cell)+1))
		}
	}
	return ids
}

// rate prefers moves near the centre of gravity.
func (n *narrow) rate(lv *level) {
	cells := lv.of.bits
	var sumX, sumY int
	for i := range n.xBits {
		sumX += bits.OnesCount64(cells&n.xBits[i]) << i
		sumY += bits.OnesCount64(cells&n.yBits[i]) << i
	}
	count := int32(bits.OnesCount64(cells))
	centreX, centreY := int32(8*sumX)/count, int32(8*sumY)/count
	ranks := resize(lv.ranks, len(lv.moves))
	for i, move := range lv.moves {
		cell, down := move>>1&63, move&1
		dx, dy := 8*int32(n.x[cell])+4*(1-down)-centreX, 8*int32(n.y[cell])+4*down-centreY
		ranks[i] = max(dx, -dx) + max(dy, -dy)
	}
	lv.ranks = ranks
}

func (n *narrow) draw(p position, d *drawing) {
	left, right := n.columns, 0
	for b := p.bits; b != 0; b &= b - 1 {
		x := int(n.x[bits.TrailingZeros64(b)&63])
		left, right = min(left, x), max(right, x)
	}
	top, bottom := int(n.y[bits.TrailingZeros64(p.bits)]), int(n.y[bits.Len64(p.bits)-1])
	d.Reset(right-left+1, bottom-top+1)
	for b := p.bits; b != 0; b &= b - 1 {
		cell := bits.TrailingZeros64(b) & 63
		d.Set(grid.Cell{X: int(n.x[cell]) - left, Y: int(n.y[cell]) - top})
	}
}
