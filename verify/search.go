package verify

// The rule search. A maximal packing leaves no placement open: it has one that conflicts
// with it, or uses up its piece. So trying each blocker of one open placement, again
// and again, meets every maximal packing.

import (
	"math"
	"math/bits"

	"github.com/cramcert/cramcert/schema"
)

// blocking is the state of a search. The chosen placements are counted in the board's used.
type blocking struct {
	*worker
	board     *position
	conflicts []bitset      // by placement
	own       []bitset      // the placements of each piece, and then none
	cases     []*searchCase // by the number of placements that are chosen
	rest      bitset        // the open placements that keepBlockers may still try
	splits    int           // that may still be made
}

type searchCase struct{ open, allowed, blockers bitset }

func (w *worker) search(proof *schema.Search, c counterexample) {
	if !c.clumsy {
		fail(schema.ClassWrongRule, "a search bounds cp, and not p")
	}
	atMost(proof.Splits, maxRecount, "the splits of a search")
	atMost(len(c.placements), maxSweepLength, "the placements in a search")
	b, n := &blocking{worker: w, board: c.position, splits: proof.Splits}, len(c.placements)
	w.hold((n + len(w.pieces)) * (32 + n/8))
	b.rest = newBitset(n)
	for range len(w.pieces) + 1 {
		b.own = append(b.own, newBitset(n))
	}
	covering, start := w.covering(c.frame, c.placements), b.at(0)
	for i, m := range c.placements {
		w.begin(w.line)
		b.conflicts = append(b.conflicts, newBitset(n))
		b.conflicts[i].addAll(w.touching(covering, m.cells))
		if b.own[c.owners[i]].add(i); b.left(c.owners[i]) > 0 {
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
	b.keepBlockers(at, t)
	for move := range at.blockers.all() {
		next, conflicts, spent := b.at(chosen+1), b.conflicts[move], b.runningOut(move, 1)
		for i, word := range at.open {
			next.open[i] = word &^ conflicts[i] &^ spent[i]
			next.allowed[i] = at.allowed[i] & next.open[i]
		}
		b.board.used[b.board.owners[move]]++
		b.close(chosen+1, t-1)
		b.board.used[b.board.owners[move]]--
		at.allowed.remove(move)
	}
}

// runningOut returns the placements of a placement's piece if at most t copies of it are left, and else none.
func (b *blocking) runningOut(placement, t int) bitset {
	if piece := b.board.owners[placement]; b.left(piece) <= t {
		return b.own[piece]
	}
	return b.own[len(b.own)-1]
}

// keepBlockers finds the blockers to try. The last one must block every open placement, as its
// case is else closed at once; and a few that do not block each other mostly leave none.
func (b *blocking) keepBlockers(at *searchCase, t int) {
	copy(at.blockers, at.allowed)
	copy(b.rest, at.open)
	for placement := b.hardest(at, t); placement >= 0; placement = b.rest.first() {
		conflicts, own, some := b.conflicts[placement], b.runningOut(placement, t), uint64(0)
		for i := range at.blockers {
			at.blockers[i] &= conflicts[i] | own[i]
			b.rest[i] &^= conflicts[i] | own[i]
			some |= at.blockers[i]
		}
		if t > 1 || some == 0 {
			return
		}
	}
}

// hardest returns the first of the open placements that have the fewest allowed blockers. For t = 1, any will do.
func (b *blocking) hardest(at *searchCase, t int) (hardest int) {
	if t == 1 {
		return at.open.last()
	}
	fewest := math.MaxInt
	for placement := range at.open.all() {
		conflicts, own, n := b.conflicts[placement], b.runningOut(placement, t), 0
		for i, word := range at.allowed {
			n += bits.OnesCount64(word & (conflicts[i] | own[i]))
		}
		if n < fewest {
			hardest, fewest = placement, n
		}
	}
	return hardest
}
