// Package band finds the board lemmas of the rule stretch: witnesses and windows
// that hold however often their bands are repeated.
//
// An item is a shape at an anchor of the lemma's own board. A placement on any of
// the stretched boards sees some anchors round it, and only a few such views differ.
// So the constraints of all those boards together are finitely many.
package band

import (
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Axis is one side of a lemma's board, with its band.
type Axis struct {
	Length int
	Band   schema.Period
	Glued  bool
}

// origin returns the anchor whose item occurs at x when the axis is stretched by k, or -1 off the board.
func (a Axis) origin(x, k int) int {
	length := a.Length + k*a.Band.Period
	if a.Glued {
		x = (x%length + length) % length
	}
	switch {
	case x < 0 || x >= length:
		return -1
	case x < a.Band.From:
		return x
	case x < a.Band.From+(k+1)*a.Band.Period:
		return a.Band.From + (x-a.Band.From)%a.Band.Period
	}
	return x - k*a.Band.Period
}

// anchors counts the anchors at which something of a size fits.
func (a Axis) anchors(size int) int {
	if a.Glued {
		return a.Length
	}
	return max(0, a.Length-size+1)
}

// crosses reports whether something of a size, at an anchor, lies on both sides of an edge of the band.
func (a Axis) crosses(anchor, size int) bool {
	within := func(edge int) bool { return anchor < edge && edge < anchor+size }
	return a.Band.Period > 0 && (within(a.Band.From) || within(a.Band.From+a.Band.Period))
}

// copies is a k at which the repeated band is longer than a reach, with room to spare.
func (a Axis) copies(reach int) int {
	if a.Band.Period == 0 {
		return 0
	}
	return reach/a.Band.Period + 2
}

// views lists what a placement of some size can see: the origins from so many
// places before it to its own far end.
func (a Axis) views(size, before int) (views [][]int) {
	for k := range a.copies(before+size) + 1 {
		for x := range (Axis{Length: a.Length + k*a.Band.Period, Glued: a.Glued}).anchors(size) {
			view := make([]int, before+size)
			for i := range view {
				view[i] = a.origin(x-before+i, k)
			}
			views = append(views, view)
		}
	}
	return seq.Distinct(views, func(view []int) string { return fmt.Sprint(view) })
}

// Board is a lemma's board with its bands, in a game whose own board plays no part.
type Board struct {
	Game         schema.Game
	Clumsy       bool
	Across, Down Axis
}

func (b Board) lemma() schema.BoardLemma {
	return schema.BoardLemma{Board: schema.Shape{Width: b.Across.Length, Height: b.Down.Length}, Columns: b.Across.Band, Rows: b.Down.Band}
}

// occurrences counts those of an anchor's item, when each band is repeated so many more times.
func (b Board) occurrences(anchor grid.Cell, across, down float64) float64 {
	count := 1.0
	if stretch.InBand(b.Across.Band, anchor.X) {
		count *= 1 + across
	}
	if stretch.InBand(b.Down.Band, anchor.Y) {
		count *= 1 + down
	}
	return count
}

// shape is a set of cells that touches both axes.
type shape struct {
	cells         []grid.Cell
	width, height int
}

func newShape(cells []grid.Cell) shape {
	width, height := grid.Extent(cells)
	return shape{cells, width, height}
}

// placed is one of some shapes at an anchor.
type placed struct {
	piece  int
	anchor grid.Cell
}

// folded is an arena whose placements are pieces at anchors, and whose items stand for cells.
type folded struct {
	*arena.Arena
	places []placed
}

// fold puts each piece at each anchor that two sides have for it. Cells with the same index are one item.
func fold(pieces []shape, across, down Axis, index func(grid.Cell) int) (f folded) {
	var takes [][]int32
	for i, piece := range pieces {
		for y := range down.anchors(piece.height) {
			for x := range across.anchors(piece.width) {
				anchor, items := grid.Cell{X: x, Y: y}, make([]int32, len(piece.cells))
				for k, c := range piece.cells {
					items[k] = int32(index(c.Plus(anchor)))
				}
				slices.Sort(items)
				f.places, takes = append(f.places, placed{i, anchor}), append(takes, items)
			}
		}
	}
	f.Arena = arena.New(across.Length*down.Length, nil, takes)
	return f
}

// placed returns the pieces of a packing, if a search found one.
func (f folded) placed(packing []int32, found bool) ([]placed, bool) {
	return seq.Map(packing, func(p int32) placed { return f.places[p] }), found
}

func (s shape) at(anchor grid.Cell) []grid.Cell { return grid.Moved(s.cells, anchor) }

// overlap is how many cells a shape shares with another whose anchor is at an offset from its own.
type overlap struct {
	offset grid.Cell
	cells  int
}

func (s shape) overlaps(other shape) (all []overlap) {
	shared := map[grid.Cell]int{}
	for _, c := range s.cells {
		for _, d := range other.cells {
			shared[c.Minus(d)]++
		}
	}
	for offset, cells := range shared {
		all = append(all, overlap{offset, cells})
	}
	slices.SortFunc(all, func(a, b overlap) int { return grid.Compare(a.offset, b.offset) })
	return all
}

// pieces lists the orientations, but for those that a short glued side wraps onto themselves.
func (b Board) pieces() (pieces []shape) {
	for _, cells := range grid.Orientations(b.Game.Piece, b.Game.Orientation) {
		s := newShape(cells)
		wraps := func(o overlap) bool {
			same := func(a Axis, offset int) bool { return offset == 0 || a.Glued && offset%a.Length == 0 }
			return o.offset != grid.Cell{} && same(b.Across, o.offset.X) && same(b.Down, o.offset.Y)
		}
		if !slices.ContainsFunc(s.overlaps(s), wraps) {
			pieces = append(pieces, s)
		}
	}
	return pieces
}

// largest returns the greatest width and the greatest height of some shapes.
func largest(shapes []shape) grid.Cell {
	return grid.Cell{X: seq.Max(shapes, func(s shape) int { return s.width }), Y: seq.Max(shapes, func(s shape) int { return s.height })}
}

// items numbers each of some shapes at each anchor of a board.
type items struct {
	Board
	shapes []shape
}

func (it items) count() int { return len(it.shapes) * it.Across.Length * it.Down.Length }

// number returns that of an item, or -1 if it is not on the board.
func (it items) number(s, x, y int) int {
	if x < 0 || y < 0 || x >= it.Across.anchors(it.shapes[s].width) || y >= it.Down.anchors(it.shapes[s].height) {
		return -1
	}
	return (s*it.Down.Length+y)*it.Across.Length + x
}

func (it items) item(number int) (s int, anchor grid.Cell) {
	return number / it.Across.Length / it.Down.Length, grid.Cell{X: number % it.Across.Length, Y: number / it.Across.Length % it.Down.Length}
}

// meeting is an item that a placement shares cells with.
type meeting struct {
	item int
	overlap
}

// eachPlacement visits each placement that has a view of its own, with the index of
// its piece, its own anchor's origin and the items that it meets. That list is reused.
func (it items) eachPlacement(visit func(piece int, origin grid.Cell, met []meeting)) {
	before := largest(it.shapes).Minus(grid.Cell{X: 1, Y: 1})
	var met []meeting
	for p, piece := range it.pieces() {
		overlaps := seq.Map(it.shapes, piece.overlaps)
		across := it.Across.views(piece.width, before.X)
		for _, rows := range it.Down.views(piece.height, before.Y) {
			for _, columns := range across {
				met = met[:0]
				for s := range it.shapes {
					for _, o := range overlaps[s] {
						if item := it.number(s, columns[before.X+o.offset.X], rows[before.Y+o.offset.Y]); item >= 0 {
							met = append(met, meeting{item, o})
						}
					}
				}
				visit(p, grid.Cell{X: columns[before.X], Y: rows[before.Y]}, met)
			}
		}
	}
}
