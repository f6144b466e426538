package count

import (
	"math/bits"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/schema"
)

// A field is the bits of a word in which a case counts the copies that are left of one piece.
type field struct {
	word            int
	one, all, owing uint64 // the lowest of them; all; the bit that says that those copies must be used
}

// A supply is laid out in words, which are part of each case.
type supply struct {
	fields       [][]field // by placement: none, or that of its piece
	start, owing arena.Set
}

// newSupply refuses pieces that share a placement.
func newSupply(l *grid.Layout) (*supply, error) {
	s, used := &supply{fields: make([][]field, l.Len())}, 64
	fields := make([][]field, len(l.Game.Supply))
	for i, stock := range l.Game.Supply {
		if !stock.Limited() {
			continue
		}
		width := bits.Len(uint(stock.Copies))
		if used+width >= 64 {
			s.start, s.owing, used = append(s.start, 0), append(s.owing, 0), 0
		}
		f := field{len(s.start) - 1, 1 << used, (1<<width - 1) << used, 1 << (used + width)}
		s.start[f.word] |= uint64(stock.Copies) << used
		s.owing[f.word] |= f.owing
		if fields[i], used = []field{f}, used+width+1; stock.Use == schema.Exactly {
			owe(s.start, fields[i])
		}
	}
	for p, piece := range l.Owner {
		s.fields[p] = fields[piece]
	}
	return s, names.Confusion(l)
}

// take uses a copy from each field, if there are enough.
func take(left arena.Set, fields []field) bool {
	for _, f := range fields {
		if left[f.word]&f.all == 0 {
			return false
		}
		if left[f.word] -= f.one; left[f.word]&f.all == 0 {
			left[f.word] &^= f.owing
		}
	}
	return true
}

// owe says that the copies in some fields must all be used.
func owe(left arena.Set, fields []field) {
	for _, f := range fields {
		if left[f.word]&f.all != 0 {
			left[f.word] |= f.owing
		}
	}
}
