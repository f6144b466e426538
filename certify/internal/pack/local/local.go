// Package local finds good packings, mostly by local search. Each attempt looks only at
// the packings that have some symmetry, chosen at random and sometimes none,
// which shrinks the board and on a glued one gives periodic packings.
package local

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
)

// Search makes attempts on one board.
type Search struct {
	graph  *graph.Graph
	maps   []grid.FrameMap
	random *rand.Rand
}

// New returns a search whose attempts are the same on every run.
func New(g *graph.Graph) *Search {
	return &Search{graph: g, maps: grid.FrameMaps(g.Game), random: rand.New(rand.NewPCG(1, 2))}
}

// Attempt searches for about so many microseconds, or until it reaches a score.
// It returns the best packing that it met, or nil.
func (s *Search) Attempt(ctx context.Context, effort int64, enough int) []int32 {
	g := s.graph
	var maps []Map
	for _, m := range s.symmetry() {
		items := seq.Map(seq.Count[int32](0, g.Items), func(i int32) int32 { return int32(g.Index(m.Apply(g.Game, g.Cell(i)))) })
		maps = append(maps, Map{g.Permutation(m), items})
	}
	q := fold(g.Arena, func(p int) []int32 { return g.Neighbors[p] }, maps)
	return q.attempt(ctx, g.Clumsy, effort, g.Score(enough), s.random)
}

// A Map is a symmetry of an arena: the images of its placements, and those of its items.
type Map struct{ Placements, Items []int32 }

// Symmetric is Attempt among the packings of an arena that some maps keep.
// A placement that takes an item twice is never used, but must be blocked like any other.
func Symmetric(ctx context.Context, a *arena.Arena, maps []Map, clumsy bool, effort int64, random *rand.Rand) []int32 {
	enough := a.Items
	if clumsy {
		enough = 1
	}
	return fold(a, a.Conflicts, maps).attempt(ctx, clumsy, effort, enough, random)
}

func (q *quotient) attempt(ctx context.Context, clumsy bool, effort int64, enough int, random *rand.Rand) []int32 {
	p := newPacking(q, random)
	var step func() int64 // changes the packing, and returns its work in about nanoseconds
	if clumsy {
		step = newBlocking(p).step
	} else {
		step = newFilling(p).step
	}
	for i, left := 0, effort*1000; left > 0 && (i%64 > 0 || ctx.Err() == nil); i++ {
		if left -= step(); p.best != nil && (p.bestSize == enough || p.bestSize < enough == clumsy) {
			break
		}
	}
	if p.best == nil {
		return nil
	}
	packing := []int32{}
	for _, o := range p.best {
		packing = append(packing, p.placements[o]...)
	}
	return packing
}

// symmetry draws up to two maps that keep the board.
func (s *Search) symmetry() (maps []grid.FrameMap) {
	for range [...]int{0, 1, 1, 1, 1, 2}[s.random.IntN(6)] {
		m := s.maps[s.random.IntN(len(s.maps))]
		if s.random.IntN(2) == 0 && m.Shift != (grid.Cell{}) {
			m.Symmetry = 0
		}
		if s.graph.Keeps(m) {
			maps = append(maps, m)
		}
	}
	return maps
}

// A quotient is a board folded by some symmetries. Its pieces are orbits of
// placements, and its cells are orbits of cells.
type quotient struct {
	placements [][]int32 // of each piece
	usable     []bool    // its placements do not overlap
	neighbors  [][]int32 // the pieces that it overlaps, itself included
	covers     [][]int32 // its cells
	covering   [][]int32 // for each cell, the usable pieces on it
	area       []int32   // of each cell
}

func fold(a *arena.Arena, conflicts func(placement int) []int32, maps []Map) *quotient {
	piece, placements := arena.Orbits(a.Len(), seq.Map(maps, func(m Map) []int32 { return m.Placements }))
	cell, cells := arena.Orbits(a.Items, seq.Map(maps, func(m Map) []int32 { return m.Items }))
	q := &quotient{placements: placements, covering: make([][]int32, len(cells))}
	q.area = seq.Map(cells, func(points []int32) int32 { return int32(len(points)) })
	for o, members := range placements {
		near := arena.Image(conflicts(int(members[0])), piece)
		own := slices.Index(near, int32(o))
		usable := !slices.Contains(near[own+1:], int32(o)) && !overlapsItself(a.Takes[members[0]])
		q.usable, q.neighbors = append(q.usable, usable), append(q.neighbors, slices.Compact(near))
		q.covers = append(q.covers, slices.Compact(arena.Image(a.Takes[members[0]], cell)))
		for _, c := range q.covers[o] {
			if usable {
				q.covering[c] = append(q.covering[c], int32(o))
			}
		}
	}
	return q
}

// A bag is a set of small numbers from which one can draw at random.
type bag struct {
	items []int32
	index []int32
}

func newBag(n int) bag { return bag{index: make([]int32, n)} }

func (b *bag) add(item int32) {
	b.index[item] = int32(len(b.items))
	b.items = append(b.items, item)
}

func (b *bag) remove(item int32) {
	last := b.items[len(b.items)-1]
	b.items[b.index[item]], b.index[last] = last, b.index[item]
	b.items = b.items[:len(b.items)-1]
}

func (b *bag) draw(random *rand.Rand) int32 { return b.items[random.IntN(len(b.items))] }

// packing is the pieces in use, with the best packing so far.
type packing struct {
	*quotient
	random   *rand.Rand
	used     bag
	size     int
	clock    int64
	moved    []int64 // when each piece last came or went
	best     []int32
	bestSize int
}

func newPacking(q *quotient, random *rand.Rand) *packing {
	return &packing{quotient: q, random: random, used: newBag(len(q.placements)), moved: make([]int64, len(q.placements)), clock: 100}
}

func (p *packing) enter(piece int32) {
	p.used.add(piece)
	p.size += len(p.placements[piece])
	p.moved[piece] = p.clock
}

func (p *packing) leave(piece int32) {
	p.used.remove(piece)
	p.size -= len(p.placements[piece])
	p.moved[piece] = p.clock
}

func (p *packing) keep() { p.best, p.bestSize = append([]int32{}, p.used.items...), p.size }
