package grid

// This file puts the supply of a game into its arena, and says what a move does to it.

import (
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// PieceOf returns the index of the piece that each of Allowed is. Under a supply, no two pieces share one.
func PieceOf(g schema.Game) (pieces []int32) {
	for i, piece := range g.AllPieces() {
		pieces = append(pieces, slices.Repeat([]int32{int32(i)}, len(Orientations(piece, g.Orientation)))...)
	}
	return pieces
}

// supply finds the owner of each placement.
func (l *Layout) supply(moves []Move) {
	l.Copies = seq.Map(l.Game.Supply, func(s schema.Stock) int {
		if !s.Limited() {
			return math.MaxInt
		}
		return s.Copies
	})
	l.Owner = slices.Repeat([]int32{-1}, l.Len())
	pieceOf, pieces := PieceOf(l.Game), l.Game.AllPieces()
	for _, m := range moves {
		p, _ := slices.BinarySearchFunc(l.Placements, m.Cells, comparePlacements)
		if other := l.Owner[p]; other >= 0 && other != pieceOf[m.Orientation] && l.Confused == nil {
			l.Confused = []schema.Shape{pieces[other], pieces[pieceOf[m.Orientation]]}
		}
		l.Owner[p] = pieceOf[m.Orientation]
	}
}

// Owed counts the copies that stocks of exactly so many still ask for, once some are used. It stops at more than any board holds.
func (l *Layout) Owed(used []int) (owed int) {
	for i, stock := range l.Game.Supply {
		if stock.Use == schema.Exactly {
			owed += min(stock.Copies-used[i], l.Items+1)
		}
	}
	return owed
}

// After returns the game that a move leaves: the board without its cells, and the supply without its piece.
func After(g schema.Game, m Move) schema.Game {
	if g.Board = Without(g.Board, m.Cells); g.Supply != nil {
		g.Supply = slices.Clone(g.Supply)
		if stock := &g.Supply[PieceOf(g)[m.Orientation]]; stock.Limited() {
			stock.Copies--
		}
	}
	return g
}

// KeepingEachPiece returns those of some maps that keep the orientations of each piece whose stock is limited,
// and so keep whatever is left of the supply.
func KeepingEachPiece(g schema.Game, maps []FrameMap) []FrameMap {
	for i, stock := range g.Supply {
		if stock.Limited() {
			kept := Keeping(Orientations(g.AllPieces()[i], g.Orientation))
			maps = seq.Filter(maps, func(m FrameMap) bool { return slices.Contains(kept, m.Symmetry) })
		}
	}
	return maps
}
