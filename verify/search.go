package verify

// The rule search. A maximal packing leaves no placement open: it has one that conflicts
// with it, or uses up its piece. So trying each blocker of one open placement, again
// and again, meets every maximal packing.

import (
	"math"

	"github.com/cramcert/cramcert/schema"
)

// blocking is the state of a search. The chosen placements are counted in the board's used.
type blocking struct {
	*worker
	board     *position
	conflicts []mask        // by placement
	own       []mask        // the placements of each piece
	cases     []*searchCase // by the number of placements that are chosen
	splits    int           // that may still be made
}

type searchCase struct{ open, allowed, blockers bitset }

func (w *worker) search(proof *schema.Search, c counterexample) {
	if !c.clumsy {
		fail(schema.ClassWrongRule, "a search bounds cp, and not p")
	}
	atMost(proof.Splits, maxRecount, "the splits of a search")
	atMost(len(c.placements), maxSweepLength, "the placements in a search")
	b := &blocking{worker: w, board: c.position, own: make([]mask, len(w.pieces)), splits: proof.Splits}
	covering, start := w.covering(c.frame, c.placements), b.at(0)
	for i, m := range c.placements {
		w.begin(w.line)
		b.conflicts, b.own[c.owners[i]] = append(b.conflicts, w.touching(covering, m.cells)), b.own[c.owners[i]].with(i)
		if w.hold(32 * len(b.conflicts[i])); b.left(c.owners[i]) > 0 {
			start.open.add(i)
			start.allowed.add(i)
		}
	}
	b.close(0, min(c.size, c.cells.size()))
}

func (b *blocking) at(chosen int) *searchCase {
	if n := len(b.board.placements); chosen == len(b.cases) {
		b.hold(256 + n/2)
		b.cases = append(b.cases, &searchCase{newBitset(n), newBitset(n), newBitset(n)})
	}
	return b.cases[chosen]
}

func (b *blocking) left(piece int) int { return copiesLeft(b.claim.Supply[piece], b.board.used[piece]) }

// close shows that t more placements make no counterexample of a case.
func (b *blocking) close(chosen, t int) {
	at, owed := b.at(chosen), 0
	for piece, stock := range b.claim.Supply {
		if isExact(stock) {
			owed += b.left(piece) // the witness has them all, so the sum is small
		}
	}
	first := at.open.first()
	if first < 0 && owed == 0 && t >= 0 {
		fail(schema.ClassConclusion, "a maximal packing has %d placements", chosen)
	}
	if owed > t || first < 0 || t == 0 {
		return
	}
	if b.splits--; b.splits < 0 {
		fail(schema.ClassConclusion, "the search needs more splits than the proof allows")
	}
	b.begin(b.line)
	if t == 1 { // the last one must block them all, and two that lie far apart leave few to try
		b.blockers(at.blockers, at.allowed, first, t)
		copy(at.allowed, at.blockers)
		b.blockers(at.blockers, at.allowed, at.open.last(), t)
	} else {
		b.blockers(at.blockers, at.allowed, b.hardest(at, t), t)
	}
	next := b.at(chosen + 1)
	for move := range at.blockers.all() {
		piece := b.board.owners[move]
		copy(next.open, at.open)
		next.open.removeAll(b.conflicts[move])
		if b.board.used[piece]++; b.left(piece) == 0 {
			next.open.removeAll(b.own[piece])
		}
		for i := range next.allowed {
			next.allowed[i] = at.allowed[i] & next.open[i]
		}
		b.close(chosen+1, t-1)
		b.board.used[piece]--
		at.allowed.remove(move)
	}
}

// blockers makes a set the allowed blockers of a placement.
func (b *blocking) blockers(into, allowed bitset, placement, t int) {
	clear(into)
	for _, word := range b.conflicts[placement] {
		into[word.at] = word.bits & allowed[word.at]
	}
	if piece := b.board.owners[placement]; b.left(piece) <= t {
		for _, word := range b.own[piece] {
			into[word.at] |= word.bits & allowed[word.at]
		}
	}
}

// hardest returns the first of the open placements that have the fewest allowed blockers.
func (b *blocking) hardest(at *searchCase, t int) (hardest int) {
	fewest := math.MaxInt
	for placement := range at.open.all() {
		b.blockers(at.blockers, at.allowed, placement, t)
		if n := at.blockers.size(); n < fewest {
			hardest, fewest = placement, n
		}
	}
	return hardest
}
