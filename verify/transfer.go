package verify

// The rule transfer. A strip is counted block by block, and what a packing can
// become depends only on the free cells near the cut. So one linear map M takes the
// ways of those cases from each cut to the next, and a(n) is a sum of entries of M^n v.
// If Q(M) v = 0 for the proof's recurrence, the series of the a(n) is a quotient of
// polynomials. So is the series that the claim describes, and the two are compared.

import (
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// station is a case. Its free cells are bits, in the order of the cells of the view.
type station struct {
	free, ways big.Int
	next       []*station
}

// lying is a placement in the view, with its first and its last cell.
type lying struct {
	cells       *big.Int
	first, last int
}

// view is the part of a strip that the pieces which meet one block can reach.
type view struct {
	*worker
	block, behind int      // cells in the frame of a block, and in those before the middle one
	ahead         *big.Int // the cells from the middle block on
	placements    []lying
}

// isPlain reports whether this rule serves a strip.
func isPlain(g schema.Game) bool {
	c := g.Counted
	return isOpen(g) && g.Supply == nil && c.Of != schema.Largest && c.Of != schema.Smallest && c == schema.Counted{Of: c.Of, Repeat: c.Repeat}
}

func (w *worker) transfer(proof *schema.Transfer) {
	atMost(proof.Cases, maxStations, "the cases of a transfer")
	q, v := w.denominator(proof.Recurrence), w.newView()
	w.checkSeries(v.numerator(v.stations(proof.Cases), q), q)
}

func (w *worker) newView() *view {
	w.piece = newSet(w.claim.AllPieces(), w.claim.Orientation)
	block, across := w.claim.Board, w.claim.Counted.Repeat == schema.Across
	atMost(max(block.Width, block.Height), maxView, "the cells in the view of a transfer")
	reach := (w.piece.extent().y + block.Height - 2) / block.Height // in blocks
	if across {
		reach = (w.piece.extent().x + block.Width - 2) / block.Width
	}
	v := &view{worker: w, block: block.Width * block.Height, ahead: new(big.Int)}
	v.behind = reach * v.block
	atMost(2*v.behind+v.block, maxView, "the cells in the view of a transfer")
	board := w.listed(w.strip(2*reach + 1))
	rank := func(cell int) int { return board.rank(cell, across) }
	for cell := range board.cells.all() {
		if rank(cell) >= v.behind {
			v.ahead.SetBit(v.ahead, rank(cell), 1)
		}
	}
	for _, m := range board.placements {
		cells := new(big.Int)
		for _, cell := range m.cells {
			cells.SetBit(cells, rank(int(cell)), 1)
		}
		w.hold(96 + board.size()/8)
		v.placements = append(v.placements, lying{cells, int(cells.TrailingZeroBits()), cells.BitLen() - 1})
	}
	return v
}

// stations returns the cases that can arise at each cell of the middle block, and
// after its last. The first of all is the case at the start of the strip.
func (v *view) stations(most int) [][]*station {
	type place struct {
		at   int
		free string
	}
	layers, known := make([][]*station, v.block+1), map[place]*station{}
	var queue []place
	find := func(at int, free *big.Int) *station {
		p := place{at, string(free.Bytes())}
		if known[p] == nil {
			if len(known) == most {
				fail(schema.ClassConclusion, "the transfer has more than its %d cases", most)
			}
			v.hold(256 + 2*len(p.free))
			s := new(station)
			s.free.Set(free)
			known[p], layers[at], queue = s, append(layers[at], s), append(queue, p)
		}
		return known[p]
	}
	find(0, v.ahead)
	for ; len(queue) > 0; queue = queue[1:] {
		v.begin(v.line)
		from, at := known[queue[0]], queue[0].at
		for _, free := range v.follow(&from.free, at) {
			v.hold(16)
			from.next = append(from.next, find((at+1)%len(layers), free))
		}
	}
	return layers
}

// follow returns the cases that follow from one at a cell of the middle block, or after its last.
func (v *view) follow(free *big.Int, at int) (next []*big.Int) {
	if at == v.block {
		last, moved := new(big.Int).Rsh(v.ahead, uint(2*v.behind)), new(big.Int).Rsh(free, uint(v.block))
		return []*big.Int{moved.Or(moved, last.Lsh(last, uint(2*v.behind)))}
	}
	cell := v.behind + at
	if v.claim.Counted.Of != schema.Tilings || free.Bit(cell) == 0 {
		next = v.pass(next, free, cell)
	}
	var both big.Int
	for _, m := range v.placements {
		if m.first == cell && both.And(free, m.cells).Cmp(m.cells) == 0 {
			next = v.pass(next, new(big.Int).AndNot(free, m.cells), cell)
		}
	}
	return next
}

// pass adds a case to some others, unless it is dropped. It forgets the free cells up
// to one cell, but for those that a maximal packing must still put out of use.
func (v *view) pass(others []*big.Int, free *big.Int, cell int) []*big.Int {
	kept := new(big.Int).Rsh(free, uint(cell+1))
	kept.Lsh(kept, uint(cell+1))
	if v.claim.Counted.Of != schema.Maximal {
		return append(others, kept)
	}
	v.spend(len(v.placements) * (1 + len(free.Bits())))
	var both big.Int
	for _, m := range v.placements {
		if m.first <= cell && free.Bit(m.first) == 1 && both.And(free, m.cells).Cmp(m.cells) == 0 {
			if m.last <= cell {
				return others
			}
			kept.Or(kept, m.cells)
		}
	}
	return append(others, kept)
}

// numerator returns the series of the counts times q, once it has shown that this ends.
func (v *view) numerator(layers [][]*station, q polynomial) polynomial {
	numerator := make(polynomial, len(q))
	var ahead big.Int
	for j := range q {
		for _, layer := range layers {
			v.advance(layer)
		}
		v.increase(&layers[0][0].ways, &q[j])
		for _, s := range layers[0] {
			if ahead.And(&s.free, v.ahead).Cmp(v.ahead) == 0 {
				v.increase(&numerator[j], &s.ways)
			}
		}
	}
	if slices.ContainsFunc(layers[0], func(s *station) bool { return s.ways.Sign() != 0 }) {
		fail(schema.ClassConclusion, "the ways of the cases do not follow the recurrence of the proof")
	}
	return numerator
}

// advance hands the ways of some cases on to those that follow from them.
func (v *view) advance(layer []*station) {
	for i, s := range layer {
		if i%256 == 0 {
			v.begin(v.line)
		}
		for _, next := range s.next {
			v.increase(&next.ways, &s.ways)
		}
		s.ways.SetInt64(0)
	}
}
