package verify

// The rule recount. A packing is one choice at each cell in turn: of a placement
// that starts there, or of none. What can follow some choices depends only on the
// items that they leave open, so runs of choices with the same open items are
// merged into one case, which counts its ways.
//
// A case waits at the next cell where one of its open items starts, since nothing
// splits it before. Items are numbered in the order in which they start.
//
// There is one recount for each map of the claim's group, in which its orbits stand
// for cells and placements. Without up-to, the group is the identity alone.

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// recounter counts the packings that one map keeps.
type recounter struct {
	*worker
	schema.Counted
	maximal, bySize bool // an open placement must be blocked; cases differ by k
	gain            int  // +1 if only the greatest k counts, -1 if only the least, and else 0

	supply *supply
	width  int         // ranks in a line of cells
	extra  int         // words in a key before the items
	stops  []stop      // and one more, where the cases end
	cuts   []int       // the stops that have no items
	stopOf []int32     // by item, and the last for one more
	rivals []mask      // by item, for a maximal packing: those that conflict with it and start later, counted from it
	takes  [][]counter // likewise
	sizes  []int       // of the choices, rising; only 0 unless the best k counts
	shared bool        // some stops share their keys

	shards   []*caseShard
	landings []landing // of the stop at hand
	stride   int       // words in the ways of a case
	taken    int       // bytes in the cases that were last taken away
}

func (w *worker) recount(proof *schema.Recount) {
	atMost(proof.Splits, maxRecount, "the splits of a recount")
	splits := proof.Splits
	if count, _ := w.tally(w.claim.Board, proof.Columns, &splits); count.String() != w.claim.Count {
		fail(schema.ClassConclusion, "the count is %.2000s", count.String())
	}
}

// tally counts the claim's packings on some board, with the splits that are left. For the largest
// or smallest ones it also returns their size, which is -1 if there is none.
func (w *worker) tally(shape schema.Shape, columns bool, splits *int) (count *big.Int, best int) {
	defer w.memory.Store(w.memory.Load())
	w.piece = newSet(w.claim.AllPieces(), w.claim.Orientation)
	board := w.listed(shape)
	supply := w.newSupply(board)
	var m mean
	o := order{rank: func(cell int) int { return board.rank(cell, columns) }, line: point{board.width, board.height}.exchanged(columns).x}
	for images := range w.group(board, supply) {
		held := w.memory.Load()
		r := w.newRecounter(board, images, supply, o)
		if supply.start == nil && !r.bySize { // or else the cases of one row are not those of the next
			r.share()
		}
		r.findLastUses()
		r.finish(0, r.first(), splits, &m)
		w.memory.Store(held)
	}
	return m.count(), m.best
}

// mean adds up the packings that the maps of a group keep. The identity comes first.
type mean struct {
	sum        big.Int
	maps, best int
}

// count turns the sum into the mean.
func (m *mean) count() *big.Int {
	count, rest := m.sum.QuoRem(&m.sum, big.NewInt(int64(m.maps)), new(big.Int))
	if rest.Sign() != 0 {
		panic("the maps are no group")
	}
	return count
}

// first returns the case at the start.
func (r *recounter) first() []waiting {
	key := make(bitset, r.shards[0].ledger(0).keyWords)
	copy(key, r.supply.start)
	return []waiting{{key, 0, big.NewInt(1)}}
}

// finish takes the cases at some stop to the end, and adds the ways there to a mean.
func (r *recounter) finish(from int, cases []waiting, splits *int, m *mean) {
	ends := slices.DeleteFunc(r.advance(from, len(r.stops)-1, cases, splits), func(c waiting) bool { return c.key.meets(r.supply.owed) })
	if m.maps++; m.maps == 1 { // the identity keeps every packing
		m.best = -1
		for _, c := range ends {
			if m.best < 0 || r.gain*c.k > r.gain*m.best {
				m.best = c.k
			}
		}
	}
	for _, c := range ends {
		if (r.Size == nil || c.k == *r.Size) && (c.k == m.best || r.gain == 0) {
			r.increase(&m.sum, c.ways)
		}
	}
}

// advance takes the cases at one stop to a cut, or to the end.
func (r *recounter) advance(from, to int, cases []waiting, splits *int) []waiting {
	r.put(from, cases)
	r.run(from, to, splits)
	return r.take(to)
}

// order is how a recount takes the cells: by rising rank, so many to a line, and with a cut before each of some ranks.
type order struct {
	rank func(cell int) int
	line int
	cuts []int
}

// newRecounter sets up the count of the packings that a map keeps.
func (w *worker) newRecounter(board *position, images []int32, supply *supply, o order) *recounter {
	r := &recounter{worker: w, Counted: w.claim.Counted, supply: supply, extra: len(supply.start), width: o.line}
	r.maximal, r.gain = r.Of == schema.Maximal || r.Of == schema.Smallest, map[schema.Kind]int{schema.Largest: +1, schema.Smallest: -1}[r.Of]
	if r.bySize = r.Size != nil && r.gain == 0; r.bySize {
		r.extra++
	}
	starts, orbits := w.folded(board, images, supply, o.rank)
	r.layOut(board, starts, orbits, o.cuts)
	stops := len(r.stops)
	shards := 1 << (bits.Len(uint(min(w.options.Jobs, maxShards, 1+maxFrame/4/stops))) - 1)
	w.hold(96 * shards * stops)
	for index := range shards {
		s := &caseShard{recounter: r, index: index}
		s.ledgers, s.routes, s.ways = make([]*ledger, stops), make([]routes, stops), make([][]uint64, stops)
		r.shards = append(r.shards, s)
	}
	return r
}
