package verify

// The rule stocks. No packing has more copies than the smallest ones of the supply that
// the board has room for. A maximal one uses up each piece that it is too small to block.

import (
	"cmp"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

func (w *worker) stocks(c counterexample) {
	placements := make([][]int, len(w.pieces)) // of each piece
	for i, piece := range c.owners {
		placements[piece] = append(placements[piece], i)
	}
	if c.clumsy {
		w.neededCopies(c, placements)
	} else {
		w.fittingCopies(c, placements)
	}
}

func (w *worker) fittingCopies(c counterexample, placements [][]int) {
	type lot struct{ rank, size, copies int }
	var lots []lot
	for i, stock := range w.claim.Supply {
		if size := w.pieces[i].size; isExact(stock) {
			lots = append(lots, lot{0, size, stock.Copies})
		} else if placements[i] != nil {
			lots = append(lots, lot{size, size, copiesLeft(stock, 0)})
		}
	}
	slices.SortFunc(lots, func(a, b lot) int { return cmp.Compare(a.rank, b.rank) })
	room, taken := c.cells.size(), 0
	for _, l := range lots {
		copies := min(l.copies, room/l.size)
		room, taken = room-copies*l.size, taken+copies
	}
	if taken >= c.size {
		fail(schema.ClassConclusion, "the board has room for %d pieces of the supply", taken)
	}
}

func (w *worker) neededCopies(c counterexample, placements [][]int) {
	size, needed := min(c.size, c.cells.size()), 0
	for i, stock := range w.claim.Supply {
		w.spend(c.frame.size())
		covering, deepest := make([]int, c.frame.size()), 0
		for _, m := range placements[i] {
			for _, cell := range c.placements[m].cells {
				covering[cell]++
				deepest = max(deepest, covering[cell])
			}
		}
		if isExact(stock) || len(placements[i]) > size*w.piece.size*deepest {
			needed += min(copiesLeft(stock, 0), size+1)
		}
	}
	if needed <= size {
		fail(schema.ClassConclusion, "only %d pieces of the supply are shown to be needed", needed)
	}
}
