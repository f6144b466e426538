package density

// This file finds packings of the plane that repeat. Each attempt draws a lattice with room for a better packing than the best so far,
// and some symmetries that keep it, and searches the packings that have them all.

import (
	"context"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/local"
	"github.com/cramcert/cramcert/certify/internal/traces"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// wanderer makes the attempts, which are the same on every run.
type wanderer struct {
	traces.Problem
	random *rand.Rand
	best   *schema.PeriodicPacking // or nil
}

// better reports whether a packing of one density would be better than one of another.
func (w *wanderer) better(a, b *big.Rat) bool { return a.Cmp(b) != 0 && a.Cmp(b) < 0 == w.Clumsy }

// offer keeps a packing, unless it is nil or no better.
func (w *wanderer) offer(p *schema.PeriodicPacking) {
	if p != nil && (w.best == nil || w.better(grid.Density(p), grid.Density(w.best))) {
		w.best = p
	}
}

// wander makes attempts for about so many microseconds, or until it reaches a density, than which none need be better.
func (w *wanderer) wander(ctx context.Context, effort int64, goal *big.Rat) {
	if w.best == nil {
		w.best = w.first()
	}
	kept, far := grid.Keeping(w.Orientations), 1+int(math.Cbrt(float64(effort))/12)
	for effort > 0 && ctx.Err() == nil && w.better(goal, grid.Density(w.best)) {
		symmetries, order := w.drawSymmetries(kept)
		orbits := 1 + w.random.IntN(far)
		pieces := orbits * order
		pieces -= w.random.IntN(2) * w.random.IntN(pieces) / 4 // some may lie on a centre or an axis
		effort -= 10
		if l, ok := w.drawLattice(pieces, symmetries, goal); ok {
			effort -= w.attempt(ctx, l, symmetries, orbits)
		}
	}
}

// roomy returns the lattice whose frame has room for every piece that meets one cell.
func (w *wanderer) roomy() grid.Lattice {
	return grid.Lattice{Width: 2*w.Reach().X - 1, Height: 2*w.Reach().Y - 1}
}

// first returns a packing to start from: for p one piece in its box, and for cp a greedy one.
func (w *wanderer) first() *schema.PeriodicPacking {
	if width, height := grid.Extent(w.Orientations[0]); !w.Clumsy {
		return smallest(grid.Lattice{Width: width, Height: height}, w.Orientations[:1])
	}
	l := w.roomy()
	var pieces [][]grid.Cell
	covered := make([]bool, l.Area())
	for _, o := range w.Orientations {
		for at := range covered {
			if !slices.ContainsFunc(o, func(c grid.Cell) bool { return covered[l.Index(c.Plus(l.Cell(at)))] }) {
				pieces = append(pieces, grid.Moved(o, l.Cell(at)))
				for _, c := range pieces[len(pieces)-1] {
					covered[l.Index(c)] = true
				}
			}
		}
	}
	return &schema.PeriodicPacking{Width: l.Width, Height: l.Height, Pieces: seq.Map(pieces, grid.Area)}
}

// drawSymmetries returns up to two, with about the size of their group. Half turns are the most use.
func (w *wanderer) drawSymmetries(kept []grid.Symmetry) (symmetries []grid.Symmetry, order int) {
	order = 1
	for range [...]int{0, 0, 1, 1, 1, 2, 2}[w.random.IntN(7)] {
		s := kept[w.random.IntN(len(kept))]
		if half := grid.FlipX | grid.FlipY; w.random.IntN(3) == 0 && slices.Contains(kept, half) {
			s = half
		}
		if s != 0 {
			symmetries, order = append(symmetries, s), 2*order
		}
		if s == grid.Transpose|grid.FlipX || s == grid.Transpose|grid.FlipY {
			order = 4
		}
	}
	return symmetries, order
}

// drawLattice returns one on which so many pieces are better than the best packing, and no better than a goal.
// A small gain is the likeliest to be had, and the goal the most use.
func (w *wanderer) drawLattice(pieces int, symmetries []grid.Symmetry, goal *big.Rat) (grid.Lattice, bool) {
	area := func(density *big.Rat) float64 {
		each, _ := density.Float64()
		return float64(pieces) / each
	}
	first, last := int(area(grid.Density(w.best))+1e-9)+1, int(area(goal)+1e-9)
	if !w.Clumsy {
		first, last = int(math.Ceil(area(grid.Density(w.best))-1e-9))-1, int(math.Ceil(area(goal)-1e-9))
	}
	if first != last && first > last == w.Clumsy {
		return grid.Lattice{}, false
	}
	share := [...]float64{0, 0, 1, w.random.Float64()}[w.random.IntN(4)]
	lattices := seq.Filter(grid.Lattices(first+int(share*float64(last-first))), func(l grid.Lattice) bool {
		return !slices.ContainsFunc(symmetries, func(s grid.Symmetry) bool { return !l.KeptBy(s) })
	})
	if lattices == nil {
		return grid.Lattice{}, false
	}
	return lattices[w.random.IntN(len(lattices))], true
}

// attempt searches a lattice for a packing of about so many orbits of pieces, and returns its effort.
func (w *wanderer) attempt(ctx context.Context, l grid.Lattice, symmetries []grid.Symmetry, orbits int) (effort int64) {
	_, most := grid.Sizes(w.Orientations)
	placements := l.Area() * len(w.Orientations)
	conflicts := placements * most * most * len(w.Orientations) // the steps of listing them
	if conflicts > 1<<26 {
		return 1000
	}
	piece := func(p int32) []grid.Cell { return grid.Moved(w.Orientations[int(p)/l.Area()], l.Cell(int(p)%l.Area())) }
	a := arena.New(l.Area(), nil, seq.Map(seq.Count[int32](0, placements), func(p int32) []int32 {
		return slices.Sorted(slices.Values(seq.Map(piece(p), func(c grid.Cell) int32 { return int32(l.Index(c)) })))
	}))
	maps := seq.Map(symmetries, func(s grid.Symmetry) local.Map { return w.drawMap(l, s) })
	effort = int64(100 * (1 + orbits*orbits))
	if found := local.Symmetric(ctx, a, maps, w.Clumsy, effort, w.random); len(found) > 0 {
		w.offer(smallest(l, seq.Map(found, piece)))
	}
	return effort + int64(placements*most/2+conflicts/200)
}

// drawMap returns a symmetry followed by a shift, which is mostly short.
func (w *wanderer) drawMap(l grid.Lattice, s grid.Symmetry) (m local.Map) {
	shift := l.Cell(w.random.IntN(l.Area()))
	if w.random.IntN(2) == 0 {
		shift = grid.Cell{X: w.random.IntN(2), Y: w.random.IntN(2)}
	}
	turned := func(c grid.Cell) grid.Cell { return s.InFrame(c, 1, 1) }
	m.Items = seq.Map(seq.Count(0, l.Area()), func(i int) int32 { return int32(l.Index(turned(l.Cell(i)).Plus(shift))) })
	for _, o := range w.Orientations {
		image := seq.Map(o, turned)
		corner, _, _ := grid.Box(image)
		first := grid.OrientationOf(w.Orientations, image) * l.Area()
		for _, item := range m.Items {
			m.Placements = append(m.Placements, int32(first+l.Index(l.Cell(int(item)).Plus(corner))))
		}
	}
	return m
}

// smallest writes a packing on the lattice of all the steps that keep it.
func smallest(l grid.Lattice, pieces [][]grid.Cell) *schema.PeriodicPacking {
	for count := 1; ; count++ {
		if len(pieces)%count != 0 || l.Area()*count%len(pieces) != 0 {
			continue
		}
		for _, own := range grid.Lattices(l.Area() * count / len(pieces)) {
			if own.Index(grid.Cell{X: l.Width}) != 0 || own.Index(grid.Cell{X: l.Skew, Y: l.Height}) != 0 {
				continue
			}
			moved := seq.Map(pieces, func(cells []grid.Cell) []grid.Cell {
				corner, _, _ := grid.Box(cells)
				return grid.Moved(cells, own.Cell(own.Index(corner)).Minus(corner))
			})
			slices.SortFunc(moved, func(a, b []grid.Cell) int { return slices.CompareFunc(a, b, grid.Compare) })
			if moved = slices.CompactFunc(moved, slices.Equal); len(moved) == count {
				return &schema.PeriodicPacking{Width: own.Width, Height: own.Height, Skew: own.Skew, Pieces: seq.Map(moved, grid.Area)}
			}
		}
	}
}
