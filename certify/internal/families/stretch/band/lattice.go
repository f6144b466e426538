package band

// This file finds packings of the whole plane that repeat by a lattice. A skew lattice gives a
// long period with few pieces, so these are found by plain search where annealing a square is lost.

import (
	"context"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// LongestLattice is the longest period of a lattice.
const LongestLattice = 26

const (
	latticeCells  = 120   // in the largest cell of a lattice that is tried
	latticeNodes  = 5_000 // of one search
	latticePieces = 4     // for cp
	packingsKept  = 24    // of each period
)

// lattice is spanned by (width, 0) and (skew, height).
type lattice struct{ width, skew, height int }

func (l lattice) area() int { return l.width * l.height }

// index numbers the classes of cells.
func (l lattice) index(c grid.Cell) int {
	x := (c.X - c.Y/l.height*l.skew) % l.width
	return c.Y%l.height*l.width + (x+l.width)%l.width
}

// holds reports whether the lattice has a step across and a step down of some length.
func (l lattice) holds(period int) bool {
	return l.index(grid.Cell{X: period}) == 0 && l.index(grid.Cell{Y: period}) == 0
}

// Packing is one of the plane that repeats by a lattice, and for cp is maximal.
type Packing struct {
	lattice
	Period int // across and down
	pieces []placed
}

// Density returns its pieces per cell.
func (p Packing) Density() float64 { return float64(len(p.pieces)) / float64(p.area()) }

// has reports whether it has a piece at an anchor.
func (p Packing) has(piece int, anchor grid.Cell) bool {
	return slices.ContainsFunc(p.pieces, func(own placed) bool { return own.piece == piece && p.index(own.anchor) == p.index(anchor) })
}

// Lattices finds such packings for one piece, by rising period. It keeps those that no shorter period beats.
type Lattices struct {
	pieces   []shape
	clumsy   bool
	found    []Packing // the best last
	searched int       // the longest period so far
}

// NewLattices prepares that for the piece of a game.
func NewLattices(g schema.Game, clumsy bool) *Lattices {
	return &Lattices{pieces: Board{Game: g}.pieces(), clumsy: clumsy}
}

// Best returns the least period, up to some limit, with the best packing that is found.
func (p *Lattices) Best(ctx context.Context, longest int) (period int) {
	size := float64(len(p.pieces[0].cells))
	for p.searched < longest && (p.clumsy || p.found == nil || p.found[len(p.found)-1].Density()*size < 1-1e-9) {
		p.extend(ctx)
	}
	if best := p.among(func(q Packing) bool { return q.Period <= longest }); best != nil {
		return best[0].Period
	}
	return 0
}

// Within returns the best packings whose period divides one.
func (p *Lattices) Within(ctx context.Context, period int) []Packing {
	for p.searched < min(period, LongestLattice) {
		p.extend(ctx)
	}
	return p.among(func(q Packing) bool { return period%q.Period == 0 })
}

func (p *Lattices) among(wanted func(Packing) bool) (best []Packing) {
	for _, q := range p.found {
		if wanted(q) && best != nil && len(q.pieces)*best[0].area() != len(best[0].pieces)*q.area() {
			best = nil
		}
		if wanted(q) {
			best = append(best, q)
		}
	}
	return best
}

// extend searches the lattices of the next period.
func (p *Lattices) extend(ctx context.Context) {
	p.searched++
	period, kept := p.searched, 0
	for height := 1; height <= period; height++ {
		for width := height; width <= period && width*height <= latticeCells; width++ {
			for skew := 0; skew < width && ctx.Err() == nil; skew++ {
				p.try(lattice{width, skew, height}, &kept)
			}
			if width > height {
				for skew := 0; skew < height && ctx.Err() == nil; skew++ {
					p.try(lattice{height, skew, width}, &kept)
				}
			}
		}
	}
}

// try keeps the best packing of a lattice, if that has the period at hand and the packing is as good as any so far.
func (p *Lattices) try(l lattice, kept *int) {
	period := 1
	for !l.holds(period) {
		period++
	}
	if period != p.searched {
		return
	}
	spots := p.spots(l)
	count, step, search := l.area()/len(p.pieces[0].cells), -1, p.filling(l, spots)
	if p.clumsy {
		count, step, search = 1, +1, blocking(l, spots)
	}
	for ; count > 0 && (!p.clumsy || count <= latticePieces); count += step {
		gain := 1
		if p.found != nil {
			best := p.found[len(p.found)-1]
			gain = step * (len(best.pieces)*l.area() - count*best.area())
		}
		if gain < 0 || gain == 0 && *kept >= packingsKept {
			return
		}
		if pieces, ok := search(count); ok {
			p.found, *kept = append(p.found, Packing{l, period, pieces}), *kept+1
			return
		}
	}
}

// spots lists the placements up to the lattice. One that overlaps a copy of itself has a cell twice.
func (p *Lattices) spots(l lattice) (spots []spot) {
	for i, piece := range p.pieces {
		for cell := range l.area() {
			s := spot{placed: placed{i, grid.Cell{X: cell % l.width, Y: cell / l.width}}}
			for _, c := range piece.at(s.anchor) {
				s.cells = append(s.cells, l.index(c))
			}
			slices.Sort(s.cells)
			spots = append(spots, s)
		}
	}
	return spots
}

func (s spot) overlapsItself() bool { return len(slices.Compact(slices.Clone(s.cells))) < len(s.cells) }

// filling returns the search for a packing of so many pieces.
func (p *Lattices) filling(l lattice, spots []spot) func(count int) ([]placed, bool) {
	return func(count int) ([]placed, bool) {
		usable := slices.DeleteFunc(slices.Clone(spots), spot.overlapsItself)
		return fill(l.area(), usable, l.area()-count*len(p.pieces[0].cells), latticeNodes)
	}
}

// spotSet is some of the placements of a lattice.
type spotSet [8 * latticeCells / 64]uint64

func (s *spotSet) size() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// blocker searches for a small maximal packing.
type blocker struct {
	spots     []spot
	usable    spotSet
	conflicts []spotSet
	most      int // that one piece blocks
	nodes     int
}

// blocking returns the search for a maximal packing of at most so many pieces.
func blocking(l lattice, spots []spot) func(count int) ([]placed, bool) {
	b, covering := &blocker{spots: spots, conflicts: make([]spotSet, len(spots))}, make([]spotSet, l.area())
	var all spotSet
	for i, s := range spots {
		all[i/64] |= 1 << (i % 64)
		if !s.overlapsItself() {
			b.usable[i/64] |= 1 << (i % 64)
		}
		for _, c := range s.cells {
			covering[c][i/64] |= 1 << (i % 64)
		}
	}
	for i, s := range spots {
		for _, c := range s.cells {
			for k, word := range covering[c] {
				b.conflicts[i][k] |= word
			}
		}
		b.most = max(b.most, b.conflicts[i].size())
	}
	// A symmetry takes any piece of a packing to the first placement, and its lattice to another that is tried.
	return func(count int) ([]placed, bool) {
		if b.nodes = latticeNodes; b.usable[0]&1 == 0 {
			return nil, false
		}
		return b.after(0, &all, count-1)
	}
}

// after uses one placement, and blocks what is then free with so many more.
func (b *blocker) after(used int, before *spotSet, more int) ([]placed, bool) {
	var free spotSet
	first := -1
	for k := range free {
		if free[k] = before[k] &^ b.conflicts[used][k]; free[k] != 0 && first < 0 {
			if first = 64*k + bits.TrailingZeros64(free[k]); more == 0 {
				return nil, false
			}
		}
	}
	if first < 0 {
		return []placed{b.spots[used].placed}, true
	}
	if b.nodes <= 0 || free.size() > more*b.most {
		return nil, false
	}
	b.nodes--
	for k := range free {
		for word := free[k] & b.usable[k] & b.conflicts[first][k]; word != 0; word &= word - 1 {
			if pieces, ok := b.after(64*k+bits.TrailingZeros64(word), &free, more-1); ok {
				return append(pieces, b.spots[used].placed), true
			}
		}
	}
	return nil, false
}
