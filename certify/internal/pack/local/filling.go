package local

import (
	"math"
	"slices"
)

// filling looks for large packings. It covers a random empty cell with the piece
// that gains most weight, and throws out those in its way. A cell grows heavier
// for as long as it is empty, so that no gap stays where it is.
type filling struct {
	*packing
	empty   bag
	owner   []int32 // of each cell, or -1
	weight  []int64 // of each cell
	worth   []int64 // the weight of a used piece's cells
	unit    int64   // the first weight of a cell of the board
	added   int64   // weight since the last forgetting
	evicted []int32
}

func newFilling(p *packing) *filling {
	f := &filling{packing: p, empty: newBag(len(p.area)), unit: 1 << (2 + 2*p.random.IntN(5))}
	f.owner, f.weight, f.worth = slices.Repeat([]int32{-1}, len(p.area)), make([]int64, len(p.area)), make([]int64, len(p.placements))
	for c, area := range p.area {
		f.weight[c] = f.unit * int64(area)
		if len(p.covering[c]) > 0 {
			f.empty.add(int32(c))
		}
	}
	return f
}

func (f *filling) step() int64 {
	if len(f.empty.items) == 0 {
		f.keep()
		return math.MaxInt32 << 16
	}
	f.clock++
	cell := f.empty.draw(f.random)
	best, most, tabu := int32(-1), int64(math.MinInt64), f.clock-2-f.random.Int64N(4)
	for _, piece := range f.covering[cell] {
		if f.moved[piece] < tabu {
			if gain := f.gain(piece); gain > most || gain == most && f.moved[piece] < f.moved[best] {
				best, most = piece, gain
			}
		}
	}
	if best >= 0 && most >= 0 {
		f.put(best)
	} else {
		f.weight[cell] += int64(f.area[cell])
		f.added++
		if f.added > f.unit*int64(len(f.area)) {
			f.forget()
		}
	}
	return 30 + 4*int64(len(f.covering[cell])*len(f.covers[0]))
}

// gain returns how much more weight is covered with a piece, and lists the
// pieces in its way.
func (f *filling) gain(piece int32) (gain int64) {
	f.evicted = f.evicted[:0]
	for _, c := range f.covers[piece] {
		gain += f.weight[c]
		if other := f.owner[c]; other >= 0 && !slices.Contains(f.evicted, other) {
			f.evicted = append(f.evicted, other)
			gain -= f.worth[other]
		}
	}
	return gain
}

func (f *filling) put(piece int32) {
	f.gain(piece)
	for _, other := range f.evicted {
		f.leave(other)
		for _, c := range f.covers[other] {
			f.owner[c] = -1
			f.empty.add(c)
		}
	}
	f.enter(piece)
	f.worth[piece] = 0
	for _, c := range f.covers[piece] {
		f.owner[c] = piece
		f.empty.remove(c)
		f.worth[piece] += f.weight[c]
	}
	if f.size > f.bestSize {
		f.keep()
	}
}

// forget halves the weight that was added.
func (f *filling) forget() {
	f.added /= 2
	clear(f.worth)
	for c, area := range f.area {
		f.weight[c] = (f.weight[c] + f.unit*int64(area)) / 2
		if f.owner[c] >= 0 {
			f.worth[f.owner[c]] += f.weight[c]
		}
	}
}
