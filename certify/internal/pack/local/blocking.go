package local

import (
	"math"
)

// blocking looks for small maximal packings. It keeps fewer pieces than the best
// so far, and trades the one that blocks least weight alone for one that blocks
// a random open place. A place grows heavier for as long as it is open.
type blocking struct {
	*packing
	open     bag     // the places that nothing blocks
	blockers []int32 // of each place, how many
	sole     []int32 // the exclusive or of its blockers
	weight   []int64
	alone    []int64 // the weight that a used piece alone blocks
	work     int64
}

// sample is how many used pieces are compared to find the one to remove.
const sample = 64

func newBlocking(p *packing) *blocking {
	n := len(p.placements)
	b := &blocking{packing: p, open: newBag(n)}
	b.blockers, b.sole, b.weight, b.alone = make([]int32, n), make([]int32, n), make([]int64, n), make([]int64, n)
	b.bestSize = math.MaxInt
	for place := range p.placements {
		b.open.add(int32(place))
		b.weight[place] = 1
	}
	return b
}

func (b *blocking) step() int64 {
	b.work = 50
	b.clock++
	if len(b.open.items) == 0 {
		if b.keep(); b.size == 0 {
			return math.MaxInt32 << 16
		}
		b.remove(b.weakest())
	}
	piece := b.blocker(b.open.draw(b.random))
	if piece < 0 {
		return math.MaxInt32 << 16 // no packing with this symmetry is maximal
	}
	b.add(piece)
	for b.size >= b.bestSize {
		b.remove(b.weakest())
	}
	if b.best != nil {
		for _, place := range b.open.items {
			b.weight[place]++
		}
		b.work += 2 * int64(len(b.open.items))
	}
	return b.work
}

// blocker picks a piece that blocks a place, and makes room for it if it must.
func (b *blocking) blocker(place int32) int32 {
	best, most, spare, spares := int32(-1), int64(-1), int32(-1), 0
	for _, piece := range b.neighbors[place] {
		if !b.usable[piece] {
			continue
		}
		if b.blockers[piece] > 0 || b.moved[piece] >= b.clock-1 {
			spares++
			if best < 0 && b.random.IntN(spares) == 0 { // each is as likely to be the last one taken
				spare = piece
			}
			continue
		}
		var gain int64
		for _, other := range b.neighbors[piece] {
			if b.blockers[other] == 0 {
				gain += b.weight[other]
			}
		}
		b.work += 3 * int64(len(b.neighbors[piece]))
		gain = gain * 8 / int64(len(b.placements[piece])) // in eighths, for each placement used
		if gain > most || gain == most && b.moved[piece] < b.moved[best] {
			best, most = piece, gain
		}
	}
	if best >= 0 || spare < 0 {
		return best
	}
	for _, other := range b.neighbors[spare] {
		if b.blockers[other] == 1 && b.sole[other] == other {
			b.remove(other)
		}
	}
	return spare
}

// weakest picks the piece to remove, sparing the one that was just added.
func (b *blocking) weakest() int32 {
	best, least := b.used.items[0], int64(math.MaxInt64)
	for i := range min(len(b.used.items), sample) {
		piece := b.used.items[i]
		if len(b.used.items) > sample {
			piece = b.used.draw(b.random)
		}
		loss := b.alone[piece] * 8 / int64(len(b.placements[piece]))
		if b.moved[piece] < b.clock && (loss < least || loss == least && b.moved[piece] < b.moved[best]) {
			best, least = piece, loss
		}
	}
	b.work += 10 * int64(min(len(b.used.items), sample))
	return best
}

func (b *blocking) add(piece int32) {
	b.enter(piece)
	b.alone[piece] = 0
	for _, place := range b.neighbors[piece] {
		switch b.blockers[place] {
		case 0:
			b.open.remove(place)
			b.alone[piece] += b.weight[place]
		case 1:
			b.alone[b.sole[place]] -= b.weight[place]
		}
		b.blockers[place]++
		b.sole[place] ^= piece
	}
	b.work += 8 * int64(len(b.neighbors[piece]))
}

func (b *blocking) remove(piece int32) {
	b.leave(piece)
	for _, place := range b.neighbors[piece] {
		b.blockers[place]--
		b.sole[place] ^= piece
		switch b.blockers[place] {
		case 0:
			b.open.add(place)
		case 1:
			b.alone[b.sole[place]] += b.weight[place]
		}
	}
	b.work += 8 * int64(len(b.neighbors[piece]))
}
