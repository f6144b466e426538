package grid

import (
	"iter"
	"slices"

	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Group yields the maps that a count is up to, as docs/format/recount.md lists them, starting with
// the identity. Each is a permutation of the items and one of the placements.
func (l *Layout) Group() iter.Seq2[[]int32, []int32] {
	return func(yield func(items, placements []int32) bool) {
		g, cells := l.Game, Cells(l.Game.Board)
		if !yield(seq.Count[int32](0, l.Items), l.All()) || g.Counted.UpTo == "" || len(cells) == 0 {
			return
		}
		var kept [8]bool
		for s := range Symmetry(8) {
			kept[s] = keepsSupply(g, s)
		}
		for _, m := range Alike(g)[1:] {
			if !kept[m.Symmetry] || !isUpTo(g, m) {
				continue
			}
			if !Glued(g) { // the first cell of the image must be that of the board
				m.Shift = cells[0].Minus(m.Image(g, cells)[0])
			}
			if !l.Keeps(m) {
				continue
			}
			items := seq.Count[int32](0, l.Items)
			for _, c := range cells {
				items[l.Index(c)] = int32(l.Index(m.Apply(g, c)))
			}
			if !yield(items, l.Permutation(m)) {
				return
			}
		}
	}
}

// Shifts counts those that the group of a count may have.
func Shifts(g schema.Game) int {
	switch glue := GluingOf(g.Topology); {
	case !glue.Sides || g.Counted.UpTo == "" || g.Counted.UpTo == schema.Rectangle:
		return 1
	case glue.Ends && !glue.Flipped:
		return g.Board.Width * g.Board.Height
	}
	return g.Board.Width
}

func isUpTo(g schema.Game, m FrameMap) bool {
	if g.Counted.UpTo == schema.Rectangle {
		return m.Symmetry&Transpose == 0 && m.Shift == Cell{}
	}
	return g.Counted.UpTo == schema.Symmetries || m.Symmetry.isRotation() || GluingOf(g.Topology).Flipped
}

// keepsSupply reports whether a symmetry keeps the orientations that have each stock.
func keepsSupply(g schema.Game, s Symmetry) bool {
	byStock := map[schema.Stock][][]Cell{}
	for i, stock := range g.Supply {
		byStock[stock] = append(byStock[stock], Orientations(g.AllPieces()[i], g.Orientation)...)
	}
	for _, orientations := range byStock {
		if !slices.Contains(Keeping(orientations), s) {
			return false
		}
	}
	return true
}
