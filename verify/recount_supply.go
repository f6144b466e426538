package verify

// This file holds the supply of a recount. A case has, for each piece that can run out, the
// number of copies that are left, and a bit that says whether they are owed: whether they must
// all be used, because the stock says so or because one of them would fit to the end.

import (
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// counter is where a case keeps the copies left of one piece. The bit above them says that they are owed.
type counter struct{ at, width int }

func (c counter) owed() int { return c.at + c.width }

// supply is that of a claim. Without one, it has no pieces and no counters.
type supply struct {
	pieces   []piece
	counters [][]counter // by placement: that of its piece, if it can run out
	start    bitset      // what is left and owed at first
	owed     mask        // the bits that say so
}

// newSupply checks that each placement of the board belongs to one piece.
func (w *worker) newSupply(board *position) *supply {
	s := &supply{counters: make([][]counter, len(board.placements))}
	w.hold(24 * len(s.counters))
	if w.claim.Supply == nil {
		return s
	}
	s.pieces = w.eachPiece()
	counters, next := make([][]counter, len(s.pieces)), 0
	for i, stock := range w.claim.Supply {
		if stock.Limited() {
			c := s.place(next, stock)
			counters[i], next = []counter{c}, c.owed()+1
		}
	}
	for i, piece := range w.owners(board, s.pieces) {
		s.counters[i] = counters[piece]
	}
	return s
}

// place lays out the counter of a stock from some bit on, within one word.
func (s *supply) place(from int, stock schema.Stock) counter {
	c := counter{from, max(1, bits.Len(uint(stock.Copies)))}
	if c.owed() >= 64*len(s.start) {
		c.at, s.start = 64*len(s.start), append(s.start, 0)
	}
	s.start.addRun(c.at, uint64(stock.Copies))
	if s.owed = s.owed.with(c.owed()); stock.Use == schema.Exactly {
		s.start.owe([]counter{c})
	}
	return c
}

// keptBy reports whether a symmetry sends each piece to one with the same stock. The
// images of one piece's orientations are all the orientations of any one of those images.
func (s *supply) keptBy(turn symmetry, stocks []schema.Stock) bool {
	for i, p := range s.pieces {
		image := p.orientations[0].image(turn)
		if stocks[slices.IndexFunc(s.pieces, func(q piece) bool { return q.allows(image) })] != stocks[i] {
			return false
		}
	}
	return true
}

// take takes a copy from each counter in turn, and reports whether there were enough.
func (s bitset) take(counters []counter) bool {
	for _, c := range counters {
		left := s.run(c.at, c.width)
		if left == 0 {
			return false
		}
		if s[c.at/64] -= 1 << (c.at % 64); left == 1 {
			s.remove(c.owed())
		}
	}
	return true
}

// owe marks the copies that some counters have left.
func (s bitset) owe(counters []counter) {
	for _, c := range counters {
		if s.run(c.at, c.width) > 0 {
			s.add(c.owed())
		}
	}
}
