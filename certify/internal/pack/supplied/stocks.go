// Package supplied finds packings that meet a supply, and the bounds of docs/format.md that count its pieces.
package supplied

import (
	"cmp"
	"slices"
	"sort"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Board is the layout of a game with a supply.
type Board struct {
	*grid.Layout
	sizes []int     // by piece
	own   [][]int32 // by piece: its placements
	order []int     // the pieces as the rule stocks takes them
}

// NewBoard sorts the placements of a layout by piece.
func NewBoard(l *grid.Layout) *Board {
	b := &Board{Layout: l, own: make([][]int32, len(l.Copies))}
	b.sizes = seq.Map(l.Game.AllPieces(), func(piece schema.Shape) int { return int(grid.Size(piece)) })
	for p, piece := range l.Owner {
		b.own[piece] = append(b.own[piece], int32(p))
	}
	b.order = seq.Filter(seq.Count(0, len(l.Copies)), func(piece int) bool { return b.isExact(piece) || b.own[piece] != nil })
	slices.SortStableFunc(b.order, func(i, j int) int { return cmp.Compare(b.rank(i), b.rank(j)) })
	return b
}

func (b *Board) isExact(piece int) bool { return b.Game.Supply[piece].Use == schema.Exactly }

// rank is least for the pieces that a large packing takes first.
func (b *Board) rank(piece int) int {
	if b.isExact(piece) {
		return 0
	}
	return b.sizes[piece]
}

// room returns the most copies that some cells hold once others are used, and whether they hold all that are owed.
func (b *Board) room(cells int, used []int) (copies int, enough bool) {
	for _, piece := range b.order {
		left := b.Copies[piece] - used[piece]
		n := min(left, cells/b.sizes[piece])
		if n < left && b.isExact(piece) || left > 0 && b.own[piece] == nil {
			return 0, false
		}
		cells, copies = cells-n*b.sizes[piece], copies+n
	}
	return copies, true
}

// Most returns the upper bound on p by the rule stocks.
func (b *Board) Most() int {
	copies, _ := b.room(b.Free.Len(), b.Used())
	return copies
}

// Fewest returns the lower bound on cp by that rule.
func (b *Board) Fewest() int {
	depths := seq.Map(b.own, func(placements []int32) (deepest int) {
		covering := make([]int, b.Items)
		for _, p := range placements {
			for _, item := range b.Takes[p] {
				covering[item]++
				deepest = max(deepest, covering[item])
			}
		}
		return deepest
	})
	return sort.Search(b.Free.Len(), func(size int) bool {
		needed := 0
		for piece, depth := range depths {
			if b.isExact(piece) || len(b.own[piece]) > size*b.Layout.Most*depth {
				needed += min(b.Copies[piece], size+1)
			}
		}
		return needed <= size
	})
}

// Meet returns what some placements that do not overlap become when those past their stocks are dropped, and others added
// until the packing is maximal. It is nil if a stock of exactly so many is then not met.
func (b *Board) Meet(placements []int32) []int32 {
	free, used, packing := slices.Clone(b.Free), b.Used(), []int32{}
	try := func(placements []int32) {
		for _, p := range placements {
			if b.IsLeft(p, used) && free.HasAll(b.Takes[p]) {
				free.Remove(b.Takes[p]...)
				used[b.Owner[p]]++
				packing = append(packing, p)
			}
		}
	}
	try(placements)
	for _, piece := range b.order {
		try(b.own[piece])
	}
	if b.Owed(used) > 0 {
		return nil
	}
	return packing
}
