package grid

import (
	"math/big"

	"github.com/cramcert/cramcert/schema"
)

// Lattice is the steps by which a packing of the plane repeats: the sums of multiples of (Width, 0) and (Skew, Height).
// Each cell is one such step from exactly one cell of the Width by Height frame.
type Lattice struct{ Width, Skew, Height int }

// Lattices lists all those whose frame has so many cells.
func Lattices(area int) (all []Lattice) {
	for width := 1; width <= area; width++ {
		for skew := 0; skew < width && area%width == 0; skew++ {
			all = append(all, Lattice{width, skew, area / width})
		}
	}
	return all
}

// Area counts the cells of the frame.
func (l Lattice) Area() int { return l.Width * l.Height }

// Index returns the place, in reading order, of the cell of the frame that a cell stands for.
func (l Lattice) Index(c Cell) int {
	y := (c.Y%l.Height + l.Height) % l.Height
	x := (c.X - (c.Y-y)/l.Height*l.Skew) % l.Width
	return y*l.Width + (x+l.Width)%l.Width
}

// Cell returns the cell of the frame with some index.
func (l Lattice) Cell(index int) Cell { return Cell{index % l.Width, index / l.Width} }

// Period returns the least length that is a step both across and down.
func (l Lattice) Period() int {
	period := l.Width
	for l.Index(Cell{Y: period}) != 0 {
		period += l.Width
	}
	return period
}

// KeptBy reports whether a symmetry sends the steps to steps.
func (l Lattice) KeptBy(s Symmetry) bool {
	return l.Index(s.InFrame(Cell{X: l.Width}, 1, 1)) == 0 && l.Index(s.InFrame(Cell{l.Skew, l.Height}, 1, 1)) == 0
}

// Density returns the pieces per cell of a packing that repeats.
func Density(p *schema.PeriodicPacking) *big.Rat {
	return big.NewRat(int64(len(p.Pieces)), int64(p.Width*p.Height))
}
