package grid

import (
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/schema"
)

// Layout holds the placements of a game's board. Placement i here is number
// i+1 in docs/format.md.
type Layout struct {
	Game         schema.Game
	Orientations [][]Cell
	Placements   [][]Cell // each in reading order
	Least, Most  int      // cells of the smallest piece, and of the largest
	covering     [][]int32
}

// NewLayout lists the placements of a game. Its cost grows with the frame, so
// callers check Listable first on a game that a user gave.
func NewLayout(g schema.Game) *Layout {
	l := &Layout{Game: g, Orientations: Allowed(g)}
	l.Least, l.Most = Sizes(l.Orientations)
	for m := range fitting(g, l.Orientations, nil) {
		l.Placements = append(l.Placements, m.Cells)
	}
	slices.SortFunc(l.Placements, comparePlacements)
	l.Placements = slices.CompactFunc(l.Placements, slices.Equal)
	l.covering = make([][]int32, g.Board.Width*g.Board.Height)
	for i, p := range l.Placements {
		for _, c := range p {
			l.covering[l.Index(c)] = append(l.covering[l.Index(c)], int32(i))
		}
	}
	return l
}

// Listable reports whether a game is small enough for a verifier to list its
// placements.
func Listable(g schema.Game) bool {
	beyond := func(s schema.Shape) bool { return s.Width > limit.Frame/s.Height }
	cells := 0.0
	for _, piece := range g.AllPieces() {
		cells += Size(piece)
	}
	if beyond(g.Board) || slices.ContainsFunc(g.AllPieces(), beyond) || cells > limit.Piece {
		return false
	}
	orientations, placements := Allowed(g), 0
	_, size := Sizes(orientations)
	for _, o := range orientations {
		width, height := Extent(o)
		across, down := Corners(g, width, height)
		placements += across * down
	}
	return placements <= limit.Placements && placements*size <= limit.Incidence
}

func comparePlacements(a, b []Cell) int { return slices.CompareFunc(a, b, Compare) }

// Index numbers the cells of the frame in reading order, from 0.
func (l *Layout) Index(c Cell) int { return c.Y*l.Game.Board.Width + c.X }

// Covering lists, in rising order, the placements that cover a cell of the frame.
func (l *Layout) Covering(c Cell) []int32 { return l.covering[l.Index(c)] }

// Conflicts lists, in rising order, the placements that share a cell with
// placement i, itself included.
func (l *Layout) Conflicts(i int) []int32 {
	// A placement that meets another of its size and differs from it crosses its rim, so
	// the inner cells can be passed over. In a small piece, finding them does not pay.
	p := l.Placements[i]
	has := func(x, y int) bool {
		_, found := slices.BinarySearchFunc(p, Cell{x, y}, Compare)
		return found
	}
	var rim [][]int32
	low, high := int32(i), int32(i)
	for _, c := range p {
		if len(p) <= 8 || len(p) > l.Least || !has(c.X-1, c.Y) || !has(c.X+1, c.Y) || !has(c.X, c.Y-1) || !has(c.X, c.Y+1) {
			covering := l.Covering(c)
			rim, low, high = append(rim, covering), min(low, covering[0]), max(high, covering[len(covering)-1])
		}
	}
	// A set of bits drops repeats and gives the order, without a sort.
	met := make([]uint64, (high-low)/64+1)
	for _, covering := range rim {
		for _, j := range covering {
			met[(j-low)/64] |= 1 << ((j - low) % 64)
		}
	}
	var all []int32
	for w, word := range met {
		for ; word != 0; word &= word - 1 {
			all = append(all, low+int32(64*w+bits.TrailingZeros64(word)))
		}
	}
	return all
}

// Find returns the placement that has exactly these cells, in any order.
func (l *Layout) Find(cells []Cell) (int, bool) {
	return slices.BinarySearchFunc(l.Placements, slices.SortedFunc(slices.Values(cells), Compare), comparePlacements)
}

// Box returns the corner and the size of the smallest rectangle round some placements.
func (l *Layout) Box(placements []int32) (corner Cell, width, height int) {
	b := noBounds
	for _, i := range placements {
		b = b.with(l.Placements[i])
	}
	return b.box()
}

// All lists the numbers of all placements, rising.
func (l *Layout) All() []int32 {
	all := make([]int32, len(l.Placements))
	for i := range all {
		all[i] = int32(i)
	}
	return all
}

// Area returns placement i as a move of a certificate.
func (l *Layout) Area(i int) schema.Area { return Area(l.Placements[i]) }

// Moves lists, in rising order, the placements that are moves: all of them, or
// under gravity those where a falling piece comes to rest.
func (l *Layout) Moves() []int {
	var moves []int
	for i, p := range l.Placements {
		if legal(l.Game, p) {
			moves = append(moves, i)
		}
	}
	return moves
}

// Permutation returns the image of each placement under a map of the frame, or
// -1 where the image is not on the board.
func (l *Layout) Permutation(m FrameMap) []int32 {
	images := make([]int32, len(l.Placements))
	var cells []Cell
	for i, p := range l.Placements {
		cells = cells[:0]
		for _, c := range p {
			cells = append(cells, m.Apply(l.Game, c))
		}
		slices.SortFunc(cells, Compare)
		j, found := slices.BinarySearchFunc(l.Placements, cells, comparePlacements)
		if !found {
			j = -1
		}
		images[i] = int32(j)
	}
	return images
}

// Region is a class of placements that chains of conflicts join, with the cells
// that they cover. Neither is in any set order.
type Region struct {
	Cells      []Cell
	Placements [][]Cell
}

// Regions lists the regions of the board, by their first placements.
func (l *Layout) Regions() []Region {
	var regions []Region
	seen, covered := make([]bool, len(l.Placements)), make([]bool, len(l.covering))
	for first, p := range l.Placements {
		if seen[first] {
			continue
		}
		seen[first] = true
		r := Region{Placements: [][]Cell{p}}
		for i := 0; i < len(r.Placements); i++ { // the list grows
			for _, c := range r.Placements[i] {
				if covered[l.Index(c)] {
					continue
				}
				covered[l.Index(c)], r.Cells = true, append(r.Cells, c)
				for _, j := range l.Covering(c) {
					if !seen[j] {
						seen[j], r.Placements = true, append(r.Placements, l.Placements[j])
					}
				}
			}
		}
		regions = append(regions, r)
	}
	return regions
}
