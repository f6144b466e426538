package verify

// This file holds the supply of a game or of a packing: which piece each placement
// is, and which pieces are left.

import (
	"math"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// supplied returns the board, with nothing used of a supply if the claim has one.
func (w *worker) supplied() *position {
	board := w.board()
	if w.claim.Supply != nil {
		w.pieces = w.eachPiece()
		board.owners, board.used = w.owners(board, w.pieces), make([]int, len(w.pieces))
	}
	return board
}

// eachPiece returns the pieces of a supply one by one. No two may share an orientation.
func (w *worker) eachPiece() (pieces []piece) {
	orientations := 0
	for i := range w.claim.Supply {
		w.begin(w.line)
		pieces = append(pieces, newPiece(w.claim.AllPieces()[i], w.claim.Orientation))
		orientations += len(pieces[i].orientations)
	}
	if orientations > len(w.piece.orientations) {
		fail(schema.ClassMalformed, "with a supply, two pieces cannot share an orientation")
	}
	return pieces
}

// owners returns the index of the one piece that each placement is.
func (w *worker) owners(p *position, pieces []piece) []int {
	owners, own := slices.Repeat([]int{-1}, len(p.placements)), position{frame: p.frame, cells: p.cells}
	for i := range pieces {
		w.spend(p.size())
		w.listOf(&own, pieces[i].orientations)
		for _, m := range own.placements {
			move, _ := p.find(m.cells)
			if owners[move-1] >= 0 {
				fail(schema.ClassMalformed, "with a supply, %s cannot be a placement of two pieces", p.name(move))
			}
			owners[move-1] = i
		}
	}
	return owners
}

// copiesLeft returns how many a stock has, once so many are used. Of any number, that is more than can be written.
func copiesLeft(stock schema.Stock, used int) int {
	if !stock.Limited() {
		return math.MaxInt
	}
	return stock.Copies - used
}

// usedAfter returns the copies of a piece that are used after a move and a reply, which may each be 0.
func (p *position) usedAfter(piece, move, reply int) int {
	used := p.used[piece]
	for _, m := range [2]int{move, reply} {
		if m != 0 && p.owners[m-1] == piece {
			used++
		}
	}
	return used
}

// isLeft reports whether the piece of a placement is left after a move and a reply.
func (w *worker) isLeft(p *position, placement, move, reply int) bool {
	if w.claim.Supply == nil {
		return true
	}
	piece := p.owners[placement-1]
	return copiesLeft(w.claim.Supply[piece], p.usedAfter(piece, move, reply)) > 0
}

// keepEachPiece leaves of the symmetries those that keep the orientations of each piece with a limited stock.
func (w *worker) keepEachPiece() {
	set := &w.piece
	set.turns = false
	for s := range symmetry(8) {
		for i, stock := range w.claim.Supply {
			if stock.Limited() && !w.pieces[i].keeps[s] {
				set.keeps[s], set.barred[s] = false, ^uint64(0)
			}
		}
		set.turns = set.turns || set.keeps[s] && s&exchange != 0
	}
}

func isExact(stock schema.Stock) bool { return stock.Use == schema.Exactly }
