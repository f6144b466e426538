package band

// This file finds packings of the whole plane that repeat by a lattice. A skew lattice gives a
// long period with few pieces, so these are found by plain search where annealing a square is lost.

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/local"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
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

// Packing is one of the plane that repeats by a lattice, and for cp is maximal.
type Packing struct {
	grid.Lattice
	Period int // across and down
	pieces []placed
}

// Density returns its pieces per cell.
func (p Packing) Density() float64 { return float64(len(p.pieces)) / float64(p.Area()) }

// has reports whether it has a piece at an anchor.
func (p Packing) has(piece int, anchor grid.Cell) bool {
	return slices.ContainsFunc(p.pieces, func(own placed) bool { return own.piece == piece && p.Index(own.anchor) == p.Index(anchor) })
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

// Packing returns the best one up to some period, or nil if there is none.
func (p *Lattices) Packing(ctx context.Context, longest int) *schema.PeriodicPacking {
	period := p.Best(ctx, longest)
	if period == 0 {
		return nil
	}
	best := p.Within(ctx, period)[0]
	pieces := seq.Map(best.pieces, func(own placed) schema.Area { return grid.Area(p.pieces[own.piece].at(own.anchor)) })
	return &schema.PeriodicPacking{Width: best.Width, Height: best.Height, Skew: best.Skew, Pieces: pieces}
}

// Within returns the best packings whose period divides one.
func (p *Lattices) Within(ctx context.Context, period int) []Packing {
	for p.searched < min(period, LongestLattice) {
		p.extend(ctx)
	}
	return p.among(func(q Packing) bool { return period%q.Period == 0 })
}

func (p *Lattices) among(wanted func(Packing) bool) (best []Packing) {
	for _, q := range seq.Filter(p.found, wanted) {
		if best != nil && len(q.pieces)*best[0].Area() != len(best[0].pieces)*q.Area() {
			best = nil
		}
		best = append(best, q)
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
				p.try(grid.Lattice{Width: width, Skew: skew, Height: height}, &kept)
			}
			for skew := 0; skew < height && height < width && ctx.Err() == nil; skew++ {
				p.try(grid.Lattice{Width: height, Skew: skew, Height: width}, &kept)
			}
		}
	}
}

// try keeps the best packing of a lattice, if that has the period at hand and the packing is as good as any so far.
func (p *Lattices) try(l grid.Lattice, kept *int) {
	period := l.Period()
	if period != p.searched {
		return
	}
	f, size := fold(p.pieces, Axis{Length: l.Width, Glued: true}, Axis{Length: l.Height, Glued: true}, l.Index), len(p.pieces[0].cells)
	count, step := l.Area()/size, -1
	search := func() ([]int32, bool) { return local.Fill(f.Arena, l.Area()-count*size, latticeNodes) }
	if p.clumsy { // a symmetry takes any piece to the first placement, and its lattice to another that is tried
		blocker := local.NewBlocker(f.Arena)
		count, step, search = 1, +1, func() ([]int32, bool) { return blocker.Block(count, latticeNodes) }
	}
	for ; count > 0 && (!p.clumsy || count <= latticePieces); count += step {
		gain := 1
		if p.found != nil {
			best := p.found[len(p.found)-1]
			gain = step * (len(best.pieces)*l.Area() - count*best.Area())
		}
		if gain < 0 || gain == 0 && *kept >= packingsKept {
			return
		}
		if pieces, ok := f.placed(search()); ok {
			p.found, *kept = append(p.found, Packing{l, period, pieces}), *kept+1
			return
		}
	}
}
