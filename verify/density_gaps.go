package verify

// The gaps of a density's windows. An empty set of cells is weighed once by each gap of its class, so
// if no class adds up to less than 0 (for cp, more), gaps cannot bring the sum of the fillings below that
// of the coefficients (for cp, above). In the search, bit i of a word stands for the cell i before the one at hand.

import (
	"math/big"

	"github.com/cramcert/cramcert/schema"
)

// checkGapClasses checks the sum of each class of translates.
func (w *worker) checkGapClasses(windows []*traced, clumsy bool) {
	sums := map[string]*big.Int{}
	class := func(g trace) string {
		return string(spelled(nil, translated(g.cells, point{-g.anchor().x, -g.anchor().y})...))
	}
	for _, v := range windows {
		for _, g := range v.gaps {
			w.begin(g.line)
			if sums[class(g)] == nil {
				sums[class(g)] = new(big.Int)
			}
			sums[class(g)].Add(sums[class(g)], big.NewInt(int64(g.weight)))
		}
	}
	for _, v := range windows {
		for _, g := range v.gaps {
			if w.begin(g.line); sign(clumsy)*sums[class(g)].Sign() < 0 {
				fail(schema.ClassCoefficient, "the gap %s and its translates add up to %s", cellsText(g.cells), sums[class(g)])
			}
		}
	}
}

// gapsAt is what the gaps of a window ask of one of its cells.
type gapsAt struct {
	ending  []gapEnd
	read    uint64         // the cells of those
	kept    uint64         // the cells of the gaps that end later
	weights map[uint64]int // of the gaps that end, by the empty cells of read
}

// gapEnd is a gap, as it is seen from its last cell.
type gapEnd struct {
	cells  uint64
	weight int
}

// gapsByCell has an entry for each cell of a window's frame. An endless window has the same ones in every column.
func (w *worker) gapsByCell(v *traced) []gapsAt {
	all, total := make([]gapsAt, v.Cells.Width*v.Cells.Height), 0
	for _, g := range v.gaps {
		w.begin(g.line)
		total += max(g.weight, -g.weight)
		atMost(total, maxWeightSum, "the weights of a window's gaps")
		ranks := v.ranks(g.cells)
		last, end := ranks[len(ranks)-1], gapEnd{weight: g.weight}
		atMost(last-ranks[0]+1, maxGapSpan, "the cells from the start of a gap to its end")
		for _, rank := range ranks {
			end.cells |= 1 << (last - rank)
			for at := rank; at < last; at++ {
				all[at%len(all)].kept |= 1 << (at - rank)
			}
		}
		at := &all[last%len(all)]
		at.ending, at.read, at.weights = append(at.ending, end), at.read|end.cells, map[uint64]int{}
	}
	return all
}

// weigh returns the weight of the gaps that end at the cell and have only empty cells.
func (g *gapsAt) weigh(w *worker, empty uint64) int {
	if empty &= g.read; empty&1 == 0 {
		return 0
	}
	weight, known := g.weights[empty]
	if !known {
		w.spend(len(g.ending))
		w.hold(48)
		for _, end := range g.ending {
			if end.cells&^empty == 0 {
				weight += end.weight
			}
		}
		g.weights[empty] = weight
	}
	return weight
}
